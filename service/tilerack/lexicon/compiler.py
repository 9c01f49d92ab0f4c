"""Compiles words into sections: a marisa-trie, and everything that is derived from it."""

import hashlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, chain, count, repeat

import marisa_trie
import orjson

from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_ADDED, MAX_SIDE
from tilerack.lexicon.anagram_index import build_anagram_index
from tilerack.lexicon.cache import Built
from tilerack.lexicon.frequencies import count_letters
from tilerack.lexicon.graph_builder import build_graph
from tilerack.lexicon.reading.word_list import READING_SHARE, WordList
from tilerack.lexicon.shelves import build_bitsets
from tilerack.work.progress import Progress

_CHECKSUM_BYTES = 1 << 20
_BY_NUMBER = {
    **dict.fromkeys(["definition_numbers", "clue_numbers", "base_numbers"], 4),
    **dict.fromkeys(["families", "rating_ranks"], 4),
    "offensive": 1,
}


def compile_words(
    word_list: WordList, alphabet: Alphabet, max_cells: int, progress: Progress
) -> Built:
    """Empties `word_list.words` on the way, since for a large list they are most of the memory."""
    progress("building the trie", READING_SHARE)
    words = sorted(word_list.words)
    word_list.words.clear()
    trie = marisa_trie.BinaryTrie(words, order=marisa_trie.LABEL_ORDER)
    progress("shelving", 0.62)
    ratings = _ratings(word_list, words)
    ranks = memoryview(ratings["rating_ranks"]).cast("I") if ratings else None
    annotations = {
        **_texts("definition", word_list.definitions, words),
        **_texts("clue", word_list.clues, words),
        **_texts("base", word_list.bases, words),
        **_families(word_list.bases, words, alphabet),
        **ratings,
        **_offensive(word_list.offensive, words),
        **_shelves(words, ranks, alphabet),
    }
    for name, width in _BY_NUMBER.items():  # A word that a request adds has a 0 in each.
        if name in annotations:
            annotations[name] += bytes(width * MAX_ADDED)
    text = as_text(words)
    del words

    still_building = partial(progress, "building the word graph", 0.72)
    still_building()
    graph = build_graph(text, max_cells, still_building)
    progress("indexing anagrams", 0.85)
    about = {
        "checksum": _checksum(text, alphabet),
        "familiar": word_list.familiar,
        "report": word_list.report,
    }
    return {
        "trie": trie.tobytes(),
        **graph,
        **build_anagram_index(text),
        **annotations,
        "frequencies": count_letters(text),
        "about": orjson.dumps(about),
    }


def as_text(words: list[bytes]) -> bytes:
    """As the builders take them. `bytes.join` takes 80 bytes for each item, so it gets pieces."""
    return b"\0".join([b"", *map(b"\0".join, _pieces(words)), b""])


def _pieces(words: list[bytes]) -> Iterator[list[bytes]]:
    return (words[at : at + 4096] for at in range(0, len(words), 4096))


def _checksum(text: bytes, alphabet: Alphabet) -> str:
    """SHA-256 of the list as a clean file: lower case, sorted, one word a line."""
    lower = ("\n", *map(alphabet.lower, alphabet.letters))
    digest = hashlib.sha256()
    for at in range(1, len(text), _CHECKSUM_BYTES):
        digest.update(text[at : at + _CHECKSUM_BYTES].decode("ascii").translate(lower).encode())
    return digest.hexdigest()


def _shelves(words: list[bytes], ranks: Sequence[int] | None, alphabet: Alphabet) -> Built:
    """As `shelves.pxd` has them, for each length that a grid can hold."""
    by_length: dict[int, array[int]] = defaultdict(partial(array, "I"))
    for number, word in enumerate(words):
        by_length[len(word)].append(number)
    sections: dict[str, bytes | bytearray] = {}
    for length in sorted(by_length.keys() & range(MAX_SIDE + 1)):
        numbers = by_length[length]
        if ranks:
            numbers = array("I", sorted(numbers, key=ranks.__getitem__, reverse=True))
        sections[f"shelf_{length}"] = shelf = b"".join(map(words.__getitem__, numbers))
        sections[f"shelf_{length}_numbers"] = numbers.tobytes()
        sections[f"shelf_{length}_bitsets"] = build_bitsets(shelf, length, len(alphabet))
    return sections


def _families(bases: dict[bytes, str], words: list[bytes], alphabet: Alphabet) -> Built:
    """For each word, a number that it shares with its base and the base's other inflections."""
    if not bases:
        return {}
    families = {
        base: family for family, base in enumerate(sorted(dict.fromkeys(bases.values())), 1)
    }
    texts = chain.from_iterable(map(alphabet.texts, _pieces(words)))
    own = map(families.get, map(bases.get, words, texts), repeat(0))
    return {"families": array("I", own).tobytes()}


def _texts(kind: str, by_word: dict[bytes, str], words: list[bytes]) -> Built:
    """Each text once, as JSON, and for each word the number of its own. Number 0 is none."""
    if not by_word:
        return {}
    numbers: dict[str | None, int] = defaultdict(count(1).__next__, {None: 0})
    chosen = array("I", map(numbers.__getitem__, map(by_word.get, words)))
    starts, texts = array("I", [0]), bytearray()
    for text in numbers:
        texts += orjson.dumps(text)
        starts.append(len(texts))
    return {kind: texts, f"{kind}_starts": starts.tobytes(), f"{kind}_numbers": chosen.tobytes()}


def _offensive(marked: set[bytes] | None, words: list[bytes]) -> Built:
    if marked is None:
        return {}
    marks = bytes(map(marked.__contains__, words))
    return {"offensive": marks, "offensive_words": as_text(sorted(marked))}


def _ratings(word_list: WordList, words: list[bytes]) -> Built:
    """Each word has the rank of its rating, from 1, so that searches sort by small numbers."""
    if not word_list.ratings:
        return {}
    values = sorted(set(word_list.ratings.values()))
    rank_of: dict[float | None, int] = {value: rank for rank, value in enumerate(values, 1)}
    ranks = array("I", map(rank_of.get, map(word_list.ratings.get, words), repeat(0)))
    counts = Counter(ranks)
    from_the_top = list(accumulate(counts[rank] for rank in range(len(values), -1, -1)))
    return {
        "rating_ranks": ranks.tobytes(),
        "ratings": array("d", [0, *values]).tobytes(),
        "words_from_rank": array("I", reversed(from_the_top)).tobytes(),
    }
