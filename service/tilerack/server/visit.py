"""One connection's requests, from gunicorn's parser to the app and back."""

import logging
import os
import re
import socket
from time import monotonic
from typing import TYPE_CHECKING, Any
from wsgiref.types import WSGIEnvironment

from flask import Flask
from gevent import GreenletExit
from gevent.socket import wait_read
from gunicorn.http import Request, RequestParser, errors, wsgi

from tilerack.catalog.background import WAIT
from tilerack.errors import TilerackError, quote
from tilerack.server.connection import Connection
from tilerack.server.sharing import Job, Share
from tilerack.web.hosting import HOLD, IS_KEYLESS, REFUSAL, overloaded
from tilerack.web.observer import OBSERVER
from tilerack.web.reading import MAX_BODY_BYTES
from tilerack.work.budget import PACE

if TYPE_CHECKING:
    from tilerack.server.master import Server
    from tilerack.types import ErrorCode

_SMALL_BODY_BYTES = 2**14
_CODES: "dict[type, ErrorCode]" = {
    errors.LimitRequestLine: "url_too_long",
    errors.LimitRequestHeaders: "headers_too_large",
}
_ORIGIN = re.compile(rb"\norigin:[ \t]*[!-~]{1,1000}", re.I)

log = logging.getLogger(__name__)


class Visit:
    def __init__(
        self, client: socket.socket, address: Any, app: Flask, server: "Server", share: Share
    ) -> None:
        self._app, self._share, self._cfg, self._settings = app, share, server.cfg, server.settings
        self._address, self._own_address = address, client.getsockname()
        self._connection = Connection(client, server.settings.client_timeout)
        self._environ: WSGIEnvironment = {}  # Of the request in hand.
        self._job: Job | None = None

    def serve(self) -> None:
        PACE.set(lambda expected_steps: self._as_job().pace(expected_steps))
        WAIT.set(wait_read)
        try:
            self._answer_all()
        except TimeoutError:
            if self._environ or self._connection.heard:
                self._drop("slow_reader" if self._environ else "slow_request")
        except OSError:
            if self._environ:
                self._drop("client_gone")
        except GreenletExit:
            self._drop("shutdown")
        except Exception:
            log.exception("Failed to handle a request")
        finally:
            self._connection.close()

    def _answer_all(self) -> None:
        try:
            for request in RequestParser(self._cfg, self._connection, self._address):
                if not self._answer(request):
                    return self._connection.linger() if request.method == "POST" else None
                self._share.let_others_in()
        except errors.ParseException as broken:
            self._refuse(broken)

    def _answer(self, request: Request, **overrides: object) -> bool:
        """Whether the connection stays open."""
        connection, self._started = self._connection, monotonic()
        response, environ = wsgi.create(
            request, connection, self._address, self._own_address, self._cfg
        )
        self._environ, environ[HOLD] = environ, lambda size: self._as_job().hold(size)
        environ |= overrides
        if self._share.is_closing:
            response.force_close()
        connection.heard = None
        connection.start_clock()  # For the body.
        try:
            body = self._work(environ, response.start_response)
            connection.start_clock()
            for piece in body:
                response.write(piece)
            response.close()
        finally:
            if self._job:
                self._job.end()
            self._job = None
        self._environ, connection.heard = {}, b""
        connection.start_clock()
        return not response.should_close()

    def _work(self, environ: WSGIEnvironment, start_response: Any) -> list[bytes]:
        path, size = environ["PATH_INFO"], _large_body_size(environ)
        if path == "/metrics":
            environ[IS_KEYLESS] = self._own_address[1] == self._settings.metrics_port
        elif path != "/healthz" and not self._share.admits(size):
            environ.setdefault(REFUSAL, overloaded())
        self._share.body_bytes += size
        try:
            return list(self._app(environ, start_response))
        finally:
            self._share.body_bytes -= size
            if self._job:
                self._job.end_work()

    def _refuse(self, broken: Exception) -> None:
        """A request stands in for the broken one, so that the app words, logs and counts this."""
        detail = f"This is not a request that HTTP allows here: {quote(str(broken))}."
        if isinstance(broken, errors.InvalidRequestLine) and not broken.req.isascii():
            detail = "A URL must be ASCII. Percent-encode the rest, as curl --url-query does."
        refusal = TilerackError(_CODES.get(type(broken), "invalid_request"), detail)
        origin = self._settings.cors_origins and _ORIGIN.search(self._connection.hear_out_head())
        head = b"GET %s/ HTTP/1.1\r\nHost: x\r\nConnection: close%s\r\n\r\n" % (
            os.environb.get(b"SCRIPT_NAME", b""),
            b"\r" + origin[0] if origin else b"",
        )
        stand_in = next(RequestParser(self._cfg, [head], self._address))
        self._answer(stand_in, PATH_INFO="", REQUEST_METHOD="", **{REFUSAL: refusal})
        self._connection.linger()

    def _as_job(self) -> Job:
        self._job = self._job or Job(self._share, self._connection, self._started)
        return self._job

    def _drop(self, reason: str) -> None:
        self._app.extensions[OBSERVER].record_drop(reason, self._environ)
        if self._environ:
            self._connection.abandon()


def _large_body_size(environ: WSGIEnvironment) -> int:
    """One that comes in chunks may be as large as any."""
    if "HTTP_TRANSFER_ENCODING" in environ:
        return MAX_BODY_BYTES
    size = int(environ.get("CONTENT_LENGTH") or 0)
    return size if _SMALL_BODY_BYTES < size <= MAX_BODY_BYTES else 0
