"""What is known of each move in a pre-endgame, deal by deal, and how sure that is."""

from collections import Counter, defaultdict
from functools import cache
from math import sqrt
from typing import NamedTuple

from tilerack.analysis.endgame.deepening import FULL_WIDTH
from tilerack.analysis.endgame.draws import DrawSolver
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.evaluator.win_model import chance_above_zero
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Evaluation, Question, result_of
from tilerack.analysis.simulation.first_look import FirstLook
from tilerack.moves.packed import Packed

# How far off a spread may be with each width, beside one from play by equity.
_DOUBTS = {None: 1.0, 1: 0.45, 3: 0.2, 6: 0.1, 10: 0.05, FULL_WIDTH: 0.05}
WIDTHS = [width for width in _DOUBTS if width]
_BEYOND_DOUBT = 3  # Deviations.
_SURE_WIDTH = 6  # From here on a spread is so seldom wrong that it counts as a win or a loss.
# A search that misses an idea is off by far more than usual, and misses it in other deals too.
_MISSES, _MISSED_BY, _IN_COMMON = 0.4, 2, 0.5
# These two bound the memory.
_MOST_RESULTS = 60_000
_MOST_SOLVER_STEPS = 40_000_000
_STEPS_PER_RESULT = 100
_LOOK_AS_DEALS = 10


class Result(NamedTuple):
    spread: int
    doubt: float  # One of `_DOUBTS`, or 0 if its endgame is proven.
    win: float


class OutOfEffortError(Exception):
    pass


class Prospects:
    def __init__(self, question: Question, model: Model) -> None:
        self._view, self._budget = view, budget = question.view, question.budget
        steps = min(question.steps // 2, _MOST_SOLVER_STEPS)
        self.solver = DrawSolver(question.pairing, view, budget, steps, model.table)
        self.deals = Deals(view, question.seed, question.opponent_leaves)
        self.first_look = FirstLook(question, model) if model.network else None
        self._deviation = model.win_model.row(0).deviation  # Of an endgame played by equity.
        self._results: dict[Packed, dict[bytes, Result]] = defaultdict(dict)
        self._played = self._stop_at = 0
        self._shares = cache(self._work_out_shares)

    def stop_at(self, steps_left: int) -> None:
        self._stop_at = steps_left
        self.solver.stop_at(steps_left)

    def play_out(self, move: Packed, deals: int, width: int | None) -> None:
        """Over the first so many deals. With no `width`, endgames are played by equity."""
        results, shares = self._results[move], self._shares(deals, self._empties_the_bag(move))
        if width is None:
            wanted = [deal for deal in shares if deal not in results]
        else:
            wanted = [deal for deal in shares if results[deal].doubt]
        if width not in (None, FULL_WIDTH):  # If any are close, they alone can change the chance.
            wanted = [deal for deal in wanted if self._is_close(results[deal])] or wanted
        for deal in wanted:
            results[deal] = self._result(move, deal, width)

    def of(self, move: Packed, deals: int) -> Evaluation:
        """Over the first so many deals, which have been played out."""
        self._budget.spend(_STEPS_PER_RESULT * deals)
        is_last, known = self._empties_the_bag(move), self._results[move]
        results = [(share, known[deal]) for deal, share in self._shares(deals, is_last).items()]
        win = sum(share * result.win for share, result in results)
        spread = sum(share * result.spread for share, result in results)
        unseen = 1 - deals / self.deals.size if self.deals.is_complete else 1
        # The turns up to the last draw go by equity, so an endgame's proof does not cover them.
        may_stall = not move.tiles_played and self._view.is_near_a_stall(2)
        is_final = is_last or (not move.tiles_played and self._view.is_near_a_stall(1))
        least = 0 if is_final else _DOUBTS[1]
        if not (unseen or least or any(result.doubt for _, result in results)):
            return Evaluation(move, win, spread)
        variance = sum(share * (result.win - win) ** 2 for share, result in results)
        variance += 0.25 / deals  # Deals that happen to agree do not speak for the rest.
        variance *= unseen / deals
        errors = [
            share * self._error(each.spread, max(each.doubt, least)) for share, each in results
        ]
        variance += _IN_COMMON * sum(errors) ** 2 + (1 - _IN_COMMON) * sum(
            each**2 for each in errors
        )
        if self.first_look and unseen and not may_stall:
            look, trust = self.first_look.at(move), _LOOK_AS_DEALS * unseen
            share = trust / (trust + deals)
            win, spread = win + share * (look.win - win), spread + share * (look.spread - spread)
        return Evaluation(move, win, spread, sqrt(variance))

    def _empties_the_bag(self, move: Packed) -> bool:
        return move.tiles_played >= self._view.in_bag

    def _work_out_shares(self, count: int, is_all_drawn: bool) -> dict[bytes, float]:
        deals, in_bag = self.deals.between(0, count), self._view.in_bag
        if is_all_drawn:  # Then the order of the bag does not matter.
            deals = [bytes(sorted(deal[:in_bag])) + bytes(sorted(deal[in_bag:])) for deal in deals]
        weights = {deal: times * self.deals.weight(deal) for deal, times in Counter(deals).items()}
        total = sum(weights.values())
        return {deal: weight / total for deal, weight in weights.items()}

    def _result(self, move: Packed, deal: bytes, width: int | None) -> Result:
        self._played += 1
        if self._stop_at and (self._budget.steps < self._stop_at or self._played > _MOST_RESULTS):
            raise OutOfEffortError
        spread, is_proven = self.solver.play_out(move, deal, width)
        if self.solver.is_stopped:
            raise OutOfEffortError
        doubt = 0 if is_proven else _DOUBTS[width]
        if is_proven or (width or 0) >= _SURE_WIDTH:
            return Result(spread, doubt, result_of(spread))
        return Result(spread, doubt, chance_above_zero(spread, doubt * self._deviation))

    def _error(self, spread: int, doubt: float) -> float:
        """Of one deal's result."""
        if not doubt:
            return 0
        usual = chance_above_zero(0.5 - abs(spread), doubt * self._deviation)
        by_a_miss = chance_above_zero(-abs(spread), _MISSED_BY * self._deviation)
        misses = _MISSES * sqrt(doubt)
        wrong = (1 - misses) * usual + misses * by_a_miss
        return sqrt(wrong * (1 - wrong))

    def _is_close(self, result: Result) -> bool:
        return abs(result.spread) < _BEYOND_DOUBT * result.doubt * self._deviation
