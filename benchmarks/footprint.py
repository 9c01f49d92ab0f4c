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
        for start in ("First start, compiling all three lists", "A later start"):
            started = time.perf_counter()
            with Server("--cache", cache) as server:
                server.json("/healthz")
                rows.append([start, f"{time.perf_counter() - started:.1f} s"])
        size = sum(path.stat().st_size for path in Path(cache).glob("english.*"))
        rows.append(["Compiled files for `english`", f"{size / 1e6:.0f} MB"])
        with Server("--cache", cache, workers=4) as server:
            for wordlist in ("english", "common", "family"):
                server.json(f"/words?min=1&wordlist={wordlist}")
                for position in positions.load("classic"):
                    server.json("/solve", {"cgp": position["cgp"], "wordlist": wordlist})
            memory = pss([server.process.pid, *server.workers()])
        rows.append(["PSS of four workers and their master, after use", f"{memory:.0f} MiB"])
    print_table("Footprint", ["What", "Measured"], rows)
