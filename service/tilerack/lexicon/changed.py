"""A served list with a few words added or taken out, as a request may ask for.

It shares all the list's memory, so it costs only what its changes do. The searches pass over the
numbers in `removed`, and read the added words from a small graph beside the list's own.
"""

from array import array
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from tilerack.errors import TilerackError
from tilerack.game.constants import MAX_SIDE
from tilerack.game.ruleset import CUSTOM
from tilerack.lexicon import cache
from tilerack.lexicon.compiler import as_text
from tilerack.lexicon.graph import Graph
from tilerack.lexicon.graph_builder import build_graph
from tilerack.lexicon.inline import MAX_CELLS, Pace, paced, spell_all
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.reading.marks import marks_of
from tilerack.lexicon.shelves import build_tail

_BYTES_PER_WORD = 100  # That Python takes, to have it in a set.


class ChangedLexicon(Lexicon):
    def __init__(
        self, base: Lexicon, adding: Sequence[str], removing: Sequence[str], pace: Pace
    ) -> None:
        vars(self).update(vars(base))
        added = spell_all(adding, base.alphabet, "words", pace)
        removed = spell_all(removing, base.alphabet, "remove", pace)
        if both := added & removed:
            detail = f"{base.alphabet.text(min(both))} is both in words and in remove."
            raise TilerackError("invalid_wordlist", detail, "wordlist")
        self.name, self._removed = CUSTOM, removed
        numbers = map(base.graph.number, paced(removed, pace))
        self.removed = array("I", sorted(n for n in numbers if n is not None)).tobytes()
        self._added = dict.fromkeys(sorted(w for w in paced(added, pace) if w not in base))
        self.own_bytes = _BYTES_PER_WORD * (len(added) + len(removed))
        if self._added:
            built = build_graph(as_text(list(self._added)), MAX_CELLS, pace)
            self.own_bytes += sum(map(len, built.values()))
            self.own_cells = len(built["graph"]) // 4
            self.graph = Graph(self.sections, Graph(cache.in_memory(built)))
            self.words_starting = partial(_words_starting, base, self._added)
            self._shelve(pace)
            if base.has_offensive_marks:
                self._mark(base.offensive_words, pace)

    def __contains__(self, word: bytes) -> bool:
        return word in self._added or (word in self.trie and word not in self._removed)

    def _shelve(self, pace: Pace) -> None:
        by_length: dict[int, dict[int, bytes]] = defaultdict(dict)
        for number, word in enumerate(paced(self._added, pace), len(self)):
            by_length[len(word)][number] = word
        self.shelf_tails = {
            length: build_tail(self.shelf(length), added, length, len(self.alphabet))
            for length, added in by_length.items()
            if length <= MAX_SIDE
        }
        self.own_bytes += sum(len(part) for tail in self.shelf_tails.values() for part in tail)

    def _mark(self, named: Collection[str], pace: Pace) -> None:
        """As the language does, or the base would. Its marks are copied only if one is added."""
        marks = marks_of(self.language, self.alphabet) or ()
        added = bytes(
            word in marks or self.alphabet.text(word) in named for word in paced(self._added, pace)
        )
        if any(added):
            every = b"".join([self.sections["offensive"][: len(self)], added])
            self.sections = self.sections | {"offensive": memoryview(every)}
            self.own_bytes += len(every)


def _words_starting(base: Lexicon, added: Collection[bytes], run: bytes) -> list[bytes]:
    starts = (run[:end] for end in range(1, len(run) + 1))
    return sorted([*base.words_starting(run), *filter(added.__contains__, starts)])
