"""`tilerack.wsgi:app`, on servers that know nothing of tilerack."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from wsgiref.validate import validator

import pytest
from werkzeug.test import Client as WSGIClient

from tests import positions
from tests.server import HOST, Gunicorn, ask, in_a_thread
from tests.serving.test_server import CHUNKED, POST, exchange, padded
from tilerack.web.reading import MAX_BODY_BYTES


@pytest.fixture(
    scope="module",
    params=[
        "sync",
        *(pytest.param(name, marks=pytest.mark.slow) for name in ("gthread", "gevent")),
    ],
)
def server(request, environment, tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    (lists / "pets.txt").write_text("cat\ndog\n")
    flags = "--worker-class", request.param, "--threads", 4 if request.param == "gthread" else 1
    with Gunicorn(*flags, env={"TILERACK_WORDLISTS": str(lists)}) as running:
        yield running


def test_settings_come_from_variables(server):
    assert server.json("/words?min=1&wordlist=pets")["total"] == 2


def test_requests_at_once_each_get_their_own_answer(server, tilerack):
    bodies = [{"cgp": each["cgp"], "with_total": True} for each in positions.load("classic")[:40]]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda body: server.json("/solve", body), bodies))
    assert answers == [tilerack.solve(**body) for body in bodies]


def test_the_pages_are_served(server):
    for path in ("/", "/docs", "/static/swagger-ui-bundle.js", "/openapi.yaml"):
        assert server.ask(path)[0] == 200


def test_the_body_limit_holds(server):
    assert server.ask("/solve", padded(MAX_BODY_BYTES))[0] == 200
    assert server.ask("/solve", iter([padded(MAX_BODY_BYTES)]))[0] == 200
    assert server.ask("/solve", iter([padded(MAX_BODY_BYTES + 1)]))[0] == 413
    assert exchange(server, POST + b"Content-Length: 99999999999\r\n\r\n")[0] == 413


@pytest.mark.parametrize(
    "sent", [CHUNKED + b"zz\r\n", POST + b'Content-Length: 99\r\n\r\n{"rack": "CAT"}']
)
def test_a_broken_body_is_refused(server, sent):
    with server.socket() as client, client.makefile("rb") as reply:
        client.sendall(sent)
        client.shutdown(socket.SHUT_WR)
        assert b'"code":"invalid_request"' in reply.read()


def test_requests_are_logged_and_counted(server):
    server.ask("/rulesets/wwf", headers={"X-Request-ID": "trace-42"})
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    assert [line["status"] for line in lines if line.get("request_id") == "trace-42"] == [200]
    assert server.log.count("Loaded pets") == sum("Loaded pets" in x["message"] for x in lines) == 1
    assert b'route="/rulesets/{name}",status="200"} 1.0' in server.ask("/metrics")[1]
    assert "one worker's" not in server.log


@pytest.mark.slow
def test_workers_add_up_their_metrics_in_a_folder(tmp_path):
    # Each worker leaves after one request, so no process has seen more than that.
    with Gunicorn(
        "--preload", "--max-requests", 1, workers=2, env={"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    ) as server:
        for _ in range(2):
            server.json("/healthz")
        assert b'route="/healthz",status="200"} 2.0' in server.ask("/metrics")[1]
        assert "one worker's" not in server.log


def test_the_log_says_when_metrics_are_only_one_workers(api, caplog):
    api.raw.get("/metrics", multiprocess=True)
    assert "set PROMETHEUS_MULTIPROC_DIR" in caplog.text


def test_it_needs_no_gunicorn_and_leaves_the_root_logger_alone():
    script = """
import logging, sys
sys.modules["gunicorn"] = sys.modules["gevent"] = None
from tilerack.wsgi import app
assert app.test_client().post("/solve", json={"rack": "QI"}).json["moves"]
assert not logging.getLogger().handlers
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_it_runs_on_werkzeugs_server(api):
    with in_a_thread(api.app) as server, closing(HTTPConnection(HOST, server.port)) as connection:
        assert ask(connection, "/solve", {"rack": "QI"})[0] == 200
        assert ask(connection, "/solve", iter([padded(MAX_BODY_BYTES)]))[0] == 200
        assert ask(connection, "/solve", iter([padded(MAX_BODY_BYTES + 1)]))[0] == 413


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/words?letters=cat", 200),
        ("POST", "/solve", 200),
        ("GET", "/", 200),
        ("GET", "/x", 404),
    ],
)
def test_it_keeps_to_the_wsgi_standard(api, method, path, status):
    with WSGIClient(validator(api.app)).open(path, method=method, json={"rack": "QI"}) as response:
        assert response.status_code == status


def test_chunks_that_a_server_does_not_pass_on_get_a_411(api):
    """As under uWSGI."""
    chunked = {"Transfer-Encoding": "chunked"}
    with WSGIClient(api.app).post("/solve", headers=chunked) as response:
        assert (response.status_code, response.json["code"]) == (411, "length_required")
