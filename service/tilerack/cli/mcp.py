"""`tilerack mcp`: the routes that the contract marks with `x-tool`, as tools for an agent."""

import re
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import anyio
import orjson
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.errors import TilerackError, quote, suggest
from tilerack.queries.answers import answer, as_if_sent
from tilerack.work.budget import PACE

_INSTRUCTIONS = (
    "Exact answers for word games. A move is written 8D WORD across or D8 WORD down, with blanks in"
    " lower case and tiles already on the board in brackets. Word lists: {}. Rulesets: {}."
    ' A wordlist may also be one with changes: {{"base": "modern", "words": [], "remove": []}}.'
)
_JSON_START = re.compile(r"\s*[\[{]")
_NUMBER_TILE = re.compile(r"\[[0-9]+]")


def serve(catalog: Catalog) -> None:
    """On standard input and output, until the client closes them."""
    server = make_server(catalog)

    async def run() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(run)


def make_server(catalog: Catalog) -> Server[Any]:
    routes = {name: each for name, each in openapi.routes().items() if each.tool}
    tools = [_tool(name, route) for name, route in routes.items()]

    async def list_tools(context: ServerRequestContext[Any], _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(
        context: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if not (route := routes.get(call.name)):
            detail = f"There is no tool {quote(call.name)}. {suggest(call.name, routes)}"
            raise MCPError(types.INVALID_PARAMS, detail)
        try:
            found = await anyio.to_thread.run_sync(_answer, catalog, route, call.arguments or {})
            text, is_error = found.decode(), False
        except TilerackError as error:
            text, is_error = f"{error.code}: {error.detail}", True
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)

    return Server(
        "tilerack",
        version=version("tilerack"),
        instructions=_INSTRUCTIONS.format(
            ", ".join(catalog.wordlists), ", ".join(catalog.rulesets)
        ),
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _answer(catalog: Catalog, route: openapi.Route, arguments: dict[str, Any]) -> bytes:
    """In a thread, whose work ends at the next tick once the call is cancelled."""
    PACE.set(lambda _: anyio.from_thread.check_cancelled())
    given = {name: _decoded(value, route.fields.get(name, {})) for name, value in arguments.items()}
    return answer(catalog, route.operation, _with_defaults(as_if_sent(given), route))


def _decoded(value: Any, schema: openapi.Schema) -> Any:
    """Some clients send a list or an object as its JSON text. A tile such as [CH] is not JSON."""
    forms = {str(form.get("type")): form for form in schema.get("oneOf", [schema])}
    if isinstance(value, str) and _JSON_START.match(value) and forms.keys() & {"array", "object"}:
        with suppress(orjson.JSONDecodeError):
            found = orjson.loads(value)
            # Where tiles are digits, [10] is one of them.
            is_tile = "string" in forms and _NUMBER_TILE.fullmatch(value)
            value = value if is_tile else found
    if isinstance(value, list) and "items" in forms.get("array", {}):
        return [_decoded(item, forms["array"]["items"]) for item in value]
    if isinstance(value, dict) and (fields := forms.get("object", {}).get("properties")):
        return {name: _decoded(item, fields.get(name, {})) for name, item in value.items()}
    return value


def _with_defaults(given: dict[str, Any], route: openapi.Route) -> dict[str, Any]:
    """Asking for more about each word is asking not to be brief."""
    defaults: dict[str, Any] = route.tool.get("defaults", {})
    return defaults | ({"brief": False} if "with" in given and "brief" in defaults else {}) | given


def _tool(name: str, route: openapi.Route) -> types.Tool:
    defaults = route.tool.get("defaults", {})
    properties = {}
    for field in route.tool["fields"]:
        schema = route.fields[field]
        properties[field] = _plain(schema, field)
        if default := defaults.get(field, schema.get("default")):
            properties[field]["default"] = default
        if field not in ("wordlist", "ruleset", "limit"):
            properties[field]["description"] = " ".join(schema["description"].split())
    return types.Tool(
        name=name,
        description=f"{route.summary}.",
        input_schema={"type": "object", "properties": properties, "required": route.required},
        annotations=types.ToolAnnotations(read_only_hint=True),
    )


def _plain(schema: openapi.Schema, field: str) -> openapi.Schema:
    """Its first form, with no limits. They take room, and an error gives them when they matter."""
    if "oneOf" in schema:
        forms = [_plain(form, field) for form in schema["oneOf"]]
        return {"anyOf": forms} if field == "wordlist" else forms[0]
    kept: openapi.Schema = {key: schema[key] for key in ("type", "enum") if key in schema}
    if "properties" in schema:
        kept["properties"] = {name: _plain(s, name) for name, s in schema["properties"].items()}
    return kept | ({"items": _plain(schema["items"], field)} if "items" in schema else {})
