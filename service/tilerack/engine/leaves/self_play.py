"""Games against oneself, which stop at each position to try racks dealt at random.

As the racks are random, any few tiles of one are a leave followed by an honest draw. The racks that
a game really deals would not do: they are what earlier moves chose to keep.
"""

from collections.abc import Iterator
from random import Random

from tilerack.engine.budget import Budget
from tilerack.engine.leaves.worth import LeaveTable, Outlook
from tilerack.engine.moves.search import find_moves
from tilerack.engine.pairing import Pairing

TRIAL_RACKS = 16
_SCORELESS_TURNS = 6  # End a game.
_ENDLESS = 2**62


def trials(pairing: Pairing, table: LeaveTable, seed: str) -> Iterator[tuple[bytes, int]]:
    """From one game: racks, and the thousandths by which each beat the others tried with it."""
    ruleset, chance = pairing.ruleset, Random(seed)
    size, budget = ruleset.rack_size, Budget(_ENDLESS)
    bag = [tile for tile, count in enumerate(ruleset.tiles.counts) for _ in range(count)]
    chance.shuffle(bag)
    squares, racks, scoreless = bytes(ruleset.rows * ruleset.cols), [b"", b""], 0

    def best(rack: bytes) -> tuple[bytes, bytes, int, float]:
        outlook = Outlook.drawing(table, len(bag) if len(bag) >= ruleset.exchange_min else 0)
        moves = find_moves(pairing, squares, rack, 1, budget, outlook=outlook)
        return moves.outcome(0) if len(moves) else (squares, rack, 0, 0)

    def refill(leave: bytes) -> bytes:
        drawn = [bag.pop() for _ in range(min(size - len(leave), len(bag)))]
        return bytes(sorted([*leave, *drawn]))

    racks = [refill(rack) for rack in racks]
    while bag and scoreless < _SCORELESS_TURNS:
        rack = racks.pop(0)
        squares_before = squares
        squares, leave, score, _ = best(rack)
        racks.append(refill(leave))
        scoreless = 0 if score else scoreless + 1
        if squares == squares_before:
            bag += (
                tile
                for tile in sorted(set(rack))
                for _ in range(rack.count(tile) - leave.count(tile))
            )
            chance.shuffle(bag)
        elif bag:
            unplayed = [*bag, *racks[0], *racks[1]]
            tried = [bytes(sorted(chance.sample(unplayed, size))) for _ in range(TRIAL_RACKS)]
            equities = [best(rack)[3] for rack in tried]
            total = sum(equities)
            for rack, equity in zip(tried, equities, strict=True):
                yield rack, round(1000 * (equity - (total - equity) / (TRIAL_RACKS - 1)))
