"""A served list of random words in seven letters, one of which is CH."""

import json
import random
from collections import Counter
from typing import NamedTuple

from tests.random_games import split
from tilerack import Tilerack

VALUES = {"A": 1, "B": 3, "C": 2, "CH": 5, "E": 1, "H": 4, "Ñ": 8}
LETTERS = list(VALUES)
RULESET = {"tiles": [{"letter": x, "count": 5, "value": value} for x, value in VALUES.items()]}


class Known(NamedTuple):
    rating: float | None
    base: str


def random_word(chance, length):
    return split("".join(chance.choices(LETTERS, k=length)), LETTERS)


def in_order(words):
    return sorted(words, key=lambda word: [*map(LETTERS.index, word)])


def serve(tmp_path_factory):
    """The library, and what is known of each word of its list `small`, in alphabetical order."""
    chance = random.Random(0)
    words = in_order({random_word(chance, chance.randint(1, 7)) for _ in range(2500)})
    ratings = [None, -2, 0, 1.5, 7, 50]
    known = {w: Known(chance.choice(ratings), chance.choice(["", "", "ABBAABBA"])) for w in words}
    lists, rulesets = tmp_path_factory.mktemp("lists"), tmp_path_factory.mktemp("rulesets")
    (rulesets / "small.json").write_text(json.dumps(RULESET))
    (lists / "small.toml").write_text('ruleset = "small"')
    rows = (f"{''.join(w)};{'' if r is None else r};{base}\n" for w, (r, base) in known.items())
    (lists / "small.txt").write_text("word;rating;base\n" + "".join(rows))
    return Tilerack(wordlists=lists, rulesets=rulesets), known


def written(tiles):
    return "".join(f"[{tile}]" if tile != "?" else tile for tile in tiles)


def feedback(guess, secret):
    """As the game itself works it out."""
    marks = ["g" if a == b else "." for a, b in zip(guess, secret, strict=True)]
    spare = Counter(b for a, b in zip(guess, secret, strict=True) if a != b)
    for at, letter in enumerate(guess):
        if marks[at] == "." and spare[letter]:
            marks[at] = "y"
            spare[letter] -= 1
    return "".join(marks)
