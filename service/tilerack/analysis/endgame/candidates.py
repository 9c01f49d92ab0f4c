"""The moves to weigh in a pre-endgame, the most promising first."""

from itertools import chain, zip_longest

from tilerack.analysis.endgame.draws import DrawSolver
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.playouts.question import Question
from tilerack.analysis.simulation.first_look import JUDGED, FirstLook
from tilerack.game.move import PASS
from tilerack.game.view import PlayerView
from tilerack.moves.equity import EquityContext
from tilerack.moves.packed import Packed
from tilerack.moves.search import find_moves

_MOST_MOVES = 5000
_MOVES_PER_EFFORT = 30


def candidates(
    question: Question,
    model: Model,
    solver: DrawSolver,
    first_look: FirstLook | None,
    deals: list[bytes],
) -> list[Packed]:
    """Equity misses blocks, and moves that leave tiles in the bag, so those take turns with it."""
    view = question.view
    moves = find_moves(
        question.pairing,
        view.board.squares,
        view.rack,
        min(_MOVES_PER_EFFORT * question.effort + question.limit, _MOST_MOVES),
        question.budget,
        by_equity=EquityContext(model.table, view.in_bag),
    )
    by_equity = [moves[at] for at in range(len(moves))]
    savings = solver.savings(moves, deals, question.steps // 4)
    guarded = sorted(range(len(moves)), key=lambda at: -moves.rank(at) - savings[at])
    by_defence = [by_equity[at] for at in guarded]
    leaving_tiles = [move for move in by_defence if move.tiles_played < view.in_bag]
    question.budget.spend(60 * len(moves))
    turns = zip_longest(by_defence[::2], by_equity, by_defence[1::2], leaving_tiles)
    if first_look:
        judged = question.breadth(JUDGED)
        by_look = [look.move for look in first_look.at_best(moves, judged)]
        turns = zip_longest(by_look, by_defence[::2], by_defence[1::2], leaving_tiles)
    found = [*dict.fromkeys(filter(None, chain.from_iterable(turns)))]
    if not found or may_gain_by_passing(view):
        found.insert(1, Packed(PASS, question.pairing))
    return found


def may_gain_by_passing(view: PlayerView) -> bool:
    """The opponent may pass too, so only if a stall might not be a loss."""
    value = view.ruleset.tiles.values.__getitem__
    dearest = sorted(map(value, view.hidden), reverse=True)[: view.unknown]
    swing = sum(dearest) + sum(map(value, view.known)) - sum(map(value, view.rack))
    return view.lead + (0 if view.ruleset.ending.leftovers == "ignored" else swing) >= 0
