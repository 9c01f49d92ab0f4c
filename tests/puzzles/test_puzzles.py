"""Guessing games, traced grids and wheels, against brute force."""

import random
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise, product
from math import log2

import pytest

from tests.client import only
from tests.random_games import split
from tests.small_list import LETTERS, RULESET, feedback, random_word, written
from tilerack import Tilerack, TilerackError


def tiles_of(text):
    return tuple(tile.strip("[]") for tile in re.findall(r"\[.*?]|.", text))


def weighed(guess, answers):
    sizes = Counter(feedback(guess, answer) for answer in answers).values()
    bits = sum(size / len(answers) * log2(len(answers) / size) for size in sizes)
    return pytest.approx(bits, abs=1e-5), max(sizes), guess in answers


def uses_the_hints(word, guess, marks):
    found = Counter(tile for tile, mark in zip(guess, marks, strict=True) if mark != ".")
    in_place = all(a == b for a, b, mark in zip(word, guess, marks, strict=True) if mark == "g")
    return in_place and found <= Counter(word)


@pytest.mark.parametrize("length", range(2, 8))
@pytest.mark.parametrize(("made", "hard"), [(0, False), (1, False), (1, True)])
def test_guesses_equal_brute_force(small, length, made, hard):
    tilerack, known = small
    chance, words = random.Random(length), [word for word in known if len(word) == length]
    answers = [word for word in words if not (hard and known[word].base)]
    secret, guesses = chance.choice(answers), chance.sample(words, made)
    marks = {guess: feedback(guess, secret) for guess in guesses}
    answers = [word for word in answers if all(feedback(g, word) == marks[g] for g in guesses)]
    allowed = [w for w in words if not hard or all(uses_the_hints(w, g, marks[g]) for g in guesses)]
    request = {"length": length, "hard": hard, "inflected": not hard, "limit": 10_000}
    request["guess"] = [f"{written(guess)}:{marks[guess]}" for guess in guesses] or None
    found = tilerack.guesses(wordlist="small", **request)
    listed = {split(each["word"], LETTERS): each for each in found["guesses"]}
    assert (found["remaining"], listed.keys()) == (len(answers), set(allowed))
    for word in list(listed)[:: len(listed) // 40 + 1]:
        assert [listed[word][f] for f in ("bits", "worst", "possible")] == [*weighed(word, answers)]
    order = [(-each["bits"], not each["possible"]) for each in found["guesses"]]
    assert order == sorted(order)


@pytest.mark.parametrize(("length", "count"), [(6, 700), (7, 1500), (11, 60), (45, 30)])
def test_guesses_of_many_or_long_words_equal_brute_force(tmp_path, length, count):
    chance = random.Random(length)
    words = {"".join(chance.choices("ABCDE", k=length)) for _ in range(count)}
    (tmp_path / "long.txt").write_text("\n".join(words))
    found = Tilerack(wordlists=tmp_path).guesses(wordlist="long", length=length, limit=count)
    for each in found["guesses"][:: count // 10]:
        assert (each["bits"], each["worst"], each["possible"]) == weighed(each["word"], words)


def test_answers_may_come_from_another_list(api):
    found = api.get("/guesses", answers="common", guess="speed:..y.y", limit=50)
    left = api.words(wordlist="common", guess=["speed:..y.y"])
    assert found["remaining"] == len(left)
    assert all(each["possible"] == (each["word"] in left) for each in found["guesses"])
    assert not api.get("/judge", words=found["guesses"][0]["word"], wordlist="common")["valid"]


def test_too_many_pairs_are_refused_with_a_way_out(tilerack):
    with pytest.raises(TilerackError, match="min_rating") as refusal:
        tilerack.guesses(length=9)
    assert refusal.value.code == "over_budget"


def test_feedback_equals_the_game(small):
    tilerack, known = small
    chance = random.Random(3)
    for _ in range(300):
        guess, secret = (random_word(chance, 5) for _ in range(2))
        request = {"guess": "".join(guess), "answer": "".join(secret), "wordlist": "small"}
        if len(guess) == len(secret):
            found = tilerack.feedback(**request)
            assert (found["feedback"], found["valid"]) == (feedback(guess, secret), guess in known)
        else:
            with pytest.raises(TilerackError, match=r"tiles, and the answer.* CH is one tile"):
                tilerack.feedback(**request)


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
