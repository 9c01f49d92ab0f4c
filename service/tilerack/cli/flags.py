"""A route's flags, which are its fields in the contract, and the request that they make."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import wordlist_named
from tilerack.cli.board_file import read_board_file, read_json_file
from tilerack.cli.record_file import read_record_file
from tilerack.contract import openapi
from tilerack.errors import quote, usage_error
from tilerack.files.text import bad_file, composed, read_input
from tilerack.formats.cgp import Cgp
from tilerack.gcg.reader import read_gcg
from tilerack.queries.answers import as_if_sent
from tilerack.queries.fields.gcg import wordlist_of_record

_FILES = {
    "board": "a screenshot, rows, CSV, JSON or a CGP",
    "grid": "rows, CSV or JSON",
    "gcg": "a game record",
    "game": "a saved game, or an answer that has one",
}
_SINGULARS = {"plays": "play"}
_TILES = ("rack", "opponent_rack", "set_aside")  # Lists in JSON, but one word here.
_JSON_START = re.compile(r'\{|\[\s*["{]')


def add_fields(parser: ArgumentParser, route: openapi.Route, but: set[str]) -> None:
    for name, schema in route.fields.items():
        if name not in but:
            flag = "--" + _SINGULARS.get(name, name).replace("_", "-")
            parser.add_argument(flag, dest=name, **_how_to_take(name, schema))
    if "wordlist" in route.fields:
        parser.add_argument("--add", metavar="WORDS", help="to the list, with commas between")
        parser.add_argument("--remove", metavar="WORDS", help="from the list, likewise")
    parser.add_argument("--json", action="store_true", help="print the HTTP answer")


def _how_to_take(name: str, schema: openapi.Schema) -> dict[str, Any]:
    if name in _FILES:
        return {"type": Path, "metavar": "FILE", "help": f"{_FILES[name]}; - is stdin"}
    about = " ".join((schema["description"] or "").split()).replace("`", "").replace("%", "%%")
    if "default" in schema and schema.get("type") != "boolean":
        about += f" (default {schema['default']})"
    forms = schema.get("oneOf", [schema])
    kinds = [form.get("type") for form in forms]
    how: dict[str, Any]
    if kinds == ["boolean"]:
        can_be_off = schema["default"] or name == "offensive"
        how = {"choices": ["true", "false"]} if can_be_off else {"action": "store_true"}
    elif kinds in (["integer"], ["number"]):
        how = {"type": int if kinds == ["integer"] else float, "metavar": "N"}
    elif schema.get("items", {}).get("type") == "integer":
        how = {"type": int, "nargs": schema["maxItems"], "metavar": "N"}
    elif "array" in kinds and name not in _TILES:
        how, about = {"action": "append"}, f"{about} It may be repeated."
    else:
        how = {"choices": schema["enum"]} if "enum" in schema and name != "sort" else {}
    return {**how, "help": about}


def request_of(arguments: Namespace, catalog: Catalog) -> dict[str, Any]:
    return with_changes(fields_of(arguments), arguments, catalog)


def fields_of(arguments: Namespace) -> dict[str, Any]:
    """What a file gives is overruled by the other flags."""
    request: dict[str, Any] = {}
    from_files: dict[str, Any] = {}
    for name, schema in arguments.route.fields.items():
        if (value := getattr(arguments, name, None)) is None or value is False:
            continue
        if isinstance(value, Path):
            from_files |= _read_file(name, value)
        elif schema.get("type") == "boolean":
            request[name] = value != "false"
        else:
            takes_json = "oneOf" in schema or schema.get("type") in ("object", "array")
            request[name] = _from_json(name, value) if takes_json else value
    return from_files | request


def with_changes(request: dict[str, Any], arguments: Namespace, catalog: Catalog) -> dict[str, Any]:
    """--add and --remove change the list that the request would have had without them."""
    added, removed = (
        (getattr(arguments, name, None) or "").replace(",", " ").split()
        for name in ("add", "remove")
    )
    if not (added or removed):
        return request
    own = request.get("wordlist") or _list_of_position(as_if_sent(request), catalog)
    own = own if isinstance(own, dict) else {"base": own}
    words, gone = own.get("words", []), own.get("remove", [])
    if not (_are_words(words) and _are_words(gone)):
        return request  # The contract will say what is wrong with it.
    if "base" not in own:
        return request | {"wordlist": own | {"words": _without([*words, *added], removed)}}
    changes = {"words": _without(words, removed) + added, "remove": _without(gone, added) + removed}
    return request | {"wordlist": own | changes}


def _list_of_position(request: dict[str, Any], catalog: Catalog) -> object:
    if isinstance(game := request.get("game"), dict) and "wordlist" in game:
        return game["wordlist"]
    if isinstance(gcg := request.get("gcg"), str):
        return wordlist_of_record(catalog, read_gcg(gcg))
    if isinstance(cgp := request.get("cgp"), str):
        return wordlist_named(Cgp.from_text(cgp, []).operations.get("lex"), catalog)
    return catalog.default_wordlist


def _are_words(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _without(words: list[str], others: list[str]) -> list[str]:
    unwanted = {composed(word).casefold() for word in others}
    return [word for word in words if composed(word).strip().casefold() not in unwanted]


def _read_file(name: str, path: Path) -> dict[str, Any]:
    if name == "gcg":
        return {name: read_record_file(path)}
    if name == "image":
        return {name: read_input(path)}
    if name in ("board", "grid"):
        fields = read_board_file(path)
        if name == "grid" and "image" in fields:
            raise bad_file(path, "this is a picture, and a grid is read only from text.")
        return {name if key == "board" else key: value for key, value in fields.items()}
    document = read_json_file(path)
    return {name: document.get(name, document) if isinstance(document, dict) else document}


def _from_json(name: str, value: Any) -> Any:
    """A flag may hold an object, such as a ruleset."""
    if isinstance(value, list):
        return [_from_json(name, each) for each in value]
    if not (isinstance(value, str) and _JSON_START.match(value)) or name == "seed":
        return value
    try:
        return orjson.loads(value)
    except orjson.JSONDecodeError as error:
        raise usage_error(f"{name} is not JSON, in {quote(value)}: {error.msg}.") from None
