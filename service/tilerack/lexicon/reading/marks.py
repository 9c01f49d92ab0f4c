"""The words that are offensive in a language, for a list that does not say which of its own are."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

from tilerack import bundled
from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.lexicon.reading.endings import ENDINGS, LOOKALIKES

_KEPT_ALPHABETS = 16
_SHORTEST_STEM = 3  # Before an ending. Shorter ones begin too many other words.
_LETTERS = re.compile(r"(?<!\\)[^\W\d_]")  # Of a pattern, so not the w of \w.


class _Patterns:
    """Folded as the alphabet folds words. Most are plain words, which are quicker to look up."""

    def __init__(self, patterns: Iterable[tuple[str, list[str]]], alphabet: Alphabet) -> None:
        """Each is a stem, with the endings that it may have."""
        self.words: set[str] = set()
        others = []
        for stem, endings in patterns:
            if stem.isalpha():
                self.words.update(alphabet.fold(" ".join(stem + end for end in endings)).split())
            else:
                others.append(f"{stem}(?:{'|'.join(endings)})")
        folded = _LETTERS.sub(lambda letter: alphabet.fold(letter[0]), "|".join(others))
        self._match = re.compile(folded or "(?!)").fullmatch

    def __contains__(self, text: str) -> bool:
        return text in self.words or self._match(text) is not None


class Marks:
    def __init__(self, language: str, alphabet: Alphabet) -> None:
        offensive, innocent = _known()[language]
        endings = ENDINGS.get(language, {})
        self.key = repr([offensive, innocent, endings])
        self._alphabet = alphabet
        self._named, self._innocent = (
            _Patterns(((pattern, [""]) for pattern in patterns), alphabet)
            for patterns in (offensive, innocent)
        )
        self._forms, self._innocent_forms = (
            _Patterns(_inflected(patterns, endings), alphabet) for patterns in (offensive, innocent)
        )

    def __contains__(self, word: bytes) -> bool:
        text = self._alphabet.text(word)
        if text not in self._forms or text in self._innocent:
            return False
        return text in self._named or text not in self._innocent_forms

    def named(self) -> Iterator[bytes]:
        """Those that are spelt out, and not left to a pattern."""
        for text in self._forms.words:
            with suppress(UnknownLetterError):
                if (word := self._alphabet.spell(text)) in self:
                    yield word


def marks_of(language: str | None, alphabet: Alphabet) -> Marks | None:
    language = "no" if language in ("nb", "nn") else language
    return _marks(language, alphabet.letters) if language in _known() else None


@lru_cache(_KEPT_ALPHABETS)
def _marks(language: str, letters: tuple[str, ...]) -> Marks:
    return Marks(language, Alphabet(letters))


@cache
def _known() -> dict[str, tuple[list[str], list[str]]]:
    """By language: the patterns of offensive words, and of those that they would mark wrongly."""
    known: dict[str, tuple[list[str], list[str]]] = {
        "en": (bundled.OFFENSIVE.read_text("utf-8").split(), [])
    }
    for path in bundled.LANGUAGES.glob("*.toml"):
        given = tomllib.loads(path.read_text("utf-8"))
        if offensive := f"{given.get('slurs', '')} {given.get('offensive', '')}".split():
            innocent = f"{given.get('innocent', '')} {LOOKALIKES.get(given['code'], '')}".split()
            known[given["code"]] = offensive, innocent
    return known


def _inflected(patterns: list[str], endings: dict[str, str]) -> Iterator[tuple[str, list[str]]]:
    for pattern in patterns:
        yield pattern, [""]
        for ending, others in endings.items():
            stem = pattern.removesuffix(ending)
            if pattern.endswith(ending) and len(stem) >= _SHORTEST_STEM and stem[-1] not in "*+":
                yield stem, others.split()
