"""Good and bad requests over many connections, on loopback. It fails on a 500, or on a leak."""

import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import pairwise
from statistics import median
from urllib.parse import quote, urlencode

from benchmarks.measure import print_table, pss
from tests import fuzz
from tests.server import Server, ask

STAGES = 10
MOST_SECONDS = 1800
SETTLE_SECONDS = 6  # For workers to give back what the last large answer took.
# In the median stage of the second half. A leak grows in each, and the bounded caches fill in the
# first half, while the allocator takes a step now and then.
MOST_GROWTH = 1.007


def next_request(chance):
    operation, fields = fuzz.damaged_request(chance)
    path, body = "/" + operation.replace("_", "/"), json.dumps(fields).encode()
    if operation == "word":
        return ("/words/" + quote(str(fields.get("word")), safe=""),)
    if path in ("/words", "/anagrams", "/grid/blocks") and chance.random() < 0.8:
        return (f"{path}?{urlencode(fields, doseq=True)}"[:4000],)
    return path, body[: chance.randrange(len(body))] if chance.random() < 0.02 else body


def send(server, deadline, count, seed):
    chance, statuses = random.Random(seed), Counter()
    with closing(server.connect()) as connection:
        for _ in range(count):
            if time.monotonic() > deadline:
                raise SystemExit("The soak ran out of time.")
            statuses[ask(connection, *next_request(chance))[0]] += 1
    return statuses


def run(requests, connections):
    rows, statuses = [], Counter()
    each = -(-requests // (STAGES * connections))
    with (
        Server("--client-timeout", 60, workers=2) as server,
        ThreadPoolExecutor(connections) as pool,
    ):
        workers = server.workers()
        stage_of = partial(send, server, time.monotonic() + MOST_SECONDS, each)
        for stage in range(STAGES):
            seeds = range(stage * connections, (stage + 1) * connections)
            statuses += sum(pool.map(stage_of, seeds), Counter())
            time.sleep(SETTLE_SECONDS)
            pids = [server.process.pid, *workers]
            rows.append([f"{statuses.total():,}", pss(pids), f"{pss(pids, 'Pss_Anon'):.1f}"])
        lost_workers = server.workers() != workers
    print_table("Soak", ["Requests", "PSS, MiB", "Of that, not mapped files"], rows)
    print(f"\nStatuses: {dict(sorted(statuses.items()))}")
    late = [float(row[2]) for row in rows[STAGES // 2 - 1 :]]
    growth = median(after / before for before, after in pairwise(late))
    faults = {
        f"{statuses[500]} requests got a 500.": statuses[500],
        "A worker was lost.": lost_workers,
        f"Memory still grows by {growth - 1:.1%} in each stage.": growth > MOST_GROWTH,
    }
    raise SystemExit("\n".join(fault for fault, is_there in faults.items() if is_there) or None)
