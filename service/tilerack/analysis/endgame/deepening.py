"""Searches an endgame again and again, each time more widely, until it is proven or time is up."""

from typing import NamedTuple

from tilerack.analysis.endgame.solver import Solver
from tilerack.analysis.playouts.question import Evaluation, Findings, Question, result_of
from tilerack.game.move import PASS
from tilerack.moves.packed import Packed

FULL_WIDTH = 100
_WIDTHS = (0, 2, 4, 7, 11, FULL_WIDTH)


class Variation(NamedTuple):
    spread: int
    is_proven: bool
    moves: list[Packed]

    def evaluation(self) -> Evaluation:
        return Evaluation(self.moves[0], result_of(self.spread), self.spread, line=self.moves)


def solve_endgame(question: Question) -> Findings:
    search = _Search(question)
    for width in _WIDTHS:
        search.widen(width)
        if search.solver.is_stopped or search.is_proven:
            break
        search.solver.stop_at(question.last_step)  # The first always ends, so there is an answer.
    return Findings(
        [line.evaluation() for line in search.listed()],
        [search.weighed[play].evaluation() for play in question.plays],
        search.is_proven,
    )


class _Search:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.solver = Solver(question.pairing, question.view, question.budget, question.steps)
        self.best: list[Variation] = []
        self.weighed: dict[Packed, Variation] = {}
        self.is_proven = False
        self.a_pass = Packed(PASS, question.pairing)
        mine, theirs = question.view.game().settled_scores()
        self.stall = mine - theirs

    def widen(self, width: int) -> None:
        self._find_best(width)
        listed = {line.moves[0]: line for line in self.best}
        passing = [self.a_pass] if self._may_pass() else []
        wanted = dict.fromkeys([*passing, *self.question.plays])
        for move in wanted:
            if move in listed:
                self.weighed[move] = listed[move]
            elif move in self.weighed and self.weighed[move].is_proven:
                continue
            elif not self.solver.is_stopped and (found := self.solver.weigh(move, width)):
                self.weighed[move] = Variation(*found)
        self._cap_pass()
        self.is_proven = not self.solver.is_stopped and all(
            line.is_proven for line in [*self.best, *(self.weighed[move] for move in wanted)]
        )

    def listed(self) -> list[Variation]:
        lines = sorted(self.best, key=lambda line: -line.spread)
        passing = self.weighed.get(self.a_pass)
        if passing and self._may_pass() and (not lines or passing.spread > lines[0].spread):
            lines.insert(0, passing)
        return lines[: self.question.limit]

    def _cap_pass(self) -> None:
        """A narrow search may overlook that the opponent can pass too."""
        passing = self.weighed.get(self.a_pass)
        most = max([self.stall, *(line.spread for line in self.best)])
        if passing and not passing.is_proven and passing.spread > most:
            self.weighed[self.a_pass] = Variation(self.stall, False, [self.a_pass] * 2)

    def _may_pass(self) -> bool:
        """The opponent may pass too, so a pass is worth no more than a stall."""
        return all(line.spread < self.stall for line in self.best)

    def _find_best(self, width: int) -> None:
        """The best play, then the best of the others, and so on."""
        found: list[Variation] = []
        for line in self.best:
            if not line.is_proven:
                break
            found.append(line)
        while len(found) < self.question.limit:
            result = self.solver.best_play(width, [line.moves[0] for line in found])
            found += [Variation(*result)] if result else []
            if not result or self.solver.is_stopped:
                break
        if self.solver.is_stopped and found:  # The last search's lines go on, if they still agree.
            firsts, least = {line.moves[0] for line in found}, found[-1].spread
            found += [
                line for line in self.best if line.moves[0] not in firsts and line.spread <= least
            ]
        if len(found) >= len(self.best):
            self.best = found[: self.question.limit]
