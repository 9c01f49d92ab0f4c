"""Every kind of search, through the library, beside the same in an earlier release.

This file is also what each of the two Pythons runs, so at the top it imports nothing of ours.
"""

import json
import subprocess
import sys
import time
from contextlib import ExitStack


def jobs():
    from benchmarks.requests import full_grids, grids_in_play
    from tests import positions
    from tilerack import Tilerack

    kinds = {
        "best": {"limit": 1},
        "top 10": {},
        "top 10 by equity": {"rank_by": "equity"},
        "the 300th": {"limit": 1, "offset": 299},
        "counting all": {"limit": 1, "with_total": True},
    }
    for name in ("classic", "two-blanks"):
        for kind, fields in kinds.items():
            yield (
                f"{name}, {kind}",
                "solve",
                [{"cgp": p["cgp"]} | fields for p in positions.load(name)],
            )
    for query in ({"letters": "retai??"}, {"pattern": "*zz*"}):
        yield "`{}={}`".format(*next(iter(query.items()))), "words", [query | {"limit": 10}] * 50
    yield "anagrams", "anagrams", [{"letters": "a decimal point", "max_words": 3}] * 5
    yield "grid scan", "grid_scan", [{"grid": grid} for grid in full_grids(Tilerack())]
    yield "grid solve", "grid_solve", list(grids_in_play(Tilerack()))[:100]


def run(options):
    from benchmarks.measure import print_table

    if not options.earlier:
        return
    pipes, rows = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}, []
    with ExitStack() as stack:
        sides = [
            stack.enter_context(subprocess.Popen(command, **pipes))
            for command in ([sys.executable, "-P", __file__], [options.earlier, "-I", __file__])
        ]
        for name, *job in jobs():
            rounds = [[time_job(side, job) for side in sides] for _ in range(options.rounds + 1)]
            now, then = (sum(times[1:]) / options.rounds for times in zip(*rounds, strict=True))
            rows.append([name, now, then, then / now])
    header = ["Search", "Mean", "Earlier", "Times as fast"]
    print_table("Through the library, in µs of CPU", header, rows)


def time_job(side, job):
    print(json.dumps(job), file=side.stdin, flush=True)
    return float(side.stdout.readline())


def serve_jobs():
    from tilerack import Tilerack

    tilerack = Tilerack()
    for line in sys.stdin:
        method, requests = json.loads(line)
        started = time.thread_time()
        for request in requests:
            getattr(tilerack, method)(**request)
        print((time.thread_time() - started) * 1e6 / len(requests), flush=True)


def play(effort):
    """As an outside engine in a match."""
    from tilerack import Tilerack

    tilerack = Tilerack()
    tilerack.analyze(rack="A", effort=1)
    for cgp in sys.stdin:
        started = time.thread_time_ns()
        best = tilerack.analyze(cgp=cgp, effort=effort, limit=1, lower_case="blank")["moves"][0]
        print(time.thread_time_ns() - started, best["notation"], flush=True)


if __name__ == "__main__":
    play(int(sys.argv[1])) if sys.argv[1:] else serve_jobs()
