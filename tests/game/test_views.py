"""A view or an error tells a player nothing that they could not know."""

import json
import random
from collections import defaultdict
from itertools import combinations, count, product

import pytest

from tests.client import only
from tests.records import RECORD
from tests.whole_games import CHALLENGE_RULES, ENDINGS, endings
from tilerack import TilerackError


def nearly_all_alike(players, ending):
    """With so few odd tiles, games from different seeds often look the same from one seat."""
    counts = {"A": 2 * players + 4, "X": 1, "Y": 1}
    tiles = [{"letter": c, "count": n, "value": ord(c) % 10} for c, n in counts.items()]
    ruleset = {"layout": ["." * 24] * 3, "start": {"row": 1, "col": 0}, "tiles": tiles, "blanks": 0}
    ruleset |= {"rack_size": 2, "bingo": {}, "exchange_min": 2, "ending": ending}
    return {"ruleset": ruleset, "wordlist": only(*("a" * n for n in range(2, 24) if n % 5))}


def scripted_action(state, chance):
    """Only the tiles of an exchange depend on what is hidden."""
    run, anyone = state["board"][1].count("A"), chance.randrange(len(state["racks"]))
    return chance.choices(
        [
            {"play": "2A " + "A" * max(run + chance.randint(1, 2), 2)},
            {"play": "-" + state["racks"][state["to_move"]]},
            {"play": "-"},
            {"challenge": True},
            {"resign": True, "player": anyone},
            {"timeout": True},
            {"penalty": 3, "player": anyone},
        ],
        [12, 3, 1, 3, 0.2, 0.2, 0.5],
    )[0]


def refusal(tilerack, game, action):
    try:
        return tilerack.game(game=game, action=action).get("reason")
    except TilerackError as error:
        return error.detail


def states_and_knowledge(tilerack, new, script):
    """After each action: the answer, and all that each player and an onlooker have seen."""
    state, chance = tilerack.game(**new), random.Random(script)
    known = [[rack] for rack in [*state["racks"], None]]
    for _ in range(24):
        action, mover = scripted_action(state, chance), state["to_move"]
        state = tilerack.game(game=state["game"], action=action, with_views=True)
        if state["legal"]:
            is_exchange = action.get("play", " ")[0] == "-"
            public = {"exchanged": len(action["play"]) - 1} if is_exchange else action
            for seat, rack in enumerate([*state["racks"], None]):
                known[seat].append([action if seat == mover else public, rack])
            # Leftover tiles are turned face up, once no challenge can bring them back.
            is_final = state["over"] and refusal(tilerack, state["game"], {"challenge": True})
            shown = is_final and state["ending"]["reason"] in SETTLED and state["racks"]
            is_counted = new["ruleset"]["ending"].get("leftovers") != "ignored"
            yield state, [json.dumps([each, is_counted and shown]) for each in known]


SETTLED = ("went_out", "stalled", "last_turns")


def count_pairs_alike(tilerack, ending, rule, players, seeds=4):
    """Of games whose racks differ, and which are the same to some viewer."""
    new = {"players": [*"ABCDEFGH"[:players]], "challenge_rule": rule}
    new |= nearly_all_alike(players, ending)
    views, racks = defaultdict(set), defaultdict(set)
    for seed in range(seeds):
        script = f"{ending} {rule} {players}"
        for state, known in states_and_knowledge(tilerack, new | {"seed": seed}, script):
            # One player asks for tiles that they may not have, in their turn or out of it.
            taken = len(state["game"]["turns"])
            probe = {"player": taken % players, "play": ("-X", "2A XY", "2A xa")[taken % 3]}
            for seat, view in enumerate(state["views"]):
                asks = seat == probe["player"] and taken % 5 == 0
                told = asks and refusal(tilerack, state["game"], probe)
                views[seat, known[seat]].add(json.dumps([view, told]))
                racks[seat, known[seat]].add(tuple(state["racks"]))
                gained = view["ending"]["adjustments"][:] if view["over"] else [0] * players
                for turn in view["history"]:
                    gained[turn["player"]] += turn["score"]
                assert gained == view["scores"]
                assert gained == state["scores"] or view["over"] != state["over"]
    assert all(len(alike) == 1 for alike in views.values())
    return sum(len(each) > 1 for each in racks.values())


@pytest.mark.parametrize("ending", endings(1, 5))
def test_games_that_differ_only_in_what_is_hidden_give_the_same_view(tilerack, ending):
    rules = (CHALLENGE_RULES * 3)[ENDINGS.index(ending) :]
    pairs = [count_pairs_alike(tilerack, ending, rules[n], n) for n in range(1, 9)]
    assert sum(pairs) > 100


def gone_out(tilerack, word, players, rule, ending=None, seed=0):
    """The bag is empty from the start, and the first player lays all three tiles."""
    tiles = [{"letter": c, "count": n, "value": ord(c) % 10} for c, n in (("X", 1), ("Y", 1))]
    tiles.append({"letter": "A", "count": 3 * players - 2, "value": 1})
    ruleset = {"tiles": tiles, "blanks": 0, "rack_size": 3, "bingo": {}, "ending": ending or {}}
    new = {"players": [*"ABCDEFGH"[:players]], "challenge_rule": rule, "ruleset": ruleset}
    new |= {"wordlist": only(word), "action": {"play": "8H AAA"}, "with_views": True}
    states = (tilerack.game(**new, seed=f"{seed} {n}") for n in count())
    return next(state for state in states if state["legal"])


@pytest.mark.parametrize("players", range(2, 9))
def test_a_last_play_that_may_be_challenged_shows_no_rack(tilerack, players):
    for ending, rule in zip(ENDINGS, (CHALLENGE_RULES[1:] * 4)[players:], strict=False):
        states = [gone_out(tilerack, "aa", players, rule, ending, seed) for seed in range(3)]
        for one, other in combinations(states, 2):
            for seen, alike in zip(one["views"], other["views"], strict=True):
                assert seen == alike or seen["rack"] != alike["rack"]


@pytest.mark.parametrize(
    "deed", [{"play": "pass"}, {"timeout": True}, {"bot": 5}, {"challenge": True}], ids=str
)
def test_the_ending_is_shown_once_the_last_play_stands(api, tilerack, deed):
    before = gone_out(tilerack, "aaa", 3, "single")
    assert [before["views"][1][name] for name in ("over", "winners", "ending", "scores")] == [
        *[False, [], None],
        [6, 0, 0],
    ]
    for player, play, code in (1, "9H A", "game_over"), (2, "-", "not_your_turn"):
        assert refusal(tilerack, before["game"], {"player": player, "play": play})["code"] == code
    after = api.post("/game", game=before["game"], action=deed, with_gcg=True)
    for source in "game", "gcg":
        state = api.post("/game", **{source: after[source]}, with_views=True)
        assert refusal(tilerack, state["game"], {"challenge": True})["code"] == "no_challenge"
        for view, name in product(state["views"], ("over", "winners", "scores")):
            assert view[name] == before[name]
        assert state["views"][-1]["ending"]["leftovers"] == before["racks"]


def test_the_only_rack_that_is_left_is_no_secret(tilerack):
    state = gone_out(tilerack, "aaa", 2, "single")
    assert [view["ending"] for view in state["views"]] == [state["ending"]] * 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda game, turn: game | {"seed": "another"},
        lambda game, turn: game | {"turns": [turn | {"player": 1}]},
        lambda game, turn: game | {"turns": [turn | {"notation": turn["notation"] + "ZZ"}]},
        lambda game, turn: game | {"turns": [turn | {"notation": turn["notation"] + "7"}]},
        lambda game, turn: game | {"imported": True, "racks": [turn["rack"][1:] + "7"]},
        lambda game, turn: (
            game
            | {"imported": True, "turns": [turn | {"recorded": True, "rack": f"[{turn['rack']}"}]}
        ),
    ],
)
def test_a_damaged_game_gets_the_same_error_whatever_its_racks(api, tilerack, damage):
    details = set()
    for seed in range(4):
        state = tilerack.game(players=["A", "B"], seed=seed)
        game = tilerack.game(game=state["game"], action={"play": f"-{state['racks'][0]}"})["game"]
        details.add(api.refused("/game", game=damage(game, game["turns"][0]))["detail"])
    assert len(details) == 1


@pytest.mark.parametrize(
    "line",
    [
        *["a: {} - +0 0", ">{} -", ">a: {} what", ">a: {} (challenge)", ">a: {}7 - +0 0"],
        *[">a: [{} - +0 0", ">a: -{}7 +0 0", ">a: ({}7) +4 4", "#rack1 {}7", "#rack1 [{}]"],
    ],
)
def test_a_damaged_record_gets_the_same_error_whatever_its_racks(api, line):
    one, other = (
        api.refused("/game", gcg=f"#player1 a\n#player2 b\n{line.format(rack)}")
        for rack in ("QUIZ", "VOW")
    )
    assert one == other
    assert one["detail"].startswith("Line 3: ")


def test_a_view_has_its_own_rack_and_exchanges(api):
    state = api.post("/game", players=["A", "B"], seed=1)
    rack = state["racks"][0]
    state = api.post("/game", game=state["game"], action={"play": f"-{rack[:3]}"}, with_views=True)
    own, other, onlooker = state["views"]
    seen = {"player": 0, "type": "exchange", "score": 0, "notation": "-3"}
    assert other["history"] == onlooker["history"] == [seen]
    assert own["history"] == [seen | {"notation": f"-{rack[:3]}", "rack": rack}]
    assert [view["rack"] for view in state["views"]] == [*state["racks"], None]
    assert [sum(view["unseen"].values()) for view in state["views"]] == [93, 93, 100]
    assert (own["turn"], own["rack_sizes"], own["ending"]) == (1, [7, 7], None)


def test_a_view_of_a_record_has_no_notes_and_no_other_rack(api):
    other = RECORD.replace("ACQTUV?", "ACTZZ").replace("DGOQ", "DGOZ").replace("One", "Her Q")
    one, two = (api.post("/game", gcg=text, with_views=True)["views"] for text in (RECORD, other))
    assert one[1:] == two[1:]
    assert one[0] != two[0]


def test_a_game_that_is_sent_as_text_is_not_quoted(api):
    assert "QUIZ" not in api.refused("/game", 400, game='{"racks": ["QUIZ"]}')["detail"]
