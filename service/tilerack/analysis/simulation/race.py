"""Picks a move by simulation: the likely moves race on the same deals, and losers drop out early.

Moves are compared deal by deal, so luck that they share cancels out. A move's first look counts as
so many deals more. Near a stall it says nothing of a move that scores nothing, and is not counted.
"""

from math import exp, pi, sqrt
from operator import mul, sub

from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.evaluator.win_model import WORTH_OF_A_DEVIATION, chance_above_zero
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Evaluation, Findings, Question
from tilerack.analysis.simulation.candidate import Candidate
from tilerack.analysis.simulation.first_look import JUDGED, FirstLook, Look
from tilerack.game.move import PASS
from tilerack.moves.equity import EquityContext
from tilerack.moves.packed import Packed
from tilerack.moves.search import find_moves

_CANDIDATES = 11  # At an effort of 100.
_DEPTH = 3  # Turns in a rollout. More would tell little more, with several times the variance.

# In deviations of a whole game's spread, which is about 96 points in a classic one.
_WIDEST_GAP = 0.15  # Behind the best, for a move to be simulated.
_NOISE = 0.25  # Of the difference between two moves in one deal.
_MODEL_ERROR = 0.03  # What no number of deals would take away.

# How many deals a first look counts as, since a short simulation that ignores it does harm.
_EQUITY_AS_DEALS, _EVALUATOR_AS_DEALS = 25, 60  # For how moves differ.
_ROUGH_LEVEL_AS_DEALS, _LEVEL_AS_DEALS = 4, 25  # For how the game stands.

_FIRST_DEALS = 12
_MOST_DEALS = 1500  # By then their noise is a fifth of the model's error, so more buy nothing.
_LEAST_INFORMATION = 0.012  # Over the effort, in chance of winning, to stay in the race.
_LEAST_SHARE, _MOST_SHARE = 0.1, 0.9  # Of the effort: for the best move alone, and for a race.
_DEALS_AT_ONCE = 64  # A deal is as long as the bag.
_STEPS_PER_EVALUATION = 500
_MOST_ROLLOUTS = 400_000  # Each is kept, so this bounds the memory of a long list.


def simulate(question: Question, model: Model) -> Findings:
    race = _Race(question, model)
    candidates, also_listed = race.enter()
    best = race.run(candidates)
    known = {each.look.move: each for each in [*candidates, *also_listed]}
    listed = [*known.values()]
    for move in question.plays:
        known[move] = known.get(move) or race.candidate(race.first_look.at(move))
    race.catch_up([each for each in known.values() if not each.wins], best)
    if question.plays_share:
        best = race.settle([known[move] for move in dict.fromkeys(question.plays)], best)
    rest = [each for each in listed if each is not best]

    first = race.evaluation(best, best)
    losers = [race.below(first, race.evaluation(each, best)) for each in rest]
    losers.sort(key=lambda each: -race.utility(each.win, each.spread))
    weighed = {each.move: each for each in [first, *losers]}
    return Findings(
        [first, *(each for each in losers if each.move != race.a_pass)][: question.limit],
        [weighed.get(move) or race.evaluation(known[move], best) for move in question.plays],
    )


class _Race:
    def __init__(self, question: Question, model: Model) -> None:
        self.question, self.model = question, model
        self.view, self.budget = question.view, question.budget
        self.utility, self.scale = model.win_model.utility, model.win_model.whole_deviation
        self.first_look = FirstLook(question, model)
        self.deals = Deals(self.view, question.seed, question.opponent_leaves)
        self.may_stall = self.view.is_near_a_stall(2)
        # The evaluator does not know which tiles the opponent holds.
        is_informed = model.network and not self.view.known
        self.trust_in_level = _LEVEL_AS_DEALS if is_informed else _ROUGH_LEVEL_AS_DEALS
        self.trust = _EVALUATOR_AS_DEALS if model.network else _EQUITY_AS_DEALS
        self.a_pass = Packed(PASS, question.pairing)
        self.slope = 0.0  # What a point adds to the chance of winning.

    def enter(self) -> tuple[list[Candidate], list[Candidate]]:
        """The moves that have a chance, and any more that the list needs."""
        question, view = self.question, self.view
        size = question.breadth(_CANDIDATES)
        judged = max(question.breadth(JUDGED) if self.model.network else size, question.limit)
        by_equity = EquityContext(self.model.table, view.in_bag)
        moves = find_moves(
            question.pairing,
            view.board.squares,
            view.rack,
            judged,
            self.budget,
            by_equity=by_equity,
        )
        looks = self.first_look.at_best(moves, judged)
        least = looks[0].spread - _WIDEST_GAP * self.scale if looks else 0
        entered = [look for look in looks[:size] if look.spread > least]
        listed = [look for look in looks[: question.limit] if look not in entered]
        if not looks or view.is_near_a_stall(1):
            entered.append(self.first_look.at(self.a_pass))
        return [*map(self.candidate, entered)], [*map(self.candidate, listed)]

    def candidate(self, look: Look) -> Candidate:
        if self.may_stall and not look.move.tiles_played:
            return Candidate(look, 0, 0)
        return Candidate(look, self.trust, self.trust_in_level)

    def run(self, candidates: list[Candidate]) -> Candidate:
        question, part = self.question, 1 - self.question.plays_share
        leader, deals = candidates[0], 1
        while deals > 0:
            before = self.budget.steps
            self._deal(candidates, deals)
            cost = (before - self.budget.steps) / deals / len(candidates)
            dealt = len(leader.wins)
            self._find_slope(leader)
            anchor = max(candidates, key=lambda each: each.trust)
            standings = [self.utility(*each.beside(anchor)) for each in candidates]
            leader = candidates[standings.index(top := max(standings))]
            if dealt >= _FIRST_DEALS:
                candidates = [
                    each
                    for each, standing in zip(candidates, standings, strict=True)
                    if each is leader or self._is_worth_sampling(each, leader, top - standing)
                ]
            share = _MOST_SHARE if len(candidates) > 1 else _LEAST_SHARE
            room = self.budget.steps - question.last_step - question.steps * (1 - share * part)
            wanted = max(dealt // 2, min(_FIRST_DEALS - dealt, 3 * dealt))
            deals = min(wanted, _MOST_DEALS - dealt, int(room / cost / len(candidates)))
        return leader

    def catch_up(self, candidates: list[Candidate], best: Candidate) -> None:
        """On as many of the same deals as the effort allows, and at least one."""
        most = _FIRST_DEALS if self.question.plays_share else _MOST_ROLLOUTS / (len(candidates) + 1)
        while candidates and len(candidates[0].wins) < min(len(best.wins), most):
            self._deal(candidates, 1)
            if self._is_spent():
                break

    def settle(self, plays: list[Candidate], best: Candidate) -> Candidate:
        """The rest of the effort measures the moves that were asked about against the best."""
        racing = [best, *(each for each in plays if each is not best)]
        while len(racing) > 1 and not self._is_spent():
            fewest = min(len(each.wins) for each in racing)
            if fewest >= _MOST_DEALS:
                break
            self._deal([each for each in racing if len(each.wins) == fewest], 1)
        rivals = [each for each in racing if each.look.move not in self.question.ruled_out]
        rivals = [
            each
            for each in rivals
            if len(each.wins) == len(best.wins) and each.look.move != self.a_pass
        ]
        return max([best, *rivals], key=lambda each: self.utility(*each.beside(best)))

    def _is_spent(self) -> bool:
        return self.budget.steps < self.question.last_step

    def evaluation(self, candidate: Candidate, best: Candidate) -> Evaluation:
        """The best has had every deal, so the others are measured from it."""
        self.budget.spend(_STEPS_PER_EVALUATION + 10 * len(candidate.wins))
        win, spread = candidate.beside(best)
        anchor = best if best.trust and candidate.trust else candidate
        self._find_slope(anchor)
        variance = self._variance(anchor.wins) / (len(anchor.wins) + anchor.trust_in_level)
        if anchor is not candidate:
            gaps = [*map(sub, candidate.wins, best.wins)]
            variance += self._variance(gaps) / (len(gaps) + candidate.trust)
        variance += (self.slope * _MODEL_ERROR * self.scale) ** 2
        return Evaluation(candidate.look.move, min(max(win, 0), 1), spread, sqrt(variance))

    def below(self, first: Evaluation, loser: Evaluation) -> Evaluation:
        """A move that lost the race may have had its few deals fall well."""
        if self.utility(loser.win, loser.spread) < self.utility(first.win, first.spread):
            return loser
        return loser._replace(win=first.win, spread=first.spread)

    def _deal(self, candidates: list[Candidate], count: int) -> None:
        moves = [(each.look.move, each.look.worth) for each in candidates]
        first = len(candidates[0].wins)
        for start in range(first, first + count, _DEALS_AT_ONCE):
            deals = self.deals.between(start, min(start + _DEALS_AT_ONCE, first + count))
            results = self.first_look.rollouts.run(moves, deals, _DEPTH)
            for candidate, (wins, spreads) in zip(candidates, results, strict=True):
                candidate.wins += wins
                candidate.spreads += spreads

    def _find_slope(self, candidate: Candidate) -> None:
        win = candidate.level()[0]
        self.slope = 1.6 * win * (1 - win) / self.model.win_model.row(self.view.in_bag).deviation

    def _is_worth_sampling(self, candidate: Candidate, leader: Candidate, gap: float) -> bool:
        """By the expected value of information: what knowing its true worth would gain."""
        variance = self._variance([*map(sub, candidate.wins, leader.wins)])
        noise = sqrt(variance) + _NOISE * WORTH_OF_A_DEVIATION
        error = noise / sqrt(len(candidate.wins) + min(candidate.trust, leader.trust))
        behind = gap / error
        gain = exp(-(behind**2) / 2) / sqrt(2 * pi) - behind * chance_above_zero(-behind, 1)
        return error * gain > _LEAST_INFORMATION / self.question.effort

    def _variance(self, wins: list[float]) -> float:
        """The usual counts as four deals, so that a few that happen to agree are not believed."""
        usual = self.slope * _NOISE * self.scale
        squares = sum(map(mul, wins, wins)) - sum(wins) ** 2 / len(wins)
        return (max(squares, 0) + 4 * usual**2) / (len(wins) + 3)
