"""Reads the words that come with a request, within a limit, and lets other work in meanwhile."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from typing import TypeAlias, TypeVar

from tilerack.errors import TilerackError, quote
from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.game.constants import MAX_WORD

Pace: TypeAlias = Callable[[], None]
Word = TypeVar("Word", bound=Sized)

MAX_CELLS = 2**22  # Of their graph, at 4 bytes each. Only random strings come near it.

_LETTERS_A_TURN = 4000
_LETTERS_PER_WORD = 5  # A word costs as much as so many more.


def paced(words: Iterable[Word], pace: Pace) -> Iterator[Word]:
    letters = 0
    for word in words:
        yield word
        letters += _LETTERS_PER_WORD + len(word)
        if letters > _LETTERS_A_TURN:
            letters = 0
            pace()


def spell_all(written: Sequence[str], alphabet: Alphabet, field: str, pace: Pace) -> set[bytes]:
    return {_spell(text, alphabet, field, at) for at, text in enumerate(paced(written, pace))}


def _spell(text: str, alphabet: Alphabet, field: str, at: int) -> bytes:
    place = f"{at}" if field == "words" else f"{at} of {field}"
    try:
        word = alphabet.spell(text.strip())
    except UnknownLetterError as error:
        detail = f"The word list and the tile set do not fit, at word {place}. {error.detail}"
        raise TilerackError("wordlist_mismatch", detail, "wordlist") from None
    if not 0 < len(word) <= MAX_WORD:
        detail = (
            f"Word {place}, {quote(text)}, has {len(word)} letters. A word has 1 to {MAX_WORD}."
        )
        raise TilerackError("invalid_wordlist", detail, "wordlist")
    return word
