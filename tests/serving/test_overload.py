"""More work than a worker can do, against real gunicorn. Nothing here depends on being quick."""

import gzip
import http.client
import json
import os
import re
import select
import signal
import socket
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from tests.server import HOST, Server, as_bytes, ask, peak_mib, wait_for
from tests.web.test_limits import HUGE_GAME

LARGE = "/solve", b'{"rack": "??AEINR", "limit": 10000}'
LARGEST = (
    "/grid/solve",
    json.dumps({"grid": ["." * 32] * 2 + ["SEAT" * 8] * 22, "block": "ES", "limit": 50}).encode(),
)
ENDLESS = as_bytes("/solve", json.dumps(HUGE_GAME | {"with_total": True}).encode())
WORDS = "/words?letters=eeexys&min=3"


@pytest.fixture(scope="module")
def server(environment):
    with Server("--client-timeout", 1, "--work-budget", 10**12) as running:
        yield running


def send(server, request):
    client = server.socket()
    client.sendall(request)
    return client


def reply_to(client):
    response = http.client.HTTPResponse(client)
    response.begin()
    return response


def counted(server, series):
    found = re.search(rf"{series}\S* (\S+)", server.ask("/metrics")[1].decode())
    return float(found[1]) if found else 0


@contextmanager
def stopped(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_crowd_is_answered_whole_and_those_who_are_refused_get_their_turn(server):
    right = server.ask(*LARGE)

    def tries(_):
        """Until it is answered, as Retry-After asks."""
        for count in range(1, 30):
            status, body = outcome = server.ask(*LARGE)
            if outcome == right:
                return count
            assert (status, json.loads(body)["code"]) == (503, "overloaded")
            time.sleep(1)
        pytest.fail("A caller was never answered.")

    with ThreadPoolExecutor(40) as pool:
        assert list(pool.map(tries, range(40))).count(1) >= 3


@pytest.mark.slow
def test_a_client_is_not_blamed_while_the_worker_is_held_up(server):
    right = server.ask(*LARGEST)[1]
    with send(server, as_bytes(*LARGEST)) as client, reply_to(client) as response:
        start = response.read(2**16)  # The body may come well after the head.
        with stopped(*server.workers()):
            client.setblocking(False)
            time.sleep(0.2)
            while piece := response.fp.read1(2**24):
                start += piece
            time.sleep(1.2)
        client.setblocking(True)
        assert start + response.fp.read(len(right) - len(start)) == right


@pytest.mark.slow
def test_a_slow_reader_is_waited_for_as_long_as_it_reads(server):
    right = server.ask(*LARGEST)[1]
    with send(server, as_bytes(*LARGEST)) as client, reply_to(client) as response:
        pieces = []
        for _ in range(12):
            pieces.append(response.read(2**19))
            time.sleep(0.2)
        assert b"".join(pieces) + response.read() == right


@pytest.mark.slow
def test_answers_that_wait_are_bounded_and_their_drops_are_told(environment):
    with Server("--client-timeout", 2) as server, ExitStack() as stack:
        clients = [stack.enter_context(send(server, as_bytes(*LARGEST))) for _ in range(80)]
        responses = [stack.enter_context(reply_to(client)) for client in clients]
        statuses = Counter(response.status for response in responses)
        assert statuses.keys() == {200, 503}
        assert all(r.headers["Retry-After"] for r in responses if r.status == 503)
        assert server.ask(WORDS)[0] == 200
        assert peak_mib(*server.workers()) < 300 or "LD_PRELOAD" in os.environ
        series = 'dropped_connections_total{reason="slow_reader"'
        wait_for(lambda: counted(server, series) == statuses[200])
        unread = next(response for response in responses if response.status == 200)
        lines = map(json.loads, server.log.splitlines())
        assert [
            line["message"]
            for line in lines
            if line.get("request_id") == unread.headers["X-Request-ID"]
        ] == ["request", "connection dropped"]
        with pytest.raises(ConnectionResetError):
            unread.read()


@pytest.mark.slow
def test_bodies_that_wait_are_bounded(environment):
    head = b"POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000\r\n\r\n{"
    with Server("--client-timeout", 60) as server, ExitStack() as stack:
        for _ in range(40):
            stack.enter_context(send(server, head))
        wait_for(lambda: server.ask("/solve", b'{"rack": "A"}'.ljust(10**6))[0] == 503)
        assert server.ask("/solve", {"rack": "A"})[0] == 200


def test_short_work_passes_long_work_which_stops_when_its_client_goes(server):
    gone = 'requests_total{method="POST",route="/solve",status="499"'
    before = counted(server, gone)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(send(server, ENDLESS))
        assert server.ask(WORDS)[0] == server.ask("/healthz")[0] == 200
        assert server.ask("/analyze", {"rack": "RETAINS", "effort": 10})[0] == 200
        wait_for(lambda: server.ask("/analyze", {"rack": "Q", "effort": 1000})[0] == 503)
        assert counted(server, gone) == before
    wait_for(lambda: counted(server, gone) == before + 3)
    assert server.ask("/analyze", {"rack": "Q", "effort": 1000})[0] == 200


@pytest.mark.slow
def test_a_batch_is_refused_whole(environment):
    batch = json.dumps({"requests": [HUGE_GAME | {"with_total": True}] * 2}).encode()
    with Server("--work-budget", 10**12) as server, ExitStack() as stack:
        clients = [
            stack.enter_context(send(server, as_bytes("/solve/batch", batch))) for _ in range(5)
        ]
        (refused, *_), _, _ = select.select(clients, [], [], 60)
        with reply_to(refused) as response:
            assert (response.status, json.load(response)["code"]) == (503, "overloaded")


def test_a_client_that_closes_only_its_sending_half_gets_its_answer(server):
    request = {"rack": "AEINRST", "effort": 100}
    with send(server, as_bytes("/analyze", json.dumps(request).encode())) as client:
        client.shutdown(socket.SHUT_WR)
        with reply_to(client) as response:
            assert (response.status, response.read()) == server.ask("/analyze", request)


def test_work_that_had_to_wait_gives_the_same_answer(server):
    requests = [{"rack": "AEINRS?", "effort": 15, "seed": n} for n in range(10)]
    alone = [server.ask("/analyze", request) for request in requests]
    with ThreadPoolExecutor(10) as pool:
        together = list(pool.map(lambda request: server.ask("/analyze", request), requests))
    assert all(one == other or other[0] == 503 for one, other in zip(alone, together, strict=True))
    assert sum(status == 200 for status, _ in together) >= 3


def test_stale_cheap_requests_are_refused_but_never_the_health_check(server):
    with ExitStack() as stack:
        with stopped(*server.workers()):
            clients = [stack.enter_context(send(server, as_bytes(WORDS))) for _ in range(400)]
            health = stack.enter_context(send(server, as_bytes("/healthz")))
            time.sleep(0.5)
        statuses = [stack.enter_context(reply_to(client)).status for client in clients]
        assert (statuses[0], set(statuses)) == (200, {200, 503})
        assert stack.enter_context(reply_to(health)).status == 200


@pytest.mark.slow
def test_sigterm_answers_requests_that_were_not_yet_accepted(environment):
    with Server(workers=1) as server, ExitStack() as stack:
        server.json("/healthz")
        with stopped(*server.workers()):
            clients = [stack.enter_context(send(server, as_bytes(WORDS))) for _ in range(300)]
            server.process.terminate()
            wait_for(lambda: "Handling signal: term" in server.log)
            time.sleep(0.3)
        assert {stack.enter_context(reply_to(client)).status for client in clients} == {200}
        assert server.process.wait(60) == 0


@pytest.mark.slow
def test_a_log_that_nobody_reads_stops_nothing(environment):
    with Server(stdout=subprocess.PIPE) as server, server.process.stdout as log:
        while not (listening := re.search(rb"Listening at: \S+:(\d+)", log.readline())):
            assert server.process.poll() is None
        path = "/nowhere/" + "x" * 200
        with closing(http.client.HTTPConnection(HOST, int(listening[1]), timeout=60)) as client:
            assert {ask(client, path, b"")[0] for _ in range(3500)} == {404}
            assert not re.search(rb"lost_log_lines_total 0", ask(client, "/metrics")[1])
            while b"lines were lost" not in (line := log.readline()):
                assert json.loads(line)["message"]
            assert {ask(client, path, b"")[0] for _ in range(300)} == {404}
        server.process.terminate()
        assert server.process.wait(60) == 0


@pytest.mark.slow
def test_dead_workers_leave_their_counts_and_no_more_files(environment):
    series = 'requests_total{method="GET",route="/words",status="200"'
    with Server() as server:
        files = []
        for number in range(1, 4):
            server.json(WORDS)
            assert counted(server, series) == number
            (worker,) = server.workers()
            mapped = re.search(r"/.*\.db$", Path(f"/proc/{worker}/maps").read_text(), re.M)
            files.append(sorted(Path(mapped[0]).parent.glob("*.db")))
            os.kill(worker, signal.SIGKILL)
            wait_for(lambda worker=worker: set(server.workers()) - {worker})
        assert files[0] == files[-1]


@pytest.mark.parametrize(
    "request_", [("/words?letters=retai??",), LARGE, ("/static/swagger-ui.css",)]
)
def test_large_answers_are_compressed_for_those_that_ask(server, request_):
    def get(**headers):
        with closing(server.connect()) as connection:
            method = "POST" if request_[1:] else "GET"
            connection.request(method, *request_, headers=headers)
            response = connection.getresponse()
            return response, response.read()

    takes = {"Accept-Encoding": "br, gzip"}
    (plain, body), (packed, small) = get(**{"Accept-Encoding": "gzip;q=0"}), get(**takes)
    assert (plain.headers["Content-Encoding"], packed.headers["Content-Encoding"]) == (None, "gzip")
    assert gzip.decompress(small) == body
    assert len(small) < len(body) / 4
    assert plain.headers["Vary"] == packed.headers["Vary"] == "Accept-Encoding"
    if tag := plain.headers["ETag"]:
        assert packed.headers["ETag"] == f"W/{tag}"
        held, _ = get(**takes, **{"If-None-Match": f"W/{tag}"})
        assert (held.status, held.headers["Content-Length"]) == (304, None)
        assert (held.headers["ETag"], held.headers["Vary"]) == (f"W/{tag}", "Accept-Encoding")
