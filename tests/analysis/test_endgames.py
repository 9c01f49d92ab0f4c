"""The endgame solver, held to plain minimax and to `Game`."""

import random

import pytest

from tests import positions
from tests.minimax import Minimax, late_game, request_for
from tests.whole_games import ENDINGS, Table, by_equity_until, real_request, take
from tilerack.analysis.endgame.deepening import solve_endgame
from tilerack.analysis.playouts.question import Question
from tilerack.game.constants import BLANK
from tilerack.game.game import notation_of
from tilerack.game.view import PlayerView


def check_line(game, move):
    mover = game.to_move
    assert move["line"][0] == move["notation"]
    for text in move["line"]:
        take(game, text)
    scores = game.outcome().scores
    assert scores[mover] - scores[1 - mover] == move["spread"]
    assert move["win"] == (move["spread"] > 0) + (move["spread"] == 0) / 2
    for _ in move["line"]:
        game.pop()


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_small_endgames_match_minimax(tilerack, ending):
    solved = 0
    for seed in range(1000 * ENDINGS.index(ending), 1000 * ENDINGS.index(ending) + 70):
        table, game = late_game(seed, ending, in_bag=0)
        if not game or len(table.plays(game)) > 25:
            continue
        spreads, limit = Minimax(table).spreads(game), random.Random(seed).choice([1, 3, 1000])
        plays = ["pass", *random.Random(seed).sample(sorted(spreads), min(len(spreads), 3))]
        answer = tilerack.analyze(**request_for(table, game), limit=limit, plays=plays)
        assert (answer["method"], answer["proven"]) == ("endgame", True)
        for move in answer["moves"] + answer["plays"]:
            assert move["spread"] == spreads[move["notation"]], seed
            check_line(game, move)
        passing = spreads.pop("-")
        best = sorted(spreads.values(), reverse=True)
        best = [passing, *best] if not best or passing > best[0] else best
        assert [move["spread"] for move in answer["moves"]] == best[:limit], seed
        assert [move["notation"] for move in answer["plays"]] == ["-", *plays[1:]]
        solved += len(best) > 1
    assert solved >= 8


@pytest.mark.parametrize("ruleset", ["classic", "wwf", "crossplay"])
def test_short_endgames_on_real_boards_match_minimax(environment, ruleset):
    table = Table(ruleset=ruleset, wordlist="common")
    for seed in range(3):
        game = by_equity_until(table, seed, in_bag=0)
        game.racks = tuple(rack.replace(bytes([BLANK]), b"")[-2:] for rack in game.racks)
        spreads = Minimax(table).spreads(game)
        question = Question(
            table.pairing, PlayerView.of_mover(game), table.budget, 1000, limit=1000
        )
        findings = solve_endgame(question)
        found = {
            notation_of(m.move.turn(game.board), table.ruleset.tiles): m.spread
            for m in findings.moves
        }
        assert findings.is_proven
        assert found.items() <= spreads.items()
        assert spreads.keys() - found.keys() <= {"-"}
        assert findings.moves[0].spread == max(spreads.values())


def test_against_a_stuck_tile_the_rack_is_played_a_little_at_a_time(tilerack):
    known = positions.load("hard")[0]
    best = tilerack.analyze(**known["request"] | {"effort": 100})["moves"][0]
    assert best["spread"] >= known["least_spread"]


@pytest.mark.parametrize("ruleset", ["classic", "wwf", "crossplay", "super"])
def test_too_little_effort_still_gives_real_lines_in_order(tilerack, ruleset):
    table, unproven = Table(ruleset=ruleset), 0
    for seed in range(8):
        game = by_equity_until(table, seed, in_bag=0)
        answer = tilerack.analyze(**real_request(game, effort=1 + seed, limit=4))
        spreads = [move["spread"] for move in answer["moves"]]
        assert spreads == sorted(spreads, reverse=True)
        assert len({move["notation"] for move in answer["moves"]}) == 4
        for move in answer["moves"]:
            check_line(game, move)
        unproven += not answer["proven"]
    assert unproven
