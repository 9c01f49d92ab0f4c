"""`/fill` with `near`, against a plain exhaustive search, and the fills of different seeds."""

import random
import re
from itertools import pairwise, product
from operator import ne

import pytest

from tests.client import codes, only
from tests.puzzles.test_crosswords import MINI, every_fill, place_of, read, runs_of, words_of
from tilerack import Tilerack

NEAR = ["#SEEN", "SPREE", "HEART", "OASIS", "TREE#"]
LARGE = "....#...../....#...../....#...../###...#.../...#...###/.....#..../.....#..../.....#...."


def changes(words, old):
    return sum(map(ne, words, old))


def random_edit(seed):
    """Words of which none looks like a form of another, any letters at all, and a grid."""
    chance = random.Random(seed)
    words = ["".join(w) for n in (2, 3) for w in product("ABC", repeat=n) if chance.random() < 0.6]
    grid = ["".join(chance.choices(".#AB", [16, 3, 1, 1], k=3)) for _ in range(3)]
    near = ["".join(chance.choices("ABC#.", [8, 8, 8, 1, 1], k=3)) for _ in range(3)]
    return words, grid, near


def test_the_fewest_words_change_but_for_one_more_for_each_obscure_word_avoided(tmp_path):
    filled = 0
    for seed in range(8):
        ratings = {word: hash_ % 2 * 80 + 10 for hash_, word in enumerate(random_edit(seed)[0])}
        (folder := tmp_path / str(seed)).mkdir()
        (folder / "few.dict").write_text("".join(f"{w};{r}\n" for w, r in ratings.items()))
        (folder / "few.toml").write_text("familiar = 90")
        tilerack = Tilerack(wordlists=folder)
        for _, grid, near in map(random_edit, range(100 * seed, 100 * seed + 12)):
            if not (runs_of(grid) and runs_of(near)):
                continue
            old, fills = [read(near, run) for run in runs_of(grid)], every_fill(grid, ratings)
            answer = tilerack.fill(grid=grid, near=near, wordlist="few")
            assert (answer["filled"], answer["proven"]) == (bool(fills), not fills)

            def badness(words, old=old, ratings=ratings):
                new = [word for word, was in zip(words, old, strict=True) if word != was]
                return len(new), sum(ratings.get(word) == 10 for word in new)

            assert not fills or words_of(answer) in fills
            if fills and len(set(old)) == len(old):
                (count, rare), (least, least_rare) = (
                    badness(words_of(answer)),
                    min(map(badness, fills)),
                )
                most = max(sum(each) for each in map(badness, fills) if each[0] == least)
                assert count + rare <= most, (seed, grid, near)
                assert least_rare or (count, rare) == (least, 0), (seed, grid, near)
                filled += 1
    assert filled > 40


def test_options_say_how_many_other_words_change_and_the_least_come_first(tilerack):
    tried = 0
    for words, grid, near in map(random_edit, range(60)):
        if not (runs_of(near) and (runs := runs_of(grid)) and (fills := every_fill(grid, words))):
            continue
        answer = tilerack.fill(grid=grid, near=near, wordlist=only(*words), at=place_of(runs[0]))
        present, least, most = words_of(answer), {}, {}
        for fill in fills:
            count = changes(fill[1:], present[1:])
            least[fill[0]] = min(count, least.get(fill[0], 9))
            # It may miss a fill that takes a word from another run.
            if all(
                new == old or new not in present[1:] for new, old in zip(fill, present, strict=True)
            ):
                most[fill[0]] = min(count, most.get(fill[0], 9))
        found = {option["word"]: option["changes"] for option in answer["options"]}
        assert (found.keys(), answer["complete"]) == (least.keys(), True)
        assert all(least[word] <= found[word] <= most.get(word, 9) for word in found), (grid, near)
        assert (next(iter(found)), [*found.values()]) == (present[0], sorted(found.values()))
        tried += 1
    assert tried > 25


def test_a_fill_that_needs_no_change_comes_back_whatever_its_words(tilerack):
    rough = tilerack.fill(grid=MINI, theme="party, cake")
    assert min(word["rating"] for word in rough["words"]) < 50
    assert tilerack.fill(grid=MINI, near=rough["grid"], seed=7) == rough
    assert tilerack.fill(grid="...#....", near="EAT#EATS")["grid"] == ["EAT#EATS"]
    assert tilerack.fill(size=5, near=NEAR, theme="oasis")["grid"] == NEAR


def test_a_chosen_option_changes_as_many_words_as_was_said(tilerack):
    before, grid = tilerack.fill(grid=LARGE, effort=50), LARGE.split("/")
    at = {"row": 0, "col": 5, "direction": "across"}
    options = tilerack.fill(grid=grid, near=before["grid"], at=at, limit=8)["options"]
    assert len(options) == 8
    for option in options[1:]:
        after = tilerack.fill(grid=["....#" + option["word"], *grid[1:]], near=before["grid"])
        assert changes(words_of(after), words_of(before)) == 1 + option["changes"]


def test_a_moved_block_leaves_the_far_corner_alone(tilerack):
    before = tilerack.fill(grid=LARGE, effort=50)["grid"]
    after = tilerack.fill(grid=LARGE.replace("....#.", "...#..", 3), near=before)["grid"]
    assert (after[0][3], after[5:]) == ("#", before[5:])


def test_a_word_that_is_typed_in_leaves_its_old_place(api):
    answer = api.post("/fill", grid="...#...#DOG", near="CAT#DOG#EMU")
    assert re.fullmatch("CAT#(?!DOG|CAT)[A-Z]{3}#DOG", answer["grid"][0])
    assert codes(answer) == []


@pytest.mark.parametrize(
    ("word", "fields"), [("QXZQX", {}), ("AALII", {"min_rating": 50}), ("LYNCH", {})]
)
def test_a_word_that_may_not_be_used_is_replaced_and_named(api, word, fields):
    answer = api.post("/fill", grid="...#.....", near=f"CAT#{word}", **fields)
    assert (words_of(answer)[0], word in words_of(answer)) == ("CAT", False)
    assert codes(answer) == ["not_words"]
    assert f"replaced: {word}." in answer["warnings"][0]["detail"]


def test_a_new_theme_word_is_not_paid_for_in_obscure_words(tilerack):
    minis = [tilerack.fill(size=5, seed=seed, min_rating=65)["grid"] for seed in range(8)]
    edits = [tilerack.fill(near=mini, theme="trees")["words"] for mini in minis]
    assert sum(word["rating"] < 50 for words in edits for word in words) < len(minis)


def test_a_new_theme_word_goes_where_it_changes_least(api):
    answer = api.post("/fill", grid="...#...#...", near="EMU#CAT#DOG", theme="cot, emu")
    assert answer["grid"] == ["EMU#COT#DOG"]


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"grid": MINI, "near": NEAR[:4]}, "wrong_size", "near is 4 by 5, and the grid is 5 by 5"),
        ({"size": 6, "near": NEAR}, "wrong_size", "6 by 6"),
        ({"grid": MINI, "near": ["A*"]}, "unknown_letter", "of the near"),
        ({"size": 5, "near": NEAR, "theme": "go"}, "theme_does_not_fit", "no run of near"),
    ],
)
def test_a_bad_edit_names_the_cause(api, body, code, cause):
    problem = api.refused("/fill", 422, **body)
    assert (problem["code"], cause in problem["detail"]) == (code, True), problem


@pytest.mark.parametrize(
    "fields", [{"grid": [*MINI[:2], "HEART", *MINI[3:]]}, {"size": 5, "theme": "party, cake"}]
)
def test_the_next_seed_gives_a_clearly_different_fill(tilerack, fields):
    fills = [set(words_of(tilerack.fill(**fields, seed=seed))) for seed in range(1, 7)]
    for one, other in pairwise(fill - {"HEART", "PARTY", "CAKE"} for fill in fills):
        assert len(one & other) < len(one) / 2


@pytest.mark.parametrize("fields", [{}, {"size": 5}])
def test_with_no_grid_the_blocks_are_those_of_near(tilerack, fields):
    assert tilerack.fill(near=NEAR, **fields)["grid"] == NEAR
    asked = {"near": NEAR, "at": {"row": 0, "col": 1, "direction": "across"}, "limit": 3}
    assert tilerack.fill(**asked, **fields) == tilerack.fill(**asked, grid=MINI)


@pytest.mark.parametrize("phrase", ["r&b hit", "“R–B”: hit!"])
def test_a_theme_and_its_clue_lose_their_punctuation(tilerack, phrase):
    (word,) = tilerack.fill(grid=".....", theme=[phrase], clues={phrase: "Song"})["words"]
    assert (word["word"], word["clue"]) == ("RBHIT", "Song")


@pytest.mark.parametrize(("typed", "filled"), [("X.", ["XE", "YF"]), ("XB", ["XB", "CD"])])
def test_more_words_change_to_avoid_obscure_ones_unless_a_word_was_chosen(tmp_path, typed, filled):
    """Changing two words gives two obscure ones, and changing four gives none."""
    familiar, obscure = "AB CD AC BD XE YF XY EF", "XB XC " + " ".join(f"Z{c}Z" for c in "ABCDEFGH")
    lines = [f"{w};90" for w in familiar.split()] + [f"{w};10" for w in obscure.split()]
    (tmp_path / "few.dict").write_text("\n".join(lines))
    (tmp_path / "few.toml").write_text("familiar = 90")
    answer = Tilerack(wordlists=tmp_path).fill(grid=[typed, ".."], near="AB/CD", wordlist="few")
    assert answer["grid"] in (filled, [*map("".join, zip(*filled, strict=True))])
