"""Whole games between two styles of play, which choose through the public API.

Each seed is played twice, with the seats swapped. The two games are not independent, so the
intervals are worked out over pairs.
"""

import multiprocessing
import random
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev

from benchmarks.measure import print_table
from tests.whole_games import catalog
from tilerack import Tilerack
from tilerack.game.constants import LONGEST_STALL
from tilerack.game.formats.play import read_exchange, read_play
from tilerack.game.game import Game

tilerack = cache(Tilerack)


def read_style(text):
    fields = (field.split("=") for field in text.split(","))
    return {name: int(value) if value.isdigit() else value for name, value in fields}


def play(ruleset, styles, seed):
    """The first player's winning margin."""
    game = Game.deal(catalog().named_ruleset(ruleset), 2, random.Random(seed).shuffle)
    tiles = game.ruleset.tiles
    while not game.outcome() and game.scoreless_turns < LONGEST_STALL:
        position = {"board": game.board.write(tiles), "rack": tiles.write(game.rack)}
        position |= {"ruleset": ruleset, "bag": len(game.bag), "lower_case": "blank"}
        moves = tilerack().solve(**position, **styles[game.to_move], limit=1)["moves"]
        text = moves[0]["notation"] if moves else "-"
        game.push(
            game.judge(read_exchange(text, tiles) or read_play(text, tiles, "blank", False, []))
        )
    first, second = game.settled_scores()
    return first - second


def play_pair(ruleset, styles, seed):
    """The first style's share of the wins, a draw being half, and its mean margin."""
    margins = [play(ruleset, styles, seed), -play(ruleset, styles[::-1], seed)]
    return mean(100 * (margin > 0) + 50 * (margin == 0) for margin in margins), mean(margins)


def with_interval(samples):
    return f"{mean(samples):.1f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.1f}"


def run(options):
    seeds = [f"match {options.seed} {pair}" for pair in range(max(options.games // 2, 2))]
    pair_for = partial(play_pair, options.ruleset, [*map(read_style, options.styles)])
    with multiprocessing.get_context("fork").Pool() as pool:
        wins, spreads = zip(*pool.map(pair_for, seeds), strict=True)
    row = [options.ruleset, f"{2 * len(seeds):,}", with_interval(wins), with_interval(spreads)]
    title = "{} against {}, with 95% intervals".format(*options.styles)
    print_table(title, ["Ruleset", "Games", "Wins, %", "Spread"], [row])
