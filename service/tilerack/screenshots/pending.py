"""Tiles that are laid but not yet played.

They give themselves away by a rack that is short while the bag still has tiles. Which ones they
are is known if just so many, in one line, look unlike the rest. Colour alone does not tell,
because apps also mark the last play.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from tilerack.errors import plural
from tilerack.game.board import Square
from tilerack.game.ruleset import Ruleset
from tilerack.screenshots.doubts import Doubt, doubt
from tilerack.screenshots.tiles import Seen
from tilerack.screenshots.witnesses import as_in_bag

_SAME_LOOK = (12, 24, 48)  # Levels of colour. A premium square may tint the tile that is on it.
_OTHER_HUE = 55


def take_back(
    laid: dict[Square, int],
    held: list[int],
    board: Mapping[Square, Seen],
    rack: Sequence[Seen],
    ruleset: Ruleset,
) -> list[Doubt]:
    """Move a pending play from `laid` to `held`, if it is plain which tiles those are."""

    def about(squares: Iterable[Square], detail: str) -> list[Doubt]:
        return [doubt(at, [ruleset.tiles.spellings[laid[at]]], detail) for at in squares]

    has_tiles = any(not tile.is_typed for tile in rack)
    missing = _missing(len(laid), len(held), ruleset) if has_tiles else 0
    if has_tiles:
        plays = [play for play in _odd_plays(board) if len(play) == missing] if missing else []
    else:  # All seven may be laid. A solver lays its best move, and leaves the rack as it is.
        plays = [play for play in _odd_plays(board) if _has_other_hue(play, board)]
    if len(plays) == 1:
        tiles = [as_in_bag(laid[at]) for at in plays[0]]
        if has_tiles or Counter(tiles) <= Counter(held):
            doubts = about(plays[0], "This tile seems not to be played yet, so it is on the rack.")
            held += tiles if has_tiles else []
            for at in plays[0]:
                del laid[at]
            return doubts
    doubts = about(sorted(_adrift(laid)), "This tile is not joined to the others.")
    doubts += about((at for play in plays for at in play), "This tile may not be played yet.")
    if missing:
        detail = f"The rack lacks {plural(missing, 'tile')}, which may be laid but not yet played."
        doubts.append(doubt(len(held), [], detail))
    return doubts


def _missing(on_board: int, on_rack: int, ruleset: Ruleset) -> int:
    """How many tiles the rack must have had besides those that are seen on it."""
    is_bag_empty = ruleset.tiles.total - on_board - on_rack <= ruleset.rack_size
    return 0 if is_bag_empty else max(ruleset.rack_size - on_rack, 0)


def _odd_plays(board: Mapping[Square, Seen]) -> list[tuple[Square, ...]]:
    """Each set of tiles that look alike, look like no others, and could be one play."""
    squares = list(board)
    looks = np.array([[*tile.face.colour, tile.face.ink_colour[0] / 2] for tile in board.values()])
    groups = {
        tuple(squares[at] for at in np.flatnonzero(np.abs(looks - look).max(axis=1) < same))
        for look in looks
        for same in _SAME_LOOK
    }
    plays = [group for group in groups if _is_play(group, board)]
    return sorted(plays)


def _has_other_hue(play: Collection[Square], board: Mapping[Square, Seen]) -> bool:
    """Whether it is as unlike the other tiles as green is unlike yellow."""
    own, usual = (
        np.median([board[at].face.colour for at in each], axis=0) for each in (play, board)
    )
    return bool(np.linalg.norm((own - usual)[1:]) > _OTHER_HUE)


def _is_play(squares: tuple[Square, ...], board: Collection[Square]) -> bool:
    (top, left), (bottom, right) = min(squares), max(squares)
    span = {(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)}
    is_line = (top == bottom or left == right) and set(squares) <= span <= set(board)
    return is_line and not _adrift(set(board) - set(squares))


def _adrift(squares: Collection[Square]) -> set[Square]:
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
