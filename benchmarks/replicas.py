"""Two replicas behind deploy/nginx.conf, on loopback. One is stopped and started under load."""

import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.requests import posts
from tests import positions
from tests.load import load
from tests.server import HOST, Server, wait_for

CONNECTIONS = 16
SECONDS_A_PHASE = 3
REQUESTS = [
    ("/words?letters=retain?",),
    *posts("/solve", ({"cgp": position["cgp"]} for position in positions.load("classic")[:100])),
    *posts("/draw", [{"seed": "x", "racks": ["", ""]}]),
]


@contextmanager
def nginx(one, two):
    """Yields its port."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    site = Path("deploy/nginx.conf").read_text().replace("listen 8080", f"listen {HOST}:{port}")
    site = site.replace("one:8000", f"{HOST}:{one}").replace("two:8000", f"{HOST}:{two}")
    scratch = " ".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log errors; events {}\n"
            f"http {{ access_log off; {scratch}\n{site}}}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen(
            [program, "-p", folder, "-c", "nginx.conf", "-e", "errors"]
        ) as process:
            try:
                wait_for(Path(folder, "pid").exists, seconds=10)
                yield port
            finally:
                process.terminate()


def served(server):
    return server.log.count('"message":"request"')


def main():
    with ExitStack() as stack:
        # Each compiles its own lists, as it would on its own machine.
        one, two = (
            stack.enter_context(
                Server("--cache", stack.enter_context(tempfile.TemporaryDirectory()))
            )
            for _ in range(2)
        )
        expected = {request: one.ask(*request) for request in REQUESTS}
        if any(two.ask(*request) != expected[request] for request in REQUESTS):
            raise SystemExit("The replicas disagree.")
        with nginx(one.port, two.port) as port, load(port, REQUESTS, CONNECTIONS) as outcomes:
            time.sleep(SECONDS_A_PHASE)
            two.process.terminate()
            two.process.wait(60)
            time.sleep(SECONDS_A_PHASE)
            again = stack.enter_context(Server(port=two.port))
            wait_for(lambda: served(again))
            time.sleep(SECONDS_A_PHASE)
        wrong = sum(outcome != expected[request] for request, outcome in outcomes)
        print(f"{len(outcomes):,} requests, {wrong} lost or different.")
        print(
            f"Served: {served(one):,} by one; by the other {served(two):,}, then {served(again):,}."
        )
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
