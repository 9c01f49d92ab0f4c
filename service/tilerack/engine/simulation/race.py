"""Picks a move by simulation: the likely moves race on the same deals, and losers drop out early.

Moves are compared deal by deal, so luck that they share cancels out. A move's equity counts as so
many deals more, since a short simulation that ignores it does harm.
"""

from dataclasses import dataclass, field
from math import exp, pi, sqrt
from operator import mul, sub

from tilerack.engine.leaves.outlook import Outlook
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.moves.packed import Packed
from tilerack.engine.moves.search import find_moves
from tilerack.engine.simulation.chances import Chances, chance_above_zero
from tilerack.engine.simulation.rollouts import Rollouts
from tilerack.engine.trees.question import Findings, Prospect, Question
from tilerack.game.move import PASS
from tilerack.game.referee import leave_after

K = dict(late=14, gap=0.125, late_gap=0.25, field=14, late_field=20, n0=25, theta=2, floor=0.1)
_FIRST_DEALS = 12
_NOISE = 0.25  # Of the difference between two moves in one deal, in a whole game's deviations.
_FOR_THE_RACE = 0.9  # Of the effort. The rest is for moves that are wanted but were not in it.
_MOST_DEALS = 20_000


@dataclass
class Runner:
    move: Packed
    equity: float
    wins: list[float] = field(default_factory=list)  # By deal.
    spreads: list[float] = field(default_factory=list)


def simulate(question: Question, table: LeaveTable, chances: Chances) -> Findings:
    race = _Race(question, table, chances)
    runners, others = race.enter()
    best = race.run(runners)
    known = {runner.move: runner for runner in [*runners, *others]}
    plays = [known.setdefault(move, race.runner_for(move)) for move in question.plays]
    race.catch_up([runner for runner in known.values() if not runner.wins], best)
    rest = [race.prospect(each, best) for each in [*runners, *others] if each is not best]
    first = race.prospect(best, best)
    rest = [race.no_better_than(first, each) for each in rest if each.move != race.a_pass]
    rest.sort(key=lambda each: -chances.utility(each.win, each.spread))
    listed = {each.move: each for each in [first, *rest]}
    return Findings(
        [*listed.values()][: question.limit],
        [listed.get(each.move) or race.prospect(each, best) for each in plays],
    )


class _Race:
    def __init__(self, question: Question, table: LeaveTable, chances: Chances) -> None:
        self.question, self.table, self.chances = question, table, chances
        self.sight, self.budget = question.sight, question.budget
        self.stop_at = self.budget.steps - question.steps
        self.rollouts = Rollouts(
            question.pairing, self.sight, self.budget, table, chances, question.seed
        )
        self.is_late = self.sight.in_bag <= K["late"]
        self.a_pass = Packed(PASS, question.pairing)
        self.unit = chances.row(len(chances.rows) - 1).deviation

    def enter(self) -> tuple[list[Runner], list[Runner]]:
        """The moves that have a chance, and any more that the list needs."""
        question, sight = self.question, self.sight
        size = K["late_field"] if self.is_late else K["field"]
        size = max(round(size * (question.effort / 100) ** 0.25), 2)
        gap = self.unit * (K["late_gap"] if self.is_late else K["gap"])
        moves = find_moves(
            question.pairing,
            sight.board.squares,
            sight.rack,
            max(size, question.limit),
            self.budget,
            outlook=Outlook(self.table, sight.in_bag),
        )
        found = [Runner(moves[at], moves.rank(at)) for at in range(len(moves))]
        runners = [each for each in found[:size] if each.equity > found[0].equity - gap]
        others = found[len(runners) : question.limit]
        if not runners or sight.ruleset.ending.is_stalled(
            sight.scoreless_turns + 1, sight.passes + 1
        ):
            runners.append(Runner(self.a_pass, found[0].equity if found else 0))
        return runners, others

    def runner_for(self, move: Packed) -> Runner:
        leave = leave_after(move.turn(self.sight.board), self.sight.rack)
        return Runner(move, move.score + self.table.worth(leave))

    def run(self, runners: list[Runner]) -> Runner:
        question = self.question
        room, deals = question.steps * _FOR_THE_RACE, 1
        start, leader = self.budget.steps, runners[0]
        while deals > 0:
            before = self.budget.steps
            self._deal(runners, deals)
            cost = (before - self.budget.steps) / deals / len(runners)
            dealt, spent = len(leader.wins), start - self.budget.steps
            slope = self._slope(leader)
            leader = max(runners, key=lambda each: self._standing(each, slope))
            if dealt >= _FIRST_DEALS:
                runners = [leader, *(each for each in runners if self._is_in(each, leader, slope))]
            if len(runners) == 1 and spent > room * K["floor"]:
                break
            wanted = min(max(dealt // 2, _FIRST_DEALS - dealt), _MOST_DEALS - dealt, 4 * dealt)
            deals = min(wanted, int((room - spent) / cost / len(runners)))
        return leader

    def catch_up(self, runners: list[Runner], best: Runner) -> None:
        """On as many of the same deals as the effort allows, and at least one."""
        self.rollouts.restart(self.question.seed)
        while runners and len(runners[0].wins) < len(best.wins):
            self._deal(runners, 1)
            if self.budget.steps < self.stop_at:
                break

    def prospect(self, runner: Runner, best: Runner) -> Prospect:
        """The best has had every deal, so the others are measured from it."""
        deals, total = len(runner.wins), len(best.wins)
        points = K["n0"] * (runner.equity - best.equity)
        win, spread = sum(best.wins) / total, sum(best.spreads) / total
        error = _variance(best.wins, self._noise(best)) / total
        if runner is not best:
            gaps = [*map(sub, runner.wins, best.wins)]
            win += (sum(gaps) + points * self._slope(best)) / (deals + K["n0"])
            spread += (sum(map(sub, runner.spreads, best.spreads)) + points) / (deals + K["n0"])
            error += _variance(gaps, self._noise(best)) / (deals + K["n0"])
        return Prospect(runner.move, min(max(win, 0), 1), spread, sqrt(error))

    def no_better_than(self, first: Prospect, other: Prospect) -> Prospect:
        """A move that lost the race may have had its few deals fall well."""
        if self.chances.utility(*other[1:3]) < self.chances.utility(*first[1:3]):
            return other
        return other._replace(win=first.win, spread=first.spread)

    def _deal(self, runners: list[Runner], deals: int) -> None:
        results = self.rollouts.run([each.move for each in runners], deals, self.is_late)
        for runner, (wins, spreads) in zip(runners, results, strict=True):
            runner.wins += wins
            runner.spreads += spreads

    def _slope(self, leader: Runner) -> float:
        """What a point adds to the chance of winning."""
        win = sum(leader.wins) / len(leader.wins)
        return 1.6 * win * (1 - win) / self.chances.row(self.sight.in_bag).deviation

    def _noise(self, leader: Runner) -> float:
        return self._slope(leader) * _NOISE * self.unit

    def _standing(self, runner: Runner, slope: float) -> float:
        points = K["n0"] * runner.equity
        total = self.chances.utility(
            sum(runner.wins) + points * slope, sum(runner.spreads) + points
        )
        return total / (len(runner.wins) + K["n0"])

    def _is_in(self, runner: Runner, leader: Runner, slope: float) -> bool:
        """Whether knowing more of it could be expected to add enough."""
        if runner is leader:
            return False
        utility, deals = self.chances.utility, len(runner.wins)
        deviation = utility(
            sqrt(_variance([*map(sub, runner.wins, leader.wins)], self._noise(leader))),
            _NOISE * self.unit,
        )
        error = deviation / sqrt(deals + K["n0"])
        behind = (self._standing(leader, slope) - self._standing(runner, slope)) / error
        hope = exp(-(behind**2) / 2) / sqrt(2 * pi) - behind * chance_above_zero(-behind, 1)
        return error * hope > K["theta"] * 0.005 / self.question.effort


def _variance(samples: list[float], usual_deviation: float) -> float:
    """The usual counts as four samples, so that a few that happen to agree are not believed."""
    squares = sum(map(mul, samples, samples)) - sum(samples) ** 2 / len(samples)
    return (max(squares, 0) + 4 * usual_deviation**2) / (len(samples) + 3)
