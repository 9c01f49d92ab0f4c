"""Start-up time, the size of the compiled files, and the memory of four workers."""

import tempfile
import time
from pathlib import Path

from benchmarks.measure import print_table, pss
from tests import positions
from tests.server import Server


def run(options):
    rows = []
    with tempfile.TemporaryDirectory() as cache:
        for start in ("The first, which compiles", "A later one"):
            started = time.perf_counter()
            with Server("--cache", cache, workers=4) as server:
                server.json("/healthz")
                seconds = time.perf_counter() - started
                exercise(server)
                rows.append([start, seconds, pss([server.process.pid, *server.workers()])])
        size = sum(path.stat().st_size for path in Path(cache).glob("english.*"))
    print_table("Four workers and their master", ["Start", "Seconds", "PSS after use, MiB"], rows)
    print(f"\nThe compiled files for `english` take {size / 1e6:.0f} MB.")


def exercise(server):
    for wordlist in ("english", "common", "family"):
        server.json(f"/words?min=1&wordlist={wordlist}")
        for position in positions.load("classic"):
            server.json("/solve", {"cgp": position["cgp"], "wordlist": wordlist})
