"""Simulation, and the chances of winning that it rests on."""

import random
import shutil
import tracemalloc
from dataclasses import replace
from operator import add
from statistics import mean, stdev

import pytest

from tests.client import CAT, codes
from tests.whole_games import Table, by_equity_until, catalog, play_out, real_request, take
from tilerack import Tilerack, TilerackError, bundled
from tilerack.analysis.analyze import analyze
from tilerack.analysis.evaluator.win_model import fit, read_win_model
from tilerack.analysis.playouts.question import Question
from tilerack.analysis.simulation.rollouts import Rollouts
from tilerack.catalog.catalog import Catalog
from tilerack.game.move import Exchange
from tilerack.game.referee import leave_after
from tilerack.game.view import PlayerView
from tilerack.moves.equity import EquityContext
from tilerack.moves.turns import best_turn
from tilerack.settings import Settings
from tilerack.work.budget import STEPS_PER_EFFORT

WINS = "bag,gain,deviation\n0,5,12\n1,14.5,36\n2,16,39\n"


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 7])
@pytest.mark.parametrize("in_bag", [70, 12])
def test_rollouts_match_turns_taken_through_game(environment, tmp_path, in_bag, depth):
    """Nobody gains later here, so a forecast is the lead, with the worth of the last two leaves."""
    (tmp_path / "english.classic.csv").write_text("leave,part\n?,20\nS,7\nE,2\nU,-1\n")
    (tmp_path / "english.classic.wins").write_text("0,0,30\n1,0,30\n")
    table, plain = Table(), Catalog(Settings.load({"leaves": tmp_path}))
    model = plain.leaves.model("english", table.ruleset, [])
    worth = model.table.worth
    for seed in range(3):
        game = by_equity_until(table, seed, in_bag)
        theirs = game.racks[1 - game.to_move]
        start = replace(game, racks=(game.rack, theirs), scores=(9, 0), to_move=0)
        rollouts = Rollouts(table.pairing, PlayerView.of_mover(start), table.budget, model, 3)
        moves = table.moves(start, 10)
        firsts = [(moves[at], worth(moves.outcome(at)[1])) for at in range(10)]
        results = rollouts.run(firsts, [start.bag + theirs], depth)
        for (first, kept), (_, spreads) in zip(firsts, results, strict=True):
            game, leaves, turns = replace(start, _history=[]), [kept, 3], [first.turn(start.board)]
            game.push(turns[0])
            while not game.outcome() and (len(turns) < depth or not game.bag):
                by_equity = EquityContext(model.table, game.in_bag, game.held()[1 - game.to_move])
                turns.append(best_turn(table.moves(game, 1, by_equity=by_equity), game))
                leaves[game.to_move] = worth(leave_after(turns[-1], game.rack))
                game.push(turns[-1])
            mine, other = game.settled_scores() if game.outcome() else map(add, game.scores, leaves)
            if not any(isinstance(turn, Exchange) and turn.tiles for turn in turns):
                assert spreads == [pytest.approx(mine - other)]


def lead_after(table, game, notation, seed):
    """The mover's, when the unseen tiles are dealt anew and the game is played out by equity."""
    chance, mover, racks = random.Random(seed), game.to_move, list(game.racks)
    unseen = list(game.bag + racks[1 - mover])
    chance.shuffle(unseen)
    bag, racks[1 - mover] = bytes(unseen[: game.in_bag]), bytes(sorted(unseen[game.in_bag :]))
    dealt = replace(game, racks=tuple(racks), bag=bag, shuffle=chance.shuffle, _history=[])
    take(dealt, notation)
    return play_out(table, dealt) * (-1 if mover else 1)


@pytest.mark.slow
def test_forecasts_agree_with_games_that_are_played_out(english):
    table, spread_errors, win_errors = Table(wordlist="english"), [], []
    for seed in range(20):
        game = replace(by_equity_until(table, seed, in_bag=20 + 2 * seed), scores=(0, 0))
        move = english.analyze(**real_request(game), effort=20, limit=1)["moves"][0]
        leads = [lead_after(table, game, move["notation"], deal) for deal in range(180)]
        spread_errors.append(move["spread"] - mean(leads))
        win_errors.append(move["win"] - mean(lead > 0 for lead in leads))
    # So many games leave some 4 points, and 3% of winning, to chance.
    assert stdev(spread_errors) < 12
    assert mean(map(abs, win_errors)) < 0.12


def test_the_chance_rises_with_the_lead_and_its_error_is_true(tilerack):
    def best(lead, seed):
        fields = {"scores": [lead, 0], "seed": seed, "effort": 20, "limit": 1}
        return tilerack.analyze(board=CAT, rack="AEQUIZT", **fields)["moves"][0]

    wins = [best(lead, 0)["win"] for lead in (-400, -150, -60, 0, 300)]
    assert wins == sorted(set(wins))
    assert (wins[0] < 0.01, wins[-1] > 0.99) == (True, True)
    tries = [best(-60, seed) for seed in range(30)]
    assert 0.3 < stdev(m["win"] for m in tries) / mean(m["win_error"] for m in tries) < 1


def test_an_analysis_stops_when_more_deals_would_buy_nothing(environment):
    table = Table()
    view = PlayerView.of_mover(by_equity_until(table, 1, 40))
    model = catalog().leaves.model("english", table.ruleset, [])
    before = table.budget.steps
    analyze(Question(table.pairing, view, table.budget, 100_000), lambda: model)
    assert before - table.budget.steps < 2000 * STEPS_PER_EFFORT


def test_known_tiles_count_and_a_cgps_second_rack_does_not(tilerack):
    cgp = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINOUV/{} 0/0 0"
    blind, shown = (tilerack.analyze(cgp=cgp.format(rack), effort=20) for rack in ("", "RETINS?"))
    assert blind["moves"] == shown["moves"]
    assert (codes(blind), codes(shown)) == ([], ["opponent_rack_unused"])
    good, bad = (
        tilerack.analyze(cgp=cgp.format(""), effort=20, opponent_rack=rack)["moves"][0]["spread"]
        for rack in ("RETINS?", "VWWUUQ")
    )
    assert good + 20 < blind["moves"][0]["spread"] < bad - 10


def test_a_stall_is_taken_by_the_leader_alone(tilerack):
    def best(lead):
        fields = {"scores": [lead, 0], "scoreless_turns": 5, "effort": 20, "limit": 1}
        return tilerack.analyze(board=CAT, rack="AEINOUT", **fields)["moves"][0]

    assert (best(30)["type"], best(30)["win"]) == ("pass", 1)
    assert best(-60)["type"] == "play"


@pytest.mark.parametrize("move", ["-", "-A"])
def test_a_move_that_ends_the_game_is_not_judged_by_its_equity(tilerack, move):
    cgp = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRST/ 0/50 5"
    (weighed,) = tilerack.analyze(cgp=cgp, plays=[move], effort=50)["plays"]
    assert (weighed["win"], weighed["win_error"]) == (0, 0)
    assert weighed["spread"] == pytest.approx(-43, abs=2)


@pytest.mark.slow
def test_looking_ahead_beats_equity_late_in_a_game(tilerack):
    table, gains = Table(), []
    for seed in range(40):
        game = by_equity_until(table, seed, in_bag=6)
        request = real_request(game, scores=[-15, 0], limit=1)
        position = {name: request[name] for name in ("board", "rack")}
        moves = tilerack.solve(**position, rank_by="equity")["moves"][:1]
        moves += tilerack.analyze(**request, effort=10)["moves"]
        plays = [move["notation"] for move in moves]
        if game.bag and len(set(plays)) == 2:
            for deal in range(40):
                plain, ours = (lead_after(table, game, play, deal) for play in plays)
                gains.append(ours - plain)
    assert mean(gains) > 2


@pytest.mark.parametrize("in_bag", [0, 3, 40])
def test_an_analysis_takes_under_64_mib(tilerack, in_bag):
    request = {"ruleset": {"extends": "super", "rack_size": 16, "bingo": {}}, "wordlist": "common"}
    request |= {"rack": "QVVWWUUIIOOAACBJ", "opponent_rack": "VWWUUIIOOAAKKCCX", "bag": in_bag}
    tilerack.analyze(**request, effort=1, limit=1)
    tracemalloc.start()
    try:
        tilerack.analyze(**request, effort=1400, limit=1)
        assert 2**20 < tracemalloc.get_traced_memory()[1] < 64 * 2**20
    finally:
        tracemalloc.stop()


def test_a_fit_finds_the_gain_and_the_deviation():
    chance = random.Random(1)
    turns = [(n, chance.gauss(n, 10 + n)) for n in (0, 1, 2, 4) for _ in range(4000)]
    rows = fit(turns).rows
    assert [rows[n] for n in (0, 1, 2, 4)] == [
        pytest.approx((n, 10 + n), abs=0.7) for n in (0, 1, 2, 4)
    ]
    assert 2 < rows[3].gain < 4


@pytest.mark.parametrize(
    "data",
    [
        WINS.replace("\n", "\r\n").encode("utf-8-sig"),
        WINS.upper().encode("utf-16"),
        f"# A note\n\n{WINS}\n".replace("bag,gain,deviation\n", "").encode(),
    ],
)
def test_chances_as_people_save_them(tmp_path, data):
    (tmp_path / "x.wins").write_bytes(data)
    assert read_win_model(tmp_path / "x.wins").rows == [(5, 12), (14.5, 36), (16, 39)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WINS.replace("1,14", "3,14"), "line 3"),
        (WINS.replace("36", "0"), "line 3"),
        (WINS.replace("16,", ""), "line 4"),
        (WINS.replace("gain,deviation", "deviation,gain"), "line 1"),
        ("0,5,12\n", "bag of 0 and of 1"),
    ],
)
def test_bad_chances_are_refused(tmp_path, text, cause):
    (tmp_path / "english.classic.csv").write_text("?,20\n")
    (tmp_path / "english.classic.wins").write_text(text)
    with pytest.raises(TilerackError, match=f"english.classic.wins.*{cause}"):
        Tilerack(leaves=tmp_path).analyze(rack="A")


def test_leave_values_with_no_chances_beside_them_borrow_some(environment, tmp_path):
    name = "english.classic.csv.gz"
    (tmp_path / name).write_bytes((bundled.LEAVES / name).read_bytes())
    answer = Tilerack(leaves=tmp_path).analyze(rack="AEINOUV", effort=5)
    assert codes(answer) == ["borrowed_chances"]
    shutil.copy(bundled.LEAVES / "english.classic.wins", tmp_path)
    assert answer["moves"] == Tilerack(leaves=tmp_path).analyze(rack="AEINOUV", effort=5)["moves"]
