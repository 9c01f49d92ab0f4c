"""The grids that `/fill` designs, against the rules and the customs of newspapers."""

from datetime import date, timedelta
from itertools import product

import pytest

from tests.client import codes
from tests.puzzles.test_crosswords import runs_of, words_of
from tilerack import Tilerack


def cells_of(grid):
    return {cell for run in runs_of(grid) for cell in run}


def is_joined(cells):
    reached = [min(cells)]
    left = cells - set(reached)
    for row, col in reached:
        near = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        reached += near
        left -= near
    return not left


def has_neck(grid):
    cells = cells_of(grid)
    return not all(is_joined(cells - {cell}) for cell in cells)


def has_clump(grid):
    corners = product(range(len(grid) - 1), repeat=2)
    return any(grid[r][c : c + 2] == grid[r + 1][c : c + 2] == "##" for r, c in corners)


def check_rules(grid, size):
    assert [len(row) for row in grid] == [size] * size
    blocks = [cell == "#" for cell in "".join(grid)]
    assert blocks == blocks[::-1]
    assert 5 * sum(blocks) <= size**2
    runs = runs_of(grid)
    assert min(map(len, runs)) >= 3
    assert sum(map(len, runs)) == 2 * blocks.count(False)
    assert is_joined(cells_of(grid))


@pytest.mark.parametrize(
    "size",
    [pytest.param(n, marks=() if n < 10 or n == 15 else pytest.mark.slow) for n in range(4, 22)],
)
def test_a_new_grid_keeps_the_rules(tilerack, size):
    theme = ["ZZZ" if size > 8 else "CAT", "a-maze"[: size + 1]][: size // 3]
    for request in {}, {"theme": theme, "effort": 400 if size > 8 else 40}:
        answer = tilerack.fill(size=size, seed=size, **request)
        check_rules(answer["grid"], size)
        assert (answer["filled"], codes(answer)) == (True, [])
        assert size < 9 or (not has_clump(answer["grid"]) and not has_neck(answer["grid"]))
    assert {word.upper().replace("-", "") for word in theme} <= set(words_of(answer))


def test_400_days_of_minis_have_none_twice(tilerack):
    days = [str(date(2031, 6, 1) + timedelta(day)) for day in range(400)]
    minis = [tilerack.fill(size=5, min_rating=65, seed=f"mini {day}") for day in days]
    assert len({mini["grid"][2] for mini in minis if mini["filled"]}) == 400


def test_a_design_that_needs_forms_of_one_word_gives_way_to_another(tilerack):
    for seed in "t17", "t24", "t31", "t187", "t786":
        words = tilerack.fill(size=5, seed=seed, wordlist="modern", min_rating=65)["words"]
        assert len({word.get("base", word["word"]) for word in words}) == len(words) == 10


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"theme": "birthday, chocolate"},
        {"wordlist": "family"},
        {"min_rating": 65, "effort": 1000},
    ],
)
def test_a_15_by_15_is_like_a_newspapers(tilerack, fields):
    answers = [tilerack.fill(size=15, seed=seed, **fields) for seed in range(4)]
    for answer in answers:
        grid, lengths = answer["grid"], list(map(len, words_of(answer)))
        check_rules(grid, 15)
        assert 70 <= len(lengths) <= 78
        assert sum(length >= 8 for length in lengths) >= 4
        assert (has_clump(grid), has_neck(grid)) == (False, False)
    words = [word for answer in answers for word in answer["words"]]
    assert sum(word["rating"] < 50 for word in words) <= 4 * 4
    assert sum(len(word["word"]) == 3 for word in words) <= 4 * 20
    assert len({frozenset(cells_of(answer["grid"])) for answer in answers}) > 2


def test_a_21_by_21_has_at_most_140_words(tilerack):
    assert 130 <= len(tilerack.fill(size=21)["words"]) <= 140


def test_more_words_are_a_last_resort_and_are_pointed_out(tilerack, tmp_path):
    found = [tilerack.words(min=n, max=n, wordlist="common", limit=10_000) for n in range(3, 7)]
    short = [word for answer in found for word in answer["words"]]
    (tmp_path / "short.txt").write_text("\n".join(word["word"] for word in short))
    answer = Tilerack(wordlists=tmp_path).fill(size=15, wordlist="short", effort=400)
    check_rules(answer["grid"], 15)
    assert len(answer["words"]) > 78
    assert "many_words" in codes(answer)
