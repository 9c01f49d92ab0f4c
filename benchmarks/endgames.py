"""How many endgames `/analyze` proves, and what its chosen move gives away."""

import json
import time
from statistics import mean, median

from benchmarks.measure import print_table
from tests.whole_games import Table, by_equity_until, real_request
from tilerack import Tilerack

EFFORTS = (10, 100, 1000)
JUDGES_EFFORT = 10_000


def load(options):
    """Requests, each with the true gain for the mover if that is known."""
    if options.endgames:
        known = map(json.loads, options.endgames.read_text().splitlines())
        return [({"cgp": each["cgp"], "scores": [0, 0]}, each.get("gain")) for each in known]
    table = Table(ruleset=options.ruleset)
    games = (by_equity_until(table, f"endgame {options.seed} {n}", 0) for n in range(200))
    return [(real_request(game, scores=[0, 0]), None) for game in games]


def run(options):
    tilerack, known, rows = Tilerack(work_budget=10**12), load(options), []
    tilerack.analyze(**known[0][0], effort=1)
    found = {effort: [] for effort in EFFORTS}
    for effort, answers in found.items():
        for request, gain in known:
            started = time.thread_time()
            answer = tilerack.analyze(**request, effort=effort, limit=1)
            best = answer["moves"][0]
            answers.append((answer["proven"], best["notation"], time.thread_time() - started))
            if answer["proven"] and gain not in (None, best["spread"]):
                raise SystemExit(f"{best['spread']} was proven, not {gain}, for {request}")
    losses, settled = {effort: [] for effort in EFFORTS}, 0
    for at, (request, _) in enumerate(known):
        plays = [found[effort][at][1] for effort in EFFORTS]
        judged = tilerack.analyze(**request, effort=JUDGES_EFFORT, limit=1, plays=plays)
        spreads = [play["spread"] for play in judged["plays"]]
        settled += judged["proven"]
        for effort, spread in zip(EFFORTS, spreads, strict=True):
            losses[effort].append(max(judged["moves"][0]["spread"], *spreads) - spread)
    for effort, answers in found.items():
        proven, _, seconds = zip(*answers, strict=True)
        times = [f"{1000 * average(seconds):,.0f}" for average in (median, mean, max)]
        rows.append(
            [f"{effort:,}", f"{100 * mean(proven):.1f}", f"{mean(losses[effort]):.2f}", *times]
        )
    header = ["Effort", "Proven, %", "Points lost", "Median, ms", "Mean", "Longest"]
    print_table(f"{len(known)} endgames", header, rows)
    print(f"\nLosses are judged at an effort of {JUDGES_EFFORT:,}, which proved {settled}.")
