"""The ways that the hidden tiles may lie. A *deal* is the bag in order, and then the opponent's."""

from bisect import bisect
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, combinations, permutations
from math import comb, perm, prod
from random import Random

from tilerack.analysis.playouts.game_state import shuffled
from tilerack.game.rack import without
from tilerack.game.view import PlayerView

_MOST_PATTERNS = 100
_FEW_HIDDEN = 32
_GOLDEN_RATIO = 0.6180339887498949  # Its multiples spread evenly, however many are taken.


class Deals:
    """An endless series, of which any first few are a fair sample, once each has its `weight`.

    `leaves` are hidden tiles that the opponent may have kept, with their chances.

    If the hidden tiles are few, the deals come in blocks. One *pattern* of places is turned all the
    way round the tiles, so that in a block each tile has each place once. If the series
    `is_complete`, it has had every deal once after `size` of them.
    """

    def __init__(self, view: PlayerView, seed: int, leaves: Mapping[bytes, float]) -> None:
        self._view, self._seed, self._leaves = view, seed, leaves
        self._size, self.block = view.in_bag + view.unknown, len(view.hidden)
        # Unless some tiles are out of play, what is not in the bag is on the opponent's rack.
        placed = view.in_bag if self._size == self.block else self._size
        is_few = self.block <= _FEW_HIDDEN
        self.is_complete = is_few and perm(self.block - 1, placed - 1) <= _MOST_PATTERNS
        self._patterns: list[list[int]] = []
        if self.is_complete:
            self._patterns = [*map(list, permutations(range(1, self.block), placed - 1))]
            if placed > 2:  # With two, the first half already has each pair of tiles once.
                Random(seed).shuffle(self._patterns)
        self.size = (len(self._patterns) or _MOST_PATTERNS) * self.block
        self._kept, self._chances = [*leaves], [*accumulate(leaves.values())]
        self._sizes = sorted({*map(len, leaves)})
        self._tiles = 2 * shuffled(view.hidden, seed)
        self._make = self._from_a_shuffle
        if leaves and not self.is_complete:
            self._make = self._round_a_leave
        elif is_few:
            self._make = cache(self._by_pattern)
        self.weight = cache(self._weight)

    def between(self, start: int, stop: int) -> list[bytes]:
        return [*map(self._make, range(start, stop))]

    def _weight(self, deal: bytes) -> float:
        """A sample is drawn by the leaves' chances, and a complete series is weighed by them."""
        if not (self.is_complete and self._leaves):
            return 1
        rack, hidden = deal[self._view.in_bag :], self._view.hidden
        weight = 0.0
        for size in self._sizes:
            for leave in sorted(self._leaves.keys() & map(bytes, combinations(rack, size))):
                on_the_rack, in_all = (
                    prod(comb(tiles.count(tile), leave.count(tile)) for tile in {*leave})
                    / comb(len(tiles), size)
                    for tiles in (rack, hidden)
                )
                weight += self._leaves[leave] * on_the_rack / in_all
        return weight

    def _by_pattern(self, number: int) -> bytes:
        which, turn = divmod(number, self.block)
        if self._patterns:
            pattern = [0, *self._patterns[which % len(self._patterns)]]
            pattern += [place for place in range(self.block) if place not in pattern]
        else:
            pattern = [*shuffled(bytes(range(self.block)), (self._seed + 1 + which) % 2**64)]
        tiles, in_bag = [self._tiles[place + turn] for place in pattern], self._view.in_bag
        return bytes([*tiles[:in_bag], *sorted(tiles[in_bag : self._size])])

    def _from_a_shuffle(self, number: int) -> bytes:
        """Racks go round one shuffle in turn, to even out their luck."""
        rack_size = self._view.ruleset.rack_size
        which, turn = divmod(number, -(-self.block // rack_size))
        tiles = 2 * shuffled(self._view.hidden, (self._seed + which) % 2**64)
        return tiles[turn * rack_size :][: self._size]

    def _round_a_leave(self, number: int) -> bytes:
        share = (self._seed / 2**64 + number * _GOLDEN_RATIO) % 1
        leave = self._kept[bisect(self._chances, share * self._chances[-1], hi=len(self._kept) - 1)]
        rest = shuffled(without(self._view.hidden, leave), (self._seed + number) % 2**64)
        return rest[: self._size - len(leave)] + leave
