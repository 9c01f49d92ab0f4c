"""Gives every request an id, a line in the log, and its place in the metrics."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tilerack.web.hosting import BODY
from tilerack.web.logs import count_lost_lines, write_line
from tilerack.web.metrics import Metrics

OBSERVER = "tilerack.observer"  # Among the app's extensions.

_SAFE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_LOGGED_CHARACTERS = 200
_ID = "tilerack.request_id"


class Observer:
    """WSGI middleware, which is cheaper than Flask's hooks and sees every answer."""

    def __init__(self, app: WSGIApplication, metrics: Metrics, log_level: str) -> None:
        self._app = app
        self._metrics = metrics
        self._logs_all, self._logs_warnings = log_level == "INFO", log_level != "ERROR"
        count_lost_lines(metrics.lost_lines.inc)

    def __call__(
        self,
        environ: WSGIEnvironment,
        start_response: StartResponse,
        instead: WSGIApplication | None = None,
    ) -> Iterable[bytes]:
        started = perf_counter()

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            request_id = self._record(environ, status[:3], perf_counter() - started)
            headers = [*headers, ("X-Request-ID", request_id), _NO_SNIFFING]
            return start_response(status, headers, exc_info)

        return (instead or self._app)(environ, observe)

    def _record(self, environ: WSGIEnvironment, status: str, seconds: float) -> str:
        """Returns the request's id."""
        request_id: str = environ.get("HTTP_X_REQUEST_ID", "")
        if not (request_id and _SAFE_ID(request_id)):
            request_id = f"{getrandbits(64):016x}"
        environ[_ID] = request_id
        request, method = environ.get("werkzeug.request"), environ.get("REQUEST_METHOD", "")
        route = _as_in_openapi(request.url_rule.rule) if request and request.url_rule else "other"
        self._metrics.record(route, method, status, seconds)
        is_fault = status[0] == "5" and status != "503"
        if self._logs_all or is_fault:
            entry = {
                "time": datetime.now(UTC),
                "level": "error" if is_fault else "info",
                "message": "request",
                "request_id": request_id,
                "method": method,
                "path": _path_of(environ),
                "status": int(status),
                "duration_ms": int(seconds * 1e6) / 1000,
            }
            write_line(entry, can_wait=status == "200" and BODY in environ)
        return request_id

    def record_drop(self, reason: str, environ: WSGIEnvironment) -> None:
        """A connection has ended before all of a request came, or all of its answer went."""
        self._metrics.drops.labels(reason).inc()
        if self._logs_warnings:
            entry = {"time": datetime.now(UTC), "level": "warning", "message": "connection dropped"}
            write_line(
                entry
                | {"reason": reason, "request_id": environ.get(_ID), "path": _path_of(environ)}
            )


def _path_of(environ: WSGIEnvironment) -> str:
    path: str = environ.get("PATH_INFO", "")
    return path.encode("latin-1").decode(errors="replace")[:_LOGGED_CHARACTERS]


@cache
def _as_in_openapi(rule: str) -> str:
    return re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule)
