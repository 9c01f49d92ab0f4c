"""What case means. Lower case is a blank, unless someone has typed everything that way."""

import re
from collections.abc import Mapping
from typing import Any

from tilerack.errors import TilerackError, Warnings, plural, warning
from tilerack.game.board import Board
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.tiles import EMPTY, LOWER, TileSet

INVERTED = "inverted"  # Upper case is a blank, and lower case a tile.

_MEANINGS = {
    "blank": bytes(tile & LETTER | BLANK if tile & LOWER else tile for tile in range(256)),
    "tile": bytes(tile & ~LOWER for tile in range(256)),
}
_NOT_LOWER = bytes(range(LOWER))
_KINDS = b"." + b"T" * LETTER + b"b" * (256 - BLANK)
_CAPITALISED = re.compile(rb"(?<![Tb])Tb+(?![Tb])")
_NOT_PLAIN = bytes([EMPTY, *range(BLANK, 256)])


def stated_meaning(request: Mapping[str, Any]) -> str | None:
    """`blank`, `tile` or `INVERTED`, if the caller says."""
    meaning: str | None = request.get("lower_case")
    if request.get("upper_case") != "blank":
        return meaning
    if meaning == "blank":
        detail = "lower_case and upper_case cannot both be 'blank'."
        raise TilerackError("invalid_request", detail, "upper_case")
    return INVERTED


def lower_case_meaning(written: bytes, tile_set: TileSet, field: str, warnings: Warnings) -> str:
    """`blank` or `tile`, for a board or play whose caller did not say."""
    lower = len(written.translate(None, _NOT_LOWER))
    if not lower:
        return "blank"
    too_many = lower > tile_set.blanks
    if not has_upper(written, tile_set):
        meaning, read_as = ("tile", "ordinary tiles") if too_many else ("blank", "blanks")
        detail = (
            f"The {field} is all in lower case, which was read as {read_as}."
            " Set lower_case to 'blank' or 'tile' to say which."
        )
        warnings.append(
            warning("lower_case_as_tiles" if too_many else "lower_case_as_blanks", detail)
        )
        return meaning
    if too_many:
        detail = (
            f"Lower case marks a blank, and the {field} has {plural(lower, 'such tile')} where the"
            f" set has {plural(tile_set.blanks, 'blank')}. If upper case marks the blanks, set"
            " upper_case to 'blank'. If nothing does, set lower_case to 'tile'."
        )
        raise TilerackError("too_many_blanks", detail, field)
    return "blank"


def warn_of_capitals(board: Board, tile_set: TileSet, warnings: Warnings) -> None:
    """A phone capitalises a word by itself, which then reads as one tile and some blanks."""
    marks = board.squares.translate(_KINDS)
    first, last = marks.find(b"b"), marks.rfind(b"b")
    may_touch = last - first in (1, board.cols) or marks.count(b"b") > 2
    if first < 0 or not (may_touch or marks.count(b"T") == 1):
        return
    lines: list[slice[int, int | None, int | None]] = [
        slice(at, at + board.cols) for at in range(0, len(marks), board.cols)
    ]
    for line in lines + [slice(col, None, board.cols) for col in range(board.cols)]:
        for word in _CAPITALISED.finditer(marks[line]):
            if len(word[0]) > 2 or len(board.tiles) == 2:
                text = tile_set.write(board.squares[line][word.start() : word.end()])
                detail = (
                    f"In {text} on the board, lower case was read as blanks. If they are ordinary"
                    " tiles, set lower_case to 'tile'."
                )
                warnings.append(warning("lower_case_as_blanks", detail))
                return


def has_upper(written: bytes, tile_set: TileSet) -> bool:
    for tile in written.translate(None, _NOT_PLAIN):
        if tile_set.alphabet.name(tile).isupper():
            return True
    return False


def settle(written: bytes, meaning: str, tile_set: TileSet) -> bytes:
    """Turn tiles as written into tiles."""
    if meaning == INVERTED:
        upper = {n for letter, n in tile_set.alphabet.numbers.items() if letter.isupper()}
        return bytes(tile | BLANK if tile in upper else tile & ~LOWER for tile in written)
    return written.translate(_MEANINGS[meaning])
