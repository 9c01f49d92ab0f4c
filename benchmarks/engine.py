"""Engine time for each position: cross-checks from scratch and sorting, but no text."""

import shlex
import subprocess
from contextlib import ExitStack
from functools import partial
from statistics import mean

from benchmarks.measure import cpu_times, p99, print_table
from tests import positions
from tilerack.engine.budget import Budget
from tilerack.engine.moves.search import find_moves
from tilerack.queries.position import read_position
from tilerack.settings import Settings
from tilerack.web.operations import open_catalog

JOBS = {"best": 1, "top 10": 10, "all": 10**6}
PEER_RESULTS = {"best": "best", "all": "count"}


def run(options):
    catalog = open_catalog(Settings.load({}))
    rows = [
        measure(catalog, name, job, options) for name in ("classic", "two-blanks") for job in JOBS
    ]
    header = ["Positions", "Moves", "Mean", "p99", "Peer's mean", "Peer's p99", "Times as fast"]
    print_table("Engine, in µs of CPU", header, rows)


def searches(catalog, cgps, keep):
    budget = Budget(10**15)
    rules = catalog.rules("english", None, budget)
    read = [read_position(catalog, {"cgp": cgp}, budget, []) for cgp in cgps]
    return [partial(find_moves, rules, p.board.squares, p.rack, keep, budget) for p in read]


def measure(catalog, name, job, options):
    known = positions.load(name)
    calls = searches(catalog, [position["cgp"] for position in known], JOBS[job])
    ours, theirs = [], []
    with ExitStack() as stack:
        peer = None
        if options.peer and job in PEER_RESULTS:
            command = [*shlex.split(options.peer), job]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            peer = stack.enter_context(subprocess.Popen(command, **pipes))
        for _ in range(options.rounds + 1):
            ours += cpu_times(calls)
            theirs += ask_peer(peer, known, PEER_RESULTS[job]) if peer else []
    ours, theirs = ours[len(known) :], theirs[len(known) :]  # The first round warms up.
    against = [mean(theirs), p99(theirs), mean(theirs) / mean(ours)] if theirs else [""] * 3
    return [name, job, mean(ours), p99(ours), *against]


def ask_peer(peer, known, field):
    peer.stdin.write("".join(position["cgp"] + "\n" for position in known) + "\n")
    peer.stdin.flush()
    times = []
    for position in known:
        nanoseconds, result = map(int, peer.stdout.readline().split())
        if result != position[field]:
            raise SystemExit(
                f"The peer gave {result}, not {position[field]}, for {position['cgp']}"
            )
        times.append(nanoseconds / 1000)
    return times
