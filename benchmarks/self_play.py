"""Whole games by equity inside the kernel, with plays made and taken back."""

import shlex
import subprocess
import time
from contextlib import ExitStack

from benchmarks.measure import print_table
from tilerack.analysis.playouts.playout import Playout
from tilerack.catalog.catalog import Catalog
from tilerack.settings import Settings
from tilerack.work.budget import Budget

GAMES_A_ROUND = 200
ENDLESS = 1000  # Turns.


def run(options):
    catalog, budget = Catalog(Settings.load({})), Budget(10**15)
    pairing = catalog.pairing("english", None, budget)
    table = catalog.leaves.table("english", pairing.ruleset, [])
    playout = Playout(pairing, table, bytes(pairing.ruleset.rows * pairing.ruleset.cols), budget)

    def ours(seed):
        started, moves = time.thread_time_ns(), 0
        for game in range(GAMES_A_ROUND):
            playout.deal(seed * GAMES_A_ROUND + game)
            moves += playout.play(ENDLESS)
        return time.thread_time_ns() - started, moves

    def theirs(seed):
        print(GAMES_A_ROUND, seed, file=peer.stdin, flush=True)
        return tuple(map(int, peer.stdout.readline().split()))

    with ExitStack() as stack:
        if options.peer:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            command = [*shlex.split(options.peer), "self-play"]
            peer = stack.enter_context(subprocess.Popen(command, **pipes))
        sides = [ours, theirs] if options.peer else [ours]
        rounds = [[side(seed) for side in sides] for seed in range(options.rounds + 1)]
    rates = [
        1e9 * sum(moves for _, moves in side) / sum(nanoseconds for nanoseconds, _ in side)
        for side in zip(*rounds[1:], strict=True)  # The first warms up.
    ]
    row = [*rates, rates[0] / rates[1]] if options.peer else [*rates, "", ""]
    print_table(
        "Self-play by equity, in moves a CPU second", ["Ours", "Peer's", "Times as fast"], [row]
    )
