"""The server needs no call that only Linux has."""

import signal
import socket

import pytest

from tests.server import Server, wait_for
from tests.serving.test_overload import ENDLESS, counted, reply_to, send

AS_ON_MACOS = """
import os, select, socket
del select.POLLRDHUP, select.EPOLLRDHUP, socket.TCP_INFO, os.pipe2, os.sched_getaffinity
socket.__all__.remove("TCP_INFO")
from tilerack.cli import main
raise SystemExit(main())
"""
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(socket, "TCP_INFO"), reason="there is nothing to hide"),
]


@pytest.fixture(scope="module")
def lists(tmp_path_factory):
    return tmp_path_factory.mktemp("lists")


@pytest.fixture(scope="module")
def server(environment, lists):
    flags = "--client-timeout", 1, "--work-budget", 10**12, "--wordlists", lists
    with Server(*flags, program=("-c", AS_ON_MACOS)) as running:
        yield running
        assert "Traceback" not in running.log


def test_long_work_is_answered(server, tilerack):
    request = {"rack": "AEINRST", "effort": 100}
    assert server.json("/analyze", request) == tilerack.analyze(**request)


def test_long_work_stops_when_its_client_goes(server):
    with send(server, ENDLESS):
        server.json("/healthz")
    wait_for(lambda: counted(server, 'requests_total{method="POST",route="/solve",status="499"'))


def test_a_slow_client_is_timed_out(server):
    head = b"POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
    with send(server, head) as client, reply_to(client) as response:
        assert response.status == 408


def test_sighup_picks_up_a_new_list(server, lists):
    old = set(server.workers())
    (lists / "pets.txt").write_text("cat\ndog\n")
    server.process.send_signal(signal.SIGHUP)
    wait_for(lambda: not old & set(server.workers()))
    assert server.json("/words?min=1&wordlist=pets")["total"] == 2
