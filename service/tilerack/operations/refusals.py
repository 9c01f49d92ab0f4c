"""Says in plain words why a request is against the schema."""

from collections.abc import Iterator, Sequence
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from tilerack.errors import TilerackError, plural, quote, suggest

MAX_NESTING = 16

_TYPE_NAMES = {
    **{"string": "a string", "integer": "a whole number", "boolean": "true or false"},
    **{"array": "a list", "object": "an object", "null": "null"},
}
_SIZES = {"Length": "character", "Items": "item"}


def refuse(request: Any, schema: dict[str, Any]) -> None:
    """Raise for the first fault, if there is one. Finding them all could take seconds."""
    _check_nesting([request], depth=0)
    if error := next(_Validator(schema).iter_errors(request), None):
        field, detail = _explain(error)
        raise TilerackError("invalid_request", detail, field or None)


def _check_nesting(value: Any, depth: int) -> None:
    """jsonschema would follow any depth, to the end of the stack."""
    if depth > MAX_NESTING:
        raise TilerackError("invalid_request", f"The request is nested over {MAX_NESTING} deep.")
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, list | dict):
            _check_nesting(item, depth + 1)


def _one_of(validator: Any, forms: list[Any], value: Any, schema: Any) -> Iterator[ValidationError]:
    """Our forms differ by type or by their fields, so explain only the one that was meant."""
    meant = [form for form in forms if validator.is_type(value, form["type"])]
    if not meant:
        yield from validator.descend(value, {"type": [form["type"] for form in forms]})
        return
    if len(meant) > 1:
        meant.sort(key=lambda form: -len(form["properties"].keys() & value.keys()))
    yield from validator.descend(value, meant[0])


_Validator = validators.extend(Draft202012Validator, {"oneOf": _one_of})  # type: ignore[no-untyped-call]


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
        return field, f"{subject} must be {names}, not {_show(value)}."
    if rule == "enum":
        subject = f"Each key of {subject}" if "propertyNames" in error.schema_path else subject
        return field, f"{subject} must be one of {', '.join(wanted)}, not {_show(value)}."
    if rule in ("minimum", "maximum"):
        bounds = f"{schema['minimum']:,} to {schema['maximum']:,}"
        return field, f"{subject} must be from {bounds}, not {_show(value)}."
    if unit := _SIZES.get(rule[3:]):
        bound = f"at {'least' if rule.startswith('min') else 'most'} {plural(wanted, unit)}"
        return field, f"{subject} must have {bound}, and has {len(value):,}."
    return field, f"{subject}: {error.message[:200]}."


def _show(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return quote(value)
