"""A worker's CPU for each request under real gunicorn, with validation, logs and metrics on."""

import json
import time
from contextlib import closing

from benchmarks.measure import p99, print_table, process_cpu
from tests import positions
from tests.server import Server, ask
from tilerack import Tilerack

FLOOR = "An empty Flask route"


def workloads():
    """Each is one round's requests."""
    tilerack, known = Tilerack(), positions.load("classic")
    described = (tilerack.board(cgp=position["cgp"]) for position in known)
    boards = [{"board": each["board"], "rack": each["rack"]} for each in described]
    rich = [board for board, each in zip(boards, known, strict=True) if each["count"] >= 1000]
    return {
        "`GET /words?letters=eeexys&min=3`": [("/words?letters=eeexys&min=3",)] * 500,
        "`POST /solve`, top 10": posts("/solve", boards),
        "`POST /solve`, top 10, as CGP": posts("/solve", ({"cgp": each["cgp"]} for each in known)),
        "`POST /solve`, best": posts("/solve", boards, limit=1),
        "`POST /solve`, 1,000 moves": posts("/solve", rich, limit=1000),
    }


def posts(path, bodies, **more):
    return [(path, json.dumps(body | more).encode()) for body in bodies]


class Meter:
    def __init__(self, server, requests):
        self.server, self.requests = server, requests
        self.cpu, self.latencies = 0, []

    def run(self):
        (worker,) = self.server.workers()
        with closing(self.server.connect()) as connection:
            ask(connection, *self.requests[0])
            before = process_cpu(worker)
            for request in self.requests:
                started = time.perf_counter()
                status, content = ask(connection, *request)
                self.latencies.append((time.perf_counter() - started) * 1e6)
                if status != 200:
                    raise SystemExit(f"{request[0]} failed: {content}")
            time.sleep(0.01)  # The kernel adds up a process's time when it sleeps.
            self.cpu += process_cpu(worker) - before

    @property
    def mean(self):
        return self.cpu / len(self.latencies)


def run(options):
    with Server(program=("-m", "benchmarks.floor")) as floor, Server() as server:
        work = {FLOOR: (floor, [("/",)] * 500)}
        work |= {name: (server, requests) for name, requests in workloads().items()}
        for rounds in (1, options.rounds):  # The first warms up.
            meters = {name: Meter(*each) for name, each in work.items()}
            for meter in [*meters.values()] * rounds:
                meter.run()
    rows = [
        [name, m.mean, m.mean / meters[FLOOR].mean, p99(m.latencies)] for name, m in meters.items()
    ]
    print_table(
        "Requests, in µs", ["Request", "Mean CPU", "Times the floor", "p99 at the client"], rows
    )
