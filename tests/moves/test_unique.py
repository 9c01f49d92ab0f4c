"""One move for each main word, against thinning out the list of all moves."""

import random

import pytest

from tests import positions, reference
from tests.client import CAT, only
from tests.random_games import as_move, random_game


def first_of_each_word(moves):
    firsts = {}
    for move in moves:
        firsts.setdefault(move["word"] if move["type"] == "play" else move["notation"], move)
    return list(firsts.values())


def assert_thins_out(tilerack, request, every):
    expected = first_of_each_word(every)
    for limit, offset in (1, 0), (2, 0), (10, 0), (3, 4), (100, 0), (101, 0), (10_000, 0):
        answer = tilerack.solve(**request, unique=True, limit=limit, offset=offset)
        assert answer["moves"] == expected[offset : offset + limit], (request, limit)
    counted = tilerack.solve(**request, unique=True, limit=3, with_total=True)
    assert (counted["moves"], counted["total"]) == (expected[:3], len(expected)), request
    return len(every) - len(expected)


def test_unique_keeps_the_best_that_the_reference_finds(tilerack):
    dropped = 0
    for seed in range(60):
        game = random_game(seed)
        every = tilerack.solve(**game.request(), limit=10_000)["moves"]
        expected = reference.all_moves(game.ruleset, game.words, game.board, game.rack)
        assert {as_move(move): move["score"] for move in every} == expected, seed
        dropped += assert_thins_out(tilerack, game.request(), every)
    assert dropped > 1000


@pytest.mark.parametrize(("name", "count"), [("classic", 20), ("two-blanks", 3)])
@pytest.mark.parametrize("rank_by", ["score", "equity"])
def test_unique_combines_with_the_other_options(tilerack, name, count, rank_by):
    chance, dropped = random.Random(rank_by), 0
    changed = {"base": "english", "words": ["ez", "oo", "ja", "tae", "aeio"], "remove": ["qi"]}
    options = [{"offensive": False}, {"min_rating": 65}, {"max_score": 20}, {"wordlist": changed}]
    options += [{"at": {"row": 7, "col": 7}}, {}]
    for position in chance.sample(positions.load(name), count):
        request = {"cgp": position["cgp"], "rank_by": rank_by} | chance.choice(options)
        every = []
        while page := tilerack.solve(**request, limit=10_000, offset=len(every))["moves"]:
            every += page
        dropped += assert_thins_out(tilerack, request, every)
    assert dropped > 1000


def test_a_word_is_the_same_with_a_blank_or_in_another_place(api):
    moves = api.moves(board=CAT, rack="S?", wordlist=only("CAT", "CATS", "AS"), unique=True)
    assert [move["word"] for move in moves] == ["AS", "CATS"]


def test_every_exchange_stays(api):
    request = {"rack": "AT?", "rank_by": "equity", "bag": 50, "limit": 1000}
    exchanges = [move for move in api.moves(**request) if move["type"] != "play"]
    kept = [move for move in api.moves(**request, unique=True) if move["type"] != "play"]
    assert kept == exchanges
    assert len(kept) == 7
