"""Limits, slow clients, logs and metrics, against real gunicorn."""

import json
import re
from contextlib import ExitStack, closing

import pytest

from tests.server import Server, ask, wait_for
from tilerack.web.reading import MAX_BODY_BYTES

KEPT_ALIVE = b"POST /solve HTTP/1.1\r\nHost: x\r\n"
POST = KEPT_ALIVE + b"Connection: close\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
def server(environment):
    with Server("--client-timeout", 1, "--cors-origins", "https://a.example", workers=2) as running:
        yield running


def exchange(server, request):
    with server.socket() as client, client.makefile("rb") as reply:
        client.sendall(request)
        head, _, body = reply.read().partition(b"\r\n\r\n")
    return int(head.split()[1]), head.decode(), json.loads(body)


def padded(size):
    return b'{"rack": "CAT"}'.ljust(size)


@pytest.mark.parametrize(
    ("size", "status"),
    [(MAX_BODY_BYTES, 200), (MAX_BODY_BYTES + 1, 413), (8 * MAX_BODY_BYTES, 413)],
)
def test_the_body_limit_holds_with_a_length_or_in_chunks(server, size, status):
    assert server.ask("/solve", padded(size))[0] == status
    assert server.ask("/solve", iter([padded(size)]))[0] == status
    assert exchange(server, POST + b"Content-Length: %d\r\n\r\n" % size + padded(size))[0] == status


@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"GET /words?letters=\xff HTTP/1.0\r\n\r\n", 400, "invalid_request"),
        (CHUNKED + b"zz\r\n{}\r\n0\r\n\r\n", 400, "invalid_request"),
        (CHUNKED + b"2\r\n{}xx", 400, "invalid_request"),
        (POST + b"Transfer-Encoding: rot13\r\n\r\n", 400, "invalid_request"),
        (POST + b"Content-Length: many\r\n\r\n", 400, "invalid_request"),
        (POST + b"Content-Length: 99999999999\r\n\r\n", 413, "too_large"),
        (KEPT_ALIVE + b"Content-Length: 10\r\n\r\n{", 408, "request_timeout"),
        (KEPT_ALIVE + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400, "invalid_request"),
        (POST + b"X: " + b"x" * 20_000 + b"\r\n\r\n", 431, "headers_too_large"),
        (b"GET /words?letters=" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n", 414, "url_too_long"),
        (b"GET /healthz HTTP/1.1\r\n\r\n", 400, "invalid_request"),
        (POST + b"Expect: 100-continue\r\nContent-Length: 50000000\r\n\r\n", 413, "too_large"),
        (POST + b"X: y\r\n" * 100 + b"\r\n", 431, "headers_too_large"),
        (b"hello\r\n\r\n", 400, "invalid_request"),
        (b"GET /words/%FF%00 HTTP/1.0\r\n\r\n", 422, "unknown_letter"),
        (b"GET /nowhere HTTP/1.0\r\nSCRIPT_NAME: /elsewhere\r\n\r\n", 404, "not_found"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_broken_http_gets_a_problem(server, sent, status, code):
    got, head, problem = exchange(server, sent)
    assert (got, problem["code"]) == (status, code)
    assert "application/problem+json" in head
    assert "Connection: close" in head
    assert re.search(r"X-Request-ID: (\w+)", head)[1] in server.log


def test_requests_in_a_row_are_answered_in_order(server):
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AA\r\n"
    sent = [
        KEPT_ALIVE + offer + b'Content-Length: 14\r\n\r\n{"rack": "QI"}',
        b"HEAD /words/cat HTTP/1.1\r\nHost: x\r\n\r\n",
        KEPT_ALIVE + b'Transfer-Encoding: chunked\r\n\r\ne\r\n{"rack": "ZA"}\r\n0\r\n\r\n',
        b"GET http://x/words/dog HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
        KEPT_ALIVE + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
        b"GET /words/emu HTTP/1.1\r\nHost: x\r\n\r\n",
    ]
    with server.socket() as client, client.makefile("rb") as reply:
        client.sendall(b"".join(sent))
        text = reply.read().decode()
    assert re.findall(r"HTTP/1.1 (\d+)", text) == ["200", "200", "200", "200", "400"]
    assert [*dict.fromkeys(re.findall(r'"word":"(\w+)', text))] == ["QI", "ZA", "DOG"]


@pytest.mark.parametrize("origin", ["https://a.example", "https://b.example"])
@pytest.mark.parametrize(
    "start",
    [POST + b"Content-Length: many\r\n", b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n", b"GET\r\n"],
    ids=["a header", "too long", "the request line"],
)
def test_a_page_can_read_why_its_http_was_refused(server, start, origin):
    _, head, _ = exchange(server, start + b"Origin: %s\r\n\r\n" % origin.encode())
    assert re.search(r"\nDate: \w{3}, .* GMT", head)
    assert "Vary: Origin" in head
    allowed = re.findall(r"Access-Control-Allow-Origin: (\S+)", head)
    assert allowed == [origin] * (origin == "https://a.example")


@pytest.mark.slow
def test_it_serves_under_a_prefix(environment):
    with Server(env={"SCRIPT_NAME": "/tiles"}) as prefixed:
        assert prefixed.json("/tiles/words/qi")["valid"]
        assert prefixed.ask("/tiles")[0] == 308


def test_stalled_clients_hold_nobody_up(environment):
    with Server("--client-timeout", 3600) as patient, ExitStack() as stack:
        for stalled in (b"", b"GET /hea", POST + b"Content-Length: 9\r\n\r\n{") * 30:
            stack.enter_context(patient.socket()).sendall(stalled)
        assert patient.json("/healthz") == {"status": "ok"}


def test_a_client_that_stalls_in_the_head_is_dropped(server):
    with server.socket() as client:
        client.sendall(b"GET /hea")
        assert client.recv(100) == b""
    wait_for(lambda: '"reason":"slow_request"' in server.log)


def test_a_client_that_never_reads_is_dropped(server):
    body = b'{"rack": "RETAI??", "limit": 10000}'
    request = b"POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)

    def keep_sending(client):
        while True:
            client.sendall(request * 100)

    with server.socket() as client, pytest.raises(ConnectionError):
        keep_sending(client)


def test_every_log_line_is_json_and_a_callers_text_stays_text(server):
    with closing(server.connect()) as connection:
        ask(connection, '/words/x%0A%7B"forged":1%7D%1B', headers={"X-Request-ID": "trace-42"})
    wait_for(lambda: "trace-42" in server.log)
    lines = [json.loads(line) for line in server.log.splitlines()]
    (line,) = (line for line in lines if line.get("request_id") == "trace-42")
    assert (line["path"], line["status"]) == ('/words/x\n{"forged":1}\x1b', 422)
    assert all({"time", "level", "message"} <= line.keys() for line in lines)


def test_metrics_add_up_across_workers_with_bounded_labels(server):
    for n in range(40):
        server.json("/rulesets/wwf")
        server.ask(f"/missing-{n}")
    exchange(server, b"WEIRD /healthz HTTP/1.0\r\n\r\n")
    for _ in range(6):
        text = server.ask("/metrics")[1].decode()
        assert re.search(r'requests_total{.*route="/rulesets/{name}",status="200"} 40.0', text)
        assert 'duration_seconds_count{route="/rulesets/{name}"} 40.0' in text
        assert "missing" not in text
        assert "WEIRD" not in text
