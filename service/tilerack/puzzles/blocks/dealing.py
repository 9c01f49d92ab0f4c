"""The blocks that a seed deals. Rooms are replayed from their codes, so this must never change."""

from bisect import bisect
from itertools import accumulate

from tilerack.game.seeded_random import SeededRandom
from tilerack.lexicon.lexicon import Lexicon

_SLOTS = 64  # In each row of the lexicon's table of letter pairs.
_SINGLES_IN_TEN = 7


def deal_blocks(lexicon: Lexicon, seed: str, places: range) -> list[bytes]:
    """Each block is a function of its own place, so any offset costs the same."""
    counts = lexicon.sections["frequencies"].cast("I")
    letters = range(1, len(lexicon.alphabet) + 1)
    rows = [counts[letter * _SLOTS : (letter + 1) * _SLOTS] for letter in letters]
    # Every letter is followed by another or by the end of its word, so its row sums to its count.
    singles = list(accumulate(map(sum, rows)))
    pairs = list(accumulate(count for row in rows for count in row[1 : len(letters) + 1]))

    def block(number: int) -> bytes:
        number, tenth = divmod(number, 10)
        if tenth < _SINGLES_IN_TEN or not pairs[-1]:
            return bytes([letters[bisect(singles, number % singles[-1])]])
        first, second = divmod(bisect(pairs, number % pairs[-1]), len(letters))
        return bytes([letters[first], letters[second]])

    return [block(number) for number in map(SeededRandom("blocks", seed).number, places)]
