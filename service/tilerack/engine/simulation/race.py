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
from tilerack.engine.simulation.chances import WORTH_OF_A_DEVIATION, Chances, chance_above_zero
from tilerack.engine.simulation.rollouts import Rollouts
from tilerack.engine.trees.question import Findings, Prospect, Question
from tilerack.game.move import PASS
from tilerack.game.referee import leave_after

# These two are in deviations of a whole game's spread, which is about 96 points in a classic one.
_WIDEST_GAP = 0.15  # In equity, behind the best, for a move to be entered.
_NOISE = 0.25  # Of the difference between two moves in one deal.

_RUNNERS = 12  # At an effort of 100.
_FIRST_DEALS = 12
_STEPS_PER_PROSPECT = 500
_MOST_ROLLOUTS = 400_000  # Each is kept, so this bounds the memory.
_EQUITY_AS_DEALS = 25
_EQUITY_AS_WHOLE_GAMES = 60  # These are noisier.
_LEAST_HOPE = 0.012  # Over the effort, in chance of winning. A move with less drops out.
# With so few in the bag, deals are played to the end, if there is the effort for enough of them.
_LATE_BAG, _EFFORT_A_TILE = 14, 7
# Of the effort: the least that goes on the best move, and the most that goes on the race.
_LEAST_SHARE, _MOST_SHARE = 0.1, 0.9


@dataclass
class Runner:
    move: Packed
    equity: float
    wins: list[float] = field(default_factory=list)  # By deal.
    spreads: list[float] = field(default_factory=list)


def simulate(question: Question, table: LeaveTable, chances: Chances) -> Findings:
    race = _Race(question, table, chances)
    runners, also_listed = race.enter()
    best = race.run(runners)
    rest = [each for each in [*runners, *also_listed] if each is not best]
    known = {each.move: each for each in [best, *rest]}
    plays = [known.setdefault(move, race.runner_for(move)) for move in question.plays]
    race.catch_up([each for each in known.values() if not each.wins], best)

    first = race.prospect_of_best(best)
    losers = [race.below(first, race.prospect(each, best, first)) for each in rest]
    losers.sort(key=lambda each: -chances.utility(each.win, each.spread))
    weighed = {each.move: each for each in [first, *losers]}
    return Findings(
        [first, *(each for each in losers if each.move != race.a_pass)][: question.limit],
        [weighed.get(each.move) or race.prospect(each, best, first) for each in plays],
    )


class _Race:
    def __init__(self, question: Question, table: LeaveTable, chances: Chances) -> None:
        self.question, self.table, self.chances = question, table, chances
        self.sight, self.budget = question.sight, question.budget
        self.last_step = self.budget.steps - question.steps
        self.rollouts = Rollouts(
            question.pairing, self.sight, self.budget, table, chances, question.seed
        )
        self.is_late = self.sight.in_bag <= min(question.effort // _EFFORT_A_TILE, _LATE_BAG)
        self.prior = _EQUITY_AS_WHOLE_GAMES if self.is_late else _EQUITY_AS_DEALS
        self.a_pass = Packed(PASS, question.pairing)
        self.rollouts_left = _MOST_ROLLOUTS
        self.slope = 0.0  # What a point adds to the chance of winning.

    def enter(self) -> tuple[list[Runner], list[Runner]]:
        """The moves that have a chance, and any more that the list needs."""
        question, sight = self.question, self.sight
        size = round(_RUNNERS * (question.effort / 100) ** 0.25)
        moves = find_moves(
            question.pairing,
            sight.board.squares,
            sight.rack,
            max(size, question.limit),
            self.budget,
            outlook=Outlook(self.table, sight.in_bag),
        )
        found = [Runner(moves[at], moves.rank(at)) for at in range(len(moves))]
        top = found[0].equity if found else 0
        least = top - _WIDEST_GAP * self.chances.whole_deviation
        runners = [each for each in found[:size] if each.equity > least]
        also_listed = found[len(runners) : question.limit]
        if not found or sight.is_one_pass_from_a_stall:
            runners.append(Runner(self.a_pass, top))  # Equity has nothing to say of it.
        return runners, also_listed

    def runner_for(self, move: Packed) -> Runner:
        leave = leave_after(move.turn(self.sight.board), self.sight.rack)
        return Runner(move, move.score + self.table.worth(leave))

    def run(self, runners: list[Runner]) -> Runner:
        steps, leader, deals = self.question.steps, runners[0], 1
        while deals > 0:
            before = self.budget.steps
            self._deal(runners, deals)
            cost = (before - self.budget.steps) / deals / len(runners)
            dealt, spent = len(leader.wins), self.last_step + steps - self.budget.steps
            win = sum(leader.wins) / dealt
            self.slope = 1.6 * win * (1 - win) / self.chances.row(self.sight.in_bag).deviation
            leader = max(runners, key=self._standing)
            if dealt >= _FIRST_DEALS:
                runners = [
                    each for each in runners if each is leader or self._may_win(each, leader)
                ]
            room = steps * (_MOST_SHARE if len(runners) > 1 else _LEAST_SHARE) - spent
            wanted = max(dealt // 2, min(_FIRST_DEALS - dealt, 3 * dealt))
            deals = min(wanted, int(min(room / cost, self.rollouts_left) / len(runners)))
        return leader

    def catch_up(self, runners: list[Runner], best: Runner) -> None:
        """On as many of the same deals as the effort allows, and at least one."""
        self.rollouts.restart(self.question.seed)
        while runners and len(runners[0].wins) < len(best.wins):
            self._deal(runners, 1)
            if self.budget.steps < self.last_step or self.rollouts_left < 0:
                break

    def prospect_of_best(self, best: Runner) -> Prospect:
        deals = len(best.wins)
        error = sqrt(self._variance(best.wins) / deals)
        return Prospect(best.move, sum(best.wins) / deals, sum(best.spreads) / deals, error)

    def prospect(self, runner: Runner, best: Runner, first: Prospect) -> Prospect:
        """The best has had every deal, so the others are measured from it."""
        self.budget.spend(_STEPS_PER_PROSPECT + 10 * len(runner.wins))
        deals, points = len(runner.wins) + self.prior, self.prior * (runner.equity - best.equity)
        gaps = [*map(sub, runner.wins, best.wins)]
        win = first.win + (sum(gaps) + points * self.slope) / deals
        spread = first.spread + (sum(map(sub, runner.spreads, best.spreads)) + points) / deals
        error = sqrt((first.win_error or 0) ** 2 + self._variance(gaps) / deals)
        return Prospect(runner.move, min(max(win, 0), 1), spread, error)

    def below(self, first: Prospect, loser: Prospect) -> Prospect:
        """A move that lost the race may have had its few deals fall well."""
        utility = self.chances.utility
        if utility(loser.win, loser.spread) < utility(first.win, first.spread):
            return loser
        return loser._replace(win=first.win, spread=first.spread)

    def _deal(self, runners: list[Runner], deals: int) -> None:
        self.rollouts_left -= deals * len(runners)
        results = self.rollouts.run([each.move for each in runners], deals, self.is_late)
        for runner, (wins, spreads) in zip(runners, results, strict=True):
            runner.wins += wins
            runner.spreads += spreads

    def _standing(self, runner: Runner) -> float:
        points = self.prior * runner.equity
        wins, spreads = sum(runner.wins) + points * self.slope, sum(runner.spreads) + points
        deals = len(runner.wins) + self.prior
        return self.chances.utility(wins / deals, spreads / deals)

    def _may_win(self, runner: Runner, leader: Runner) -> bool:
        """Whether knowing all about it could be expected to add enough."""
        variance = self._variance([*map(sub, runner.wins, leader.wins)])
        noise = sqrt(variance) + _NOISE * WORTH_OF_A_DEVIATION
        error = noise / sqrt(len(runner.wins) + self.prior)
        behind = (self._standing(leader) - self._standing(runner)) / error
        hope = exp(-(behind**2) / 2) / sqrt(2 * pi) - behind * chance_above_zero(-behind, 1)
        return error * hope > _LEAST_HOPE / self.question.effort

    def _variance(self, wins: list[float]) -> float:
        """The usual counts as four deals, so that a few that happen to agree are not believed."""
        usual = self.slope * _NOISE * self.chances.whole_deviation
        squares = sum(map(mul, wins, wins)) - sum(wins) ** 2 / len(wins)
        return (max(squares, 0) + 4 * usual**2) / (len(wins) + 3)
