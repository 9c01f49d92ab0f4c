"""Games that releases saved and exported, with what they made of them and of more actions."""

import gzip
import json
from pathlib import Path

import pytest

from tests.records import PINNED
from tilerack import Tilerack


def stored_by(release):
    path = Path(__file__).with_name(f"{release}-games.json.gz")
    return json.loads(gzip.decompress(path.read_bytes()))


GAMES, LATER_GAMES = stored_by("a44d6a9"), stored_by("d2e1d2d")


def test_a_saved_game_comes_back_unchanged(api):
    state = api.post("/game", game=PINNED["game"])
    assert {name: state[name] for name in PINNED} == PINNED


@pytest.mark.parametrize(("field", "opened"), [("game", "state"), ("gcg", "loaded")])
def test_a_game_of_version_1_opens_whole_and_goes_on_under_its_rules(tilerack, field, opened):
    for case in GAMES:
        state = tilerack.game(**{field: case[field]}, with_gcg=True)
        assert {name: state[name] for name in case[opened]} == case[opened]
        assert state["game"]["version"] == tilerack.game(gcg=state["gcg"])["game"]["version"] == 1
        for action in case["actions"]:
            state = tilerack.game(game=state["game"], action=action)
        after = case["after"] if case["actions"] else case[opened]
        assert {name: state[name] for name in after} == after


@pytest.mark.parametrize("field", ["game", "gcg"])
@pytest.mark.parametrize("name", LATER_GAMES)
def test_a_game_of_version_2_keeps_its_list_its_words_and_its_draws(api, name, field):
    case = LATER_GAMES[name]
    state = api.post("/game", **{field: case[field]})
    assert state | case[f"{field} opened"] == state
    assert field == "gcg" or state["game"] == case["game"]
    for action in case["actions"]:
        whole_rack = {"play": "-" + state["racks"][state["to_move"]]}
        state = api.post(
            "/game", game=state["game"], action=whole_rack if action == "exchange" else action
        )
    assert state | case[f"{field} after"] == state


def test_a_game_that_removed_text_which_is_no_word_goes_on(api):
    wordlist = {"base": "modern", "remove": ["quiz,", "", "cat"]}
    assert api.refused("/game", players=["A"], seed=1, wordlist=wordlist)["field"] == "wordlist"
    stored = api.post("/game", players=["A"], seed=1)["game"] | {"wordlist": wordlist}
    assert api.post("/game", game=stored, action={"bot": 8})["game"]["wordlist"]["remove"] == [
        "cat"
    ]


def test_a_record_keeps_the_english_tiles_that_an_officially_named_list_had(tmp_path):
    (tmp_path / "ods9.txt").write_text("wagon\n")
    tilerack = Tilerack(wordlists=tmp_path)
    stored = '#player1 a A\n#player2 b B\n#description #tilerack-wordlist "ods9"\n'
    assert tilerack.game(gcg=stored)["ruleset"] == "classic"
    new = tilerack.game(players=["A", "B"], seed=1, wordlist="ods9", with_gcg=True)
    assert tilerack.game(gcg=new["gcg"])["ruleset"] == new["ruleset"] == "classic-fr"
