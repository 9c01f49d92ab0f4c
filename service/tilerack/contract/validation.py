"""Says in plain words why a request is against the schema."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any

import jsonschema_rs
from jsonschema import Draft202012Validator, ValidationError, validators

from tilerack.errors import TilerackError, plural, quote, suggest

MAX_NESTING = 16

_TYPE_NAMES = {
    **{"string": "a string", "integer": "a whole number", "number": "a number"},
    **{"boolean": "true or false", "array": "a list", "object": "an object", "null": "null"},
}
_QUICK: dict[int, Callable[[Any], bool]] = {}
_SIZES = {"Length": "character", "Items": "item", "Properties": "field"}


def refuse(request: Any, schema: dict[str, Any]) -> None:
    """Raise for the first fault, if there is one. Finding them all could take seconds."""
    _check_nesting(request)
    if error := next(_Validator(schema).iter_errors(request), None):
        field, detail = _explain(error)
        raise TilerackError("invalid_request", detail, field or None)


def _check_nesting(request: Any) -> None:
    """jsonschema would follow any depth, to the end of the stack."""
    level = [request]
    for _ in range(MAX_NESTING):
        lists: list[Any] = [each for each in level if type(each) is list]
        objects = [each.values() for each in level if type(each) is dict]
        if not (level := [*chain.from_iterable(lists + objects)]):
            return
    if any(isinstance(each, list | dict) for each in level):
        raise TilerackError("invalid_request", f"The request is nested over {MAX_NESTING} deep.")


def _one_of(validator: Any, forms: list[Any], value: Any, schema: Any) -> Iterator[ValidationError]:
    """Our forms differ by type or by their fields, so explain only the one that was meant."""
    meant = [form for form in forms if validator.is_type(value, form["type"])]
    if not meant:
        yield from validator.descend(value, {"type": [form["type"] for form in forms]})
        return
    if len(meant) > 1:
        meant.sort(key=lambda form: -len(form["properties"].keys() & value.keys()))
    yield from validator.descend(value, meant[0])


def _properties(
    validator: Any, fields: dict[str, Any], value: Any, schema: Any
) -> Iterator[ValidationError]:
    """This and the next go only into what the quick validator refuses."""
    for name, field in fields.items() if isinstance(value, dict) else ():
        if name in value and not _quick(field)(value[name]):
            yield from validator.descend(value[name], field, path=name, schema_path=name)


def _items(validator: Any, each: Any, value: Any, schema: Any) -> Iterator[ValidationError]:
    accepts = _quick(each)
    for at, item in enumerate(value if isinstance(value, list) else ()):
        if not accepts(item):
            yield from validator.descend(item, each, path=at)


def _quick(schema: dict[str, Any]) -> Callable[[Any], bool]:
    """The contract's schemas last as long as the process, so their ids do."""
    if id(schema) not in _QUICK:
        _QUICK[id(schema)] = jsonschema_rs.Draft202012Validator(schema).is_valid
    return _QUICK[id(schema)]


_KEYWORDS = {"oneOf": _one_of, "properties": _properties, "items": _items}
_Validator = validators.extend(Draft202012Validator, _KEYWORDS)  # type: ignore[no-untyped-call]


def _field(path: Sequence[str | int]) -> str:
    text = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return text.removeprefix(".")


def _explain(error: ValidationError) -> tuple[str, str]:
    path, rule = list(error.absolute_path), str(error.validator)
    value: Any = error.instance
    wanted: Any = error.validator_value
    schema: Any = error.schema
    field = _field(path)
    subject = field or "The request"

    if rule == "additionalProperties":
        name = str(next(name for name in value if name not in schema["properties"]))
        advice = suggest(name, schema["properties"])
        return _field([*path, name]), f"{subject} has no field {quote(name)}. {advice}"
    if rule == "required":
        field = _field([*path, next(name for name in wanted if name not in value)])
        return field, f"{field} is required."
    if rule == "type":
        kinds = [wanted] if isinstance(wanted, str) else wanted
        names = " or ".join(dict.fromkeys(_TYPE_NAMES[kind] for kind in kinds))
        may_be_rack = isinstance(value, str) and path[:1] in (["game"], ["gcg"])
        return field, f"{subject} must be {names}, not {'text' if may_be_rack else _show(value)}."
    if rule == "enum":
        subject = f"Each key of {subject}" if "propertyNames" in error.schema_path else subject
        return (
            field,
            f"{subject} must be one of {', '.join(map(_show_bare, wanted))}, not {_show(value)}.",
        )
    if rule in ("minimum", "maximum"):
        bounds = f"{schema['minimum']:,} to {schema['maximum']:,}"
        return field, f"{subject} must be from {bounds}, not {_show(value)}."
    if unit := _SIZES.get(rule[3:]):
        bound = f"at {'least' if rule.startswith('min') else 'most'} {plural(wanted, unit)}"
        return field, f"{subject} must have {bound}, and has {len(value):,}."
    return field, f"{subject}: {error.message[:200]}."


def _show_bare(value: object) -> str:
    return value if isinstance(value, str) else _show(value)


def _show(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return quote(value)
