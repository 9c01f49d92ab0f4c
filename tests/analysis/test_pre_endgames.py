"""Pre-endgames, held to a plain enumeration of the draws."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from statistics import mean

import pytest

from tests import positions
from tests.minimax import Minimax, late_game
from tests.whole_games import ENDINGS, Table, by_equity_until, catalog, real_request
from tilerack.analysis.endgame.candidates import candidates
from tilerack.analysis.endgame.draws import DrawSolver
from tilerack.analysis.endgame.pre_endgame import weigh_draws
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.evaluator.win_model import Gain, WinModel
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Question
from tilerack.game.rack import without
from tilerack.game.view import PlayerView
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable, build_table
from tilerack.moves.packed import Packed

NO_VALUES = LeaveTable(memoryview(build_table({})), True, bytes(range(65)))
CHANCES = WinModel([Gain(0, 10), Gain(10, 30)])


def enumerate_draws(minimax, game, play):
    """The chance of winning and the mean spread, for a play that empties the bag."""
    hidden, spreads = PlayerView.of_mover(game).hidden, []
    for bag in map(bytes, combinations(hidden, len(game.bag))):
        dealt = replace(game, racks=(game.rack, without(hidden, bag)), bag=bag, _history=[])
        spreads.append(minimax.spread_after(dealt, play))
    return mean((spread > 0) + (spread == 0) / 2 for spread in spreads), mean(spreads)


@pytest.mark.parametrize("in_bag", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("ending", ENDINGS[:6], ids=str)
def test_plays_that_empty_the_bag_match_an_enumeration(environment, ending, in_bag):
    check_against_an_enumeration(ending, in_bag)


def test_two_tiles_in_the_bag_match_an_enumeration(environment):
    check_against_an_enumeration(ENDINGS[4], 2)


def check_against_an_enumeration(ending, in_bag):
    weighed = 0
    for seed in range(500 * ENDINGS.index(ending), 500 * ENDINGS.index(ending) + 40):
        table, game = late_game(seed, ending, in_bag)
        if not game or len(table.plays(game)) > 12 or weighed > 12:
            continue
        plays = [play for play in table.plays(game) if len(play.tiles) >= in_bag]
        packed, minimax = [Packed(play, table.pairing) for play in plays], Minimax(table)
        question = Question(table.pairing, PlayerView.of_mover(game), table.budget, 1000, 1, packed)
        findings = weigh_draws(question, Model(NO_VALUES, CHANCES))
        for play, found in zip(plays, findings.plays, strict=True):
            assert (found.win, found.spread) == pytest.approx(enumerate_draws(minimax, game, play))
            assert found.win_error is None
            assert findings.moves[0].win >= found.win - 1e-9
            weighed += 1
    assert weighed >= 5


def test_one_tile_in_the_bag_is_the_mean_of_the_endgames_that_follow(tilerack):
    table = Table()
    games = (by_equity_until(table, seed, in_bag=1) for seed in range(100))
    game = next(game for game in games if game.bag and 64 not in b"".join(game.racks) + game.bag)
    game.scores, tiles = (0, 0), table.ruleset.tiles
    answer = tilerack.analyze(**real_request(game, effort=1000, limit=1))
    best, spreads = answer["moves"][0], []
    assert answer["method"] == "pre_endgame"
    hidden = PlayerView.of_mover(game).hidden
    for drawn in hidden:
        theirs = {
            "rack": tiles.write(without(hidden, bytes([drawn]))),
            "scores": [0, best["score"]],
        }
        reply = tilerack.analyze(**answer["after"] | theirs, effort=1000, limit=1)
        spreads.append(-reply["moves"][0]["spread"])
    wins = [(spread > 0) + (spread == 0) / 2 for spread in spreads]
    assert best["win"] == pytest.approx(mean(wins), abs=1e-5 + 2 * best.get("win_error", 0))
    assert best["spread"] == pytest.approx(mean(spreads), abs=1)


def test_a_draw_among_the_endgames_is_not_lost_with_an_unfinished_round(english):
    known = positions.load("hard")[1]
    (play,) = english.analyze(**known["request"])["plays"]
    assert play["win"] == known["most_win"]


@pytest.mark.parametrize("in_bag", [1, 2, 3, 6])
def test_every_block_of_deals_is_fair(in_bag):
    ruleset = Table().ruleset
    hidden = bytes(range(1, 8 + in_bag))
    deals = Deals(PlayerView(ruleset, None, b"", b"", hidden, in_bag), 5, {})
    made = deals.between(0, deals.size)
    assert all(bytes(sorted(deal)) == hidden for deal in made)
    for place in range(in_bag):
        assert Counter(deal[place] for deal in made[-deals.block :]) == Counter(hidden)
    assert deals.is_complete == (in_bag <= 3)
    if deals.is_complete:
        assert sorted(d[:in_bag] for d in made) == [*map(bytes, permutations(hidden, in_bag))]


def test_blocks_and_moves_that_leave_a_tile_are_weighed_early(environment):
    table, blocks = Table(), 0
    model = catalog().leaves.model("english", table.ruleset, [])
    leaves = model.table
    for seed in range(20):
        game = by_equity_until(table, seed, in_bag=5)
        if len(game.bag) < 2:
            continue
        question = Question(table.pairing, PlayerView.of_mover(game), table.budget, 200)
        solver = DrawSolver(table.pairing, question.view, table.budget, 0, leaves)
        deals = Deals(question.view, 0, {}).between(0, 12)
        first = candidates(question, model, solver, None, deals)[:12]
        top = table.moves(game, 30, by_equity=EquityContext(leaves, len(game.bag)))
        assert top[0] in first
        assert any(0 < move.tiles_played < len(game.bag) for move in first)
        emptying = {move for move in first if move.tiles_played >= len(game.bag)}
        blocks += bool(emptying - {top[at] for at in range(len(top))})
    assert blocks
