"""Turns JSON Schema into TypedDicts and aliases. What it cannot express is an error, never Any."""

from collections.abc import Collection
from keyword import iskeyword
from typing import Any

from codegen.text import as_keyword, docstring, indented, pascal_case, prose

Schema = dict[str, Any]

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


class Definitions:
    """The types that have been asked for, each after those that it uses.

    Objects, enums and unions keep their names from the contract, and the rest are written out.
    What is `sent` may be any sequence or mapping, since a `list[str]` is not a `list[Rack]`.
    """

    def __init__(self, schemas: dict[str, Schema]) -> None:
        self._schemas = schemas
        self.sources: dict[str, str] = {}

    def add(self, name: str, sent: bool = False) -> str:
        """The annotation for one of the contract's schemas."""
        if name in self.sources:
            return name
        schema = self._schemas[name]
        annotation = self.annotation(schema, name, sent)
        if name not in self.sources and schema.keys() & {"enum", "oneOf", "allOf"}:
            about = docstring(prose(schema.get("description", "")))
            self._define(name, f"{name}: TypeAlias = {annotation}\n{about}")
        return name if name in self.sources else annotation

    def add_request(
        self, name: str, keywords: dict[str, Schema], required: Collection[str]
    ) -> None:
        """A method's keywords, of which those that may be left out may also be None."""
        lines = []
        for field, schema in keywords.items():
            annotation = self.annotation(schema, name + pascal_case(field), sent=True)
            if field not in required:
                annotation = f"NotRequired[{annotation.removesuffix(' | None')} | None]"
            lines.append(f"{as_keyword(field)}: {annotation}\n")
        self._define(name, f"class {name}(TypedDict):\n" + indented("".join(lines)))

    def checked_request(
        self, name: str, fields: dict[str, Schema], required: Collection[str]
    ) -> str:
        """The source of the same as a query gets it."""
        annotations = {}
        for field, schema in fields.items():
            annotation = self.annotation(schema, name + pascal_case(field), sent=True)
            is_there = field in required or "default" in self.resolved(schema)
            annotations[field] = annotation if is_there else f"NotRequired[{annotation}]"
            if "x-usual" in self.resolved(schema):
                annotations[f"usual_{field}"] = annotation
        if any(map(iskeyword, fields)):
            items = ", ".join(f"{field!r}: {kind}" for field, kind in annotations.items())
            return f"{name} = TypedDict({name!r}, {{{items}}})\n"
        lines = (f"{field}: {kind}\n" for field, kind in annotations.items())
        return f"class {name}(TypedDict):\n" + indented("".join(lines))

    def annotation(self, schema: Schema, name: str, sent: bool) -> str:
        """`name` is for an object that is written in place, and so has none of its own."""
        match schema:
            case {"$ref": _}:
                return self.add(name_of(schema), sent)
            case {"dependentSchemas": {"brief": form}}:
                return self.annotation(form, name, sent)
            case {"const": value}:
                return f"Literal[{value!r}]"
            case {"enum": values} | {"allOf": [{"enum": values}]}:
                return f"Literal{values!r}"
            case {"oneOf": forms}:
                return " | ".join(self.annotation(form, name, sent) for form in forms)
            case {"type": [*kinds]}:
                return " | ".join(self.annotation(schema | {"type": k}, name, sent) for k in kinds)
            case {"contentEncoding": "base64"}:
                return "bytes | str"
            case {"type": kind} if kind in _SCALARS:
                return _SCALARS[kind]
            case {"items": item}:
                return f"{'Sequence' if sent else 'list'}[{self.annotation(item, name, sent)}]"
            case {"properties": _} | {"allOf": _}:
                return self._add_class(name, schema, sent)
            case {"additionalProperties": dict(item)}:
                return f"{'Mapping' if sent else 'dict'}[str, {self.annotation(item, name, sent)}]"
        raise ValueError(f"{name} has a schema with no Python type: {schema}")

    def resolved(self, schema: Schema) -> Schema:
        """With what a reference adds, such as a description, laid over what it refers to."""
        if "$ref" not in schema:
            return schema
        return self.resolved(self._schemas[name_of(schema)]) | schema

    def _add_class(self, name: str, schema: Schema, sent: bool) -> str:
        bases, lines = [], []
        for part in [*schema.get("allOf", []), schema]:
            if "oneOf" in self.resolved(part):
                raise ValueError(f"{name} extends a oneOf. Make it a oneOf of allOfs instead.")
            if "$ref" in part:
                bases.append(self.add(name_of(part), sent))
            for field, value in part.get("properties", {}).items():
                if iskeyword(field):
                    raise ValueError(f"{name} has the field {field!r}, which Python reserves.")
                annotation = self.annotation(value, name + pascal_case(field), sent)
                if field not in part.get("required", []):
                    annotation = f"NotRequired[{annotation}]"
                about = docstring(prose(value.get("description", "")))
                lines.append(f"{field}: {annotation}\n{about}")
        body = docstring(prose(schema.get("description", ""))) + "".join(lines) or "pass\n"
        self._define(name, f"class {name}({', '.join(bases) or 'TypedDict'}):\n{indented(body)}")
        return name

    def _define(self, name: str, source: str) -> None:
        if self.sources.setdefault(name, source) != source:
            raise ValueError(f"Two types would be called {name}. Give one a schema of its own.")
