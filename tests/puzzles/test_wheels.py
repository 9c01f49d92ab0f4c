"""The levels of a letter wheel."""

import re
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from tests.random_games import split
from tests.small_list import LETTERS, written
from tilerack import TilerackError


def tiles_of(text):
    return tuple(tile.strip("[]") for tile in re.findall(r"\[.*?]|.", text))


def assert_is_a_level(level, spellable, spell=tuple):
    """`spellable` is every word of three or more that the level's letters make."""
    rows, letters = list(map(tiles_of, level["grid"])), tiles_of(level["letters"])
    assert max(len(rows), *map(len, rows)) <= 12
    cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."}
    runs = []
    for (row, col), (way, down, right) in product(cells, [("across", 0, 1), ("down", 1, 0)]):
        run = ()
        while tile := cells.get((row + down * len(run), col + right * len(run))):
            run += (tile,)
        if len(run) > 1 and (row - down, col - right) not in cells:
            runs.append((run, row, col, way))
    placed = [(spell(w["word"]), w["row"], w["col"], w["direction"]) for w in level["words"]]
    assert sorted(placed) == sorted(runs)
    words = [word for word, *_ in placed]
    assert len(words) >= 4
    assert sorted(letters) in map(sorted, words)
    assert sorted([*words, *map(spell, level["bonus"])]) == sorted(spellable)
    reached = [next(iter(cells))]
    for row, col in reached:
        near = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        reached += [cell for cell in near if cell in cells and cell not in reached]
    assert len(reached) == len(cells)


@pytest.mark.parametrize("length", range(4, 10))
def test_wheels_are_valid_familiar_and_varied(tilerack, length):
    seen = set()
    for seed in range(50):
        level = tilerack.wheel(seed=seed, length=length)
        found = tilerack.words(letters=level["letters"], offensive=False, limit=10_000)["words"]
        ratings = {each["word"]: each["rating"] for each in found}
        assert_is_a_level(level, map(tuple, ratings))
        assert len(level["letters"]) == length
        assert min(ratings[each["word"]] for each in level["words"]) >= 65
        seen.add("".join(sorted(level["letters"])))
    assert len(seen) > 30


@pytest.mark.parametrize("seed", range(12))
def test_wheels_take_tiles_of_several_letters(small, seed):
    tilerack, known = small
    level = tilerack.wheel(seed=seed, length=4 + seed % 4, wordlist="small")
    supply = Counter(tiles_of(level["letters"]))
    spellable = [word for word in known if len(word) > 2 and Counter(word) <= supply]
    assert_is_a_level(level, spellable, lambda text: split(text, LETTERS))


def test_a_wheel_of_given_letters(api):
    level = api.get("/wheel", letters="Garden")
    assert_is_a_level(level, map(tuple, api.words(letters="garden")))
    assert level == api.get("/wheel", letters="Garden")
    assert level["grid"] != api.get("/wheel", letters="Garden", seed="another")["grid"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"letters": "zzzzq"}, "no_wheel"),
        ({"seed": 1, "min_rating": 99}, "no_wheel"),
        ({"letters": "cat"}, "wrong_length"),
        ({"letters": "garden", "length": 5}, "wrong_length"),
        ({}, "invalid_request"),
    ],
)
def test_a_wheel_that_cannot_be_made(tilerack, fields, code):
    with pytest.raises(TilerackError) as refusal:
        tilerack.wheel(**fields)
    assert refusal.value.code == code


def test_no_letters_come_twice_until_all_have(small):
    tilerack, known = small
    request = {"wordlist": "small", "length": 4, "min_rating": 50}

    def letters(**fields):
        return tuple(sorted(tiles_of(tilerack.wheel(**request, **fields)["letters"])))

    possible = set()
    for tiles in {tuple(sorted(word)) for word in known if len(word) == 4}:
        with suppress(TilerackError):
            possible.add(letters(letters=written(tiles), seed="game"))
    levels = [letters(seed="game", level=level) for level in range(len(possible) + 3)]
    assert len(possible) > 10
    assert (set(levels[:-3]), levels[-3:]) == (possible, levels[:3])
    assert levels[:5] != [letters(seed="other", level=level) for level in range(5)]
