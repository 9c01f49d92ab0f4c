"""Judges moves with no turn played after them: by the evaluator, or else by equity alone."""

from collections.abc import Iterable
from typing import NamedTuple

from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.playouts.question import Question
from tilerack.analysis.simulation.rollouts import Rollouts
from tilerack.game.referee import leave_after
from tilerack.moves.packed import Packed
from tilerack.moves.search import Moves

JUDGED = 40  # Moves, at an effort of 100.
_USUAL_LEAVE = 2.5  # In tiles of the mean value.


class Look(NamedTuple):
    move: Packed
    worth: float  # Of its leave.
    win: float
    spread: float


class FirstLook:
    def __init__(self, question: Question, model: Model) -> None:
        self._view, self._model = question.view, model
        self._looks: dict[Packed, Look] = {}
        guess = _worth_of_their_leave(question, model)
        self.rollouts = Rollouts(question.pairing, question.view, question.budget, model, guess)

    def at_best(self, moves: Moves, count: int) -> list[Look]:
        """At the first so many by equity, in their new order."""
        found = range(min(count, len(moves)))
        looks = self._at((move := moves[at], moves.rank(at) - move.score) for at in found)
        utility = self._model.win_model.utility
        return sorted(looks, key=lambda look: -utility(look.win, look.spread))

    def at(self, move: Packed) -> Look:
        if move not in self._looks:
            leave = leave_after(move.turn(self._view.board), self._view.rack)
            self._at([(move, self._model.table.worth(leave))])
        return self._looks[move]

    def _at(self, moves: Iterable[tuple[Packed, float]]) -> list[Look]:
        listed = [*moves]
        pairs = zip(listed, self.rollouts.judge(listed), strict=True)
        looks = [Look(*move, *forecast) for move, forecast in pairs]
        self._looks |= {look.move: look for look in looks}
        return looks


def _worth_of_their_leave(question: Question, model: Model) -> float:
    view, worth = question.view, model.table.worth
    if question.opponent_leaves:
        likeliest = sorted(question.opponent_leaves.items(), key=lambda each: -each[1])[:50]
        total = sum(chance * worth(view.known + leave) for leave, chance in likeliest)
        return total / sum(chance for _, chance in likeliest)
    if view.known or not view.board.tiles:
        return worth(view.known)
    return _USUAL_LEAVE * view.ruleset.tiles.mean_value
