"""Learns an evaluator by self-play: first its network, and then how far to believe that."""

from collections.abc import Iterable
from functools import partial
from math import log
from random import Random
from statistics import NormalDist

from tilerack.analysis.analyze import analyze
from tilerack.analysis.evaluator.files import DIGITS, Evaluator
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.evaluator.network import Network
from tilerack.analysis.evaluator.win_model import chance_above_zero
from tilerack.analysis.playouts.question import Question, result_of
from tilerack.game.constants import LONGEST_STALL
from tilerack.game.game import Game
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leaves import LeaveTable
from tilerack.training.learner import Learner
from tilerack.training.self_play import play_all
from tilerack.work.budget import ENDLESS, Budget
from tilerack.work.progress import Progress

FEWEST_GAMES = 50_000  # With fewer, it knows less than equity does.

_SURVEYED_GAMES = 1000
_FIRST_RATE = 0.001  # It falls to 0 in a straight line.
_GAMES_A_MATCH_GAME = 150
# The turns of one game are not independent, and few games tell little of the two constants.
_TURNS_A_GAME, _ENDGAME_PRIOR, _DEVIATION_PRIOR = 15, 0.5, 0.05

# A chance in standard deviations, what solving the endgame adds to that, and the mover's result.
Forecast = tuple[float, float, float]


def train_evaluator(
    pairing: Pairing, model: Model, games: int, seed: int, processes: int, progress: Progress
) -> Evaluator:
    """The two scales are fitted so that an analysis's chances come true in games against itself."""
    network = _train_network(pairing, model.table, games, seed, progress)
    play = partial(_forecasts, model.with_evaluator(Evaluator(network)))
    seeds = [f"evaluator {seed} {game}" for game in range(games // _GAMES_A_MATCH_GAME + 1)]
    forecasts: list[Forecast] = []
    for played, found in enumerate(play_all(play, pairing, model.table, seeds, processes), 1):
        progress("matches", played / len(seeds))
        forecasts += found
    return Evaluator(network, *fit_constants(forecasts))


def _train_network(
    pairing: Pairing, table: LeaveTable, games: int, seed: int, progress: Progress
) -> Network:
    draw = partial(Random(f"evaluator {seed}").getrandbits, 64)
    squares = bytes(pairing.ruleset.rows * pairing.ruleset.cols)
    learner = Learner(pairing, table, squares, Budget(ENDLESS), draw())
    learner.survey([draw() for _ in range(min(games, _SURVEYED_GAMES))])
    for game in range(games):
        learner.learn(draw(), _FIRST_RATE * (1 - game / games))
        progress("evaluator", (game + 1) / games)
    network = learner.result()
    return Network(  # Further digits would only make the file larger.
        pairing.ruleset.tiles,
        [round(each, DIGITS - 2) for each in network.suitability],
        [round(each, DIGITS) for each in network.weights],
    )


def _forecasts(model: Model, pairing: Pairing, _: LeaveTable, seed: str) -> Iterable[Forecast]:
    """Of a game in which both players analyse every turn, as briefly as can be."""
    game, turns = Game.deal(pairing.ruleset, 2, Random(seed).shuffle), []
    while not game.outcome() and game.countdown.since_a_play < LONGEST_STALL:
        question = Question(pairing, PlayerView.of_mover(game), Budget(ENDLESS), effort=1)
        method, findings = analyze(question, lambda: model)
        if method == "simulation" and 0.01 < findings.moves[0].win < 0.99:
            turns.append((game.to_move, game.in_bag, findings.moves[0].win))
        game.push(findings.moves[0].move.turn(game.board))
    scores, win_model = game.settled_scores(), model.win_model._replace(endgame_scale=1)
    for mover, in_bag, win in turns:
        gain = win_model.row(0).gain / win_model.row(in_bag).deviation
        yield NormalDist().inv_cdf(win), gain, result_of(scores[mover] - scores[1 - mover])


def fit_constants(forecasts: list[Forecast]) -> tuple[float, float]:
    """The likeliest `endgame_scale` and `deviation_scale`, to a hundredth, by walking downhill."""

    def surprise(hundredths: tuple[int, int]) -> float:
        endgame_scale, deviation_scale = hundredths[0] / 100, hundredths[1] / 100
        total = 0.0
        for lead, gain, result in forecasts:
            chance = chance_above_zero(lead + endgame_scale * gain, deviation_scale)
            total -= result * log(chance) + (1 - result) * log(1 - chance)
        doubt = (endgame_scale / _ENDGAME_PRIOR) ** 2 + (
            (deviation_scale - 1) / _DEVIATION_PRIOR
        ) ** 2
        return total / _TURNS_A_GAME + doubt / 2

    here, best = (0, 0), (0, 100)
    while here != best:
        here, steps = best, [(0, 0), (5, 0), (-5, 0), (0, 1), (0, -1)]
        best = min(((here[0] + across, here[1] + up) for across, up in steps), key=surprise)
    return here[0] / 100, here[1] / 100
