"""Seeded property tests over random small rulesets."""

import random
from itertools import combinations_with_replacement

import pytest

from tests import reference
from tests.random_games import as_move, random_game, split
from tests.whole_games import Table

SEEDS = [
    range(60),
    *(pytest.param(range(n, n + 60), marks=pytest.mark.slow) for n in range(60, 360, 60)),
]


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_the_kernel_finds_what_the_reference_finds(tilerack, seeds):
    found = 0
    for seed in seeds:
        game = random_game(seed)
        request = game.request()
        expected = reference.all_moves(game.ruleset, game.words, game.board, game.rack)
        answer = tilerack.solve(**request, limit=10_000, with_total=True)
        moves = answer["moves"]
        assert answer["total"] == len(expected), seed
        assert {as_move(move): move["score"] for move in moves} == expected, seed
        for limit in (1, 2, 7, 100, 101):
            assert tilerack.solve(**request, limit=limit)["moves"] == moves[:limit], seed
        assert tilerack.solve(**request, limit=3, offset=2)["moves"] == moves[2:5], seed
        found += len(moves)
    assert found > 1000


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_every_move_passes_check_in_all_three_forms(tilerack, seeds):
    for seed in seeds:
        request = random_game(seed).request()
        answer = tilerack.solve(**request, limit=10_000)
        for move in answer["moves"][:: len(answer["moves"]) // 25 + 1]:
            word = move["notation"].split()[1].replace("(", "").replace(")", "")
            as_word = {"word": word, **{key: move[key] for key in ("row", "col", "direction")}}
            for play in (move["notation"], as_word, {"tiles": move["tiles"]}):
                checked = tilerack.check(**request, play=play)
                assert checked["legal"], (seed, play)
                assert checked["move"] == move, (seed, play)
                if move is answer["moves"][0]:
                    assert checked["after"] == answer["after"]


@pytest.mark.parametrize("seeds", SEEDS[:3], ids=str)
def test_after_can_be_sent_back(api, seeds):
    for seed in seeds:
        game = random_game(seed)
        answer = api.post("/solve", **game.request())
        if not answer["moves"]:
            assert answer["after"] is None
            continue
        for row, col, letter, is_blank in as_move(answer["moves"][0]):
            game.board[row, col] = letter, is_blank
            game.rack.remove("?" if is_blank else letter)
        assert api.moves(**answer["after"]) == api.moves(**game.request()), seed


@pytest.mark.parametrize("seeds", SEEDS[:3], ids=str)
def test_at_and_max_score_filter_the_whole_list(tilerack, seeds):
    for seed in seeds:
        game, chance = random_game(seed), random.Random(seed)
        if not game.board:
            continue
        request, layout = game.request(), game.ruleset["layout"]
        letters = [tile["letter"] for tile in game.ruleset["tiles"]]
        row, col = chance.randrange(len(layout)), chance.randrange(len(layout[0]))
        way, ceiling = chance.choice(["across", "down", None]), chance.randint(5, 120)
        expected = [
            move
            for move in tilerack.solve(**request, limit=10_000)["moves"]
            for step in range(len(split(move["word"], letters)))
            if (row, col) == square_of(move, step)
            and way in (None, move["direction"])
            and move["score"] <= ceiling
        ]
        at = {"row": row, "col": col, **({"direction": way} if way else {})}
        for options in ({"limit": 3}, {"limit": 3, "with_total": True}):
            answer = tilerack.solve(**request, at=at, max_score=ceiling, **options)
            assert answer["moves"] == expected[:3], seed
        assert answer["total"] == len(expected)


def square_of(move, step):
    is_down = move["direction"] == "down"
    return move["row"] + step * is_down, move["col"] + step * (not is_down)


def test_the_largest_board_and_alphabet(tilerack):
    letters = [chr(ord("一") + n) for n in range(63)]
    long_word = tuple(letters[31:])
    ruleset = {
        "layout": ["." * 31 + "Q"] * 32,
        "start": {"row": 31, "col": 31},
        "rack_size": 16,
        "bingo": {"16": 7},
        "tiles": [{"letter": x, "count": 9, "value": n} for n, x in enumerate(letters)],
    }
    ruleset["layout"][:24] = ["." * 32] * 24
    rows = ["." * 32] * 31 + ["".join(long_word[:16]) + "." * 16]
    request = {"ruleset": ruleset, "wordlist": {"words": ["".join(long_word)]}, "board": rows}
    (move,) = tilerack.solve(**request, rack=list(long_word[16:]))["moves"]
    assert move["score"] == 4 * sum(range(31, 63)) + 7
    assert (
        move == tilerack.check(**request, rack=list(long_word[16:]), play=move["notation"])["move"]
    )


def test_no_two_choices_of_blank_letters_share_a_key():
    """What keeps a lookup from finding one word twice."""
    keys = [0, *Table(wordlist={"words": ["a"]}).pairing.lexicon.anagram_index.letter_keys[1:]]
    assert len(keys) == 64
    sums = [sum(chosen) % 2**64 for chosen in combinations_with_replacement(keys, 3)]
    assert len(set(sums)) == len(sums)
