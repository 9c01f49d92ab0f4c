"""A level of a letter-wheel game: a crossword of words that one set of letters spells."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tilerack.game.board import Board, Direction
from tilerack.game.seeded_random import SeededRandom
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.wheel.layout import MOST_WORDS, lay_out
from tilerack.words.conditions import Conditions
from tilerack.words.search import find_words
from tilerack.work.budget import ENDLESS, Budget

LENGTHS = range(4, 10)
FEWEST_WORDS = 4

_SHORTEST_WORD = 3
_WANTED_WORDS = dict(zip(LENGTHS, (5, 7, 9, 11, 12, 14), strict=True))
_AUDITIONS = 24  # Sets of letters that are tried for a full level, before any level will do.
_PLENTY_OF_WORDS = 7  # Some four of so many always cross, so there is no need to try.
_MOST_LISTED = 10_000
_STEPS_PER_SEARCH = 1500
_STEPS_PER_WORD = 200
# What a word is worth to a level. A crossing is worth 14, and a square of space about 1.
_LETTER_WORTH = 5
_FAMILIAR_WORTH = 16
_INFLECTION_COST = 30


class Placed(NamedTuple):
    word: bytes  # In the ruleset's tiles.
    row: int
    col: int
    direction: Direction


class Wheel:
    """Makes levels of the words that meet `known`."""

    def __init__(
        self, pairing: Pairing, known: Conditions, chance: SeededRandom, budget: Budget
    ) -> None:
        self._pairing, self._known, self._budget = pairing, known, budget
        self._lexicon, self._seed = pairing.lexicon, chance.bits()

    def level_of(self, tiles: bytes) -> list[Placed]:
        """Empty if there is none. The first word uses every letter."""
        words = self._words_of(tiles)
        keys = [word for word in words if len(word) == len(tiles)][:_AUDITIONS]
        levels = (self._lay_out(key, words) for key in keys)
        return next((level for level in levels if len(level) >= FEWEST_WORDS), [])

    def level_of_length(self, length: int) -> list[Placed]:
        keys = replace(self._known, shortest=length, longest=length)
        plain = replace(keys, inflected=not self._lexicon.has_bases)
        wanted, fallbacks = _WANTED_WORDS[length], []
        for key in self._best_first(self._search(plain, _AUDITIONS)):
            words = self._words_of(self._pairing.to_tiles(key))
            plain_words = sum(not self._lexicon.base(word) for word in words)
            if plain_words >= wanted and len(level := self._lay_out(key, words)) == wanted:
                return level
            fallbacks.append((-plain_words, key))
        nearest = self._first_level(key for _, key in sorted(fallbacks))
        return nearest or self._first_level(self._search(keys, ENDLESS))

    def _first_level(self, keys: Iterable[bytes]) -> list[Placed]:
        return next(filter(None, map(self.level_of, map(self._pairing.to_tiles, keys))), [])

    def level(self, number: int, length: int) -> list[Placed]:
        """Every set of letters that makes a level has its turn, and then they start again."""
        sets: list[bytes] = []
        for tiles in self._sets_of_letters(length):
            if len(sets) == number:
                return self.level_of(tiles)
            sets.append(tiles)
        return self.level_of(sets[number % len(sets)]) if sets else []

    def _sets_of_letters(self, length: int) -> Iterator[bytes]:
        """Those that make a level, with the ones that make a full level first."""
        keys = replace(self._known, shortest=length, longest=length)
        plain = replace(keys, inflected=not self._lexicon.has_bases)
        seen, wanted = set(), _WANTED_WORDS[length]
        for conditions, fewest in (plain, wanted), (keys, FEWEST_WORDS):
            for key in self._search(conditions, ENDLESS):
                tiles = bytes(sorted(self._pairing.to_tiles(key)))
                if tiles not in seen and self._makes_a_level(tiles, conditions, fewest):
                    seen.add(tiles)
                    yield tiles

    def _makes_a_level(self, tiles: bytes, conditions: Conditions, fewest: int) -> bool:
        self._budget.spend(_STEPS_PER_SEARCH)
        spelt = replace(conditions, shortest=_SHORTEST_WORD, letters=tiles)
        count = find_words(self._pairing, spelt, "alpha", 1, self._budget).total
        return count >= fewest and (count >= _PLENTY_OF_WORDS or bool(self.level_of(tiles)))

    def bonus(self, level: list[Placed]) -> list[bytes]:
        """All the letters' other words, however rare, shortest first."""
        every = Conditions(_SHORTEST_WORD, letters=level[0].word)
        found = find_words(self._pairing, every, "length", ENDLESS, self._budget).spellings()
        used = {placed.word for placed in level}
        self._budget.spend(_STEPS_PER_WORD * len(found))
        return [word for word in map(self._pairing.to_tiles, found) if word not in used]

    def _search(self, conditions: Conditions, keep: int) -> list[bytes]:
        self._budget.spend(_STEPS_PER_SEARCH)
        found = find_words(self._pairing, conditions, "random", keep, self._budget, self._seed)
        self._budget.spend(_STEPS_PER_WORD * min(found.total, keep))
        return found.spellings()

    def _words_of(self, tiles: bytes) -> list[bytes]:
        conditions = replace(self._known, shortest=_SHORTEST_WORD, letters=tiles)
        return self._best_first(self._search(conditions, _MOST_LISTED))

    def _best_first(self, words: list[bytes]) -> list[bytes]:
        worths = self._worths(words)
        return sorted(words, key=lambda word: -worths[word])

    def _worths(self, words: list[bytes]) -> dict[bytes, int]:
        """Ratings may be on any scale, so a word is familiar if it beats the lowest third."""
        ratings = {word: self._lexicon.rating(word) or 0 for word in words}
        low = sorted(ratings.values())[len(words) // 3] if words else 0
        top = max(ratings.values(), default=0)
        return {
            word: _LETTER_WORTH * len(word)
            + _FAMILIAR_WORTH * (rating > low or rating == top)
            - _INFLECTION_COST * bool(self._lexicon.base(word))
            for word, rating in ratings.items()
        }

    def _lay_out(self, key: bytes, words: list[bytes]) -> list[Placed]:
        worths = self._worths(words)
        chosen = [key, *(word for word in words if word != key)][:MOST_WORDS]
        wanted = _WANTED_WORDS[len(key)]
        places = lay_out(chosen, [worths[w] for w in chosen], wanted, self._seed, self._budget)
        ways = Direction.ACROSS, Direction.DOWN
        return [
            Placed(self._pairing.to_tiles(chosen[at]), row, col, ways[is_down])
            for at, row, col, is_down in places
        ]


def grid_of(level: list[Placed]) -> Board:
    tiles = {
        direction.step((row, col), at): tile
        for word, row, col, direction in level
        for at, tile in enumerate(word)
    }
    rows, cols = (1 + max(side) for side in zip(*tiles, strict=True))
    return Board.empty(rows, cols).with_tiles(tiles)


def shuffled(level: list[Placed], pairing: Pairing, chance: SeededRandom) -> bytes:
    """The letters, in an order that gives no word of the level away and spells nothing rude."""
    text, rude = pairing.ruleset.tiles.alphabet.text, pairing.lexicon.offensive_words
    key, words = level[0].word, {placed.word for placed in level}
    for turn in range(1, 100):  # AAAA has no such order.
        order = chance.number(turn).to_bytes(32)
        letters = bytes(tile for _, tile in sorted(zip(order, key, strict=False)))
        if letters not in words and text(letters) not in rude:
            break
    return letters
