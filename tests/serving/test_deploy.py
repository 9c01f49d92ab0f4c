"""What deploy/ ships: nginx's own refusals, and a scrape that needs no key."""

import http.client
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from tests.nginx import PROGRAM, free_port, nginx
from tests.server import HOST, Server, ask
from tests.serving.test_server import POST, exchange


class Proxy(Server):
    def __init__(self, port):
        self._port = port


@pytest.mark.skipif(not PROGRAM, reason="nginx is not installed")
@pytest.mark.parametrize(
    ("sent", "status", "code"),
    [
        (b"GET /healthz HTTP/1.0\r\n\r\n", 503, "unavailable"),
        (POST + b"Content-Length: 2\r\n\r\n{}", 503, "unavailable"),
        (POST + b"Content-Length: 3000000\r\n\r\n" + bytes(3_000_000), 413, "too_large"),
        (POST + b"Content-Length: many\r\n\r\n", 400, "invalid_request"),
        (POST + b"X: " + b"x" * 20_000 + b"\r\n\r\n", 431, "headers_too_large"),
        (b"GET /words?letters=" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n", 414, "url_too_long"),
        (b"TRACE / HTTP/1.0\r\n\r\n", 400, "invalid_request"),
        (b"GET /.problem/too_large HTTP/1.0\r\n\r\n", 404, "not_found"),
    ],
    ids=lambda value: str(value)[:70],
)
def test_nginx_refuses_with_problems(sent, status, code):
    with nginx(free_port(), free_port()) as port:
        got, head, problem = exchange(Proxy(port), sent)
    assert (got, problem["status"], problem["code"]) == (status, status, code)
    assert "application/problem+json" in head
    assert ("Retry-After: 1" in head) == (status == 503)


@pytest.mark.slow
def test_the_scrape_that_the_manifest_asks_for_works_with_keys_on(environment):
    pod = next(yaml.safe_load_all(Path("deploy/kubernetes.yaml").read_text()))["spec"]["template"]
    scraped, port = pod["metadata"]["annotations"]["prometheus.io/port"], free_port()
    (name,) = (v["name"] for v in pod["spec"]["containers"][0]["env"] if v.get("value") == scraped)
    with Server(env={name: str(port), "TILERACK_API_KEYS": "secret"}) as server:
        assert server.ask("/metrics", headers={"Host": f"x:{port}"})[0] == 401
        with closing(http.client.HTTPConnection(HOST, port, timeout=60)) as scraper:
            assert b"tilerack_requests_total" in ask(scraper, "/metrics")[1]
            assert ask(scraper, "/words/qi")[0] == 401
