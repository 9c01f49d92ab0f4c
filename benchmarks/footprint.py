"""Start-up time, the size of the compiled files, and the memory of four workers.

`python -m benchmarks.footprint --against DIR` compares the first start with another checkout's.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import print_table, pss
from tests import positions
from tests.server import Server

LISTS = ("english", "modern", "american", "common", "family")
FIRST_REQUEST = "/words?letters=eeexys&min=3"


def run(options):
    report_first_starts()
    rows = []
    with tempfile.TemporaryDirectory() as cache:
        for start in ("The first, which compiles", "A later one"):
            started = time.perf_counter()
            with Server("--cache", cache, workers=4) as server:
                server.json("/words?letters=cat")
                seconds = time.perf_counter() - started
                exercise(server)
                rows.append([start, seconds, pss([server.process.pid, *server.workers()])])
        size = sum(path.stat().st_size for path in Path(cache).glob("english.*"))
    print_table("Four workers and their master", ["Start", "Seconds", "PSS after use, MiB"], rows)
    print(f"\nThe compiled files for `english` take {size / 1e6:.0f} MB.")


def report_first_starts(other=None):
    """`other` is another checkout, with its kernels built in place. The two take turns."""
    checkouts = {"This checkout": {}}
    if other:
        checkouts[str(other)] = {"PYTHONPATH": str(other.resolve() / "service")}
    # Each of the other lists is asked for as soon as a new server has answered.
    others = [wordlist for wordlist in LISTS if wordlist != "modern"]
    turns = [[first_start(wordlist, env) for env in checkouts.values()] for wordlist in others]
    rows = []
    for name, runs in zip(checkouts, zip(*turns, strict=True), strict=True):
        answers, cpus, waits = zip(*runs, strict=True)
        rows.append([name, median(answers), median(cpus), max(waits)])
    if other:
        rows.append(["Ratio", *(a / b for a, b in zip(rows[0][1:], rows[1][1:], strict=True))])
    headings = ["", "First answer", "The master's CPU", "Longest wait for another list"]
    print_table("With an empty cache and `modern` as the default, in seconds", headings, rows)


def first_start(wordlist, env):
    with tempfile.TemporaryDirectory() as cache:
        started = time.perf_counter()
        with Server("--cache", cache, env=env | {"TILERACK_DEFAULT_WORDLIST": "modern"}) as server:
            assert server.json(FIRST_REQUEST)["wordlist"] == "modern"
            answered, cpu = time.perf_counter(), cpu_seconds(server.process.pid)
            assert server.json(f"{FIRST_REQUEST}&wordlist={wordlist}")["wordlist"] == wordlist
            return answered - started, cpu, time.perf_counter() - answered


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def exercise(server):
    for wordlist in LISTS:
        server.json(f"/words?min=1&wordlist={wordlist}")
        for position in positions.load("classic"):
            server.json("/solve", {"cgp": position["cgp"], "wordlist": wordlist})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Times the first start.")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another checkout, built")
    report_first_starts(parser.parse_args().against)
