"""A bee's letters, its answers and their points."""

from math import inf
from typing import NamedTuple

from tilerack.game.seeded_random import SeededRandom
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.bee.levels import Levels
from tilerack.words.conditions import Conditions
from tilerack.words.search import find_words
from tilerack.work.budget import ENDLESS, Budget

LETTERS = 7
FEWEST_ANSWERS, MOST_ANSWERS = 20, 70

_SHORTEST_WORD = 4
_STEPS_PER_WORD = 200
_KNOWN_SHARE = 50 / 65  # Of a list's `familiar`. Players know many words that they seldom use.
_KNOWN_WORDS = 60_000  # In a rated list that does not say which are familiar.
_SHORTEST_RUDE = 3


class Bee(NamedTuple):
    letters: bytes  # In the ruleset's tiles, as the rest are.
    centre: bytes
    answers: list[bytes]  # The best pangram first, and then the best rated.
    others: list[bytes]

    @property
    def has_pangram(self) -> bool:
        return bool(self.answers) and len(set(self.answers[0])) == LETTERS


def known_rating(lexicon: Lexicon) -> float | None:
    """The lowest rating of an answer, unless a request says. With None, any word is one."""
    if lexicon.familiar:
        return round(lexicon.familiar * _KNOWN_SHARE, 9)
    lowest = lexicon.rating_at(_KNOWN_WORDS) if lexicon.has_ratings else -inf
    return None if lowest == -inf else lowest


class Hive:
    """Makes bees whose answers are rated `min_rating` or more, and are never offensive."""

    def __init__(self, pairing: Pairing, min_rating: float | None, budget: Budget) -> None:
        self._pairing, self._lexicon, self._budget = pairing, pairing.lexicon, budget
        self._known = self._rank_of(min_rating)

    def bee(self, letters: bytes, centre: bytes) -> Bee:
        lexicon, to_tiles = self._lexicon, self._pairing.to_tiles
        conditions = Conditions(_SHORTEST_WORD, letters=letters, repeat=True)
        conditions.include(centre)
        found = find_words(self._pairing, conditions, "length", ENDLESS, self._budget)
        self._budget.spend(_STEPS_PER_WORD * found.total)
        ranks = {word: lexicon.rank(word) for word in found.spellings()}
        known = [w for w, rank in ranks.items() if rank >= self._known]
        answers = [word for word in known if not lexicon.is_offensive(word)]
        answers.sort(key=lambda word: -ranks[word])
        pangram = next((word for word in answers if len(set(word)) == LETTERS), None)
        answers.sort(key=lambda word: word != pangram)
        others = ranks.keys() - answers
        return Bee(letters, centre, [*map(to_tiles, answers)], [*map(to_tiles, others)])

    def level(self, number: int, chance: SeededRandom) -> Bee | None:
        """By custom a bee has no S, and few words in -ING or -ED."""
        is_english = self._lexicon.language in ("en", None)
        endings = filter(None, map(self._spelt, ("ING", "ED") if is_english else ()))
        familiar = max(self._known, self._rank_of(self._lexicon.familiar))
        levels = Levels(self._pairing, self._known, familiar, list(endings), self._budget)
        level = levels.level(number, FEWEST_ANSWERS, MOST_ANSWERS, self._spelt("S"), chance.bits())
        return self.bee(*map(self._pairing.to_tiles, level)) if level else None

    def _rank_of(self, rating: float | None) -> int:
        return 0 if rating is None else self._lexicon.ranks_between(rating).start

    def _spelt(self, text: str) -> bytes:
        """Empty if the list lacks any of its letters."""
        numbers = self._lexicon.alphabet.numbers
        return bytes(map(numbers.__getitem__, text)) if numbers.keys() >= set(text) else b""


def shown(letters: bytes, pairing: Pairing) -> bytes:
    """In the alphabet's order, unless that is a pangram or has something rude in it."""
    text, lexicon = pairing.ruleset.tiles.alphabet.text, pairing.lexicon
    spans = [(a, b) for a in range(LETTERS) for b in range(a + _SHORTEST_RUDE, LETTERS + 1)]
    order = bytes(sorted(letters))
    for turn in range(100):  # A list may have every order.
        is_rude = any(text(order[a:b]) in lexicon.offensive_words for a, b in spans)
        if not is_rude and pairing.to_letters(order) not in lexicon:
            break
        places = SeededRandom("bee").number(turn).to_bytes(32)
        order = bytes(tile for _, tile in sorted(zip(places, order, strict=False)))
    return order
