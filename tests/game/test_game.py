import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.client import codes
from tests.whole_games import ENDINGS, Table, small_game
from tilerack.formats.play import read_exchange, read_play
from tilerack.formats.racks import read_rack
from tilerack.game.game import Game
from tilerack.game.move import PASS, Exchange
from tilerack.game.rack import as_held
from tilerack.game.referee import IllegalPlayError


def game_with(racks, bag="", ruleset="classic", **ending):
    rules = Table(ruleset={"extends": ruleset, "ending": ending}).ruleset
    dealt = Game.deal(rules, len(racks), list.sort)
    held = tuple(read_rack(rack, rules, "rack") for rack in racks)
    return Game(rules, dealt.board, held, dealt.scores, rules.tiles.alphabet.spell(bag))


def take(game, *turns):
    for text in turns:
        tiles = game.ruleset.tiles
        game.push(game.judge(read_exchange(text, tiles) or read_play(text, tiles, None, False, [])))
    return game.outcome()


@pytest.mark.parametrize(
    ("leftovers", "racks", "scores"),
    [
        ("doubled", ["CAT", "QI"], (10 + 22, 0)),
        ("transferred", ["CAT", "QI"], (10 + 11, -11)),
        ("ignored", ["CAT", "QI"], (10, 0)),
        ("doubled", ["CAT", "QI", "X?"], (10 + 19, -11, -8)),
    ],
)
def test_going_out(leftovers, racks, scores):
    outcome = take(game_with(racks, leftovers=leftovers), "8G CAT")
    assert (outcome.reason, outcome.scores, outcome.winners) == ("went_out", scores, [0])


@pytest.mark.parametrize(
    ("ruleset", "turns", "scores"),
    [
        ("classic", ["-", "-A", "-", "pass", "-", "-"], (-5, -2)),
        ("wordfeud", ["-", "-", "-A", "-", "-", "-"], (-6, -2)),
        ("crossplay", ["-"] * 6, (0, 0)),
    ],
)
def test_a_stall(ruleset, turns, scores):
    game = game_with(["CAT", "AA"], "A" * 30, ruleset)
    game.racks = tuple(rack + b"\x40" * (7 - len(rack)) for rack in game.racks)
    assert take(game, *turns[:-1]) is None
    assert take(game, turns[-1])[:2] == ("stalled", scores)
    with pytest.raises(ValueError, match="over"):
        game.push(PASS)


def test_last_turns_go_on_after_a_player_is_out():
    game = game_with(["CAT", "S"], "S", "crossplay")
    assert take(game, "8G CAT", "8G ...S") is None
    assert take(game, "-").reason == "last_turns"


@pytest.mark.parametrize(
    ("ruleset", "bag", "turn", "code"),
    [
        ("classic", "AAAAAA", "-C", "exchange_not_allowed"),
        ("wwf", "A", "-CA", "exchange_not_allowed"),
        ("wwf", "A", "-Q", "not_on_rack"),
        ("wwf", "A", "8G COT", "not_on_rack"),
    ],
)
def test_an_illegal_turn(ruleset, bag, turn, code):
    with pytest.raises(IllegalPlayError) as refusal:
        take(game_with(["CAT", "QI"], bag, ruleset), turn)
    assert refusal.value.code == code


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_random_games_keep_every_tile_and_can_be_taken_back(ending):
    for seed in range(12):
        chance, table = random.Random(seed), small_game(seed, ending)
        game, past = Game.deal(table.ruleset, chance.randint(1, 4), chance.shuffle), []
        while not game.outcome() and len(past) < 60:
            turns = [*table.plays(game)[:3], PASS]
            if len(game.bag) >= max(table.ruleset.exchange_min, 1):
                turns.append(Exchange(game.rack[:1]))
            past.append((replace(game), chance.choice(turns)))
            game.push(past[-1][1])
            tiles = as_held(game.board.tiles) + b"".join(game.racks) + game.bag
            assert Counter(tiles) == Counter(table.ruleset.tiles.full_bag)
        assert sum(game.scores) == sum(getattr(turn, "score", 0) for _, turn in past)
        for before, turn in reversed(past):
            assert (game.pop(), game) == (turn, before)


def test_each_bundled_ruleset_has_its_ending(api):
    endings = {
        "classic-de": [None, 4, "doubled", False],
        "classic-pl": [6, 4, "doubled", False],
        "classic-es": [12, 4, "doubled", False],
        "wwf": [3, None, "transferred", False],
        "wordfeud": [None, 3, "transferred", False],
        "crossplay": [6, None, "ignored", True],
    }
    for name in (each["name"] for each in api.get("/rulesets")["rulesets"]):
        ending = api.get(f"/rulesets/{name}")["ending"]
        expected = endings.get(name) or endings.get(name.split("-")[0], [6, None, "doubled", False])
        assert list(ending.values())[:4] == expected, name
    assert api.get("/rulesets/wwf")["exchange_min"] == 1


@pytest.mark.parametrize(("operand", "limit"), [("6", 6), ("4", 4), ("0", None), ("many", 6)])
def test_a_cgp_sets_the_scoreless_turns(api, operand, limit):
    answer = api.post("/solve", cgp=f"{'15/' * 14}15 CAT/ 0/0 0 mcnz {operand};", limit=1)
    assert Table(ruleset=answer["after"]["ruleset"]).ruleset.ending.scoreless_turns == limit
    assert (answer["ruleset"] == "classic") == (limit == 6)
    assert codes(answer) == ["unreadable_operation"] * (operand == "many")
