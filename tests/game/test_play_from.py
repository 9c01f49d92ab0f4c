"""`play_from`, and what `/game` says may be done next."""

import pytest

from tests.whole_games import between_bots
from tilerack import TilerackError

PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n"


def codes(state):
    return [each["code"] for each in state["warnings"]]


@pytest.fixture(scope="module")
def finished(tilerack):
    return between_bots(tilerack, (8, 8), "play from")["game"]


def test_a_record_gets_the_racks_that_it_tells_later(tilerack, finished):
    gcg = tilerack.game(game=finished, with_gcg=True)["gcg"]
    assert tilerack.game(gcg=gcg)["game"]["imported"]
    for count in range(len(finished["turns"])):
        real = tilerack.game(game=finished, play_from=count)
        assert real["game"]["turns"] == finished["turns"][:count]
        opened = tilerack.game(gcg=gcg, seed="other", play_from=count)
        assert (opened["racks"], opened["bag"], codes(opened)) == (real["racks"], real["bag"], [])
        played = tilerack.game(game=opened["game"], action={"bot": 8})
        assert played["last"]["rack"] == real["racks"][real["to_move"]]


def test_a_cut_record_with_an_empty_bag_gives_each_only_their_own(tilerack, finished):
    real = tilerack.game(game=finished, play_from=len(finished["turns"]) - 1, with_gcg=True)
    lines = [line for line in real["gcg"].splitlines() if line.startswith((">", "#player"))]
    opened = tilerack.game(gcg="\n".join(lines), seed="x", play_from=len(real["game"]["turns"]))
    assert [*map(len, opened["racks"])] == [*map(len, real["racks"])]
    assert sorted("".join(opened["racks"])) == sorted("".join(real["racks"]))


def test_tiles_that_are_not_told_are_dealt_once_and_for_all(tilerack):
    gcg = PLAYERS + ">ann: CATQZJX 8G CAT\n>bob: 8G ...S"
    with pytest.raises(TilerackError, match="needs one"):
        tilerack.game(gcg=gcg, play_from=1)
    state = tilerack.game(gcg=gcg, seed="x", play_from=1)
    assert codes(state) == ["racks_dealt"]
    assert [*map(len, state["racks"])] == [7, 7]
    assert {*"QZJX"} <= {*state["racks"][0]}
    assert "S" in state["racks"][1]
    passed = tilerack.game(game=state["game"], action={"play": "pass"})
    assert (passed["racks"], passed["undo_to"]) == (state["racks"], [None, 1])
    assert tilerack.game(game=passed["game"], play_from=1)["game"] == state["game"]


def test_a_later_rack_beats_an_earlier_one_that_cannot_be(tilerack):
    gcg = PLAYERS + ">ann: ATEEEEE 8G AT\n>bob: -\n>ann: DEIRVWY -VW"
    assert tilerack.game(gcg=gcg, seed="x", play_from=2)["racks"][0] == "DEIRVWY"


@pytest.mark.parametrize(("count", "rack"), [(0, "ACEHRST"), (1, "DEGIOSU")])
def test_the_mover_is_the_records_even_out_of_turn(tilerack, count, rack):
    gcg = PLAYERS + ">bob: ACEHRST 8D CHASTER\n>bob: DEGIOSU 8D .......S"
    state = tilerack.game(gcg=gcg, seed="x", play_from=count)
    assert (state["to_move"], state["racks"][1]) == (1, rack)


def test_a_turn_that_the_game_lacks_is_refused(api):
    assert api.refused("/game", 400, players=["A"], seed=1, play_from=1)["field"] == "play_from"


@pytest.mark.parametrize("rule", ["single", "double", "five_point", "triple"])
def test_a_challenge_is_its_challengers_to_undo(tilerack, rule):
    state = tilerack.game(players=[*"ABC"], seed="undo", challenge_rule=rule)
    assert (state["undo_to"], state["can_challenge"]) == ([None] * 3, False)
    played = tilerack.game(game=state["game"], action={"bot": 8})
    assert played["can_challenge"]
    state = tilerack.game(game=played["game"], action={"challenge": True}, with_views=True)
    assert (state["undo_to"], state["can_challenge"]) == ([0, 1, None], False)
    assert state["out"] == state["views"][-1]["out"] == [1] * (rule == "triple")
    assert tilerack.game(game=state["game"], play_from=1)["game"] == played["game"]


def test_can_exchange_says_what_an_exchange_meets(tilerack, finished):
    def exchange(state):
        action = {"play": "-" + state["racks"][state["to_move"]][0]}
        after = tilerack.game(game=state["game"], action=action)
        assert after["legal"] == state["can_exchange"]
        return after

    counts = range(len(finished["turns"]))
    assert {exchange(tilerack.game(game=finished, play_from=n))["legal"] for n in counts} == {0, 1}
    once = tilerack.game(players=["A"], seed=1, ruleset={"max_exchanges": 1})
    assert not exchange(exchange(once))["legal"]


def test_a_new_game_needs_full_racks_but_a_stored_one_opens(api, tilerack):
    new = {"seed": "x", "ruleset": "wwf-11"}
    refusal = api.refused("/game", players=[*"ABCDEFGH"], **new)
    assert (refusal["code"], refusal["field"]) == ("too_few_tiles", "players")
    stored = tilerack.game(players=[*"ABCDEFG"], **new)["game"] | {"players": [*"ABCDEFGH"]}
    state = tilerack.game(game=stored, action={"bot": 4}, with_gcg=True)
    assert (state["legal"], len(state["racks"][-1])) == (True, 3)
    assert tilerack.game(gcg=state["gcg"])["racks"] == state["racks"]
