"""The draw in duplicate play, where a rack must have enough vowels and consonants."""

from bisect import bisect
from itertools import accumulate, product
from math import comb, prod
from typing import NamedTuple

from tilerack.game.bag import unseen_tiles
from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.ruleset import Ruleset
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet


class Minimum(NamedTuple):
    vowels: int
    consonants: int

    def is_met(self, vowels: int, consonants: int, either: int) -> bool:
        return max(self.vowels - vowels, 0) + max(self.consonants - consonants, 0) <= either


def draw_again(
    seed: str, board: Board, racks: list[bytes], set_aside: bytes, ruleset: Ruleset, least: Minimum
) -> list[bytes] | None:
    """Each rack that falls short goes back whole, in turn. None if no rack from the bag would do.

    Callers replay games from their seeds, so what this deals must never change.
    """
    tile_set, racks = ruleset.tiles, [*racks]
    texts = "/".join(board.write(tile_set)), *map(tile_set.write, racks)
    for at, rack in enumerate(racks):
        if not least.is_met(*map(len, _by_kind(rack, tile_set))):
            others = b"".join(racks[:at] + racks[at + 1 :])
            bag = unseen_tiles(tile_set, board.tiles + others + set_aside)
            chance = SeededRandom("draw again", seed, str(at), *texts)
            racks[at] = _good_rack(bag, ruleset, least, chance)
            if not racks[at]:
                return None
    return racks


def _good_rack(bag: bytes, ruleset: Ruleset, least: Minimum, chance: SeededRandom) -> bytes:
    """Empty if there is none. Every good rack is as likely as by drawing until one comes, which
    could take for ever. So how many it has of each kind is chosen first, and then its tiles."""
    kinds, size = _by_kind(bag, ruleset.tiles), min(ruleset.rack_size, len(bag))
    splits = [
        (vowels, consonants, either)
        for vowels, consonants in product(range(size + 1), repeat=2)
        if (either := size - vowels - consonants) >= 0 and least.is_met(vowels, consonants, either)
    ]
    ways = [*accumulate(prod(map(comb, map(len, kinds), split)) for split in splits)]
    if not any(ways):
        return b""
    rack = bytearray()
    for kind, count in zip(
        kinds, splits[bisect(ways, chance.number(size) % ways[-1])], strict=True
    ):
        for _ in range(count):
            rack.append(kind.pop(chance.number(len(rack)) % len(kind)))
    return bytes(sorted(rack))


def _by_kind(tiles: bytes, tile_set: TileSet) -> list[bytearray]:
    """The vowels, the consonants, and the blanks and Ys, which count as either."""
    either = bytes([BLANK, tile_set.alphabet.numbers.get("Y", BLANK)])
    lettered = tiles.translate(None, either)
    consonants = lettered.translate(None, tile_set.vowels)
    vowels = lettered.translate(None, consonants)
    return [*map(bytearray, (vowels, consonants, tiles.translate(None, lettered)))]
