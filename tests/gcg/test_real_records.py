"""Records as people and other programs write them, and ours as other programs must read them."""

import re

import pytest

from tests.client import codes, only
from tests.whole_games import CHALLENGE_RULES, between_bots
from tilerack import Tilerack
from tilerack.cli import main

PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n"
CRATE = ">ann: ACDEIRT 8D CRATE +20 20\n"
# What Macondo and MAGPIE have a line for.
PRAGMAS = "player[12] \\S+|title|description|note|rack[12]|lexicon|character-encoding"
ACCEPTED = re.compile(
    rf"#({PRAGMAS}|tile-distribution|board-layout) \S.*"
    r"|>\S+: (\S+ (\w+ \S+ \+\d+|-\S* \+0|-- -\d+)|\S* \(challenge\) \+\d+) \d+"
    r"|>\S+: ( \(\S+\) \+\d+|\S+ \(\S+\) -\d+| \(time\) -\d+) -?\d+"
)


@pytest.fixture
def load(api):
    return lambda text, **fields: api.post("/game", gcg=PLAYERS + text, **fields)


def test_a_long_run_of_separators_is_answered(api):
    assert api.refused("/game", gcg=f"{PLAYERS}>{' ' * 400_000}x")["code"] == "invalid_gcg"
    assert api.post("/game", gcg=PLAYERS + "\r" * 400_000 + CRATE)["scores"] == [20, 0]


def test_a_stall_counts_both_players_tiles(load):
    passes = ">ann: QZAEIOU - +0 0\n>bob: QZJXKWV - +0 0\n".replace("bob: QZ", "bob: FH") * 3
    state = load(passes + ">ann: QZAEIOU (QZAEIOU) -25 -25")
    assert (state["scores"], state["winners"]) == ([-25, -37], [0])
    assert codes(state) == ["leftovers_added"]
    assert state["ending"]["adjustments"] == [0, -37]


def test_going_out_counts_the_leftovers_though_the_record_does_not(api, tilerack):
    state = between_bots(tilerack, (8, 8), "out")
    lines = tilerack.game(game=state["game"], with_gcg=True)["gcg"].splitlines()
    record = "\n".join(line for line in lines[:-1] if "tilerack" not in line)
    loaded = api.post("/game", gcg=record)
    assert (loaded["scores"], loaded["ending"]) == (state["scores"], state["ending"])
    assert codes(loaded) == ["leftovers_added"]


@pytest.mark.parametrize("rack", ["UNKNOWN", "???????"])
def test_a_rack_that_is_not_known(load, rack):
    state = load(f"{CRATE}>ann: {rack} (challenge) +5 25")
    assert (state["scores"], state["racks"], codes(state)) == ([25, 0], ["DI", ""], [])


@pytest.mark.parametrize("rack", ["AEIOUUV", "ACDEIRTS", "ACDEIRTSTUVW"])
def test_an_impossible_rack_counts_as_unknown(api, load, rack):
    state = load(text := CRATE.replace("ACDEIRT", rack))
    assert (state["scores"], state["racks"], codes(state)) == ([20, 0], ["", ""], ["wrong_rack"])
    assert state["warnings"][0]["detail"].startswith("Line 3:")
    assert api.post("/review", gcg=PLAYERS + text)["players"][0]["missed_bingos"] == 0


@pytest.mark.parametrize("points", [" +20", ""])
def test_a_record_with_no_totals(load, points):
    state = load(f">ann: ACDEIRT 8D CRATE{points}\n>bob: EHLOSUY -UY")
    assert (state["scores"], codes(state)) == ([20, 0], [])


def test_incomplete_gives_the_movers_rack(load):
    assert load(f"{CRATE}#incomplete EHLOSUY")["racks"] == ["DI", "EHLOSUY"]


def test_players_with_one_nickname_go_in_turn(api):
    text = f"{PLAYERS}{CRATE}>bob: S 8D .....S +8 8\n>bob:  (challenge) +5 13\n>ann: D -D +0 20"
    assert api.post("/game", gcg=text.replace("bob", "ann"))["scores"] == [20, 13]


def test_a_last_rack_with_tiles_that_are_not_left(load):
    state = load(f"{CRATE}#rack2 QQZ", seed=1, action={"bot": 8})
    assert (codes(state), state["legal"]) == (["wrong_rack", "racks_dealt"], True)


def test_a_last_rack_with_more_tiles_than_are_left(api, tilerack):
    game = between_bots(tilerack, (8, 8), "out")["game"]
    record = tilerack.game(game=game | {"turns": game["turns"][:-1]}, with_gcg=True)["gcg"]
    record = "".join(line for line in record.splitlines(True) if "rack" not in line)
    state = api.post(
        "/game", gcg=record + "#rack1 AEIOUST\n#rack2 AEIOUST", seed=1, action={"bot": 8}
    )
    assert "wrong_rack" in codes(state)
    assert state["legal"]


def test_a_record_in_other_tiles_gets_one_message(api):
    problem = api.refused("/game", gcg=PLAYERS + ">ann: ĆĘIKPST 8D STĘPIĆ +46 46")
    assert "have no Ć or Ę" in problem["detail"]
    assert "classic-pl" in problem["detail"]


def test_an_encoding_that_is_not_for_text(tmp_path, capsys):
    (tmp_path / "a.gcg").write_text(f"#character-encoding punycode\n{PLAYERS}{CRATE}")
    assert main(["review", str(tmp_path / "a.gcg")]) == 1
    assert "'punycode' is not a text encoding" in capsys.readouterr().err


def test_a_game_with_no_bag_and_one_long_name_loads_as_it_was(api):
    ruleset = {"extends": "crossplay", "blanks": 0}
    ruleset["tiles"] = [{"letter": "A", "count": 14, "value": 1}]
    state = api.post("/game", players=["x" * 200] * 2, seed=1, ruleset=ruleset, wordlist=only("aa"))
    for play in "8H AA", "-":
        state = api.post("/game", game=state["game"], action={"play": play}, with_gcg=True)
    loaded = api.post("/game", gcg=state["gcg"])
    assert state["ending"]["reason"] == "last_turns"
    assert (loaded["ending"], loaded["game"]["players"]) == (state["ending"], ["x" * 200] * 2)


@pytest.mark.parametrize("rule", CHALLENGE_RULES)
def test_every_exported_line_is_one_that_other_programs_have(tilerack, rule):
    state = tilerack.game(players=["Bot 8"] * 2, seed=rule, challenge_rule=rule)
    phony = {"play": "8H " + state["racks"][0].replace("?", "")[:5]}
    challenge, bot, penalty = {"challenge": True}, {"bot": 8}, {"penalty": 70, "player": 1}
    for action in [phony, challenge, {"play": "-"}, bot, challenge, penalty, *[bot] * 30, penalty]:
        state = tilerack.game(game=state["game"], action=action, with_gcg=True)
        lines = state["gcg"].splitlines()
        assert [line for line in lines if not ACCEPTED.fullmatch(line)] == []
        assert sum(line.startswith("#rack") for line in lines) == (not state["over"])
    assert state["over"]
    assert lines[1:3] == ["#player1 Bot_8 Bot 8", "#player2 Bot_82 Bot 8 2"]
    assert "#lexicon" not in state["gcg"]


def test_tiles_that_are_not_english_are_always_named(tmp_path):
    (tmp_path / "mine.txt").write_text("año\nchorro")
    (tmp_path / "mine.toml").write_text('language = "es"')
    state = Tilerack(wordlists=tmp_path).game(players=["A"], seed=1, wordlist="mine", with_gcg=True)
    assert "\n#tile-distribution spanish\n" in state["gcg"]
    assert " ld spanish;" in state["cgp"]
