"""A guess at a hidden word, and the feedback that it gets: `speed:..y.y`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tilerack.errors import TilerackError, plural, quote
from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_WORD
from tilerack.words.conditions import Conditions
from tilerack.words.pattern import ANY_LETTER

RIGHT_PLACE, ELSEWHERE, NO_MORE = "g", "y", "."

# The coloured squares that a game shares, with orange and blue in its high-contrast mode.
_OTHER_MARKS = str.maketrans(
    dict.fromkeys("🟩🟧2", RIGHT_PLACE)
    | dict.fromkeys("🟨🟦1", ELSEWHERE)
    | dict.fromkeys("⬛⬜0-_bwx", NO_MORE)
    | {"…": NO_MORE * 3, " ": "", "\N{VARIATION SELECTOR-16}": ""}
)


class Guess(NamedTuple):
    word: bytes
    marks: str

    @property
    def found(self) -> bytes:
        return bytes(tile for tile, mark in zip(*self, strict=True) if mark != NO_MORE)


def feedback_on(word: bytes, answer: bytes) -> str:
    """Letters in the right place are marked first. The answer's others go from left to right."""
    pairs = list(zip(word, answer, strict=True))
    left = Counter(hidden for tile, hidden in pairs if tile != hidden)
    marks = ""
    for tile, hidden in pairs:
        marks += RIGHT_PLACE if tile == hidden else ELSEWHERE if left[tile] > 0 else NO_MORE
        left[tile] -= tile != hidden
    return marks


def keep_to_feedback(conditions: Conditions, guess: Guess) -> None:
    """Keep to the words for which the guess would get its feedback."""
    keep_to_hints(conditions, guess)
    found = guess.found
    for at, (tile, mark) in enumerate(zip(*guess, strict=True)):
        if mark != RIGHT_PLACE:
            conditions.places[at] &= ~(1 << tile)
        if mark == NO_MORE:
            conditions.at_most[tile] = min(
                conditions.at_most.get(tile, MAX_WORD), found.count(tile)
            )


def keep_to_hints(conditions: Conditions, guess: Guess) -> None:
    """Hard mode's rule: the letters that were found are used, and placed ones stay."""
    length = len(guess.word)
    conditions.shortest = max(conditions.shortest, length)
    conditions.longest = min(conditions.longest, length)
    conditions.places = conditions.places or [ANY_LETTER] * length
    conditions.include(guess.found)
    for at, (tile, mark) in enumerate(zip(*guess, strict=True)):
        if mark == RIGHT_PLACE:
            conditions.places[at] &= 1 << tile


def read_guesses(written: str | Sequence[str], alphabet: Alphabet) -> list[Guess]:
    """All have one length."""
    guesses: list[Guess] = []
    for text in [written] if isinstance(written, str) else written:
        guesses.append(_read_guess(text, alphabet))
        first, last = len(guesses[0].word), len(guesses[-1].word)
        if first != last:
            raise _bad(
                f"{quote(text)} has {plural(last, alphabet.unit)}, and an earlier guess {first}."
            )
    return guesses


def _read_guess(text: str, alphabet: Alphabet) -> Guess:
    written, colon, feedback = text.partition(":")
    word = alphabet.spell(written.strip(), "guess")
    marks = feedback.strip().lower().translate(_OTHER_MARKS)
    if not (colon and 0 < len(word) <= MAX_WORD) or marks.strip(RIGHT_PLACE + ELSEWHERE + NO_MORE):
        raise _bad(
            f"{quote(text)} is not a guess. Write the word, a colon, and for each letter g (right"
            " place), y (elsewhere) or . (no more of it), as in speed:..y.y"
        )
    if len(marks) != len(word):
        counts = f"{plural(len(word), alphabet.unit)} and {plural(len(marks), 'mark')}"
        raise _bad(f"{quote(text)} has {counts}.")
    return Guess(word, marks)


def _bad(detail: str) -> TilerackError:
    return TilerackError("invalid_guess", detail, "guess")
