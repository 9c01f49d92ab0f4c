"""The rules of falling-block word games: what is in a grid, what falls next, and where it goes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from orjson import Fragment

from tilerack.catalog.catalog import Catalog
from tilerack.errors import Warnings
from tilerack.formats.boards import read_board
from tilerack.formats.racks import read_named_letters
from tilerack.game.board import Board, Direction
from tilerack.game.constants import LETTER
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.blocks import grid as grids
from tilerack.puzzles.blocks.clearing import clear_words, score_words
from tilerack.puzzles.blocks.dealing import deal_blocks
from tilerack.puzzles.blocks.scanner import Scanner
from tilerack.queries.fields.answers import new_answer, page_of
from tilerack.queries.fields.selection import rated_vocabulary
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_PLAIN_LETTERS = bytes(tile & LETTER for tile in range(256))  # A grid has no blanks and no case.


def grid_scan(
    catalog: Catalog, request: checked.GridScanRequest, budget: Budget
) -> types.GridScanAnswer:
    warnings: Warnings = []
    pairing, grid, scanner = _read_grid(catalog, request, budget, warnings)
    return {**new_answer(pairing, warnings), **_clear(scanner, grid.squares, False)[0]}


def grid_blocks(
    catalog: Catalog, request: checked.GridBlocksRequest, budget: Budget
) -> types.GridBlocksAnswer:
    pairing = catalog.pairing_for(request, budget)
    places = range(request["offset"], request["offset"] + request.get("limit", request["count"]))
    dealt = deal_blocks(pairing.lexicon, str(request["seed"]), places)
    return {**new_answer(pairing, []), "blocks": list(map(pairing.ruleset.tiles.write, dealt))}


def grid_place(
    catalog: Catalog, request: checked.GridPlaceRequest, budget: Budget
) -> types.GridPlaceAnswer:
    warnings: Warnings = []
    pairing, grid, scanner = _read_grid(catalog, request, budget, warnings)
    tile_set, row = pairing.ruleset.tiles, request.get("row")
    block = read_named_letters(request["block"], tile_set, "block")
    next_length = 1
    if "next_block" in request:
        next_length = len(read_named_letters(request["next_block"], tile_set, "next_block"))
    landed = grids.place(grid, len(block), row, request["col"], Direction(request["direction"]))
    cleared, squares = _clear(scanner, landed.put(block, grid).squares, request["gravity"])
    after = grid._replace(squares=squares)
    # The next block is taken to arrive as this one did.
    fits = (
        any(grids.drops(after, next_length)) if row is None else grids.has_room(after, next_length)
    )
    return {
        **new_answer(pairing, warnings),
        "row": landed.row,
        **cleared,
        "grid": after.write(tile_set),
        "game_over": not fits,
        "entry": grids.entry(after, next_length),
    }


def grid_solve(
    catalog: Catalog, request: checked.GridSolveRequest, budget: Budget
) -> types.GridSolveAnswer:
    warnings: Warnings = []
    pairing, grid, scanner = _read_grid(catalog, request, budget, warnings)
    block = read_named_letters(request["block"], pairing.ruleset.tiles, "block")
    gravity = request["gravity"]
    filled = {drop: drop.put(block, grid).squares for drop in grids.drops(grid, len(block))}

    def rank(drop: grids.Placement) -> tuple[int, int]:
        """Of equal scores the deepest comes first, since it leaves the most room."""
        bottom = drop.row + (len(block) if drop.direction is Direction.DOWN else 1)
        return -score_words(scanner, filled[drop], gravity), -bottom

    def describe(drop: grids.Placement) -> types.Drop:
        return {
            "placement": {"col": drop.col, "direction": drop.direction.value},
            "row": drop.row,
            **_clear(scanner, filled[drop], gravity)[0],
        }

    page = page_of(sorted(filled, key=rank), request)
    return {**new_answer(pairing, warnings), "moves": list(map(describe, page))}


def _clear(scanner: Scanner, squares: bytes, gravity: bool) -> tuple[types.GridWords, bytes]:
    words, score, left = clear_words(scanner, squares, gravity)
    return {"words": cast("list[types.GridWord]", Fragment(words)), "score": score}, left


def _read_grid(
    catalog: Catalog, request: checked.GridScanRequest, budget: Budget, warnings: Warnings
) -> tuple[Pairing, Board, Scanner]:
    pairing = rated_vocabulary(catalog.pairing_for(request, budget), request, warnings)
    grid = Board.empty(*grids.DEFAULT_SIZE)
    if "grid" in request:
        tile_set = pairing.ruleset.tiles
        rows, cols, squares = read_board(request["grid"], tile_set, None, "grid", warnings)
        grid = Board(rows, cols, squares.translate(_PLAIN_LETTERS))
    scanner = Scanner(
        pairing, grid, request["readings"], request["min"], request["longest"], budget
    )
    return pairing, grid, scanner
