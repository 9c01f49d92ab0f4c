"""A served list with a few words added or taken out, as a request may ask for.

It shares all the list's memory, so it costs only what its changes do. The searches pass over the
numbers in `removed`, and read the added words from a small graph beside the list's own.
"""

from array import array
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from tilerack.errors import TilerackError
from tilerack.game.rules.alphabet import UnknownLetterError
from tilerack.game.rules.ruleset import CUSTOM
from tilerack.lexicon import cache
from tilerack.lexicon.compiler import as_text
from tilerack.lexicon.graph import Graph
from tilerack.lexicon.graph_builder import build_graph
from tilerack.lexicon.lexicon import Lexicon, spell_inline
from tilerack.lexicon.shelves import build_bitsets

_MAX_CELLS = 2**30  # The work budget is what limits the added words.


class ChangedLexicon(Lexicon):
    def __init__(self, base: Lexicon, adding: Sequence[str], removing: Sequence[str]) -> None:
        vars(self).update(vars(base))
        added = {spell_inline(text, at, base.alphabet) for at, text in enumerate(adding)}
        removed = set()
        for text in removing:
            with suppress(UnknownLetterError):  # The list cannot have it, so it is out already.
                removed.add(base.alphabet.spell(text.strip()))
        if both := added & removed:
            detail = f"{base.alphabet.text(min(both))} is both in words and in remove."
            raise TilerackError("invalid_wordlist", detail, "wordlist")
        self.name, self._removed = CUSTOM, removed
        numbers = (number for word in removed if (number := base.graph.number(word)) is not None)
        self.removed = array("I", sorted(numbers)).tobytes()
        self._added = dict.fromkeys(sorted(word for word in added if word not in base))
        self._shelves: dict[int, tuple[memoryview, ...]] = {}
        if self._added:
            built = build_graph(as_text(list(self._added)), _MAX_CELLS, lambda: None)
            self.graph = Graph(self.sections, Graph(cache.in_memory(built)))
            self.words_starting = partial(_words_starting, base, self._added)

    def __contains__(self, word: bytes) -> bool:
        return word in self._added or (word in self.trie and word not in self._removed)

    def shelf(self, length: int) -> tuple[memoryview, ...]:
        """Added words have no rating, and so come last. Only a crossword waits for this."""
        if length not in self._shelves:
            shelf = super().shelf(length)
            numbered = enumerate(self._added, len(self))
            if added := {number: word for number, word in numbered if len(word) == length}:
                old_words, old_numbers = shelf[:2] or (b"", b"")
                words = b"".join([old_words, *added.values()])
                numbers = b"".join([old_numbers, array("I", added)])
                bitsets = build_bitsets(words, length, len(self.alphabet))
                shelf = memoryview(words), memoryview(numbers), memoryview(bitsets)
            self._shelves[length] = shelf
        return self._shelves[length]


def _words_starting(base: Lexicon, added: Collection[bytes], run: bytes) -> list[bytes]:
    starts = (run[:end] for end in range(1, len(run) + 1))
    return sorted([*base.words_starting(run), *filter(added.__contains__, starts)])
