"""Sums on racks, which are bytes of tiles."""

from tilerack.game.constants import BLANK

_AS_HELD = bytes(min(tile, BLANK) for tile in range(256))


def without(tiles: bytes, taken: bytes) -> bytes:
    """Sorted. Any of `taken` that are not there are passed over."""
    for at in range(len(taken)):
        tiles = tiles.replace(taken[at : at + 1], b"", 1)
    return bytes(sorted(tiles))


def as_held(tiles: bytes) -> bytes:
    """Played tiles as they were on the rack: a blank forgets its letter."""
    return tiles.translate(_AS_HELD)
