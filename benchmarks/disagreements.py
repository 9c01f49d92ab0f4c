"""What one style gains over another in the midgame, from the turns on which they disagree.

In games by equity, wherever the two choose differently, both moves are played out to the end on
the same deals. Shared luck cancels out, so this needs far fewer games than a match does.
"""

import random
import time
from functools import cache, partial
from statistics import fmean, mean

from benchmarks.games import with_interval
from benchmarks.measure import print_table
from benchmarks.players import player
from tests.whole_games import Table, catalog, take, top_turn
from tilerack.analysis.analyze import analyze
from tilerack.analysis.playouts.deals import Deals
from tilerack.analysis.playouts.question import Question, result_of
from tilerack.analysis.simulation.rollouts import Rollouts
from tilerack.game.game import Game
from tilerack.game.move import Move
from tilerack.game.referee import leave_after
from tilerack.game.view import PlayerView, SeenTurn
from tilerack.moves.packed import Packed
from tilerack.work.budget import ENDLESS
from tilerack.work.pool import in_processes

DEALS = 400
MIDGAME = range(8, 1000)  # Tiles in the bag.
INFERRING = "inferring:"


@cache
def model_for(table):
    return catalog().leaves.model("english", table.ruleset, [])


def choose(style, table, game, last_turn):
    """A move and its CPU time. `inferring:EFFORT` is an analysis that sees the last play."""
    if style.startswith(INFERRING):
        view = PlayerView.of_mover(game)._replace(last_turn=last_turn)
        question = Question(table.pairing, view, table.budget, int(style.removeprefix(INFERRING)))
        started = time.thread_time_ns()
        move = analyze(question, partial(model_for, table))[1].moves[0].move
        return move, time.thread_time_ns() - started
    choice = player(style).choose(game)
    take(game, choice.notation)
    return Packed(game.pop(), table.pairing), choice.nanoseconds


def win_rates(table, game, moves, kept, seed):
    """In percent. In every deal the opponent has the tiles `kept`."""
    view, model = PlayerView.of_mover(game), model_for(table)
    rollouts = Rollouts(table.pairing, view, table.budget, model, 0)
    deals = Deals(view, seed, {kept: 1} if kept else {}).between(0, DEALS)
    results = rollouts.run([(move, 0) for move in moves], deals, ENDLESS)
    credit = model.win_model.row(0).gain  # A rollout adds this, for solving the endgame.
    return [
        100 * fmean(result_of(round(spread - credit)) for spread in spreads)
        for _, spreads in results
    ]


def gain_in_a_game(table, styles, seed, bags=MIDGAME, *, keeps_leave=False):
    """The first style's gain for one seat, how often the two disagreed, and each one's CPU time."""
    chance, last_turn, kept = random.Random(seed), None, b""
    game = Game.deal(table.ruleset, 2, chance.shuffle)
    gains, times = [], [0, 0]
    while game.in_bag >= bags.start and not game.outcome():
        moves = []
        for side, style in enumerate(styles if game.in_bag in bags else ()):
            move, nanoseconds = style(table, game, last_turn)
            moves.append(move)
            times[side] += nanoseconds
        if len({*moves}) == 2:
            one, other = win_rates(table, game, moves, kept, chance.getrandbits(64))
            gains.append(one - other)
        turn, last_turn, kept = top_turn(table, game), None, b""
        if isinstance(turn, Move):
            last_turn = SeenTurn(game.board, game.in_bag, turn.used, turn.score)
            kept = leave_after(turn, game.rack) if keeps_leave else b""
        game.push(turn)
    return sum(gains) / 2, len(gains), *times


def report(title, games):
    gains, disagreements, times, others = zip(*games, strict=True)
    row = [len(games), mean(disagreements), with_interval(gains), sum(times) / sum(others)]
    header = ["Games", "Disagreements a game", "Gain, points of win rate", "Times the CPU"]
    print_table(f"{title}, with a 95% interval", header, [row])


def run(options):
    table, styles = Table(ruleset=options.ruleset), [partial(choose, s) for s in options.styles]
    # Inference can only be right about tiles that the deals really give the opponent.
    keeps_leave = any(style.startswith(INFERRING) for style in options.styles)
    seeds = [f"disagreements {options.seed} {n}" for n in range(max(options.games // 20, 2))]
    play = partial(gain_in_a_game, table, styles, keeps_leave=keeps_leave)
    games = [*in_processes(play, seeds, options.processes)]
    report("{} over {}".format(*options.styles), games)
