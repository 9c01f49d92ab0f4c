"""The kinds of fault that users have reported in other solvers, and the shape of an answer."""

import pytest

from tests.client import CAT, board_with, only


def scores(moves):
    return {move["notation"]: move["score"] for move in moves}


def test_the_answer_in_full(api):
    assert api.post("/solve", board=CAT, rack="EINOR?", wordlist=only("CAT", "CATS")) == {
        **{"wordlist": "custom", "ruleset": "classic", "warnings": []},
        "moves": [
            {
                **{"type": "play", "word": "CATS", "notation": "8G (CAT)s", "row": 7, "col": 6},
                **{"direction": "across", "score": 5, "bingo": False, "leave": "EINOR"},
                "tiles": [{"row": 7, "col": 9, "letter": "S", "blank": True}],
                "words": [{"word": "CATS", "score": 5}],
            }
        ],
        "after": {
            **{"board": board_with((7, 6, "CATs")), "rack": "EINOR"},
            **{"wordlist": only("CAT", "CATS"), "ruleset": "classic"},
        },
    }


def test_a_blank_is_tried_on_each_of_two_equal_letters(api):
    moves = api.moves(rack="KIOS?", wordlist=only("KIOSK"))
    assert len(moves) == 10
    assert scores(moves[:2]) == {"8D KIOSk": 26, "8H kIOSK": 26}
    assert scores(moves)["8D kIOSK"] == 16


def test_one_tile_that_makes_two_words_is_one_move(api):
    board = board_with((7, 7, "AT"), (8, 7, "T"))
    (move,) = api.moves(board=board, rack="O", wordlist=only("AT", "TO"))
    assert (move["score"], move["direction"]) == (6, "across")
    assert [word["word"] for word in move["words"]] == ["TO", "TO"]


def test_first_moves_are_listed_across_only(api):
    moves = api.moves(rack="CAT", wordlist=only("CAT"))
    assert scores(moves) == {"8F CAT": 10, "8G CAT": 10, "8H CAT": 10}


def test_at_brings_back_the_first_moves_down(api):
    moves = api.moves(rack="CAT", wordlist=only("CAT"), at={"row": 5, "col": 7})
    assert scores(moves) == {"H6 CAT": 10}
    assert len(api.moves(rack="CAT", wordlist=only("CAT"), at={"row": 7, "col": 7})) == 6
    assert api.refused("/solve", rack="CAT", at={"row": 15, "col": 0})["field"] == "at"


@pytest.mark.parametrize("rack", ["VV", ""])
def test_no_move_is_an_answer(api, rack):
    answer = api.post("/solve", board=CAT, rack=rack, wordlist=only("CAT"), with_total=True)
    assert (answer["moves"], answer["after"], answer["total"]) == ([], None, 0)


def test_plain_has_no_premiums_and_no_bingo(api):
    (move, *_) = api.moves(rack="RETAINS", ruleset="plain", limit=1)
    assert (move["score"], move["bingo"]) == (7, False)
    (move, *_) = api.moves(rack="RETAINS", limit=1)
    assert (move["score"], move["bingo"]) == (66, True)


def test_after_follows_the_first_listed_move(api):
    answer = api.post("/solve", rack="CAT", wordlist=only("CAT"), offset=2)
    assert answer["after"]["board"] == board_with((7, 7, "CAT"))
    assert api.post("/solve", rack="CAT", wordlist=only("CAT"), offset=3)["after"] is None


def test_after_can_be_sent_back_with_more_blanks_than_the_set_has(api):
    after = api.post("/solve", board=board_with((7, 6, "Cat")), rack="?", limit=1)["after"]
    assert api.post("/board", **after)["board"] == after["board"]


def test_columns_go_on_after_z(api):
    ruleset = {"layout": ["." * 32] * 2, "start": {"row": 0, "col": 27}}
    moves = api.moves(rack="AT", wordlist=only("AT"), ruleset=ruleset)
    assert list(scores(moves)) == ["1AA AT", "1AB AT", "AB1 AT"]
