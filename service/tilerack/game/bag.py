"""The tiles that are not in sight, and drawing from them."""

from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.rack import as_held
from tilerack.game.ruleset import Ruleset
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet


def unseen(tile_set: TileSet, in_sight: bytes) -> dict[int, int]:
    """How many of each tile remain. None is negative, though a board may overdraw the bag."""
    held = as_held(in_sight)
    tiles = (*tile_set.alphabet.numbers.values(), BLANK)
    return {tile: max(tile_set.counts[tile] - held.count(tile), 0) for tile in tiles}


def unseen_tiles(tile_set: TileSet, in_sight: bytes) -> bytes:
    """The same, as sorted tiles."""
    return b"".join(bytes([tile]) * n for tile, n in sorted(unseen(tile_set, in_sight).items()))


def bag_size(ruleset: Ruleset, board: Board) -> int:
    """In a game of two. While the bag has tiles both racks are full, however few are told."""
    return max(ruleset.tiles.total - len(board.tiles) - 2 * ruleset.rack_size, 0)


def draw(
    seed: str, board: Board, racks: list[bytes], set_aside: bytes, ruleset: Ruleset
) -> tuple[list[bytes], int]:
    """Fill the racks in turn. Also gives the size of the bag, once `set_aside` is back in it.

    Callers replay games from their seeds, so what this deals must never change.
    """
    tile_set = ruleset.tiles
    bag = list(unseen_tiles(tile_set, board.tiles + b"".join(racks) + set_aside))
    hands = (tile_set.write(bytes(sorted(hand))) for hand in (*racks, set_aside))
    chance = SeededRandom("draw", seed, "/".join(board.write(tile_set)), *hands)
    filled = []
    for rack in racks:
        wanted = min(ruleset.rack_size - len(rack), len(bag))
        drawn = [bag.pop(chance.number(len(bag)) % len(bag)) for _ in range(wanted)]
        filled.append(bytes(sorted([*rack, *drawn])))
    return filled, len(bag) + len(set_aside)
