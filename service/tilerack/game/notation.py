"""Squares and plays as players write them: the row first for across, the column first for down.

A `Move` and a record are always in `ENGLISH`. A request's own notation is used only to read its
plays, and to write its answer.
"""

import re
from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from tilerack.game.board import Direction, Square
from tilerack.game.constants import LETTER
from tilerack.game.tiles import TileSet

_LETTERS = (*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase))
_NUMBERS = tuple(map(str, range(1, len(_LETTERS) + 1)))
_COORDINATE = re.compile(r"([0-9]{1,3})([A-Z]{1,2})|([A-Z]{1,2})([0-9]{1,3})", re.I | re.A)


class Notation(NamedTuple):
    """The labels of the rows and of the columns."""

    rows: tuple[str, ...]
    cols: tuple[str, ...]

    def coordinate(self, square: Square, direction: Direction) -> str:
        row, col = self.rows[square[0]], self.cols[square[1]]
        return row + col if direction is Direction.ACROSS else col + row

    def name(self, square: Square) -> str:
        """With its letter first."""
        return self.coordinate(square, Direction.ACROSS if self is FRENCH else Direction.DOWN)

    def rewrite(self, turn: str) -> str:
        """A turn that is written in `ENGLISH`. An exchange or a pass is the same in both."""
        if self is ENGLISH or len(parts := turn.split()) != 2:
            return turn
        found = read_coordinate(parts[0])
        return f"{self.coordinate(*found)} {parts[1]}" if found and _has_labels(found[0]) else turn


ENGLISH, FRENCH = Notation(_NUMBERS, _LETTERS), Notation(_LETTERS, _NUMBERS)


def stated_notation(request: Mapping[str, object]) -> Notation:
    return FRENCH if request.get("notation") == "french" else ENGLISH


def read_coordinate(text: str, notation: Notation = ENGLISH) -> tuple[Square, Direction] | None:
    if not (match := _COORDINATE.fullmatch(text)):
        return None
    number, letter = int(match[1] or match[4]) - 1, _LETTERS.index((match[2] or match[3]).upper())
    if notation is FRENCH:
        return (letter, number), Direction.DOWN if match[1] else Direction.ACROSS
    return (number, letter), Direction.ACROSS if match[1] else Direction.DOWN


def describe(square: Square, notation: Notation = ENGLISH) -> str:
    """For a sentence. Where rows have letters, a row's number would mislead."""
    if notation is FRENCH and _has_labels(square):
        return notation.name(square)
    return f"row {square[0]}, col {square[1]}"


def _has_labels(square: Square) -> bool:
    return all(0 <= index < len(_LETTERS) for index in square)


def write_play(
    start: Square, direction: Direction, word: Iterable[tuple[int, bool]], tile_set: TileSet
) -> str:
    """`word` is each tile, and whether it is new. The others go in parentheses."""
    word = [*word]
    spellings = [(tile_set.spellings[tile], is_new) for tile, is_new in word]
    if tile_set.alphabet.compounds and tile_set.alphabet.splits_a_compound(
        bytes(tile & LETTER for tile, _ in word)
    ):  # Or C and H would be read back as CH.
        spellings = [(f"[{name.strip('[]')}]", is_new) for name, is_new in spellings]
    text = "".join(name if is_new else f"({name})" for name, is_new in spellings).replace(")(", "")
    return f"{ENGLISH.coordinate(start, direction)} {text}"
