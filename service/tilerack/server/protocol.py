"""One connection's requests, from the parser to the app and back."""

import logging
import socket
import sys
from email.utils import formatdate
from functools import lru_cache, partial
from io import BytesIO
from os import environ as variables
from time import monotonic, time
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask
from gevent import GreenletExit
from gevent.socket import wait_read

from tilerack.catalog.background import WAIT
from tilerack.errors import TilerackError
from tilerack.server.connection import Connection
from tilerack.server.parser import Parser
from tilerack.server.sharing import Job, Share
from tilerack.settings import Settings
from tilerack.web.errors import refusing
from tilerack.web.hosting import BODY, HOLD, IS_KEYLESS, RefusedError, overloaded
from tilerack.web.observer import OBSERVER
from tilerack.web.reading import MAX_BODY_BYTES, body_limit
from tilerack.work.budget import PACE

log = logging.getLogger(__name__)


class Protocol:
    def __init__(
        self, client: socket.socket, address: Any, app: Flask, settings: Settings, share: Share
    ) -> None:
        self._app, self._share, (host, port, *_) = app, share, client.getsockname()
        self._observer = app.extensions[OBSERVER]
        self._metrics_need_no_key = port == settings.metrics_port
        self._connection = Connection(client, settings.client_timeout)
        self._parser = Parser(self._connection)
        self._blank: WSGIEnvironment = {
            **{"REQUEST_METHOD": "", "PATH_INFO": "", "SERVER_PROTOCOL": "HTTP/1.1"},
            **{"SERVER_NAME": host, "SERVER_PORT": str(port), "REMOTE_ADDR": address[0]},
            **{"wsgi.version": (1, 0), "wsgi.url_scheme": "http", "wsgi.errors": sys.stderr},
            **{"wsgi.multithread": True, "wsgi.multiprocess": True, "wsgi.run_once": False},
            "SCRIPT_NAME": variables.get("SCRIPT_NAME", ""),
        }
        self._environ: WSGIEnvironment = {}  # Of the request in hand.
        self._held = 0  # Of its body, in the share's count.
        self._job: Job | None = None

    def serve(self) -> None:
        PACE.set(lambda expected_steps: self._as_job().pace(expected_steps))
        WAIT.set(wait_read)
        try:
            is_first = True
            while self._answer_next(is_first):
                is_first = False
                if self._parser.unread:
                    self._share.let_others_in()
        except TimeoutError:
            if self._environ or self._parser.unread.strip():
                self._drop("slow_reader" if self._environ else "slow_request")
        except OSError:
            if self._environ:
                self._drop("client_gone")
        except GreenletExit:
            self._drop("shutdown")
        except Exception:
            log.exception("Failed to handle a request")
        finally:
            self._end_job()
            self._connection.close()

    def _answer_next(self, is_first: bool) -> bool:
        """Whether the connection stays open."""
        environ, share, app = self._blank.copy(), self._share, self._observer
        try:
            try:
                if (size := self._parser.read_head(environ, is_due=is_first)) is None:
                    return False
                self._environ, self._held = environ, share.hold_body(size, 0)
                self._read_body(environ, size)
                if environ["PATH_INFO"] == "/metrics":
                    environ[IS_KEYLESS] = self._metrics_need_no_key
                elif environ["PATH_INFO"] != "/healthz" and share.is_swamped():
                    raise overloaded()
            except (TilerackError, RefusedError) as error:
                app = partial(app, instead=refusing(self._app, error))
            is_expected = self._parser.keeps_alive or BODY not in environ  # More, from the client.
            stays_open = is_expected and BODY in environ and not share.is_closing
            answer = self._call(app, environ, stays_open)
        finally:
            if self._held:  # The environ lasts as long as the connection stays idle.
                share.body_bytes, self._held = share.body_bytes - self._held, 0
                environ[BODY] = environ["wsgi.input"] = None
        self._connection.send(answer)
        self._end_job()
        self._environ = {}
        self._connection.start_clock()
        if is_expected and not stays_open:
            self._connection.linger(is_patient=body_limit(environ) > MAX_BODY_BYTES)
        return stays_open

    def _read_body(self, environ: WSGIEnvironment, size: int) -> None:
        self._connection.start_clock()
        is_waiting = size and environ.get("HTTP_EXPECT", "").lower() == "100-continue"
        if is_waiting and environ["SERVER_PROTOCOL"] == "HTTP/1.1":
            self._connection.send(b"HTTP/1.1 100 Continue\r\n\r\n")
        try:
            environ[BODY] = self._parser.read_body(size, self._hold_body)
        except TimeoutError:
            raise TilerackError("request_timeout", "The body came too slowly.") from None
        environ["wsgi.input"] = BytesIO(environ[BODY])

    def _hold_body(self, size: int) -> None:
        self._held = self._share.hold_body(size, self._held)

    def _call(self, app: WSGIApplication, environ: WSGIEnvironment, stays_open: bool) -> bytes:
        """The whole answer, for one write. Flask has given it a Content-Length."""
        head: list[str] = []

        def start_response(status: str, headers: list[tuple[str, str]], _: object = None) -> Any:
            head[:] = [f"HTTP/1.1 {status}", *map(": ".join, headers)]

        self._environ, self._started, environ[HOLD] = environ, monotonic(), self._hold
        try:
            pieces = [*app(environ, start_response)]
        finally:
            if self._job:
                self._job.end_work()
        head += _date(int(time())), f"Connection: {'keep-alive' if stays_open else 'close'}\r\n\r\n"
        return b"".join(["\r\n".join(head).encode("latin-1"), *pieces])

    def _hold(self, size: int) -> None:
        self._as_job().hold(size)

    def _end_job(self) -> None:
        if self._job:
            self._job.end()
            self._job = None

    def _as_job(self) -> Job:
        self._job = self._job or Job(self._share, self._connection, self._started)
        return self._job

    def _drop(self, reason: str) -> None:
        self._observer.record_drop(reason, self._environ)
        if self._environ:
            self._connection.abandon()


@lru_cache(1)
def _date(second: int) -> str:
    return f"Date: {formatdate(second, usegmt=True)}"
