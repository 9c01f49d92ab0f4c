"""The evaluator: what it sees, how it is trained, and its files."""

import gzip
import json
import random
import shutil
from statistics import NormalDist, correlation, mean, stdev

import pytest

from tests.whole_games import Table, by_equity_until, catalog
from tilerack import Tilerack, TilerackError, bundled
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Question
from tilerack.analysis.simulation.first_look import FirstLook
from tilerack.cli import main, train
from tilerack.formats.play import read_play
from tilerack.game.bag import unseen_tiles
from tilerack.game.board import Board
from tilerack.game.view import PlayerView
from tilerack.moves.equity import EquityContext
from tilerack.moves.packed import Packed
from tilerack.training.evaluator import fit_constants

NAME = "english.classic.evaluator.gz"


def first_look(table, view):
    model = catalog().leaves.model("english", table.ruleset, [])
    return FirstLook(Question(table.pairing, view, table.budget, 1), model)


def looks_at(rack, *plays, lead=0):
    """On an empty board."""
    table, tiles = Table(wordlist="english"), Table().ruleset.tiles
    held = bytes(sorted(tiles.alphabet.spell(rack)))
    view = PlayerView(
        table.ruleset, Board.empty(15, 15), held, b"", unseen_tiles(tiles, held), 86, lead
    )
    turns = [view.game().judge(read_play(play, tiles, "blank", False, [])) for play in plays]
    return [first_look(table, view).at(Packed(turn, table.pairing)) for turn in turns]


def test_a_vowel_beside_the_premium_squares_costs_points(environment):
    exposed, safe = looks_at("JOTBCLV", "8F JOT", "8G JOT")
    assert exposed.move.score == safe.move.score
    assert exposed.spread < safe.spread - 0.3


def test_it_foretells_what_equity_misses(environment):
    """The gap between two moves, and how wild the game is, beside play that uses no evaluator."""
    table, gaps, deviations = Table(), [], []
    plain = catalog().leaves.model("english", table.ruleset, [])._replace(network=None)
    for seed in range(60):
        game = by_equity_until(table, f"foretell {seed}", 60)
        game.scores = (100, 0)
        question = Question(table.pairing, PlayerView.of_mover(game), table.budget, 1)
        moves = table.moves(game, 2, by_equity=EquityContext(plain.table, game.in_bag))
        blind = FirstLook(question, plain)
        one, other = blind.at_best(moves, 2)
        seeing = [first_look(table, question.view).at(look.move) for look in (one, other)]
        deals = Deals(question.view, seed, {}).between(0, 130)
        results = blind.rollouts.run([one[:2], other[:2]], deals, 3)
        (_, ones), (_, others), by_equity = *results, one.spread - other.spread
        foretold, found = seeing[0].spread - seeing[1].spread, mean(ones) - mean(others)
        gaps.append((foretold - by_equity, found - by_equity))
        deviation, usual = (x.spread / NormalDist().inv_cdf(x.win) for x in (seeing[0], one))
        deviations.append((deviation / usual, stdev(ones)))
    assert correlation(*zip(*gaps, strict=True)) > 0.35
    assert correlation(*zip(*deviations, strict=True)) > 0.3


def test_every_machine_gives_these_figures(environment):
    """They change only with the bundled evaluator."""
    assert [look.spread for look in looks_at("TOGAEIN", "8F TOGA", "8H GOAT")] == [
        -10.740296034812218,
        -11.101682801685001,
    ]


@pytest.mark.parametrize(
    ("wordlist", "ruleset", "has_one"),
    [
        *[("english", name, True) for name in ("classic", "wwf", "wordfeud", "crossplay")],
        ("american", "wwf", True),
        ("modern", "classic", True),
        ("english", "super", False),
        ("english", "classic-fr", False),
    ],
)
def test_which_games_have_one(environment, wordlist, ruleset, has_one):
    model = catalog().leaves.model(wordlist, catalog().rulesets[ruleset], [])
    assert (model.network is not None) == has_one


def test_training_is_repeatable_on_any_number_of_cores_and_is_then_served(
    tilerack, tmp_path, monkeypatch
):
    made = []
    for cores in (1, 2):
        monkeypatch.setattr(train, "usable_cpus", lambda cores=cores: cores)
        flags = ["--evaluator-only", "--evaluator-games=160", f"--leaves={tmp_path}"]
        assert main(["train", *flags]) == 0
        made.append({path.name: path.read_bytes() for path in tmp_path.iterdir()})
    assert (made[0], [*made[0]]) == (made[1], [NAME])
    own, usual = (
        each.analyze(rack="RETAINS", effort=1) for each in (Tilerack(leaves=tmp_path), tilerack)
    )
    assert own["moves"] != usual["moves"]
    assert (own["warnings"], own["moves"][0]["leave"]) == ([], "")
    assert 0.5 < own["moves"][0]["win"] < 0.95


def test_a_fit_finds_the_scales_of_games_with_known_luck():
    """Each game ends at its lead, plus half of its endgame's gain, plus luck of deviation 0.9."""
    chance = random.Random(1)
    games = [(chance.choice([-1, 1]) * 1.3, chance.choice([0, 1])) for _ in range(12_000)]
    forecasts = [(lead, gain, chance.gauss(lead + gain / 2, 0.9) > 0) for lead, gain in games]
    endgame_scale, deviation_scale = fit_constants(forecasts)
    assert endgame_scale == pytest.approx(0.5, abs=0.11)
    assert 0.88 < deviation_scale < 0.97  # The prior pulls it towards 1.


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "only version 1"),
        ({"letters": ["A"]}, "other letters"),
        ({"weights": [1, 2]}, "not a whole evaluator"),
        ({"weights": []}, "not a whole evaluator"),
        ({"suitability": None}, "not a whole evaluator"),
        ({"steadiness": 0}, "not a whole evaluator"),
    ],
    ids=str,
)
def test_a_bad_file_is_refused(tmp_path, change, cause):
    document = json.loads(gzip.decompress((bundled.LEAVES / NAME).read_bytes()))
    (tmp_path / NAME.removesuffix(".gz")).write_text(json.dumps(document | change))
    with pytest.raises(TilerackError, match=f"english.classic.evaluator.*{cause}"):
        Tilerack(leaves=tmp_path).analyze(rack="A")


def test_one_with_no_leave_values_is_refused(tmp_path):
    shutil.copy(bundled.LEAVES / NAME, tmp_path / "common.classic.evaluator.gz")
    with pytest.raises(TilerackError, match=r"needs the leave values common\.classic\.csv"):
        Tilerack(leaves=tmp_path)
