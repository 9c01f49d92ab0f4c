"""Finds the query that answers each operation in openapi.yaml."""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeAlias

import orjson

from tilerack import queries
from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.errors import TilerackError
from tilerack.formats.drawing import draw_svg, draw_text
from tilerack.game.board import Board
from tilerack.game.notation import Notation
from tilerack.game.ruleset import Ruleset
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.fields.position import Position
from tilerack.queries.game import game
from tilerack.work.budget import Budget

# Each takes the request of its own route, which the schema has vouched for.
Query: TypeAlias = Callable[[Catalog, Any, Budget], object]


def _queries() -> dict[str, Query]:
    """By operation. A route's query has its name, and may be in any module of this folder."""
    modules = iter_modules(queries.__path__, f"{queries.__name__}.")
    return {
        operation: function
        for module in modules
        for name, function in [*vars(import_module(module.name)).items()]
        if name in openapi.route_names() and getattr(function, "__module__", "") == module.name
        for operation in openapi.route_names()[name]
    }


ANSWERED = _queries()
DRAWINGS: dict[str, Callable[[Board, Ruleset, Notation], str]] = {
    "text/plain": draw_text,
    "image/svg+xml": draw_svg,
}


def answer(catalog: Catalog, operation: str, given: Any) -> bytes:
    """Check a request and answer it, as JSON."""
    request = openapi.schema_of(operation).check(given)
    return orjson.dumps(ANSWERED[operation](catalog, request, catalog.new_budget()))


def position_of(catalog: Catalog, operation: str, given: Any) -> Position:
    """That of a request about a board, for a caller that will show it."""
    request = openapi.schema_of(operation).check(given)
    return read_any_position(catalog, request, catalog.new_budget())


def drawing(catalog: Catalog, media_type: str, given: Any) -> str:
    """The position of a `board` request, in one of the `DRAWINGS`."""
    position = position_of(catalog, "board", given)
    return DRAWINGS[media_type](position.board, position.ruleset, position.notation)


def game_record(catalog: Catalog, given: Any) -> str:
    """The game after a `game` request, as GCG. That has no place for a verdict."""
    request = openapi.schema_of("game").check(given) | {"with_gcg": True}
    found = game(catalog, request, catalog.new_budget())
    if not found["legal"]:
        raise TilerackError("illegal_play", found["reason"]["detail"], "action")
    return found["gcg"]


def as_if_sent(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Python's values as they would come out of a JSON body. None counts as not given."""
    sent: dict[str, Any] = {}
    for name, value in fields.items():
        try:
            if type(value) is str and value.isascii():
                sent[name] = value
            elif name == "image" and isinstance(value, bytes | bytearray | memoryview):
                sent[name] = bytes(value)
            elif value is not None:
                sent[name] = orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))
        except orjson.JSONEncodeError as error:
            raise TilerackError("invalid_request", f"{name} is not JSON: {error}.", name) from None
    return sent
