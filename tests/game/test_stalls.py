"""Each ruleset's own rules for stalls and exchanges, and positions that they make doubtful."""

import pytest

from tests.client import codes, only
from tests.whole_games import Table, by_equity_until, real_request

ALL_AS = {"tiles": [{"letter": "A", "count": 90, "value": 1}], "blanks": 0}


def turns_until_over(tilerack, ruleset, turns, players=2, version=2):
    """A `!` is a play that is taken back. None if the game goes on after them all."""
    new = {"players": ["A"] * players, "seed": 1, "challenge_rule": "single"}
    state = tilerack.game(**new, ruleset={"extends": ruleset, **ALL_AS}, wordlist=only("aa"))
    for count, turn in enumerate(turns.split(), 1):
        actions = {"!": [{"play": "8G AAA"}, {"challenge": True}], "AA": [{"play": "8H AA"}]}
        for action in actions.get(turn, [{"play": turn}]):
            state = tilerack.game(game=state["game"] | {"version": version}, action=action)
            if not state["legal"]:
                return state["reason"]["code"]
        if state["over"]:
            return count
    return None


@pytest.mark.parametrize(
    ("ruleset", "turns", "now", "in_version_1"),
    [
        ("wwf", "- - - - - -", None, 3),
        ("wwf", "AA -A -A -A -A", 4, None),
        ("wwf", "AA - ! -A", 4, None),
        ("classic-pl", "-A -A -A -A -A -A -A", "exchange_not_allowed", None),
        ("classic-pl", "! ! ! ! ! ! !", 6, None),
        ("classic-pl", "! ! ! -A ! ! ! ! !", None, None),
        ("classic-es", "- ! - ! -", 4, None),
        ("classic-de", "- ! - ! -", None, None),
    ],
)
def test_when_a_game_stalls(tilerack, ruleset, turns, now, in_version_1):
    assert turns_until_over(tilerack, ruleset, turns) == now
    assert turns_until_over(tilerack, ruleset, turns, version=1) == in_version_1


@pytest.mark.parametrize("players", [1, 2, 3, 8])
def test_a_stall_takes_as_many_rounds_for_any_number_of_players(tilerack, players):
    assert turns_until_over(tilerack, "classic", "- " * 30, players) == 3 * players
    assert turns_until_over(tilerack, "classic", "- " * 30, players, version=1) == 6


@pytest.mark.parametrize("level", [1, 8, 9])
def test_a_bot_with_no_exchanges_left_does_not_exchange(tilerack, level):
    record = "#player1 a\n#player2 b\n>a: -1\n>b: -1\n#rack1 QUVVWWC"
    moves = [
        tilerack.game(gcg=record, ruleset={"max_exchanges": most}, seed=1, action={"bot": level})
        for most in (1, 2)
    ]
    assert moves[0]["legal"]
    assert moves[0]["last"]["type"] != "exchange"
    assert moves[1]["last"]["type"] == "exchange" or level == 1


def test_tiles_missing_from_a_rack_are_not_in_the_bag(api):
    game = next(g for seed in range(50) if len((g := by_equity_until(Table(), seed, 3)).bag) == 3)
    whole = {name: real_request(game)[name] for name in ("board", "rack")}
    short = whole | {"rack": whole["rack"][:2]}
    solved = api.post("/solve", **short, rank_by="equity", limit=1000)
    assert [m["notation"] for m in solved["moves"] if m["type"] == "exchange"] == []
    checked = api.post("/check", **short, play="-" + short["rack"])
    assert checked["reason"]["code"] == "exchange_not_allowed"
    for answer in solved, checked, api.post("/analyze", **short, effort=1):
        assert codes(answer) == ["short_rack"]
    assert codes(api.post("/solve", **whole, rank_by="equity")) == []
    assert codes(api.post("/solve", **short)) == []


def test_tiles_of_another_language_are_warned_of(api):
    assert codes(api.post("/solve", rack="CAT", ruleset="wordfeud")) == []
    assert codes(api.post("/solve", rack="CAT", ruleset="wordfeud-sv")) == ["other_language"]
    assert codes(api.post("/game", players=["A"], seed=1, ruleset="classic-de")) == [
        "other_language"
    ]
