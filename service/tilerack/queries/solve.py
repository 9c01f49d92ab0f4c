"""What is the best move?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError
from tilerack.game.board import Board
from tilerack.game.notation import FRENCH, Notation, describe
from tilerack.moves.search import find_moves
from tilerack.moves.writer import write_moves
from tilerack.queries.fields.answers import briefly, new_answer
from tilerack.queries.fields.definitions import defined, embedded
from tilerack.queries.fields.game_position import read_any_position
from tilerack.work.budget import Budget, pace

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_MANY_MOVES, _STEPS_TO_WRITE_ONE = 1000, 30


def solve(catalog: Catalog, request: checked.SolveRequest, budget: Budget) -> types.SolveAnswer:
    position = read_any_position(catalog, request, budget)
    warnings = position.warnings
    board, rack = position.board, position.needed_rack()
    pairing = position.pairing(request)
    limit, offset = request["limit"], request["offset"]
    if limit > _MANY_MOVES:
        pace(limit * _STEPS_TO_WRITE_ONE)
    moves = find_moves(
        pairing,
        board.squares,
        rack,
        offset + limit,
        budget,
        count_all=request["with_total"],
        unique=request["unique"],
        max_score=request.get("max_score"),
        at=_read_at(request["at"], board, position.notation) if "at" in request else None,
        by_equity=position.equity(request["rank_by"], request.get("bag")),
    )
    listed = write_moves(moves, offset, budget, request["brief"], position.notation is FRENCH)
    answer: types.SolveAnswer = {
        **new_answer(pairing, warnings),
        "moves": embedded(listed, request, budget),
        "after": None,
    }
    if request["with_total"]:
        answer["total"] = moves.total
    if offset < len(moves) and not request["brief"]:
        squares, leave = moves.outcome(offset)
        answer["after"] = position.after(Board(board.rows, board.cols, squares), leave)
    return defined(briefly(answer, request), request, pairing, budget)


def _read_at(at: types.At, board: Board, notation: Notation) -> tuple[int, int, bool, bool]:
    square = int(at["row"]), int(at["col"])
    if not board.has(square):
        size = f"{board.rows} by {board.cols}"
        detail = f"at names {describe(square, notation)}, off a board of {size}."
        raise TilerackError("off_board", detail, "at")
    direction = at.get("direction")
    return *square, direction != "down", direction != "across"
