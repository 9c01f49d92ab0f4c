"""The moves to weigh in a pre-endgame, the most promising first."""

from itertools import chain, zip_longest

from tilerack.engine.endgame.draws import DrawSolver
from tilerack.engine.leaves.outlook import Outlook
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.moves.packed import Packed
from tilerack.engine.moves.search import find_moves
from tilerack.engine.trees.question import Question
from tilerack.engine.trees.sight import Sight
from tilerack.game.move import PASS

_MOST_MOVES = 5000
_MOVES_PER_EFFORT = 30


def candidates(
    question: Question, table: LeaveTable, solver: DrawSolver, deals: list[bytes]
) -> list[Packed]:
    """Equity misses blocks, and moves that leave tiles in the bag, so those take turns with it."""
    sight = question.sight
    moves = find_moves(
        question.pairing,
        sight.board.squares,
        sight.rack,
        min(_MOVES_PER_EFFORT * question.effort + question.limit, _MOST_MOVES),
        question.budget,
        outlook=Outlook(table, sight.in_bag),
    )
    by_equity = [moves[at] for at in range(len(moves))]
    savings = solver.savings(moves, deals, question.steps // 4)
    guarded = sorted(range(len(moves)), key=lambda at: -moves.rank(at) - savings[at])
    by_defence = [by_equity[at] for at in guarded]
    leaving_tiles = [move for move in by_defence if move.tiles_played < sight.in_bag]
    question.budget.spend(60 * len(moves))
    turns = zip_longest(by_defence[::2], by_equity, by_defence[1::2], leaving_tiles)
    found = [*dict.fromkeys(filter(None, chain.from_iterable(turns)))]
    if not found or may_gain_by_passing(sight):
        found.insert(1, Packed(PASS, question.pairing))
    return found


def may_gain_by_passing(sight: Sight) -> bool:
    """The opponent may pass too, so only if a stall might not be a loss."""
    value = sight.ruleset.tiles.values.__getitem__
    dearest = sorted(map(value, sight.hidden), reverse=True)[: sight.unknown]
    swing = sum(dearest) + sum(map(value, sight.known)) - sum(map(value, sight.rack))
    return sight.lead + (0 if sight.ruleset.ending.leftovers == "ignored" else swing) >= 0
