"""Each level of bot up to 8 against the one below it, through `/game`. Level 1 plays itself."""

import multiprocessing
from collections import Counter
from functools import cache
from statistics import mean

from benchmarks.games import with_interval, won
from benchmarks.measure import print_table
from tests.whole_games import between_bots
from tilerack import Tilerack

LEVELS = range(1, 9)
tilerack = cache(Tilerack)


def play_pair(level, seed):
    """For each seat in turn: the level's final score, its margin, and its moves' scores."""
    games = []
    for seat in (0, 1):
        levels = [max(level - 1, 1)] * 2
        levels[seat] = level
        state = between_bots(tilerack(), levels, seed)
        scores = state["scores"]
        moves = [turn["score"] for turn in state["game"]["turns"] if turn["player"] == seat]
        games.append((scores[seat], scores[seat] - scores[1 - seat], moves))
    return games


def run(options):
    seeds, rows = [f"bots {options.seed} {n}" for n in range(max(options.games // 20, 2))], []
    with multiprocessing.get_context("fork").Pool(options.processes) as pool:
        for level in LEVELS:
            pairs = pool.starmap(play_pair, [(level, seed) for seed in seeds])
            games = [game for pair in pairs for game in pair]
            wins = with_interval([mean(won(margin) for _, margin, _ in pair) for pair in pairs])
            scores = Counter(score for *_, moves in games for score in moves)
            commonest = 100 * max(scores.values()) / scores.total()
            rows.append([level, mean(s for s, *_ in games), wins if level > 1 else "", commonest])
    header = ["Level", "Mean score", "Wins against the level below, %", "Moves at one score, %"]
    print_table(f"Bots, over {2 * len(seeds)} games each", header, rows)
