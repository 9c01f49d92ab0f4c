"""Tiles that are laid but not yet played.

They give themselves away by a rack that is short while the bag still has tiles. Which ones they
are is known if just so many, in one line, look unlike the rest.
"""

from collections.abc import Collection, Mapping

import numpy as np

from tilerack.game.board import Square
from tilerack.game.ruleset import Ruleset
from tilerack.screenshots.tiles import Seen

_SAME_LOOK = (12, 24, 48)  # Levels of colour. A premium square may tint the tile that is on it.


def missing_from_rack(on_board: int, on_rack: int, ruleset: Ruleset) -> int:
    """How many tiles the rack must have had besides those that are seen on it."""
    is_bag_empty = ruleset.tiles.total - on_board - on_rack <= ruleset.rack_size
    return 0 if is_bag_empty else max(ruleset.rack_size - on_rack, 0)


def odd_lines(board: Mapping[Square, Seen], count: int) -> list[tuple[Square, ...]]:
    """Each set of so many tiles that look alike, look like no others, and could be one play."""
    squares = list(board)
    looks = np.array([[*tile.face.colour, tile.face.ink_colour[0] / 2] for tile in board.values()])
    groups = {
        tuple(squares[at] for at in np.flatnonzero(np.abs(looks - look).max(axis=1) < same))
        for look in looks
        for same in _SAME_LOOK
    }
    return sorted(group for group in groups if len(group) == count and _is_play(group, board))


def _is_play(squares: tuple[Square, ...], board: Collection[Square]) -> bool:
    (top, left), (bottom, right) = min(squares), max(squares)
    span = {(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)}
    is_line = (top == bottom or left == right) and set(squares) <= span <= set(board)
    return is_line and not adrift(set(board) - set(squares))


def adrift(squares: Collection[Square]) -> set[Square]:
    """The tiles that are not joined to the largest body of them, as all played tiles are."""
    left, largest = set(squares), set[Square]()
    while left:
        body = [min(left)]
        left.remove(body[0])
        for row, col in body:
            beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            left -= beside
            body += beside
        largest = max(largest, set(body), key=len)
    return set(squares) - largest
