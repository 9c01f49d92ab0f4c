"""Holds requests to openapi.yaml, which is also the one source of their defaults."""

import re
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs
import yaml

from tilerack import bundled
from tilerack.errors import TilerackError

Schema = dict[str, Any]


class RequestSchema:
    """What one kind of request must look like."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.fields: dict[str, Schema] = schema["properties"]
        self._defaults = {name: s["default"] for name, s in self.fields.items() if "default" in s}
        self._defaults |= {
            f"usual_{name}": s["x-usual"] for name, s in self.fields.items() if "x-usual" in s
        }
        self._accepts = jsonschema_rs.Draft202012Validator(schema).is_valid

    def check(self, request: Any) -> Any:
        """The request with its defaults filled in, as `checked.py` has it."""
        if not self._accepts(request):
            from tilerack.contract.validation import refuse  # jsonschema is slow to import.

            refuse(request, self.schema)
        checked = self._defaults | request
        if float in map(type, request.values()):  # To JSON Schema, 10.0 is an integer.
            whole = (name for name, n in request.items() if isinstance(n, float) and n % 1 == 0)
            checked |= {name: int(request[name]) for name in whole}
        return checked


class PictureRequestSchema(RequestSchema):
    """Its `image` may be bytes, which JSON Schema does not know."""

    def check(self, request: Any) -> Any:
        if isinstance(request, dict) and isinstance(image := request.get("image"), bytes):
            return super().check(request | {"image": ""}) | {"image": image}
        return super().check(request)


def as_written() -> Any:
    return yaml.load(bundled.OPENAPI.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def document() -> dict[str, Any]:
    """The contract, with every reference replaced by what it points to."""
    written = as_written()

    @cache
    def follow(reference: str) -> Any:
        _, _, kind, name = reference.split("/")
        return resolve(written["components"][kind][name])

    def resolve(part: Any) -> Any:
        if isinstance(part, dict):
            own = {key: resolve(value) for key, value in part.items() if key != "$ref"}
            if own.get("x-checked-one-by-one"):  # So that one bad item fails alone.
                del own["items"]
            return follow(part["$ref"]) | own if "$ref" in part else own
        return [resolve(item) for item in part] if isinstance(part, list) else part

    resolved: dict[str, Any] = resolve(written)
    return resolved


def operations() -> dict[str, tuple[str, str, Schema]]:
    """The method, path and description of each, by its id."""
    return {
        operation["operationId"]: (method.upper(), path, operation)
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def schema_of(operation_id: str) -> RequestSchema:
    """Of an operation's body and its parameters, taken as one object."""
    operation = operations()[operation_id][2]
    parameters = operation.get("parameters", [])
    if "requestBody" in operation:
        body = operation["requestBody"]["content"]["application/json"]["schema"]
        in_path = {
            p["name"]: p["schema"] | {"description": p["description"]}
            for p in parameters
            if p["in"] == "path"
        }
        required = [*in_path, *body.get("required", [])]
        fields = in_path | body["properties"]
        kind = PictureRequestSchema if "image" in fields else RequestSchema
        return kind(body | {"properties": fields, "required": required})
    return RequestSchema(
        {
            "type": "object",
            "additionalProperties": False,
            "required": [p["name"] for p in parameters if p.get("required")],
            "properties": {p["name"]: p["schema"] for p in parameters},
        }
    )


class Route(NamedTuple):
    operation: str
    summary: str
    fields: dict[str, Schema]  # Each with its description.
    required: list[str]
    tool: Schema  # Its `x-tool`, if it has one.


@cache
def route_names() -> dict[str, list[str]]:
    """The name of each route's method, with its operations. A GET comes before its POST."""
    found = {}
    for verbs in document()["paths"].values():
        if not any("x-only-http" in operation for operation in verbs.values()):
            ids = [verbs[verb]["operationId"] for verb in sorted(verbs)]
            found[re.sub("[A-Z]", r"_\g<0>", ids[0]).lower()] = ids
    return found


@cache
def routes() -> dict[str, Route]:
    """A path with both verbs is described by its GET, and asked by POST, which takes more."""
    found, known = {}, operations()
    for method, ids in route_names().items():
        described, schema = known[ids[0]][2], schema_of(ids[-1])
        about = {p["name"]: p.get("description") for p in described.get("parameters", [])}
        found[method] = Route(
            ids[-1],
            described["summary"],
            {name: {"description": about.get(name)} | s for name, s in schema.fields.items()},
            schema.schema.get("required", []),
            described.get("x-tool", {}),
        )
    return found


def check_in_gcg(name: str, value: Any) -> Any:
    """Holds a value that was read from a game record to the schema of that name."""
    try:
        _wrapper_of(name).check({"gcg": value})
    except TilerackError as error:
        detail = f"The record is beyond what a request may hold: {error.detail}"
        raise TilerackError("invalid_gcg", detail, "gcg") from None
    return value


@cache
def _wrapper_of(name: str) -> RequestSchema:
    return RequestSchema({"properties": {"gcg": document()["components"]["schemas"][name]}})


@cache
def ruleset_schema() -> RequestSchema:
    return RequestSchema(document()["components"]["schemas"]["Ruleset"])
