"""Positions whose every move was counted by other engines."""

import gc
import random

import pytest

from tests import positions

FILES = {"classic": "classic", "two-blanks": "classic", "super": "super", "other-rulesets": None}
PAGE = 10_000


@pytest.fixture(autouse=True)
def without_the_collector():
    """It would take most of the time, going over millions of small objects that form no cycles."""
    gc.disable()
    yield
    gc.enable()


def every_move(tilerack, **position):
    first = tilerack.solve(**position, limit=PAGE, with_total=True)
    later = (
        tilerack.solve(**position, limit=PAGE, offset=offset)["moves"]
        for offset in range(PAGE, first["total"], PAGE)
    )
    return first["total"], [move for page in (first["moves"], *later) for move in page]


@pytest.mark.parametrize("sample", [True, pytest.param(False, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", FILES)
def test_every_move_matches_and_any_top_is_the_head(english, name, sample):
    chance = random.Random(name)
    for number, expected in enumerate(positions.load(name)):
        if (number % 15 == 0) != sample:
            continue
        position = {"cgp": expected["cgp"], "ruleset": expected.get("ruleset", FILES[name])}
        total, moves = every_move(english, **position)
        scores = [move["score"] for move in moves]
        assert (total, sum(scores)) == (expected["count"], expected["score_sum"]), position
        assert positions.digest(moves) == expected["digest"], position
        assert scores == sorted(scores, reverse=True)
        for limit in (1, 10, chance.randint(2, 100), chance.randint(101, 600)):
            assert english.solve(**position, limit=limit)["moves"] == moves[:limit], position


def test_recorded_plays_score_as_their_players_scored_them(api):
    for played in positions.load("recorded-plays"):
        answer = api.post("/check", cgp=played["cgp"], play=played["play"])
        assert answer["move"]["score"] == played["score"], played


def test_filters_keep_the_top_exact(tilerack):
    chance = random.Random(1)
    for position in positions.load("classic")[:60]:
        _, moves = every_move(tilerack, cgp=position["cgp"])
        if len(moves) < 2 or position["cgp"].startswith("15/" * 14):
            continue
        ceiling = chance.choice(moves)["score"]
        gentle = tilerack.solve(cgp=position["cgp"], max_score=ceiling)["moves"]
        assert gentle == [move for move in moves if move["score"] <= ceiling][:10]

        tile = chance.choice(chance.choice(moves)["tiles"])
        at = {"row": tile["row"], "col": tile["col"]}
        there = tilerack.solve(cgp=position["cgp"], at=at)["moves"]
        assert there == [move for move in moves if covers(move, **at)][:10]


def covers(move, row, col):
    along, across = (row - move["row"], col - move["col"])[
        :: -1 if move["direction"] == "across" else 1
    ]
    return across == 0 and 0 <= along < len(move["word"])
