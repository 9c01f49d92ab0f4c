"""Turns the contract's routes into methods, with docstrings."""

from dataclasses import dataclass
from typing import Any

from codegen.schemas import Definitions, Schema, name_of
from codegen.text import as_keyword, docstring, indented, pascal_case, prose, section, snake_case


@dataclass
class Method:
    name: str
    operation_id: str
    route: str
    summary: str
    description: str
    arguments: dict[str, Schema]  # Those in the path, which may be given by position.
    keywords: dict[str, Schema]
    required: list[str]
    request: str  # The name of the keywords' type.
    answer: str
    brief_answer: str | None
    returns: str


def read_methods(contract: dict[str, Any]) -> list[Method]:
    return [
        _read_method(path, operations, contract["components"])
        for path, operations in contract["paths"].items()
        if not any("x-only-http" in operation for operation in operations.values())
    ]


def _read_method(path: str, operations: Schema, components: Schema) -> Method:
    """A path with both verbs is asked by POST, which takes more, and is described by its GET."""

    def follow(part: Schema, kind: str) -> Schema:
        return components[kind][name_of(part)] if "$ref" in part else part

    verb = "post" if "post" in operations else "get"
    asked, described = operations[verb], operations["get" if "get" in operations else verb]
    name = snake_case(described["operationId"])
    parameters = [follow(part, "parameters") for part in described.get("parameters", [])]
    about = {p["name"]: {"description": p["description"]} for p in parameters if "description" in p}
    if verb == "post":
        body = components["schemas"][_json_schema_name(asked["requestBody"], path)]
        in_url = [follow(part, "parameters") for part in asked.get("parameters", [])]
        in_path = {p["name"]: p["schema"] for p in in_url if p["in"] == "path"}
        fields, required = in_path | body["properties"], [*in_path, *body.get("required", [])]
        # A body's field that has a description of its own may take more than the parameter does.
        about = {f: about[f] for f in about if "description" not in follow(fields[f], "schemas")}
    else:
        fields = {p["name"]: p["schema"] for p in parameters}
        required = [p["name"] for p in parameters if p.get("required")]
    fields = {field: schema | about.get(field, {}) for field, schema in fields.items()}
    response = follow(asked["responses"]["200"], "responses")
    answer = _json_schema_name(response, path).removeprefix("Any")
    return Method(
        name=name,
        operation_id=asked["operationId"],
        route=f"{verb.upper()} {path}",
        summary=described["summary"],
        description=described.get("description", ""),
        arguments={field: s for field, s in fields.items() if f"{{{field}}}" in path},
        keywords={field: s for field, s in fields.items() if f"{{{field}}}" not in path},
        required=required,
        request=f"{pascal_case(name)}Request",
        answer=answer,
        brief_answer=f"Brief{answer}" if "brief" in fields else None,
        returns=response["description"],
    )


def _json_schema_name(message: Schema, path: str) -> str:
    schema = message["content"]["application/json"]["schema"]
    if "$ref" not in schema:
        raise ValueError(f"The body and the answer of {path} must each refer to a named schema.")
    return name_of(schema)


def write_method(method: Method, definitions: Definitions) -> str:
    parameters, sent = ["self"], []
    for name, schema in method.arguments.items():
        parameters.append(f"{name}: {definitions.annotation(schema, name, sent=True)}")
        sent.append(f"{name!r}: {name}")
    if method.keywords:
        parameters.append(f"**fields: Unpack[types.{method.request}]")
        sent.append("**fields")
    fields = f"{{{', '.join(sent)}}}" if method.arguments or not sent else "fields"
    answer, overloads = f"types.{method.answer}", ""
    if method.brief_answer:
        brief = f"types.{method.brief_answer}"
        kinds = {"Literal[False] | None = None": answer, "Literal[True]": brief}
        answer = f"{answer} | {brief}"
        for kind, returned in (kinds | {"bool": answer}).items():
            signature = f"self, *, brief: {kind}, {parameters[-1]}"
            overloads += f"@overload\ndef {method.name}({signature}) -> {returned}: ...\n"
        parameters[-1:] = ["*", "brief: bool | None = None", parameters[-1]]
        fields = "{**fields, 'brief': brief}"
    return indented(
        f"{overloads}def {method.name}({', '.join(parameters)}) -> {answer}:\n"
        + indented(_docstring(method, definitions))
        + indented(f"return cast({answer!r}, self._ask({method.operation_id!r}, {fields}))\n")
    )


def _docstring(method: Method, definitions: Definitions) -> str:
    fields = [
        _describe(name, definitions.resolved(schema), name in method.required, method.route)
        for name, schema in (method.arguments | method.keywords).items()
    ]
    return docstring(
        prose(f"{method.summary}, as `{method.route}` does."),
        prose(method.description),
        section("Args", fields),
        section("Returns", [method.returns]),
    )


def _describe(name: str, schema: Schema, is_required: bool, route: str) -> str:
    if "description" not in schema:
        raise ValueError(f"The field {name!r} of {route} needs a description.")
    sentences = [schema["description"].strip()]
    if "enum" in schema:
        sentences.append(f"One of {', '.join(map(repr, schema['enum']))}.")
    if "default" in schema:
        sentences.append(f"The default is {schema['default']!r}.")
    return f"{as_keyword(name)}{' (required)' if is_required else ''}: {' '.join(sentences)}"
