"""`/analyze` of a game: what the mover could know, and what the opponent's turn tells."""

from collections import Counter
from statistics import mean

import pytest

from tests.client import codes
from tests.whole_games import Table, between_bots
from tilerack.analysis.playouts.deals import Deals
from tilerack.cli import main
from tilerack.game.view import PlayerView

PLAYERS = "#player1 ann\n#player2 bob\n"


@pytest.fixture(scope="module")
def game(tilerack):
    return between_bots(tilerack, (8, 8), "inference")["game"]


def after(tilerack, lines, rack="AEIOUNT", **fields):
    return tilerack.analyze(gcg=f"{PLAYERS}{lines}\n#rack2 {rack}", **{"effort": 20} | fields)


def test_a_tile_that_would_have_scored_more_was_not_kept(tilerack):
    kept = after(tilerack, ">ann: 8D QUART +48 48")["opponent"]["kept"]
    assert kept["Z"] < kept["J"] / 10
    assert min(kept.values()) > 0


def test_an_exchange_keeps_good_tiles(tilerack):
    opponent = after(tilerack, ">ann: -5")["opponent"]
    assert opponent["kept"]["S"] > 4 * opponent["kept"]["V"]
    assert {len(each["leave"]) for each in opponent["leaves"]} == {2}
    chances = [each["chance"] for each in opponent["leaves"]]
    assert chances == sorted(chances, reverse=True)


def test_a_bingo_keeps_nothing_and_a_pass_tells_nothing(tilerack):
    opponent = after(tilerack, ">ann: 8D RETAINS +66 66")["opponent"]
    assert ({*opponent["kept"].values()}, opponent["leaves"]) == ({0}, [{"leave": "", "chance": 1}])
    assert "opponent" not in after(tilerack, ">ann: - +0 0")


def test_the_leave_gets_more_chance_than_a_draw_would_give_it(tilerack, game):
    odds = []
    for number, turn in enumerate(game["turns"][:18]):
        leave = tilerack.game(game=game | {"turns": game["turns"][:number]}, action={"bot": 8})
        answer = tilerack.analyze(game=game, turn=number + 1, effort=1, limit=1)
        kept, held = answer["opponent"]["kept"], {*leave["last"]["leave"]}
        assert leave["last"]["notation"] == turn["notation"]
        odds += [kept[tile] / mean(kept.values()) for tile in held]
    assert min(odds) > 0
    assert mean(odds) > 1.6


def test_only_what_the_mover_could_know_is_used(tilerack):
    answers = [
        after(tilerack, f">ann: {rack} 8D QUART +48 48\n#rack1 {now}")
        for rack, now in (("QUARTS?", "S?EEIRT"), ("QUARTVV", "VVWWUUI"), ("", ""))
    ]
    assert answers[0] == answers[1] == answers[2]


def test_a_turn_is_the_game_before_it(tilerack, game):
    for number in 0, 5, len(game["turns"]) - 1:
        then = game | {"turns": game["turns"][:number]}
        state = tilerack.game(game=then, with_gcg=True)
        answer = tilerack.analyze(game=game, turn=number, effort=5)
        assert answer == tilerack.analyze(game=then, effort=5)
        assert answer["moves"] == tilerack.analyze(gcg=state["gcg"], effort=5)["moves"]
        if not number or not state["bag"]:
            assert answer["moves"] == tilerack.analyze(cgp=state["cgp"], effort=5)["moves"]


def test_a_play_taken_back_shows_its_tiles(tilerack):
    shown = ">ann: 8D RETAINz +64 64\n>ann: -- -64 0"
    known = after(tilerack, shown)["moves"]
    assert (
        known
        == tilerack.analyze(rack="AEIOUNT", opponent_rack="RETAIN?", scoreless_turns=1, effort=20)[
            "moves"
        ]
    )
    later = after(tilerack, f"{shown}\n>bob: - +0 0\n>ann: 8G TAN +6 6")["opponent"]
    assert later["leaves"] == [{"leave": "EIR?", "chance": 1}]
    assert {tile for tile, chance in later["kept"].items() if chance} == {*"EIR?"}


@pytest.mark.parametrize("in_bag", [1, 2, 5, 40])
def test_deals_follow_the_leaves(in_bag):
    """Beside the chances that a plain count of the racks gives."""
    hidden, leaves = bytes([1, 1, 2, 3, *[4] * (3 + in_bag)]), {b"\1\2": 0.6, b"\3": 0.3, b"": 0.1}
    deals = Deals(PlayerView(Table().ruleset, None, b"", b"", hidden, in_bag), 5, leaves)
    made = deals.between(0, deals.size if deals.is_complete else 4000)
    assert all(bytes(sorted(deal)) == hidden for deal in made)
    for tile in 1, 2, 3:
        expected = 0
        for leave, chance in leaves.items():
            rest = Counter(hidden) - Counter(leave)
            drawn = (7 - len(leave)) * rest[tile] / rest.total()
            expected += chance * (leave.count(tile) + drawn)
        held = mean(deals.weight(deal) * deal[in_bag:].count(tile) for deal in made)
        assert held == pytest.approx(expected, abs=1e-9 if deals.is_complete else 0.03)


def test_the_analysis_deals_what_was_inferred(tilerack):
    """After so small an exchange, the opponent is likely to have a good rack."""
    told = after(tilerack, ">ann: -1", effort=100)["moves"][0]
    blind = after(tilerack, ">ann: -7", effort=100)["moves"][0]
    assert told["spread"] < blind["spread"] - 5


@pytest.mark.parametrize(
    ("fields", "status", "code", "field"),
    [
        ({"turn": 999}, 400, "invalid_request", "turn"),
        ({}, 422, "game_over", "turn"),
        ({"turn": 2, "bag": 3}, 400, "invalid_request", "bag"),
        ({"turn": 2, "gcg": PLAYERS}, 400, "invalid_request", "game"),
        ({"turn": 2, "opponent_rack": "ZZ"}, 422, "not_unseen", "opponent_rack"),
        ({"game": None, "turn": 2, "rack": "A"}, 400, "invalid_request", "game"),
        ({"game": None, "gcg": PLAYERS}, 422, "no_rack", "rack"),
        ({"game": None, "gcg": PLAYERS + "#player3 c"}, 422, "not_two_players", "game"),
    ],
)
def test_refusals(api, game, fields, status, code, field):
    request = {name: value for name, value in ({"game": game} | fields).items() if value}
    problem = api.refused("/analyze", status, **request)
    assert (problem["code"], problem["field"]) == (code, field)


def test_an_endgame_needs_the_whole_rack(api, game):
    last = len(game["turns"]) - 2
    rack = game["turns"][last]["rack"]
    assert api.post("/analyze", game=game, turn=last, effort=1)["method"] == "endgame"
    assert api.refused("/analyze", game=game, turn=last, rack=rack[1:])["code"] == "no_rack"


@pytest.mark.parametrize("told", ["ZXJKVVW", "XJKVVW"])
def test_no_leave_is_listed_that_cannot_be_on_the_rack(tilerack, told):
    leaves = after(tilerack, ">ann: 8D QUART +48 48", opponent_rack=told)["opponent"]["leaves"]
    assert leaves
    assert all((Counter(each["leave"]) - Counter(told)).total() <= 7 - len(told) for each in leaves)


def test_a_rack_that_a_record_does_not_tell_may_be_given(api):
    answer = api.post("/analyze", gcg=PLAYERS + ">ann: 8D QUART +48 48", rack="ZA", effort=1)
    assert (answer["moves"][0]["score"] > 20, codes(answer)) == (True, ["short_rack"])


def test_the_command_takes_a_record(tmp_path, capsys):
    (tmp_path / "a.gcg").write_text(f"{PLAYERS}>ann: 8D QUART +48 48\n>bob: AEIOUNZ -O")
    assert main(["analyze", "--gcg", str(tmp_path / "a.gcg"), "--turn", "1", "--effort", "5"]) == 0
    printed = capsys.readouterr().out
    assert "Q  U  A  R  T" in printed
    assert "The opponent most likely kept: " in printed
