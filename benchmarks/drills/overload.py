"""One worker under more load than it can bear, on loopback. It fails if a target is missed."""

import asyncio
import random
import re
import time
from collections import defaultdict
from itertools import cycle
from statistics import mean, median
from typing import NamedTuple

from benchmarks.measure import p99, print_table
from benchmarks.requests import posts
from tests import positions
from tests.server import HOST, Server, as_bytes, peak_mib

WORDS = as_bytes("/words?letters=eeexys&min=3")
HEALTH = as_bytes("/healthz")
LONG = as_bytes("/anagrams?letters=the+quick+brown+fox+jumps+over+the+lazy+dog&max_words=4")
PATIENCE = 2  # Seconds, after which a caller hangs up.
TIMES_CAPACITY = 4
TURNS, MOST_TURNS = 3, 9
LEAST_SHARE = 80  # Percent of capacity.


def workloads():
    cgps = [{"cgp": each["cgp"]} for each in positions.load("classic")[5::100]]
    grid = {"grid": ["." * 32] * 2 + ["SEAT" * 8] * 22, "block": "ES", "limit": 50}
    return {
        "`/analyze`, at the default effort": [as_bytes(*each) for each in posts("/analyze", cgps)],
        "`/anagrams`, to the end of the budget": [LONG],
        "`/solve`, with a 4.5 MB answer": [
            as_bytes(*posts("/solve", [{"rack": "??AEINR", "limit": 10_000}])[0])
        ],
        "`/grid/solve`, with a 15 MB answer": [as_bytes(*posts("/grid/solve", [grid])[0])],
    }


class Outcome(NamedTuple):
    status: int | str
    seconds: float


async def call(port, request, patience=PATIENCE):
    """On a connection of its own. The status is a word if there was no whole answer."""
    started, writer, status = time.perf_counter(), None, "lost"
    try:
        async with asyncio.timeout(patience):
            reader, writer = await asyncio.open_connection(HOST, port, limit=2**22)
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            status, left = "cut short", int(re.search(rb"Content-Length: (\d+)", head)[1])
            while left and (piece := await reader.read(left)):
                left -= len(piece)
            status = status if left else int(head.split()[1])
    except TimeoutError:
        status = "too late"
    except (OSError, asyncio.IncompleteReadError):
        pass
    finally:
        if writer:
            writer.close()
    return Outcome(status, time.perf_counter() - started)


async def steadily(port, requests, rate, seconds, patience=PATIENCE):
    """Callers come at random, whether or not the earlier ones have been answered."""
    chance, calls, started, due = random.Random(0), [], time.perf_counter(), 0
    turns = cycle(requests)
    while (due := due + chance.expovariate(rate)) < seconds:
        await asyncio.sleep(started + due - time.perf_counter())
        calls.append(asyncio.create_task(call(port, next(turns), patience)))
    return await asyncio.gather(*calls)


async def capacity(port, requests, seconds):
    """Answers a second, with just enough callers to keep the worker busy."""
    started, turns, statuses = time.perf_counter(), cycle(requests), []

    async def keep_asking():
        while time.perf_counter() - started < seconds or not statuses:
            statuses.append((await call(port, next(turns), 60)).status)

    await asyncio.gather(*(keep_asking() for _ in range(3)))
    if set(statuses) != {200}:
        raise SystemExit(f"A request failed with no overload: {set(statuses)}")
    return len(statuses) / (time.perf_counter() - started)


async def beside_long_searches(port, seconds):
    async def search():
        while True:
            await call(port, LONG, 60)

    searches = [asyncio.create_task(search()) for _ in range(3)]
    outcomes = await steadily(port, [WORDS], 50, seconds)
    for task in searches:
        task.cancel()
    return outcomes


async def swamped(port, requests, seconds):
    """Capacity and load take turns, so that a slow spell of the machine falls on both.

    A share that falls short gets more turns, since a fault lasts and a slow spell does not.
    """
    rates = [await capacity(port, requests, seconds / 30)]
    shares, outcomes, probes = [], [], ([], [])
    while len(shares) < TURNS or (len(shares) < MOST_TURNS and median(shares) < LEAST_SHARE):
        patience, started = max(PATIENCE, 5 / rates[-1]), time.perf_counter()
        heavy, *light = await asyncio.gather(
            steadily(port, requests, TIMES_CAPACITY * rates[-1], seconds / TURNS, patience),
            steadily(port, [HEALTH], 5, seconds / TURNS),
            steadily(port, [WORDS], 5, seconds / TURNS),
        )
        rate = sum(each.status == 200 for each in heavy) / (time.perf_counter() - started)
        rates.append(await capacity(port, requests, seconds / 30))
        shares.append(100 * rate / mean(rates[-2:]))
        for whole, part in zip((outcomes, *probes), (heavy, *light), strict=True):
            whole += part
    return mean(rates), median(shares), outcomes, probes


def milliseconds(outcomes):
    """A call that failed counts as endless."""
    return [1000 * each.seconds if each.status == 200 else float("inf") for each in outcomes]


def run(seconds):
    rows, misses = [], []
    with Server() as server:
        times = milliseconds(asyncio.run(beside_long_searches(server.port, seconds / 3)))
    print(f"Beside three long searches, /words took {p99(times):.0f} ms at p99.")
    misses += ["Beside long searches, /words took over 50 ms at p99."] * (p99(times) > 50)
    for name, requests in workloads().items():
        with Server() as server:
            most, share, outcomes, probes = asyncio.run(swamped(server.port, requests, seconds))
            peak = peak_mib(*server.workers())
        by_status = defaultdict(list)
        for outcome in outcomes:
            by_status[outcome.status].append(1000 * outcome.seconds)
        answered, refused = by_status.pop(200, [0]), by_status.pop(503, [0])
        others = ", ".join(f"{len(times)} {status}" for status, times in by_status.items())
        slowest, cheap = max(milliseconds(probes[0])), p99(milliseconds(probes[1]))
        times = p99(answered), p99(refused), cheap, slowest
        rows.append([name, most, share, *times, peak, others or "None"])
        faults = {
            f"only {share:.0f}% of capacity was answered": share < LEAST_SHARE,
            f"a refusal took {max(refused):.0f} ms": max(refused) >= 1500,
            f"/healthz took {slowest:.0f} ms": slowest >= 1000,
            f"the worker took {peak:.0f} MiB": peak >= 300,
            f"calls ended as {others}": by_status.keys() - {"too late"},
        }
        misses += [f"Under {name}, {fault}." for fault, is_there in faults.items() if is_there]
    header = ["Load", "Capacity, a second", "Answered, % of it", "Answers' p99", "Refusals' p99"]
    header += ["`/words` p99", "Slowest `/healthz`", "Peak RSS, MiB", "Other outcomes"]
    print_table(f"At {TIMES_CAPACITY} times capacity for {seconds} s, in ms", header, rows)
    raise SystemExit("\n".join(misses) or None)
