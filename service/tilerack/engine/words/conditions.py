"""All that a word must satisfy, in the ruleset's tiles."""

from dataclasses import dataclass, field

from tilerack.engine.words.pattern import ANY_LETTER, ANY_WORD, Pattern
from tilerack.errors import TilerackError, plural, quote
from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_WORD

_RIGHT_PLACE, _ELSEWHERE, _NO_MORE = "g", "y", "."
_OTHER_DOTS = str.maketrans({"-": _NO_MORE, "_": _NO_MORE, "…": _NO_MORE * 3})


@dataclass(slots=True)
class Conditions:
    shortest: int = 1
    longest: int = MAX_WORD
    letters: bytes | None = None  # The tiles to spell it with, blanks included. None is any.
    repeat: bool = False
    pattern: Pattern = ANY_WORD
    places: list[int] = field(default_factory=list)  # Masks of the tiles allowed, from the start.
    at_least: dict[int, int] = field(default_factory=dict)  # Copies, by tile.
    at_most: dict[int, int] = field(default_factory=dict)

    def include(self, tiles: bytes) -> None:
        for tile in set(tiles):
            self.at_least[tile] = max(self.at_least.get(tile, 0), tiles.count(tile))

    def exclude(self, tiles: bytes) -> None:
        self.at_most |= dict.fromkeys(tiles, 0)

    def add_guess(self, text: str, alphabet: Alphabet) -> None:
        """Keep to the words for which a guess would get this feedback: `speed:..y.y`."""
        word, marks = _read_guess(text, alphabet)
        if self.places and len(self.places) != len(word):
            detail = (
                f"{quote(text)} has {len(word)} letters, and an earlier guess {len(self.places)}."
            )
            raise TilerackError("invalid_guess", detail, "guess")
        self.shortest, self.longest = max(self.shortest, len(word)), min(self.longest, len(word))
        self.places = self.places or [ANY_LETTER] * len(word)
        marked = list(zip(word, marks, strict=True))
        found = bytes(tile for tile, mark in marked if mark != _NO_MORE)
        self.include(found)
        for at, (tile, mark) in enumerate(marked):
            self.places[at] &= 1 << tile if mark == _RIGHT_PLACE else ~(1 << tile)
            if mark == _NO_MORE:
                self.at_most[tile] = min(self.at_most.get(tile, MAX_WORD), found.count(tile))


def _read_guess(text: str, alphabet: Alphabet) -> tuple[bytes, str]:
    written, colon, feedback = text.partition(":")
    word = alphabet.spell(written.strip(), "guess")
    marks = feedback.strip().lower().translate(_OTHER_DOTS)
    if not (colon and 0 < len(word) <= MAX_WORD) or set(marks) - {
        _RIGHT_PLACE,
        _ELSEWHERE,
        _NO_MORE,
    }:
        detail = (
            f"{quote(text)} is not a guess. Write the word, a colon, and for each letter g (right"
            " place), y (elsewhere) or . (no more of it), as in speed:..y.y"
        )
        raise TilerackError("invalid_guess", detail, "guess")
    if len(marks) != len(word):
        detail = (
            f"{quote(text)} has {plural(len(word), 'letter')} and {plural(len(marks), 'mark')}."
        )
        raise TilerackError("invalid_guess", detail, "guess")
    return word, marks
