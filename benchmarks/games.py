"""Whole games between two styles of play.

Each seed is played twice, with the seats swapped. The two games are not independent, so the
intervals are worked out over pairs.
"""

import random
from collections import defaultdict
from functools import partial
from math import sqrt
from statistics import mean, stdev

from benchmarks.measure import print_table
from benchmarks.players import player
from tests.whole_games import catalog, take
from tilerack.game.constants import LONGEST_STALL
from tilerack.game.game import Game
from tilerack.work.pool import in_processes


def play(ruleset, styles, seed, first):
    """The first style's margin, and each style's choices. `first` is the style that starts."""
    game = Game.deal(catalog().named_ruleset(ruleset), 2, random.Random(seed).shuffle)
    choices = [], []
    while not game.outcome() and game.countdown.since_a_play < LONGEST_STALL:
        side = game.to_move ^ first
        choices[side].append(player(styles[side]).choose(game))
        take(game, choices[side][-1].notation)
    scores = game.settled_scores()
    return scores[first] - scores[1 - first], choices


def play_pair(ruleset, styles, seed):
    return [play(ruleset, styles, seed, first) for first in (0, 1)]


def won(margin):
    """In percent. A draw is half."""
    return 100 * (margin > 0) + 50 * (margin == 0)


def with_interval(samples):
    return f"{mean(samples):.1f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.1f}"


def run(options):
    seeds = [f"match {options.seed} {pair}" for pair in range(max(options.games // 2, 2))]
    pair_for = partial(play_pair, options.ruleset, options.styles)
    pairs = [*in_processes(pair_for, seeds, options.processes)]
    games = [game for pair in pairs for game in pair]
    wins = with_interval([mean(won(margin) for margin, _ in pair) for pair in pairs])
    spread = with_interval([mean(margin for margin, _ in pair) for pair in pairs])
    times = [
        mean(choice.nanoseconds / 1e6 for _, choices in games for choice in choices[side])
        for side in (0, 1)
    ]
    print_table(
        "{} against {}, with 95% intervals".format(*options.styles),
        ["Ruleset", "Games", "Wins, %", "Spread", "CPU a move, ms", "The other's"],
        [[options.ruleset, f"{len(games):,}", wins, spread, *times]],
    )
    print_forecasts(games)


def print_forecasts(games):
    tenths = defaultdict(list)
    for margin, choices in games:
        for win in (choice.win for choice in choices[0] if choice.win is not None):
            tenths[min(int(10 * win), 9)].append((100 * win, won(margin)))
    rows = [
        [f"{tenth / 10} to {(tenth + 1) / 10}", f"{len(turns):,}"]
        + [f"{mean(column):.1f}" for column in zip(*turns, strict=True)]
        for tenth, turns in sorted(tenths.items())
    ]
    if rows:
        header = ["`win`", "Turns", "Mean, %", "Went on to win, %"]
        print_table("The first style's forecasts", header, rows)
