"""Between the spellings inside a Hunspell dictionary and those that people write.

Hunspell puts a word through the table ICONV before it looks for it, and OCONV is the way back.
"""

import re
from collections.abc import Iterable
from typing import Any
from unicodedata import combining, is_normalized, normalize

from tilerack.languages.letters import is_word, spelling

_NOT_CODES = ("", "'", "0")  # What many dictionaries turn an unwanted letter into.


class _Table:
    """The longest match wins. An underscore ties a pattern to an end of the word."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.pairs = sorted(pairs, key=lambda pair: (-len(pair[0].strip("_")), -len(pair[0])))
        self.pairs = [(old, new) for old, new in self.pairs if old.strip("_")]
        patterns = (re.sub("_$", "$", re.sub("^_", "^", re.escape(old))) for old, _ in self.pairs)
        self._any = re.compile("|".join(f"{pattern}()" for pattern in patterns) or "(?!)")

    def __call__(self, word: str) -> str:
        return self._any.sub(lambda found: self.pairs[(found.lastindex or 0) - 1][1], word)


class Conversions:
    def __init__(self, aff: Any, stems: Iterable[str]) -> None:
        inward = aff.ICONV.pairs if aff.ICONV else []
        outward = aff.OCONV.pairs if aff.OCONV else []
        self.inward = _Table(inward)
        used = set("".join(stems)) if inward else set()
        # A dictionary may keep a letter as a code, such as a digit, and not say how to undo it.
        codes = [(new, old) for old, new in inward if is_word(old) and not is_word(new)]
        self.written = _Table(outward or [pair for pair in codes if pair[0] not in _NOT_CODES])
        # Tiles tell these apart, whereas a lost accent or a ligature is the same word to them.
        self._respellings = [
            _Table([(new, old.strip("_"))])
            for old, new in inward
            if is_word(letters := old.strip("_"))
            and (letters.isascii() or used.issuperset(letters))
            and is_normalized("NFKC", letters)
            and _plain(letters) != _plain(new)
        ]

    def spellings(self, word: str) -> list[str]:
        """Those that Hunspell reads as this word of its own, the usual one first."""
        if not (self.inward.pairs or self.written.pairs):
            return [spelling(word)]
        tried = self.written(word), word
        if not (usual := next((text for text in tried if self.inward(text) == word), None)):
            return []
        others = (respell(word) for respell in self._respellings)
        texts = [usual, *(text for text in others if text != word == self.inward(text))]
        return [*dict.fromkeys(map(spelling, texts))]


def _plain(text: str) -> str:
    return "".join(c for c in normalize("NFKD", text) if not combining(c))
