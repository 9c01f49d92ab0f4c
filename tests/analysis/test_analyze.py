"""What `/analyze` reads, refuses and answers."""

from itertools import pairwise

import pytest

from tests.client import CAT, Client, codes, only
from tests.whole_games import Table, by_equity_until, real_request
from tilerack.formats.cgp import write_cgp

OPENING = {"board": CAT, "rack": "EINORSV", "effort": 10}
CAT_CGP = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


def late(in_bag, ruleset="classic", **fields):
    games = (by_equity_until(Table(ruleset=ruleset), seed, in_bag) for seed in range(100))
    game = next(game for game in games if len(game.bag) == in_bag)
    return game, real_request(game, effort=10) | fields


@pytest.mark.parametrize(
    ("in_bag", "method"),
    [(0, "endgame"), (1, "pre_endgame"), (7, "pre_endgame"), (8, "simulation")],
)
def test_moves_are_as_solve_gives_them_and_the_same_every_time(api, in_bag, method):
    _, request = late(in_bag)
    answer = api.post("/analyze", **request)
    assert (answer["method"], len(answer["moves"])) == (method, 5)
    assert answer == Client().post("/analyze", **request)
    position = {name: request[name] for name in ("board", "rack")}
    solved = {move["notation"]: move for move in api.moves(**position, rank_by="equity")}
    for move in answer["moves"]:
        assert move | {"equity": 0} == move | solved[move["notation"]] | {"equity": 0}
        assert solved[move["notation"]].keys() - move.keys() == {"equity"}
    wins = [move["win"] for move in answer["moves"]]
    assert all(one > other - 0.005 for one, other in pairwise(wins))
    checked = api.post("/check", **position, play=answer["moves"][0]["notation"])
    assert answer["after"] == checked["after"]


def test_a_seed_changes_the_deals(api):
    first, second, again = (api.post("/analyze", **OPENING, seed=seed) for seed in (1, 2, "1"))
    assert first == again != second


def test_plays_come_back_in_order_in_any_form(api):
    best = api.post("/analyze", **OPENING)["moves"][0]
    tiles = {"tiles": [{"row": 7, "col": 9, "letter": "S"}]}
    word = {"word": "CATS", "row": 7, "col": 6, "direction": "across"}
    plays = ["pass", tiles, "-vo", word, best["notation"], "8G CATV"]
    answer = api.post("/analyze", **OPENING, plays=plays)
    notations = ["-", "8G (CAT)S", "-OV", "8G (CAT)S", best["notation"], "8G (CAT)V"]
    assert [move["notation"] for move in answer["plays"]] == notations
    assert answer["plays"][4] == answer["moves"][0] == best
    assert all(move["win"] < best["win"] for move in answer["plays"][:4])
    assert codes(answer) == ["not_words"]


def test_a_cgp_brings_its_scores_its_stall_and_its_second_rack(api):
    game, request = late(0, scores=[400, 390], scoreless_turns=5, plays=["-"])
    tiles = game.ruleset.tiles
    tail = f"/{tiles.write(game.racks[1 - game.to_move])} 400/390 5"
    answer = api.post(
        "/analyze", cgp=write_cgp(game.board, game.rack, tiles, tail), effort=10, plays=["-"]
    )
    assert answer == api.post("/analyze", **request)
    held = game.held()
    assert answer["plays"][0]["line"] == ["-"]
    assert answer["plays"][0]["spread"] == 10 - held[game.to_move] + held[1 - game.to_move]


def test_an_endgame_needs_no_leave_values(api):
    tiles = [{"letter": letter, "count": 9, "value": 1} for letter in "AKLOTŻ"]
    puzzle = {"ruleset": {"tiles": tiles, "vowels": ["A"]}, "wordlist": only("kot", "żal")}
    puzzle["rack"] = "ŻAL"
    answer = api.post("/analyze", **puzzle, bag=0, opponent_rack="KOT")
    assert (answer["proven"], answer["moves"][0]["word"]) == (True, "ŻAL")
    assert api.refused("/analyze", **puzzle)["code"] == "no_leave_values"


@pytest.mark.parametrize("in_bag", [0, 2, 40])
def test_with_no_move_there_is_a_pass(api, in_bag):
    stuck = {"rack": "V", "opponent_rack": "Q", "ruleset": {"exchange_min": 50}, "bag": in_bag}
    answer = api.post("/analyze", **stuck, effort=5)
    assert [(move["type"], move["notation"]) for move in answer["moves"]] == [("pass", "-")]
    assert answer["after"]["rack"] == "V"


def test_whose_last_turn_it_is(api):
    _, request = late(0, "crossplay", limit=1)
    lines = {
        n: api.post("/analyze", **request | {"turns_left": n})["moves"][0]["line"] for n in (1, 2)
    }
    assert [len(lines[1]), len(lines[2])] == [1, 2]
    del request["turns_left"]
    assumed = api.post("/analyze", **request)
    assert (assumed["moves"][0]["line"], codes(assumed)) == (lines[2], ["turns_left_assumed"])
    assert api.post("/analyze", **request, scoreless_turns=1)["moves"][0]["line"] == lines[1]


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"opponent_rack": "QQ"}, "not_unseen", "opponent_rack"),
        ({"opponent_rack": "VV"}, "not_unseen", "opponent_rack"),
        ({"opponent_rack": "AAAAAAAA"}, "rack_too_long", "opponent_rack"),
        ({"bag": 84}, "not_unseen", "bag"),
        ({"bag": 0}, "no_rack", "opponent_rack"),
        ({"effort": 1500}, "over_budget", "effort"),
        ({"scoreless_turns": 6}, "game_over", None),
        ({"rack": ""}, "game_over", None),
        ({"plays": ["-", "1A ON"]}, "illegal_play", "plays[1]"),
        ({"plays": ["-Q"]}, "illegal_play", "plays[0]"),
        ({"plays": ["-V"], "bag": 3}, "illegal_play", "plays[0]"),
        ({"plays": ["CATS"]}, "invalid_play", "plays[0]"),
        ({"board": None, "cgp": f"{CAT_CGP} A/B/C 0/0/0 0"}, "invalid_cgp", "cgp"),
        ({"board": None, "cgp": f"{CAT_CGP} A/ 0/{10**20} 0"}, "invalid_cgp", "cgp"),
    ],
)
def test_refusals(api, fields, code, field):
    request = {name: value for name, value in (OPENING | fields).items() if value is not None}
    problem = api.refused("/analyze", **request)
    assert (problem["code"], problem.get("field")) == (code, field)


@pytest.mark.parametrize("in_bag", [0, 4, 12])
def test_the_most_effort_that_a_budget_allows_fits_in_it(in_bag):
    api = Client(work_budget=5_000_000)
    _, request = late(in_bag, scores=[0, 15], plays=["-"] * 20)
    detail = api.refused("/analyze", **request | {"effort": 1000})["detail"]
    assert "allows an effort of 71," in detail
    assert len(api.post("/analyze", **request | {"effort": 71})["plays"]) == 20


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({"play": "-vq", "rack": "AQUV"}, {"type": "exchange", "notation": "-QV", "leave": "AU"}),
        ({"play": "-?"}, {"type": "exchange", "exchanged": "?", "leave": None}),
        ({"play": "PASS", "rack": "A", "bag": 0}, {"type": "pass", "notation": "-", "leave": "A"}),
        ({"play": "-Z", "rack": "AQUV"}, "not_on_rack"),
        ({"play": "-AAAAAAAA"}, "not_on_rack"),
        ({"play": "-Q", "rack": "AQUV", "bag": 6}, "exchange_not_allowed"),
    ],
)
def test_check_takes_exchanges_and_passes(api, fields, verdict):
    answer = api.post("/check", board=CAT, **fields)
    if answer["legal"]:
        assert answer["move"].items() >= verdict.items()
        assert answer["after"]["board"] == CAT
    else:
        assert answer["reason"]["code"] == verdict


@pytest.mark.parametrize("in_bag", [1, 2, 5])
def test_near_a_stall_only_the_leader_passes(api, in_bag):
    _, request = late(in_bag, limit=1, plays=["-"])
    behind = api.post("/analyze", **request | {"scores": [0, 40], "scoreless_turns": 4})
    assert behind["moves"][0]["type"] == "play"
    assert behind["plays"][0]["win"] < 0.01
    ahead = api.post("/analyze", **request | {"scores": [40, 0], "scoreless_turns": 5})
    assert ahead["moves"][0]["win"] > 0.99
    assert ahead["plays"][0]["win"] == 1


def test_a_narrow_search_does_not_value_a_pass_above_a_stall(api):
    ruleset = {"rack_size": 12, "bingo": {"12": 50}}
    racks = {"rack": "AEINRSTLODUG", "opponent_rack": "EEAIOSTRNDLB", "bag": 0}
    answer = api.post("/analyze", board=CAT, ruleset=ruleset, **racks, limit=1, plays=["-"])
    assert answer["plays"][0]["spread"] <= 15 - 14


def test_where_exchanges_have_no_limit_the_twelfth_ends_nothing(api):
    request = OPENING | {"ruleset": "wordfeud", "rack": "UUVVIIQ", "scores": [30, 0]}
    assert api.post("/analyze", **request, scoreless_turns=11) == api.post("/analyze", **request)


def test_a_play_that_turns_out_best_is_listed_first_unless_it_is_no_word(api):
    for seed in range(12):
        request = real_request(by_equity_until(Table(), seed, 0), limit=1)
        best = api.post("/analyze", **request)["moves"][0]["notation"]
        answer = api.post("/analyze", **request, effort=1, plays=[best])
        assert answer["moves"][0]["spread"] >= answer["plays"][0]["spread"]
    answer = api.post("/analyze", **OPENING | {"rack": "QZJXKVW"}, plays=["8G (CAT)QZJXKV"])
    assert answer["plays"][0]["win"] > answer["moves"][0]["win"]


def test_an_empty_bag_fills_the_opponents_rack_and_says_so(api):
    game, request = late(0)
    one = game.ruleset.tiles.write(game.racks[1 - game.to_move][:1])
    answer = api.post("/analyze", **request, opponent_rack=one)
    assert codes(answer) == ["opponent_rack_filled"]
    assert answer["moves"] == api.post("/analyze", **request)["moves"]


def test_the_largest_rack_gets_an_answer_at_the_least_effort(api):
    request = {"ruleset": {"rack_size": 16, "bingo": {}}, "rack": "AEINRSTLODUGEMPC", "bag": 3}
    assert api.post("/analyze", board=CAT, **request, effort=1, limit=1)["moves"][0]["tiles"]
