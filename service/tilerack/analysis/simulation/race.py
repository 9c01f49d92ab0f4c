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
from tilerack.analysis.simulation.first_look import FirstLook, Look
from tilerack.game.move import PASS
from tilerack.moves.equity import EquityContext
from tilerack.moves.packed import Packed
from tilerack.moves.search import find_moves
from tilerack.work.budget import ENDLESS

_FIRST_DEALS = 12
_DEALS_AT_ONCE = 64  # A deal is as long as the bag.
_STEPS_PER_EVALUATION = 500
_MOST_ROLLOUTS = 400_000  # Each is kept, so this bounds the memory.


def simulate(question: Question, learned: Model) -> Findings:
    race = _Race(question, learned)
    candidates, also_listed = race.enter()
    share = 1 - question.plays_share
    for number in range(1, race.races):
        candidates = race.go_deeper(candidates, race.run(candidates, share * number / race.races))
    best = race.run(candidates, share)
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
    def __init__(self, question: Question, learned: Model) -> None:
        self.question, self.learned, self.tuning = question, learned, learned.tuning
        self.view, self.budget, tuning = question.view, question.budget, learned.tuning
        self.utility, self.scale = learned.win_model.utility, learned.win_model.whole_deviation
        self.first_look = FirstLook(question, learned)
        self.deals = Deals(self.view, question.seed, question.opponent_leaves)
        self.depth, self.first_deal = int(tuning.depth), 0
        self.may_stall = self.view.is_near_a_stall(2)
        self.races = tuning.races(question.effort) if learned.network and not self.may_stall else 1
        # The evaluator does not know which tiles the opponent holds.
        is_informed = learned.network and not self.view.known
        self.trust_in_level = tuning.level_as_deals if is_informed else tuning.rough_level_as_deals
        self.trust = tuning.evaluator_as_deals if learned.network else tuning.equity_as_deals
        if self.view.in_bag <= min(question.effort // tuning.effort_a_tile, tuning.late_bag):
            self.depth, self.races = ENDLESS, 1
            self.trust *= tuning.whole_games_as_deals
        self.a_pass = Packed(PASS, question.pairing)
        self.rollouts_left = _MOST_ROLLOUTS
        self.slope = 0.0  # What a point adds to the chance of winning.

    def enter(self) -> tuple[list[Candidate], list[Candidate]]:
        """The moves that have a chance, and any more that the list needs."""
        question, view, tuning = self.question, self.view, self.tuning
        size = tuning.grown(tuning.candidates, question.effort)
        judged = tuning.grown(tuning.judged, question.effort) if self.learned.network else size
        judged = max(judged, question.limit)
        by_equity = EquityContext(self.learned.table, view.in_bag)
        moves = find_moves(
            question.pairing,
            view.board.squares,
            view.rack,
            judged,
            self.budget,
            by_equity=by_equity,
        )
        looks = self.first_look.at_best(moves, judged)
        least = looks[0].spread - tuning.widest_gap * self.scale if looks else 0
        entered = [look for look in looks[:size] if look.spread > least]
        listed = [look for look in looks[: question.limit] if look not in entered]
        if not looks or view.is_near_a_stall(1):
            entered.append(self.first_look.at(self.a_pass))
        return [*map(self.candidate, entered)], [*map(self.candidate, listed)]

    def candidate(self, look: Look) -> Candidate:
        if self.may_stall and not look.move.tiles_played:
            return Candidate(look, 0, 0)
        return Candidate(look, self.trust, self.trust_in_level)

    def run(self, candidates: list[Candidate], part: float) -> Candidate:
        """Until at most this part of the effort is spent."""
        question, tuning = self.question, self.tuning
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
            share = tuning.most_share if len(candidates) > 1 else tuning.least_share
            room = self.budget.steps - question.last_step - question.steps * (1 - share * part)
            wanted = max(dealt // 2, min(_FIRST_DEALS - dealt, 3 * dealt))
            deals = min(wanted, int(min(room / cost, self.rollouts_left) / len(candidates)))
        return leader

    def go_deeper(self, candidates: list[Candidate], best: Candidate) -> list[Candidate]:
        """For a race with longer rollouts on new deals, in which this one is each move's look."""
        tuning, (level_win, level_spread), deeper = self.tuning, best.level(), []
        for each in sorted(candidates, key=lambda each: each is not best):
            win, spread = each.beside(best)
            look = each.look._replace(
                win=best.look.win + win - level_win, spread=best.look.spread + spread - level_spread
            )
            deals = 1 / (1 / (len(each.wins) + each.trust) + 1 / tuning.race_as_deals)
            deeper.append(Candidate(look, deals * tuning.deeper_variance, each.trust_in_level))
        self.depth, self.first_deal = self.depth + 2, self.first_deal + len(best.wins)
        return deeper

    def catch_up(self, candidates: list[Candidate], best: Candidate) -> None:
        """On as many of the same deals as the effort allows, and at least one."""
        most = min(len(best.wins), _FIRST_DEALS if self.question.plays_share else ENDLESS)
        while candidates and len(candidates[0].wins) < most:
            self._deal(candidates, 1)
            if self._is_spent():
                break

    def settle(self, plays: list[Candidate], best: Candidate) -> Candidate:
        """The rest of the effort measures the moves that were asked about against the best."""
        racing = [best, *(each for each in plays if each is not best)]
        while len(racing) > 1 and not self._is_spent():
            fewest = min(len(each.wins) for each in racing)
            self._deal([each for each in racing if len(each.wins) == fewest], 1)
        rivals = [each for each in racing if each.look.move not in self.question.ruled_out]
        rivals = [
            each
            for each in rivals
            if len(each.wins) == len(best.wins) and each.look.move != self.a_pass
        ]
        return max([best, *rivals], key=lambda each: self.utility(*each.beside(best)))

    def _is_spent(self) -> bool:
        return self.budget.steps < self.question.last_step or self.rollouts_left < 0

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
        variance += (self.slope * self.tuning.model_error * self.scale) ** 2
        return Evaluation(candidate.look.move, min(max(win, 0), 1), spread, sqrt(variance))

    def below(self, first: Evaluation, loser: Evaluation) -> Evaluation:
        """A move that lost the race may have had its few deals fall well."""
        if self.utility(loser.win, loser.spread) < self.utility(first.win, first.spread):
            return loser
        return loser._replace(win=first.win, spread=first.spread)

    def _deal(self, candidates: list[Candidate], count: int) -> None:
        self.rollouts_left -= count * len(candidates)
        moves = [(each.look.move, each.look.worth) for each in candidates]
        first = self.first_deal + len(candidates[0].wins)
        for start in range(first, first + count, _DEALS_AT_ONCE):
            deals = self.deals.between(start, min(start + _DEALS_AT_ONCE, first + count))
            results = self.first_look.rollouts.run(moves, deals, self.depth)
            for candidate, (wins, spreads) in zip(candidates, results, strict=True):
                candidate.wins += wins
                candidate.spreads += spreads

    def _find_slope(self, candidate: Candidate) -> None:
        win = candidate.level()[0]
        self.slope = 1.6 * win * (1 - win) / self.learned.win_model.row(self.view.in_bag).deviation

    def _is_worth_sampling(self, candidate: Candidate, leader: Candidate, gap: float) -> bool:
        """By the expected value of information: what knowing its true worth would gain."""
        variance = self._variance([*map(sub, candidate.wins, leader.wins)])
        noise = sqrt(variance) + self.tuning.noise * WORTH_OF_A_DEVIATION
        error = noise / sqrt(len(candidate.wins) + min(candidate.trust, leader.trust))
        behind = gap / error
        gain = exp(-(behind**2) / 2) / sqrt(2 * pi) - behind * chance_above_zero(-behind, 1)
        return error * gain > self.tuning.least_information / self.question.effort

    def _variance(self, wins: list[float]) -> float:
        """The usual counts as four deals, so that a few that happen to agree are not believed."""
        usual = self.slope * self.tuning.noise * self.scale
        squares = sum(map(mul, wins, wins)) - sum(wins) ** 2 / len(wins)
        return (max(squares, 0) + 4 * usual**2) / (len(wins) + 3)
