"""The guesses that tell the most about a hidden word."""

from heapq import nsmallest
from typing import NamedTuple

from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.guessing.splits import weigh_guesses
from tilerack.words.conditions import Conditions
from tilerack.words.search import find_words
from tilerack.work.budget import ENDLESS, Budget

_STEPS_PER_WORD = 30


class Advice(NamedTuple):
    word: bytes
    bits: float
    worst: int
    possible: bool


def words_of_one_length(pairing: Pairing, conditions: Conditions, budget: Budget) -> list[bytes]:
    """In the ruleset's tiles."""
    found = find_words(pairing, conditions, "alpha", ENDLESS, budget)
    budget.spend(_STEPS_PER_WORD * found.total)
    tiles, length = found.tiles(), conditions.shortest
    return [tiles[at : at + length] for at in range(0, len(tiles), length)]


def best_guesses(
    allowed: list[bytes], answers: list[bytes], keep: int, budget: Budget
) -> list[Advice]:
    """A possible answer may always be guessed, and wins a tie."""
    if not answers:
        return []
    possible = set(answers)
    guesses = [*answers, *(word for word in allowed if word not in possible)]
    weighed = weigh_guesses(b"".join(guesses), b"".join(answers), len(answers[0]), budget)
    best = nsmallest(keep, range(len(guesses)), key=lambda at: -weighed[at][0])
    return [Advice(guesses[at], *weighed[at], at < len(answers)) for at in best]
