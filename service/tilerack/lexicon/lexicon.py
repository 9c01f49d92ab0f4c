"""A compiled word list, ready to be asked."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf
from operator import neg
from pathlib import Path
from typing import TYPE_CHECKING

import marisa_trie
import orjson

from tilerack.files.text import bad_file
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import CUSTOM
from tilerack.lexicon import cache
from tilerack.lexicon.anagram_index import AnagramIndex
from tilerack.lexicon.compiler import compile_words
from tilerack.lexicon.graph import Graph
from tilerack.lexicon.graph_builder import GraphTooLargeError
from tilerack.lexicon.inline import MAX_CELLS, Pace, paced, spell_all
from tilerack.lexicon.reading.marks import marks_of
from tilerack.lexicon.reading.source import Source
from tilerack.lexicon.reading.word_list import WordList
from tilerack.work.progress import Progress, no_progress

if TYPE_CHECKING:
    from tilerack import types

# A cell is 4 bytes. Real words share so much that only random strings come near this.
_MAX_FILE_CELLS = 2**27


def key_of(source: Source) -> str:
    return cache.cache_key(*source.contents(key_of(source.base) if source.base else ""))


class Lexicon:
    """Words are `bytes` of letter numbers in the lexicon's own alphabet."""

    def __init__(self, name: str, alphabet: Alphabet, sections: cache.Sections) -> None:
        self.name = name
        self.base_name = name  # Of the served list that a request has changed to make this.
        self.removed = b""  # The numbers of the words that it took out, in order.
        self.shelf_tails: dict[int, tuple[memoryview, ...]] = {}  # With the words that it added.
        self.own_bytes = self.own_cells = 0  # Of memory and of graph, for what a request sent.
        self.alphabet = alphabet
        self.language: str | None = None  # Whoever serves it may know.
        self.sections = sections  # Also keeps the trie's memory alive, which marisa does not.
        self.trie = marisa_trie.BinaryTrie()
        self.trie.map(sections["trie"])
        # The words that a run of letters starts with, the shortest first.
        self.words_starting: Callable[[bytes], list[bytes]] = self.trie.prefixes
        self.graph = Graph(sections)
        self.anagram_index = AnagramIndex(sections)
        about = orjson.loads(sections["about"])
        self.checksum: str = about["checksum"]
        self.familiar: float | None = about["familiar"]  # The rating of well-known words.
        self.report: types.Report = about["report"]
        # For each rank of rating, how many words have it or a better one. Rank 0 is no rating.
        self.words_from_rank: Sequence[int] = (
            sections["words_from_rank"].cast("I") if self.has_ratings else [len(self)]
        )

    @classmethod
    def from_source(
        cls,
        name: str,
        source: Source,
        cache_folder: Path,
        progress: Progress = no_progress,
        load: cache.Loader = cache.load,
    ) -> Lexicon:
        def build() -> cache.Built:
            words = source.read(progress)
            try:
                return compile_words(words, source.alphabet, _MAX_FILE_CELLS, progress)
            except GraphTooLargeError:
                detail = f"its word graph is over the limit of {_MAX_FILE_CELLS * 4 >> 20} MiB."
                raise bad_file(source.path, detail) from None

        return cls(name, source.alphabet, load(cache_folder, name, key_of(source), build))

    @classmethod
    def from_words(
        cls, written: Sequence[str], alphabet: Alphabet, language: str | None, pace: Pace
    ) -> Lexicon:
        """A list that came with a request, of which every word must fit the tiles."""
        words = WordList(dict.fromkeys(spell_all(written, alphabet, "words", pace)))
        if marks := marks_of(language, alphabet):
            words.offensive = {word for word in paced(words.words, pace) if word in marks}
        built = compile_words(words, alphabet, MAX_CELLS, lambda *_: pace())
        lexicon = cls(CUSTOM, alphabet, cache.in_memory(built))
        lexicon.own_bytes = sum(map(len, built.values()))
        lexicon.own_cells = len(built["graph"]) // 4
        return lexicon

    def __contains__(self, word: bytes) -> bool:
        return word in self.trie

    def __len__(self) -> int:
        return self.graph.word_count

    def shelf(self, length: int) -> tuple[memoryview, ...]:
        """Its words, their numbers and their bitsets. There is none for a length with no words."""
        name = f"shelf_{length}"
        parts = (name, f"{name}_numbers", f"{name}_bitsets") if name in self.sections else ()
        return tuple(self.sections[part] for part in parts)

    @property
    def has_definitions(self) -> bool:
        return "definition" in self.sections

    @property
    def has_clues(self) -> bool:
        return "clue" in self.sections

    @property
    def has_bases(self) -> bool:
        return "base" in self.sections

    @property
    def has_ratings(self) -> bool:
        return "ratings" in self.sections

    @property
    def has_offensive_marks(self) -> bool:
        return "offensive" in self.sections

    def is_offensive(self, word: bytes) -> bool:
        if not self.has_offensive_marks or (number := self.graph.number(word)) is None:
            return False
        return self.sections["offensive"][number] == 1

    @cached_property
    def offensive_words(self) -> frozenset[str]:
        """With those that the list leaves out, since its definitions may still use them."""
        marked = bytes(self.sections.get("offensive_words", b"")).split(b"\0")
        return frozenset(map(self.alphabet.text, filter(None, marked)))

    def rating_at(self, place: int) -> float:
        """That of the word in this place, with the best rated first. The list must have ratings."""
        rank = bisect_right(self.words_from_rank, -min(max(place, 1), len(self)), key=neg) - 1
        return self.sections["ratings"].cast("d")[rank] if rank else -inf

    def ranks_between(self, lowest: float, highest: float = inf) -> range:
        """Those of the ratings in this span, ends included. The list must have ratings."""
        ratings = self.sections["ratings"].cast("d")
        return range(bisect_left(ratings, lowest, 1), bisect_right(ratings, highest, 1))

    def definition(self, word: bytes) -> str | None:
        return self._text("definition", word)

    def clue(self, word: bytes) -> str | None:
        return self._text("clue", word)

    def base(self, word: bytes) -> str | None:
        return self._text("base", word)

    def _text(self, kind: str, word: bytes) -> str | None:
        if kind not in self.sections or (number := self.graph.number(word)) is None:
            return None
        chosen = self.sections[f"{kind}_numbers"].cast("I")[number]
        start, end = self.sections[f"{kind}_starts"].cast("I")[chosen : chosen + 2]
        text: str | None = orjson.loads(self.sections[kind][start:end])
        return text

    def rank(self, word: bytes) -> int:
        """Of its rating, among the list's, from 1 for the lowest. With no rating it is 0."""
        if not self.has_ratings or (number := self.graph.number(word)) is None:
            return 0
        return self.sections["rating_ranks"].cast("I")[number]

    def rating(self, word: bytes) -> float | None:
        if not (rank := self.rank(word)):
            return None
        rating = self.sections["ratings"].cast("d")[rank]
        return int(rating) if rating % 1 == 0 and abs(rating) < 1e15 else rating
