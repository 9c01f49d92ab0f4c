"""The constants by which an analysis spends its effort. The match benchmark can vary them."""

from typing import NamedTuple


class Tuning(NamedTuple):
    # How many moves get a first look, and how many of those are simulated, at an effort of 100.
    # Both grow as the fourth root of the effort.
    judged: float = 40
    candidates: float = 11

    # In deviations of a whole game's spread, which is about 96 points in a classic one.
    widest_gap: float = 0.15  # Behind the best, for a move to be simulated.
    noise: float = 0.25  # Of the difference between two moves in one deal.
    model_error: float = 0.03  # What no number of deals would take away.

    # A rollout's turns. Two more tell a little more, but have several times the variance. So
    # they come in a second race, and each time that the effort has grown so many times again.
    depth: float = 3
    deeper_from: float = 400
    deeper_each: float = 20
    deeper_variance: float = 3.5
    # With so few in the bag, deals are played to the end, given so much effort for each tile.
    late_bag: float = 14
    effort_a_tile: float = 7

    # How many deals a move's first look counts as, since a short simulation that ignores it does
    # harm. Deals that are played to the end are noisier.
    equity_as_deals: float = 25
    evaluator_as_deals: float = 60
    whole_games_as_deals: float = 2  # Times as many.
    level_as_deals: float = 25  # For how the game stands, and not for how moves differ.
    rough_level_as_deals: float = 4
    race_as_deals: float = 300  # The most that one race counts as, for want of depth.

    least_information: float = 0.012  # Over the effort, in chance of winning, to stay in a race.
    # Of the effort: the least that goes on the best move, and the most that goes on the races.
    least_share: float = 0.1
    most_share: float = 0.9
    inference_share: float = 0.2

    # In a pre-endgame: the moves in the first round; the deals, which grow as the square root of
    # the effort; and how many of those a first look counts as.
    first_moves: float = 4
    draws: float = 16
    evaluator_as_draws: float = 10

    def grown(self, moves: float, effort: int) -> int:
        return max(round(moves * float((effort / 100) ** 0.25)), 1)

    def races(self, effort: int) -> int:
        return 1 + sum(effort >= self.deeper_from * self.deeper_each**more for more in range(4))
