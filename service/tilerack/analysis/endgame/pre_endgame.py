"""Picks a move with a few tiles in the bag, by what becomes of it in each way that they may lie.

Moves climb a ladder of *stages*, and half of them drop out at each. The first stages play more and
more deals out by equity. The later ones solve the endgames, with more and more width. Each round
lets in twice as many moves and goes one stage higher, until the effort is spent or all is known.
"""

from contextlib import suppress
from math import sqrt
from typing import NamedTuple

from tilerack.analysis.endgame.candidates import candidates
from tilerack.analysis.endgame.prospects import WIDTHS, OutOfEffortError, Prospects
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.playouts.question import Evaluation, Findings, Question, in_order
from tilerack.game.move import PASS
from tilerack.moves.packed import Packed

_LARGEST_BLOCK = 16
_FIRST_MOVES = 4
_DEALS = 16  # Times the square root of the effort.


class Stage(NamedTuple):
    deals: int
    width: int | None


def weigh_draws(question: Question, model: Model) -> Findings:
    ladder = _Ladder(question, model)
    ladder.first_guess()
    ladder.prospects.stop_at(question.last_step)
    with suppress(OutOfEffortError):
        for number in range(len(ladder.stages) + len(ladder.moves).bit_length()):
            size = max(_FIRST_MOVES << number, question.limit + 1)
            ladder.climb(ladder.moves[:size], ladder.stages[: number + 1], number)
    return ladder.findings()


class _Ladder:
    def __init__(self, question: Question, model: Model) -> None:
        self.question, self.utility = question, model.win_model.utility
        self.prospects = prospects = Prospects(question, model)
        block = min(prospects.deals.block, _LARGEST_BLOCK)
        deals = prospects.deals.between(0, block)
        self.moves = candidates(question, model, prospects.solver, prospects.first_look, deals)
        most = int(_DEALS * sqrt(question.effort))
        self.stages = _stages(block, min(max(most // block, 1) * block, prospects.deals.size))
        self.a_pass = Packed(PASS, question.pairing)
        self._weighed: dict[tuple[Packed, Stage], Evaluation] = {}
        self._top = Stage(1, None)  # The highest that a whole round has reached.
        self._finalists: list[Packed] = []

    def first_guess(self) -> None:
        """From one deal. This much is always done, so that there is an answer."""
        moves = [move for move in self.moves if move != self.a_pass][: self.question.limit]
        if not moves or self.question.view.is_near_a_stall(1):
            moves.append(self.a_pass)
        self.climb(moves, [self._top], 0)

    def climb(self, moves: list[Packed], stages: list[Stage], halvings: int) -> None:
        for height, stage in enumerate(stages):
            ranked = self._in_order([self._weigh(move, stage) for move in moves])
            for move in self.question.plays:
                self._weigh(move, stage)
            moves = [
                each.move for each in ranked[: max(2 ** (halvings - height), self.question.limit)]
            ]
        self._top, self._finalists = stages[-1], [each.move for each in ranked]

    def findings(self) -> Findings:
        """A round that was cut short has learned something too, and may have raised more moves."""
        risen = [move for move, stage in self._weighed if stage == self._top]
        moves = dict.fromkeys([*self._finalists, *filter({*self.moves}.__contains__, risen)])
        deals = {
            move: stage.deals for move, stage in sorted(self._weighed, key=lambda key: key[1].deals)
        }
        ranked = self._in_order([self.prospects.of(move, deals[move]) for move in moves])
        plays = [self.prospects.of(move, deals[move]) for move in self.question.plays]
        return Findings(ranked[: self.question.limit], plays)

    def _in_order(self, evaluations: list[Evaluation]) -> list[Evaluation]:
        best, *rest = in_order(evaluations, self.utility)
        return [best, *(each for each in rest if each.move != self.a_pass)]

    def _weigh(self, move: Packed, stage: Stage) -> Evaluation:
        if (move, stage) not in self._weighed:
            self.prospects.play_out(move, *stage)
            self._weighed[move, stage] = self.prospects.of(move, stage.deals)
        return self._weighed[move, stage]


def _stages(block: int, most_deals: int) -> list[Stage]:
    stages = [Stage(block, None)]
    while stages[-1].deals < most_deals:
        stages.append(Stage(min(2 * stages[-1].deals, most_deals), None))
    return stages + [Stage(most_deals, width) for width in WIDTHS]
