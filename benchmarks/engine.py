"""Engine time for each position: cross-checks from scratch and sorting, but no text."""

import shlex
import subprocess
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from statistics import mean

from benchmarks.measure import cpu_times, p99, print_table
from tests import positions
from tilerack.catalog.catalog import Catalog
from tilerack.moves.equity import EquityContext
from tilerack.moves.search import find_moves
from tilerack.queries.fields.position import read_position
from tilerack.settings import Settings
from tilerack.work.budget import Budget

JOBS = {"best": 1, "best by equity": 1, "top 10": 10, "top 10 by equity": 10, "all": 10**6}
# The peer's name for a job, and what its result must equal. Its equity may choose another move.
PEER_JOBS = {"best": ("best", "best"), "best by equity": ("equity", None), "all": ("all", "count")}


def run(options):
    catalog = Catalog(Settings.load({}))
    rows = [row for name in ("classic", "two-blanks") for row in measure(catalog, name, options)]
    header = ["Positions", "Moves", "Mean", "p99", "Peer's mean", "Peer's p99", "Times as fast"]
    print_table("Engine, in µs of CPU", header, rows)


def searches(catalog, known, job):
    budget = Budget(10**15)
    pairing = catalog.pairing("english", None, budget)
    table = catalog.leaves.table("english", pairing.ruleset, [])
    for each in known:
        position = read_position(catalog, {"cgp": each["cgp"]}, budget)
        board, rack = position.board, position.rack
        by_equity = (
            EquityContext.for_position(table, pairing.ruleset, board, rack)
            if "equity" in job
            else None
        )
        yield partial(
            find_moves, pairing, board.squares, rack, JOBS[job], budget, by_equity=by_equity
        )


def measure(catalog, name, options):
    known = positions.load(name)
    calls = {job: list(searches(catalog, known, job)) for job in JOBS}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        peers = {
            job: stack.enter_context(subprocess.Popen([*shlex.split(options.peer), mode], **pipes))
            for job, (mode, _) in (PEER_JOBS.items() if options.peer else ())
        }
        for rounds in (1, options.rounds):  # The first warms up.
            ours, theirs = defaultdict(list), defaultdict(list)
            for job in [*JOBS] * rounds:
                ours[job] += cpu_times(calls[job])
                theirs[job] += (
                    ask_peer(peers[job], known, PEER_JOBS[job][1]) if job in peers else []
                )
    for job, times in ours.items():
        peer = theirs[job]
        against = [mean(peer), p99(peer), mean(peer) / mean(times)] if peer else [""] * 3
        yield [name, job, mean(times), p99(times), *against]


def ask_peer(peer, known, field):
    peer.stdin.write("".join(position["cgp"] + "\n" for position in known) + "\n")
    peer.stdin.flush()
    times = []
    for position in known:
        nanoseconds, result = map(int, peer.stdout.readline().split())
        if field and result != position[field]:
            raise SystemExit(
                f"The peer gave {result}, not {position[field]}, for {position['cgp']}"
            )
        times.append(nanoseconds / 1000)
    return times
