"""A view tells a player nothing that they could not know."""

import json
import random
from collections import defaultdict

import pytest

from tests.client import only
from tests.records import RECORD
from tests.whole_games import CHALLENGE_RULES, ENDINGS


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
            # Leftover tiles are turned face up.
            shown = state["over"] and state["ending"]["reason"] in SETTLED and state["racks"]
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
            for seat, view in enumerate(state["views"]):
                views[seat, known[seat]].add(json.dumps(view))
                racks[seat, known[seat]].add(tuple(state["racks"]))
                gained = view["ending"]["adjustments"][:] if view["over"] else [0] * players
                for turn in view["history"]:
                    gained[turn["player"]] += turn["score"]
                assert gained == view["scores"] == state["scores"]
    assert all(len(alike) == 1 for alike in views.values())
    return sum(len(each) > 1 for each in racks.values())


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_games_that_differ_only_in_what_is_hidden_give_the_same_view(tilerack, ending):
    rules = (CHALLENGE_RULES * 3)[ENDINGS.index(ending) :]
    pairs = [count_pairs_alike(tilerack, ending, rules[n], n) for n in range(1, 9)]
    assert sum(pairs) > 100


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
