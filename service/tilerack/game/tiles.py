"""A tile set, and how one tile is written.

A *tile* is a byte: a letter's number, plus `BLANK` if a blank stands for it. On a rack, where a
blank stands for nothing yet, it is `BLANK` alone, and so sorts last.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tilerack.errors import TilerackError, quote
from tilerack.files.text import composed
from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.game.constants import BLANK, LETTER

EMPTY = 0
LOWER = 0x80  # Written in lower case. `case.settle` decides what that means, and clears it.
UNREADABLE = 0xFF

EMPTY_MARKS = frozenset(["", ".", "-", "_", " ", "\N{NO-BREAK SPACE}"])

_IN_BRACKETS = re.compile(r"(\[[^][]*])")


class TileSet:
    """The tiles in a full bag."""

    def __init__(
        self,
        alphabet: Alphabet,
        counts: Sequence[int],
        values: Sequence[int],
        blanks: int,
        vowels: Iterable[int],
    ) -> None:
        self.alphabet = alphabet
        self.blanks = blanks
        self.vowels = bytes(sorted(set(vowels)))
        # Both are indexed by tile, and every blank is worth nothing.
        self.counts = (0, *counts, *[0] * (LETTER - len(counts)), blanks)
        self.values = (0, *values, *[0] * (LOWER - 1 - len(values)))
        self.total = sum(self.counts)

        spellings = ["."] * LOWER
        spellings[BLANK] = "?"
        for number, letter in enumerate(alphabet.letters, 1):
            lower = alphabet.lower(letter)
            has_case = lower.islower() and alphabet.fold(lower) == letter
            spellings[number] = _bracketed(letter)
            spellings[number | BLANK] = _bracketed(lower if has_case else "?" + letter)
        self.spellings = tuple(spellings)
        # Tables for `bytes.translate`, which is many times faster for ordinary text.
        plain = (ord(each) if len(each) == 1 and each.isascii() else 0 for each in spellings)
        self._ascii_spellings = bytes(plain).ljust(256, b"\0")
        self.ascii_squares = bytes(map(self._read_ascii, range(128))).ljust(256, b"\xff")
        rack = bytearray(0 if tile == UNREADABLE else tile & LETTER for tile in self.ascii_squares)
        rack[ord("?")] = BLANK
        self.ascii_rack = bytes(rack)

    @property
    def full_bag(self) -> bytes:
        return b"".join(bytes([tile]) * count for tile, count in enumerate(self.counts))

    @cached_property
    def mean_value(self) -> float:
        """Never 0, as there may be bonuses to play for even so."""
        return max(self.value_of(self.full_bag) / max(self.total, 1), 0.5)

    def value_of(self, tiles: bytes) -> int:
        return sum(map(self.values.__getitem__, tiles))

    def write(self, tiles: bytes) -> str:
        """Tiles as they stand in a row or a rack."""
        if 0 not in (text := tiles.translate(self._ascii_spellings)):
            return text.decode()
        return tiles.decode("latin-1").translate(self.spellings)

    def read(self, text: str, field: str) -> int:
        """One tile on a board or in a play: `A`, `a`, `CH`, `[CH]` or `[?A]`."""
        text = composed(text)
        name = text[1:-1] if text.startswith("[") and text.endswith("]") else text
        is_blank = name.startswith("?")
        name = name.removeprefix("?")
        if is_blank and not name:
            detail = "A played blank needs its letter: write it in lower case, or as [?A]."
            raise TilerackError("unknown_letter", detail, field)
        letter = self.alphabet.fold(name)
        if letter not in self.alphabet.numbers:
            spelled = self.alphabet.spell(name, field)
            if not spelled:
                raise UnknownLetterError(text, text, self.alphabet, field)
            parts = " and ".join(self.alphabet.names(spelled[:8]))
            detail = f"{quote(text)} is {len(spelled)} tiles ({parts}), where one is wanted."
            raise TilerackError("not_one_tile", detail, field)
        number = self.alphabet.numbers[letter]
        return number | (BLANK if is_blank else LOWER if name.islower() else 0)

    def _read_ascii(self, code: int) -> int:
        character = chr(code)
        if character in EMPTY_MARKS:
            return EMPTY
        number = self.alphabet.numbers.get(self.alphabet.fold(character))
        return UNREADABLE if number is None else number | (LOWER if character.islower() else 0)


def split_brackets(text: str, field: str) -> Iterator[str]:
    """Cut text into `[bracketed]` pieces and the bare runs between them."""
    for at, piece in enumerate(_IN_BRACKETS.split(composed(text))):
        if at % 2 == 0 and ("[" in piece or "]" in piece):
            detail = f"The brackets in {quote(text)} do not pair up."
            raise TilerackError("unpaired_bracket", detail, field)
        if piece:
            yield piece


def split_row(row: str, field: str) -> Iterator[str]:
    """One piece of text for each square."""
    for piece in split_brackets(row, field):
        yield from [piece] if piece.startswith("[") else piece


def _bracketed(text: str) -> str:
    return text if len(text) == 1 else f"[{text}]"
