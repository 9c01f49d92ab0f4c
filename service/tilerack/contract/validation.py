"""Says in plain words why a request is against the schema."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, TypeAlias

import jsonschema
import jsonschema_rs

from tilerack.errors import TilerackError, plural, quote, suggest

Path: TypeAlias = tuple[str | int, ...]
Fault: TypeAlias = tuple[str, str]  # The field, and what is wrong with it.

MAX_NESTING = 16

_TYPE_NAMES = {
    **{"string": "a string", "integer": "a whole number", "number": "a number"},
    **{"boolean": "true or false", "array": "a list", "object": "an object", "null": "null"},
}
_TESTS: dict[int, Callable[[Any], bool]] = {}
_SIZES = {"Length": "character", "Items": "item", "Properties": "field"}


def refuse(request: Any, schema: dict[str, Any]) -> None:
    """Raise for the first fault, if there is one. Finding them all could take seconds."""
    _check_nesting(request)
    for field, detail in _faults(request, schema, ()):
        raise TilerackError("invalid_request", detail, field or None)


def _check_nesting(request: Any) -> None:
    level = [request]
    for _ in range(MAX_NESTING):
        lists: list[Any] = [each for each in level if type(each) is list]
        objects = [each.values() for each in level if type(each) is dict]
        if not (level := [*chain.from_iterable(lists + objects)]):
            return
    if any(isinstance(each, list | dict) for each in level):
        raise TilerackError("invalid_request", f"The request is nested over {MAX_NESTING} deep.")


def _faults(value: Any, schema: dict[str, Any], path: Path) -> Iterator[Fault]:
    """The quick validator passes over what is sound, and jsonschema rules on the rest."""
    if _keeps_to(schema)(value):
        return
    for rule, wanted in schema.items():
        match rule, value:
            case "oneOf", _:
                yield from _faults_in_meant_form(value, wanted, path)
            case "properties", dict():
                for name in filter(value.__contains__, wanted):
                    yield from _faults(value[name], wanted[name], (*path, name))
            case "items", list():
                accepts = _keeps_to(wanted)
                for at, item in enumerate(value):
                    if not accepts(item):
                        yield from _faults(item, wanted, (*path, at))
            case "propertyNames", dict():
                for name in value:
                    yield from ((f, f"Each key of {why}") for f, why in _faults(name, wanted, path))
            case "additionalProperties", dict():
                for name in (name for name in value if name not in schema.get("properties", ())):
                    if wanted:
                        yield from _faults(value[name], wanted, (*path, name))
                    else:
                        yield _explain(rule, name, schema, path)
            case _ if _breaks(value, schema, rule):
                yield _explain(rule, value, schema, path)


def _faults_in_meant_form(value: Any, forms: list[Any], path: Path) -> Iterator[Fault]:
    """Our forms differ by type or by their fields."""
    meant = [form for form in forms if not _breaks(value, form, "type")]
    if len(meant) > 1:
        meant.sort(key=lambda form: -len(form["properties"].keys() & value.keys()))
    if meant:
        yield from _faults(value, meant[0], path)
    else:
        yield _explain("type", value, {"type": [form["type"] for form in forms]}, path)


def _breaks(value: Any, schema: dict[str, Any], rule: str) -> bool:
    return not jsonschema.Draft202012Validator({rule: schema[rule]}).is_valid(value)


def _keeps_to(schema: dict[str, Any]) -> Callable[[Any], bool]:
    """The contract's schemas last as long as the process, so their ids do."""
    if id(schema) not in _TESTS:
        _TESTS[id(schema)] = jsonschema_rs.Draft202012Validator(schema).is_valid
    return _TESTS[id(schema)]


def _field(path: Path) -> str:
    text = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return text.removeprefix(".")


def _explain(rule: str, value: Any, schema: dict[str, Any], path: Path) -> Fault:
    field, wanted = _field(path), schema[rule]
    subject = field or "The request"
    if rule == "additionalProperties":
        advice = suggest(value, schema["properties"])
        return _field((*path, value)), f"{subject} has no field {quote(value)}. {advice}"
    if rule == "required":
        field = _field((*path, next(name for name in wanted if name not in value)))
        return field, f"{field} is required."
    if rule == "type":
        kinds = [wanted] if isinstance(wanted, str) else wanted
        names = " or ".join(dict.fromkeys(_TYPE_NAMES[kind] for kind in kinds))
        may_be_rack = isinstance(value, str) and path[:1] in (("game",), ("gcg",))
        return field, f"{subject} must be {names}, not {'text' if may_be_rack else _show(value)}."
    if rule == "enum":
        choices = ", ".join(each if isinstance(each, str) else _show(each) for each in wanted)
        return field, f"{subject} must be one of {choices}, not {_show(value)}."
    if rule in ("minimum", "maximum"):
        bounds = f"{schema['minimum']:,} to {schema['maximum']:,}"
        return field, f"{subject} must be from {bounds}, not {_show(value)}."
    if unit := _SIZES.get(rule[3:]):
        bound = f"at {'least' if rule.startswith('min') else 'most'} {plural(wanted, unit)}"
        return field, f"{subject} must have {bound}, and has {len(value):,}."
    return field, f"{subject} must have {rule} {_show(wanted)}, and is {_show(value)}."


def _show(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return quote(value)
