"""What the worker says for itself, without Flask: to broken HTTP, and when it is swamped."""

from collections.abc import Iterable
from email.utils import formatdate
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask

from tilerack.errors import TilerackError
from tilerack.operations import problems
from tilerack.settings import Settings
from tilerack.web.access import cors_headers
from tilerack.web.interruptions import RETRY_AFTER
from tilerack.web.observer import Observer


class Refuser:
    def __init__(self, app: Flask, settings: Settings) -> None:
        self._observer: Observer = app.extensions["tilerack.observer"]
        self._origins = settings.cors_origins
        self.note_drop = self._observer.record_drop

    def answer(
        self, error: TilerackError, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        status, headers, body = self._problem(error, environ)
        start_response(status, [*headers, RETRY_AFTER])
        return [body]

    def last_words(self, error: TilerackError, origin: str | None) -> bytes:
        """A whole response, for a connection that is then closed."""
        status, headers, body = self._problem(error, {"HTTP_ORIGIN": origin})
        headers += [("Date", formatdate(usegmt=True)), ("Connection", "close")]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        return f"HTTP/1.1 {status}\r\n{head}\r\n".encode() + body

    def _problem(
        self, error: TilerackError, environ: WSGIEnvironment
    ) -> tuple[str, list[tuple[str, str]], bytes]:
        problem = problems.problem(error)
        body = orjson.dumps(problem)
        headers = [
            ("Content-Type", problems.MEDIA_TYPE),
            ("Content-Length", str(len(body))),
            ("X-Request-ID", self._observer.record(environ, str(problem["status"]), 0)),
            ("X-Content-Type-Options", "nosniff"),
            *cors_headers(self._origins, environ.get("HTTP_ORIGIN")),
        ]
        return f"{problem['status']} {problem['title']}", headers, body
