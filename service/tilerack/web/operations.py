"""Which query answers each operation in openapi.yaml."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import orjson

from tilerack.engine.budget import Budget
from tilerack.errors import TilerackError
from tilerack.queries import Answer, Request, board, check, draw, grids, listings, solve, words
from tilerack.queries.catalog import Catalog
from tilerack.settings import Settings
from tilerack.web import contract
from tilerack.web.batch import solve_batch

Query: TypeAlias = Callable[[Catalog, Request, Budget], Answer]

QUERIES: dict[str, Query] = {
    "words": words.words,
    "postWords": words.words,
    "word": words.word,
    "anagrams": words.anagrams,
    "postAnagrams": words.anagrams,
    "solve": solve.solve,
    "solveBatch": solve_batch,
    "check": check.check,
    "board": board.describe_board,
    "draw": draw.draw,
    "gridScan": grids.scan,
    "gridBlocks": grids.blocks,
    "gridPlace": grids.place,
    "gridSolve": grids.solve,
    "wordlists": listings.wordlists,
    "rulesets": listings.rulesets,
    "ruleset": listings.ruleset,
}


def open_catalog(settings: Settings) -> Catalog:
    return Catalog(settings, contract.ruleset_shape().check)


def answer(catalog: Catalog, operation: str, given: Any) -> bytes:
    """Check a request and answer it, as JSON."""
    request = contract.shape_of(operation).check(given)
    return orjson.dumps(QUERIES[operation](catalog, request, catalog.new_budget()))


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
