"""A worker's CPU for each request under real gunicorn, with validation, logs and metrics on."""

import json
import random
import re
import shutil
import subprocess
import tempfile
import time
from itertools import product, takewhile

from benchmarks.measure import p99, print_table, process_cpu
from tests import positions
from tests.server import HOST, Gunicorn, Server, as_bytes
from tests.whole_games import between_bots
from tilerack import Tilerack

TURNS = 5  # In a round. Short turns share out the machine's slow spells evenly.
WORDS = "`GET /words?letters=eeexys&min=3`"
TOP_TEN = "`POST /solve`, top 10"
SINGLY = "`POST /solve`, best"
SEVENS = "/words?min=7&max=7&sort=-combinations&limit=100&with=hooks"
BATCHED = "`POST /solve/batch`, best of 100 positions"


def workloads():
    """Each is one round's requests."""
    tilerack, known = Tilerack(), positions.load("classic")
    described = (tilerack.board(cgp=position["cgp"]) for position in known)
    boards = [{"board": each["board"], "rack": each["rack"]} for each in described]
    best = [board | {"limit": 1} for board in boards]
    rich = [board for board, each in zip(boards, known, strict=True) if each["count"] >= 1000]
    games = [between_bots(tilerack, (8, 8), f"requests {n}")["game"] for n in range(50)]
    return {
        WORDS: [("/words?letters=eeexys&min=3",)] * 500,
        TOP_TEN: posts("/solve", boards),
        "`POST /solve`, top 10, as CGP": posts("/solve", ({"cgp": each["cgp"]} for each in known)),
        SINGLY: posts("/solve", boards, limit=1),
        BATCHED: posts(
            "/solve/batch", ({"requests": best[at : at + 100]} for at in range(0, 500, 100))
        ),
        "`POST /solve`, 1,000 moves": posts("/solve", rich, limit=1000),
        "`POST /game`, the last play of a game": posts("/game", map(last_turn, games)),
        "`POST /review` of a game, by equity": posts("/review", ({"game": g} for g in games[:10])),
        "`GET /words`, all sevens by `-combinations`, 100 with hooks": [(SEVENS,)] * 20,
        "`POST /grid/trace`, 4 by 4": posts("/grid/trace", ({"grid": g} for g in shaken(tilerack))),
        "`GET /wheel`, 4 to 9 letters": [
            (f"/wheel?seed={seed}&length={4 + seed % 6}",) for seed in range(60)
        ],
        "`POST /grid/scan`, a full grid": posts(
            "/grid/scan", ({"grid": grid} for grid in full_grids(tilerack))
        ),
        "`POST /grid/solve`, with gravity": posts(
            "/grid/solve", grids_in_play(tilerack), min=3, gravity=True
        ),
    }


def last_turn(game):
    *turns, last = game["turns"]
    return {"game": game | {"turns": turns}, "action": {"play": last["notation"]}}


def shaken(tilerack):
    """Sixteen letters from a full bag, which has about the mix of a Boggle set's dice."""
    tiles = tilerack.ruleset("classic")["tiles"]
    bag = [tile["letter"] for tile in tiles for _ in range(tile["count"])]
    for seed in range(200):
        letters = "".join(random.Random(seed).sample(bag, 16))
        yield [letters[start : start + 4] for start in range(0, 16, 4)]


def full_grids(tilerack):
    for seed in range(100):
        letters = "".join(tilerack.grid_blocks(seed=str(seed), count=200)["blocks"])
        yield [letters[start : start + 10] for start in range(0, 200, 10)]


def grids_in_play(tilerack):
    """Every turn of games in which the blocks are dropped anywhere, until the grid fills."""
    for seed in "abc":
        chance, grid = random.Random(seed), ["." * 10] * 20
        for block in tilerack.grid_blocks(seed=seed, count=300)["blocks"]:
            turn, options = {"grid": grid, "block": block}, {"min": 3, "gravity": True}
            if not (drops := tilerack.grid_solve(**turn, **options)["moves"]):
                break
            yield turn
            grid = tilerack.grid_place(**turn, **options, **chance.choice(drops)["placement"])[
                "grid"
            ]


def posts(path, bodies, **more):
    return [(path, json.dumps(body | more).encode()) for body in bodies]


class Meter:
    """Sends requests one at a time on one connection, each in one piece as curl would."""

    def __init__(self, server, requests):
        self.server, self.requests = server, [as_bytes(*request) for request in requests]
        (self.worker,) = server.workers()
        self.cpu, self.latencies = 0, []

    def run(self, turn=0, turns=1):
        """Send one share of the requests."""
        with self.server.socket() as client, client.makefile("rb") as replies:
            exchange(client, replies, self.requests[0])
            before = process_cpu(self.worker)
            for request in self.requests[turn::turns]:
                started = time.perf_counter()
                exchange(client, replies, request)
                self.latencies.append((time.perf_counter() - started) * 1e6)
            self.cpu += process_cpu(self.worker) - before

    @property
    def mean(self):
        return self.cpu / len(self.latencies)


def exchange(client, replies, request):
    client.sendall(request)
    head = b"".join(takewhile(bytes.strip, replies))
    content = replies.read(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    if not head.startswith(b"HTTP/1.1 200"):
        raise SystemExit(f"A request failed: {content}")


def floor(workers=1):
    return Gunicorn("--worker-class", "gevent", workers=workers, app="benchmarks.floor:app")


def measure(work, rounds):
    """Each of `work` is a server and its requests. They take turns, after a round to warm up."""
    for count in (1, rounds):
        meters = {name: Meter(*each) for name, each in work.items()}
        for _, turn, meter in product(range(count), range(TURNS), meters.values()):
            meter.run(turn, TURNS)
    return meters


def run(options):
    work = workloads()
    with floor() as empty, Server() as server:
        server.json("/wordlists")  # So that nothing is still being compiled.
        floors = {("floor", name): (empty, work[name]) for name in (WORDS, TOP_TEN)}
        meters = measure(floors | {name: (server, work[name]) for name in work}, options.rounds)
    rows = []
    for name, requests in work.items():
        mean, least = meters[name].mean, meters["floor", TOP_TEN if requests[0][1:] else WORDS].mean
        rows.append([name, mean, least, mean / least, p99(meters[name].latencies)])
    header = ["Request", "Mean CPU", "An empty route's", "Times that", "p99 at the client"]
    print_table("Requests, in µs", header, rows)
    gain = 100 * meters[SINGLY].mean / meters[BATCHED].mean
    print(f"\nA batch solves {gain:.1f} times as many positions for the CPU as single requests do.")
    if shutil.which("wrk"):
        print_throughput({name: work[name] for name in (WORDS, TOP_TEN)})


def print_throughput(work):
    rows = []
    for workers in (1, 2):
        with floor(workers) as empty, Server(workers=workers) as server:
            for name, requests in work.items():
                ours, least = (per_second(each, requests) for each in (server, empty))
                rows.append([name, workers, ours, least, ours / least])
    header = ["Request", "Workers", "tilerack", "An empty route", "Times that"]
    print_table("Requests a second, by wrk over 16 connections", header, rows)


def per_second(server, requests):
    texts = ",".join(json.dumps(as_bytes(*request).decode()) for request in requests)
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f"all, n = {{{texts}}}, 0; request = function() n = n % #all + 1; ")
        script.write("return all[n] end")
        script.flush()
        command = ["wrk", "-t1", "-c16", "-d4s", "-s", script.name, f"http://{HOST}:{server.port}"]
        report = subprocess.check_output(command, text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(f"Some requests failed:\n{report}")
    return float(re.search(r"Requests/sec: +(\S+)", report)[1])
