"""Who may act and when, clocks, and the words of a challenge."""

import pytest

from tests.client import codes, only
from tests.whole_games import between_bots

# Every rack is AAAAAAA, and AAA is the only non-word.
ALL_AS = {
    "ruleset": {"tiles": [{"letter": "A", "count": 40, "value": 1}], "blanks": 0},
    "wordlist": only("aa", "aaaa"),
}


@pytest.fixture
def play(api):
    def play(*actions, players="AB", **fields):
        state = api.post("/game", players=[*players], seed=1, **fields)
        for action in actions:
            action = {"play": action} if isinstance(action, str) else action
            state = api.post("/game", game=state["game"], action=action)
        return state

    return play


@pytest.mark.parametrize(
    "deed", [{"play": "-"}, {"bot": 3}, {"timeout": True}, {"challenge": True}], ids=str
)
def test_only_the_player_on_turn_may_act(play, deed):
    before = play({"bot": 8}, challenge_rule="single")
    refused = play({"bot": 8}, deed | {"player": 0}, challenge_rule="single")
    assert (refused["reason"]["code"], refused["game"]) == ("not_your_turn", before["game"])
    assert play({"bot": 8}, deed | {"player": 1}, challenge_rule="single")["legal"]


def test_a_double_tap_does_nothing(play):
    tap = {"play": "-", "turn": 0}
    state = play(tap, tap)
    assert (state["reason"]["code"], len(state["game"]["turns"])) == ("stale_turn", 1)


def test_the_waiting_player_may_resign(play):
    state = play({"resign": True, "player": 1})
    assert (state["winners"], state["ending"]["reason"]) == ([0], "resigned")
    state = play({"resign": True, "player": 1}, "-", players="ABC")
    assert (state["over"], state["to_move"]) == (False, 2)


def test_a_player_out_of_time_loses_though_ahead(play):
    state = play({"bot": 8}, "-", {"timeout": True})
    assert state["winners"] == [1]
    assert state["ending"] == {"reason": "timeout", "adjustments": [0, 0], "leftovers": ["", ""]}


def test_a_penalty_after_the_end_changes_the_winner(api, tilerack):
    state = between_bots(tilerack, (8, 8), "overtime")
    (winner,), lead = state["winners"], abs(state["scores"][0] - state["scores"][1])
    action = {"penalty": lead + 1, "player": winner}
    after = api.post("/game", game=state["game"], action=action, with_gcg=True)
    assert (after["winners"], after["ending"]) == ([1 - winner], state["ending"])
    assert after["gcg"].endswith(f"(time) -{lead + 1} {after['scores'][winner]}\n")
    assert api.post("/game", gcg=after["gcg"])["scores"] == after["scores"]


@pytest.mark.parametrize(
    ("words", "gain"), [(None, 5), (["aa"], 5), (["AA", "aaaa"], 10), (["aa", "AA"], 5)]
)
def test_each_named_word_that_stands_earns_five(play, words, gain):
    moves = "8H AA", "9I AAAA"
    challenge = {"challenge": True} | ({"words": words} if words else {})
    before, after = (
        play(*moves, *more, challenge_rule="five_point", **ALL_AS) for more in ([], [challenge])
    )
    assert after["scores"] == [before["scores"][0], before["scores"][1] + gain]


@pytest.mark.parametrize(("word", "kind"), [("aa", "challenge"), ("aaa", "withdrawal")])
def test_only_the_named_words_are_judged(play, word, kind):
    challenge = {"challenge": True, "words": [word]}
    state = play("8H AA", "9I AAA", challenge, challenge_rule="single", **ALL_AS)
    assert state["last"]["type"] == kind


def test_a_word_that_was_not_made_cannot_be_challenged(play):
    state = play("8H AA", {"challenge": True, "words": ["aaa"]}, challenge_rule="single", **ALL_AS)
    assert state["reason"]["code"] == "no_challenge"


@pytest.mark.parametrize(("word", "winner"), [("AA", 0), ("AAA", 1)])
def test_under_triple_whoever_is_wrong_loses(play, word, winner):
    state = play(f"8H {word}", {"challenge": True}, challenge_rule="triple", **ALL_AS)
    assert (state["winners"], state["ending"]["reason"]) == ([winner], "challenge")


@pytest.mark.parametrize("level", [2, 7, 8, 9])
def test_a_bot_keeps_to_the_vocabulary_that_it_is_given(tilerack, level):
    state, ratings = tilerack.game(players=["A", "B"], seed=2), []
    for _ in range(6):
        state = tilerack.game(game=state["game"], action={"bot": level, "min_rating": 80})
        ratings += [tilerack.word(w["word"])["rating"] for w in state["last"].get("words", [])]
    assert min(ratings) >= 80


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({"player": 0}, "action"),
        ({"play": "-", "resign": True}, "action"),
        ({"penalty": 5}, "action.penalty"),
        ({"play": "-", "words": ["a"]}, "action.words"),
        ({"resign": True, "player": 2}, "action.player"),
    ],
    ids=str,
)
def test_an_action_that_makes_no_sense(api, action, field):
    assert api.refused("/game", 400, players=["A", "B"], seed=1, action=action)["field"] == field


def test_a_bot_warns_when_it_cannot_tell_which_words_are_offensive(play):
    unmarked = {"tiles": [{"letter": "Ж", "count": 40, "value": 1}], "blanks": 0, "language": "ru"}
    state = play({"bot": 3}, ruleset=unmarked, wordlist=only("жж"))
    assert "no_offensive_marks" in codes(state)
    assert codes(play({"bot": 3})) == []
