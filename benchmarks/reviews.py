"""Whether a review's verdicts hold from seed to seed, and how many mistakes each bot is given."""

from itertools import islice
from statistics import mean

from benchmarks.inference import games
from benchmarks.measure import print_table
from tests.whole_games import between_bots
from tilerack import Tilerack

EFFORT = 200
RECORDS, GAMES_A_LEVEL = 14, 4
LEVELS = (1, 3, 5, 6, 7, 8, 10)


def agreement(tilerack, name, played):
    pairs = [
        (one["verdict"], other["verdict"])
        for game in played
        for one, other in zip(
            *(tilerack.review(game=game, effort=EFFORT, seed=seed)["turns"] for seed in (1, 2)),
            strict=True,
        )
        if one["verdict"]
    ]
    return [name, len(pairs), f"{100 * mean(one == other for one, other in pairs):.1f}"]


def mistakes(tilerack, level, options):
    """Against itself, since in a game that is as good as lost nothing is a mistake."""
    seeds = (f"review {options.seed} {number}" for number in range(GAMES_A_LEVEL))
    played = (between_bots(tilerack, (level, level), seed)["game"] for seed in seeds)
    turns = [turn for game in played for turn in tilerack.review(game=game, effort=EFFORT)["turns"]]
    slips = 100 * mean(turn["verdict"] in ("mistake", "blunder") for turn in turns)
    return [level, len(turns), f"{slips:.1f}", 100 * mean(turn["win_loss"] for turn in turns)]


def run(options):
    tilerack = Tilerack(work_budget=10**12)
    if options.records:
        whole = (game for game in games(tilerack, options) if len(game["turns"]) > 15)
        row = agreement(tilerack, "Records", islice(whole, RECORDS))
    else:
        seeds = (f"steady {options.seed} {number}" for number in range(RECORDS // 2))
        played = (between_bots(tilerack, (6, 7), seed)["game"] for seed in seeds)
        row = agreement(tilerack, "Levels 6 and 7", played)
    print_table("Two seeds", ["Games", "Turns", "Same verdict, %"], [row])
    if not options.records:
        header = ["Level", "Turns", "Mistakes and blunders, %", "Mean `win_loss`, %"]
        print_table("Bots", header, [mistakes(tilerack, level, options) for level in LEVELS])
