"""Which query answers each operation in openapi.yaml."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.errors import TilerackError
from tilerack.formats.drawing import draw_svg, draw_text
from tilerack.game.board import Board
from tilerack.game.ruleset import Ruleset
from tilerack.queries import (
    analyze,
    blocks,
    board,
    boggle,
    check,
    crossword,
    draw,
    game,
    guessing,
    ladder,
    listings,
    review,
    solve,
    wheel,
    words,
)
from tilerack.queries.batch import solve_batch
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.fields.position import Position, read_position
from tilerack.settings import Settings
from tilerack.work.budget import Budget

# Each takes the request of its own operation, which the schema has vouched for.
Query: TypeAlias = Callable[[Catalog, Any, Budget], object]
PositionQuery: TypeAlias = Callable[[Catalog, Position, Any, Budget], object]

_POSITION_QUERIES: dict[str, PositionQuery] = {
    "solve": solve.solve,
    "analyze": analyze.analyze,
    "check": check.check,
    "board": board.describe_board,
}
_QUERIES: dict[str, Query] = {
    "words": words.words,
    "word": words.word,
    "anagrams": words.anagrams,
    "judge": words.judge,
    "feedback": guessing.feedback,
    "guesses": guessing.guesses,
    "wheel": wheel.wheel,
    "ladder": ladder.ladder,
    "fill": crossword.fill,
    "gridTrace": boggle.trace,
    "solveBatch": solve_batch,
    "game": game.game,
    "review": review.review,
    "draw": draw.draw,
    "gridScan": blocks.scan,
    "gridBlocks": blocks.blocks,
    "gridPlace": blocks.place,
    "gridSolve": blocks.solve,
    "wordlists": listings.wordlists,
    "rulesets": listings.rulesets,
    "ruleset": listings.ruleset,
}
# A question that is asked by GET may be asked by POST too, which takes a list of one's own.
_QUERIES |= {
    f"post{name.title()}": _QUERIES[name]
    for name in ("words", "word", "anagrams", "judge", "feedback", "guesses", "wheel", "ladder")
}
ANSWERED = (*_POSITION_QUERIES, *_QUERIES)
DRAWINGS: dict[str, Callable[[Board, Ruleset], str]] = {
    "text/plain": draw_text,
    "image/svg+xml": draw_svg,
}


def open_catalog(settings: Settings) -> Catalog:
    return Catalog(settings, openapi.ruleset_schema().check, openapi.check_in_gcg)


def answer(catalog: Catalog, operation: str, given: Any) -> bytes:
    """Check a request and answer it, as JSON."""
    if operation in _POSITION_QUERIES:
        return answer_with_position(catalog, operation, given)[0]
    request = openapi.schema_of(operation).check(given)
    return orjson.dumps(_QUERIES[operation](catalog, request, catalog.new_budget()))


def answer_with_position(catalog: Catalog, operation: str, given: Any) -> tuple[bytes, Position]:
    """The same, with the position that was read, for a caller that will show it."""
    request, budget = openapi.schema_of(operation).check(given), catalog.new_budget()
    position = read_any_position(catalog, request, budget)
    return orjson.dumps(_POSITION_QUERIES[operation](catalog, position, request, budget)), position


def drawing(catalog: Catalog, media_type: str, given: Any) -> str:
    """The position of a `board` request, in one of the `DRAWINGS`."""
    request = openapi.schema_of("board").check(given)
    position = read_position(catalog, request, catalog.new_budget())
    return DRAWINGS[media_type](position.board, position.ruleset)


def game_record(catalog: Catalog, given: Any) -> str:
    """The game after a `game` request, as GCG. That has no place for a verdict."""
    request = openapi.schema_of("game").check(given) | {"with_gcg": True}
    found = game.game(catalog, request, catalog.new_budget())
    if not found["legal"]:
        raise TilerackError("illegal_play", found["reason"]["detail"], "action")
    return found["gcg"]


def as_if_sent(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Python's values as they would come out of a JSON body. None counts as not given."""
    sent = {}
    for name, value in fields.items():
        try:
            if value is not None:
                sent[name] = orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))
        except orjson.JSONEncodeError as error:
            raise TilerackError("invalid_request", f"{name} is not JSON: {error}.", name) from None
    return sent
