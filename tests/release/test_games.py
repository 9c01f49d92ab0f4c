"""Games that release a44d6a9 saved and exported, with what it made of them and of more actions."""

import gzip
import json
from pathlib import Path

import pytest

from tests.records import PINNED

GAMES = json.loads(gzip.decompress(Path(__file__).with_name("a44d6a9-games.json.gz").read_bytes()))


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
