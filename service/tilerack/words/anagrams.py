"""Ways to use every letter: as one word, or as a phrase."""

from dataclasses import replace

from tilerack.game.constants import BLANK
from tilerack.lexicon.pairing import Pairing
from tilerack.words.conditions import Conditions
from tilerack.words.phrases import find_phrases
from tilerack.words.search import find_words
from tilerack.work.budget import Budget

_MOST_CANDIDATES = 300_000  # Bounds the memory. It takes a huge list and many letters to reach it.
_STEPS_PER_CANDIDATE = 20


def anagrams_of(pairing: Pairing, word: bytes, budget: Budget) -> list[bytes]:
    """The other words with the same tiles."""
    conditions = Conditions(len(word), len(word), letters=word)
    found = find_words(pairing, conditions, "alpha", _MOST_CANDIDATES, budget).spellings()
    return [tiles for tiles in map(pairing.to_tiles, found) if tiles != word]


def find_anagrams(
    pairing: Pairing, tiles: bytes, most_words: int, each: Conditions, page: range, budget: Budget
) -> tuple[list[list[bytes]], bool]:
    """Some of the phrases, in the lexicon's letters, and whether none comes after them."""
    shortest = max(each.shortest, len(tiles)) if most_words == 1 else each.shortest
    conditions = replace(each, shortest=shortest, letters=tiles)
    candidates = find_words(pairing, conditions, "-length", _MOST_CANDIDATES, budget)
    words = candidates.spellings()
    letters = pairing.to_letters(tiles.replace(bytes([BLANK]), b""))
    budget.charge(_STEPS_PER_CANDIDATE * len(words))
    one_more = range(page.start, page.stop + 1)
    found = find_phrases(words, letters, tiles.count(BLANK), most_words, one_more, budget)
    is_complete = budget.charge(0) and len(found) <= len(page) and candidates.total == len(words)
    return [[words[at] for at in phrase] for phrase in found[: len(page)]], is_complete
