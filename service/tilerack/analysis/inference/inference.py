"""What the opponent is likely to have kept, going by their last turn.

A leave is as likely as it is to be drawn, times how likely the turn was with it: the more equity
that the turn would have given up, the less so. People miss moves, so that is never 0.
"""

from collections import Counter, defaultdict
from math import comb, exp, prod
from typing import NamedTuple

from tilerack.analysis.inference.regret import Regret
from tilerack.analysis.playouts.game_state import shuffled
from tilerack.analysis.playouts.question import Question
from tilerack.game.rack import without
from tilerack.game.view import SeenTurn
from tilerack.moves.leaves import LeaveTable

# How often a player gives up equity, and how much on average, in tiles of the mean value.
_SLIPS = (1, 0.4), (0.03, 3), (0.002, 12)
_LEAST_LIKELIHOOD = 1e-4
_ANY_OTHER = 0.02  # The least chance that the turn tells nothing.
_SHARE = 0.2  # Of the effort.
_DOUBT = 2  # In racks.
_STEPS_A_RACK = 1500
_FEWEST_RACKS, _MOST_RACKS = 300, 20_000


class Inference(NamedTuple):
    leaves: dict[bytes, float]  # Beside the tiles that are known. The empty one stands for any.
    size: int  # Of a leave.
    pool: bytes  # The tiles that it is drawn from.
    certain: bytes

    def kept(self) -> dict[int, float]:
        """Each tile's chance of being in the leave."""
        chances, pool = defaultdict[int, float](float), Counter(self.pool)
        for leave, chance in self.leaves.items():
            for tile in {*leave}:
                chances[tile] += chance
        ways, any_other = comb(len(self.pool), self.size), self.leaves.get(b"", 0)
        return {
            tile: chances[tile] + any_other * (1 - comb(len(self.pool) - count, self.size) / ways)
            for tile, count in sorted(pool.items())
        } | dict.fromkeys(self.certain, 1)

    def likeliest(self, count: int) -> list[tuple[bytes, float]]:
        whole = {leave: chance for leave, chance in self.leaves.items() if len(leave) == self.size}
        if len(self.pool) == self.size:
            whole = {self.pool: 1}
        best = sorted(whole, key=lambda leave: -whole[leave])[:count]
        return [(bytes(sorted(leave + self.certain)), whole[leave]) for leave in best]


def infer(question: Question, turn: SeenTurn, table: LeaveTable) -> Inference:
    view, budget = question.view, question.budget
    certain = turn.kept_for_certain
    told = without(view.known, certain)  # On their rack now, whether kept or drawn since.
    pool = bytes(sorted(told + view.hidden)) if view.unknown else told
    unknown = view.ruleset.rack_size - len(turn.used + certain) if turn.in_bag else len(pool)
    unknown = min(max(unknown, 0), len(pool))
    size = max(unknown - turn.exchanged, 0)
    if not (size and turn.in_bag):
        return Inference({b"": 1}, size, pool, certain)
    regret, unit = Regret(question.pairing, table, turn, budget), view.ruleset.tiles.mean_value
    racks = min(max(int(_SHARE * question.steps) // _STEPS_A_RACK, _FEWEST_RACKS), _MOST_RACKS)
    every = _every_choice(pool, unknown, racks)
    weights: dict[bytes, float] = defaultdict(float)
    last_step = budget.steps - max(_SHARE * question.steps, _FEWEST_RACKS * _STEPS_A_RACK) * 2
    for others, ways in (every or _sample(pool, unknown, racks, question.seed)).items():
        points, leave = regret.of(others + certain)
        likelihood = sum(often * exp(-points / unit / slip) for often, slip in _SLIPS)
        leave = without(leave, certain)
        luck = _chance_to_draw(without(told, leave), pool, leave, len(turn.used) + turn.exchanged)
        weights[leave] += ways * (likelihood + _LEAST_LIKELIHOOD) * luck
        if budget.steps < last_step:  # Large racks, or many blanks, cost far more than usual.
            every = None
            break
    weights = {leave: weight for leave, weight in weights.items() if weight}
    if not (total := sum(weights.values())):
        return Inference({b"": 1}, size, pool, certain)
    # A sample in which a few leaves have most of the weight says less than it seems to.
    worth = total**2 / sum(weight**2 for weight in weights.values())
    any_other = _ANY_OTHER if every else _ANY_OTHER + _DOUBT / (_DOUBT + worth)
    leaves = {leave: weight / total * (1 - any_other) for leave, weight in weights.items()}
    return Inference(leaves | {b"": any_other}, size, pool, certain)


def _chance_to_draw(tiles: bytes, pool: bytes, leave: bytes, draws: int) -> float:
    """Roughly, that so many draws from the rest of the pool brought all these tiles."""
    if not tiles:
        return 1
    rest = without(pool, leave)
    ways = prod(comb(rest.count(tile), count) for tile, count in Counter(tiles).items())
    return min(ways * comb(draws, len(tiles)) / comb(len(rest), len(tiles)), 1)


def _every_choice(pool: bytes, size: int, most: int) -> dict[bytes, int] | None:
    """Each with the ways to draw it. None if there are too many."""
    choices = {b"": 1}
    for tile, count in Counter(pool).items():
        pool = pool.replace(bytes([tile]), b"")
        choices = {
            choice + bytes([tile]) * taken: ways * comb(count, taken)
            for choice, ways in choices.items()
            for taken in range(
                max(size - len(choice) - len(pool), 0), min(count, size - len(choice)) + 1
            )
        }
        if len(choices) > most:
            return None
    return choices


def _sample(pool: bytes, size: int, count: int, seed: int) -> dict[bytes, int]:
    """A shuffle is dealt out to its end, so that each tile comes up equally often."""
    a_shuffle, drawn = min(len(pool) // size, count), Counter[bytes]()
    for number in range(-(-count // a_shuffle)):
        deck = shuffled(pool, (seed + number) % 2**64)
        drawn.update(bytes(sorted(deck[at * size :][:size])) for at in range(a_shuffle))
    return drawn
