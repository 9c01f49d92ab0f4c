"""A real `tilerack serve`, or plain gunicorn, on loopback, for tests and benchmarks."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from werkzeug.serving import make_server

HOST = "127.0.0.1"


def wait_for(condition, seconds=90):
    """The limit only ends a hang. No test depends on how fast anything is."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return result


class Server:
    def __init__(self, *flags, workers=1, port=0, program=("-m", "tilerack"), env=(), **options):
        flags = ["--host", HOST, "--port", port, "--workers", workers, *flags]
        self._start([*program, "serve", *flags], workers, env, **options)

    def _start(self, arguments, workers, env, **options):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, *map(str, arguments)],
                stderr=log,
                env=os.environ | dict(env),
                start_new_session=True,
                **{"stdout": log} | options,
            )
        self._port = None
        self._worker_count = workers

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(20)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def port(self):
        """Waits until the server listens."""
        if self._port is None:
            wait_for(lambda: self.log.count("Booting") >= self._worker_count or self.process.poll())
            assert self.process.poll() is None, self.log
            self._port = int(re.search(r"Listening at: http://[\d.]+:(\d+)", self.log)[1])
        return self._port

    def workers(self):
        """The process ids of those that are alive."""
        assert self.port
        booted = map(int, re.findall(r"Booting worker with pid: (\d+)", self.log))
        return [pid for pid in booted if _exists(pid)]

    def connect(self):
        return http.client.HTTPConnection(HOST, self.port, timeout=60)

    def socket(self):
        return socket.create_connection((HOST, self.port), timeout=60)

    def ask(self, path, body=None, **options):
        with closing(self.connect()) as connection:
            return ask(connection, path, body, **options)

    def json(self, path, body=None):
        status, content = self.ask(path, body)
        assert status == 200, content
        return json.loads(content)


class Gunicorn(Server):
    def __init__(self, *flags, workers=1, env=(), app="tilerack.wsgi:app"):
        flags = ["--bind", f"{HOST}:0", "--workers", workers, "--no-control-socket", *flags]
        self._start(["-m", "gunicorn", *flags, app], workers, env)


@contextmanager
def in_a_thread(app):
    """Any WSGI app, on Werkzeug's server."""
    with make_server(HOST, 0, app, threaded=True) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def ask(connection, path, body=None, **options):
    """GET, or POST if there is a body. Returns the status and the content."""
    body = json.dumps(body).encode() if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, body, **options)
    response = connection.getresponse()
    return response.status, response.read()


def as_bytes(path, body=b""):
    length = f"Content-Length: {len(body)}\r\n" if body else ""
    return f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: x\r\n{length}\r\n".encode() + body


def peak_mib(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def _exists(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
