"""What words can be traced through these cells?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import Warnings
from tilerack.formats.boards import read_cells
from tilerack.puzzles.boggle.tracing import trace_words
from tilerack.puzzles.boggle.tray import check_tray
from tilerack.queries.fields.answers import new_answer, places_of
from tilerack.queries.fields.definitions import defined, embedded
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import rated_vocabulary
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_STEPS_PER_CELL = 100


def grid_trace(
    catalog: Catalog, request: checked.GridTraceRequest, budget: Budget
) -> types.GridTraceAnswer:
    warnings: Warnings = []
    pairing = rated_vocabulary(catalog.pairing_for(request, budget), request, warnings)
    with by_tiles(catalog, pairing, request, warnings):
        grid = read_cells(request["grid"], pairing.ruleset.tiles, "grid")
    budget.spend(_STEPS_PER_CELL * len(grid) * len(grid[0]))
    check_tray(grid, pairing.ruleset.tiles.alphabet, warnings)
    words, total, score = trace_words(pairing, grid, request["min"], places_of(request), budget)
    answer: types.GridTraceAnswer = {
        **new_answer(pairing, warnings),
        "total": total,
        "score": score,
        "words": embedded(words, request, budget),
    }
    return defined(answer, request, pairing, budget)
