"""Whole games between two styles of play, through the public API and with a bag of their own.

Each seed is played twice, with the seats swapped. The two games are not independent, so the
intervals are worked out over pairs.
"""

import multiprocessing
import random
import re
from functools import cache, partial
from math import sqrt
from statistics import mean, stdev

from benchmarks.measure import print_table
from tilerack import Tilerack

SCORELESS_TURNS = 6  # End a game.

tilerack = cache(Tilerack)


def read_style(text):
    fields = (field.split("=") for field in text.split(","))
    return {name: int(value) if value.isdigit() else value for name, value in fields}


def tiles_of(rack):
    return [bracketed or bare for bracketed, bare in re.findall(r"\[(.+?)\]|(.)", rack)]


def play(ruleset, styles, seed):
    """The first player's winning margin."""
    rules, chance = tilerack().ruleset(ruleset), random.Random(seed)
    values = {tile["letter"]: tile["value"] for tile in rules["tiles"]} | {"?": 0}
    bag = [tile["letter"] for tile in rules["tiles"] for _ in range(tile["count"])]
    bag += "?" * rules["blanks"]
    chance.shuffle(bag)

    def refilled(rack):
        return rack + [bag.pop() for _ in range(min(rules["rack_size"] - len(rack), len(bag)))]

    racks, scores, board, mover, scoreless = [refilled([]), refilled([])], [0, 0], None, 0, 0
    while all(racks) and scoreless < SCORELESS_TURNS:
        position = {"ruleset": ruleset, "board": board, "rack": racks[mover], "bag": len(bag)}
        answer = tilerack().solve(**position, **styles[mover], lower_case="blank", limit=1)
        scoreless += 1
        for move in answer["moves"]:
            board, racks[mover] = answer["after"]["board"], refilled(tiles_of(move["leave"]))
            scores[mover] += move["score"]
            scoreless *= move["score"] == 0
            if move["type"] == "exchange":
                bag += tiles_of(move["exchanged"])
                chance.shuffle(bag)
        mover = 1 - mover
    held = [sum(values[tile] for tile in rack) for rack in racks]
    return scores[0] - scores[1] + (held[1] - held[0]) * (1 if all(racks) else 2)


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
