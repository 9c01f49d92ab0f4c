"""Words traced in a tray, against brute force."""

import random
from itertools import pairwise

import pytest

from tests.client import only
from tests.random_games import split
from tests.small_list import LETTERS, RULESET, random_word


def paths(cells, path, spelled, prefixes):
    yield spelled
    for cell, tiles in cells.items():
        if cell not in path and spelled + tiles in prefixes and (not path or touch(cell, path[-1])):
            yield from paths(cells, [*path, cell], spelled + tiles, prefixes)


def touch(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) == 1


@pytest.mark.parametrize("seed", range(20))
def test_traced_words_equal_brute_force(tilerack, seed):
    chance = random.Random(seed)
    words = {random_word(chance, chance.randint(1, 9)) for _ in range(4000)}
    faces, shortest = [*LETTERS, *LETTERS, "", "AB", "ECH"], chance.randint(1, 4)
    cols = chance.randint(2, 4)
    grid = [chance.choices(faces, k=cols) for _ in range(chance.randint(2, 5))]
    cells = {
        (row, col): split(face, LETTERS)
        for row, line in enumerate(grid)
        for col, face in enumerate(line)
        if face
    }
    prefixes = {word[:end] for word in words for end in range(10)}
    expected = {w for w in paths(cells, [], (), prefixes) if w in words and len(w) >= shortest}
    rows = ["".join(f"[{face}]" if face else "." for face in line) for line in grid]
    request = {"ruleset": RULESET, "wordlist": only(*map("".join, words)), "limit": 10_000}
    found = tilerack.grid_trace(grid=rows, min=shortest, **request)
    assert sorted(each["word"] for each in found["words"]) == sorted(map("".join, expected))
    for each in found["words"]:
        path = [(cell["row"], cell["col"]) for cell in each["cells"]]
        tiles = sum(map(cells.get, path), ())
        assert tiles == split(each["word"], LETTERS)
        assert len(set(path)) == len(path)
        assert all(touch(*pair) for pair in pairwise(path))
        assert each["score"] == [1, 2, 3, 5, 11][min(max(len(tiles) - 4, 0), 4)]
    assert found["total"] == len(expected)
    assert found["score"] == sum(each["score"] for each in found["words"])


def test_a_cell_with_qu_counts_as_two_letters(api):
    found = api.post("/grid/trace", grid=["[Qu]i", "ET"], min=5, wordlist="common")
    assert [(each["word"], each["score"]) for each in found["words"]] == [
        ("QUIET", 2),
        ("QUITE", 2),
    ]
