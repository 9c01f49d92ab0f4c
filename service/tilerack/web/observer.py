"""Gives every request an id, a line in the log, and its place in the metrics."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tilerack.web.logs import write_line
from tilerack.web.metrics import Metrics

_SAFE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_LOGGED_CHARACTERS = 200


class Observer:
    """WSGI middleware, which is cheaper than Flask's hooks and sees every answer."""

    def __init__(self, app: WSGIApplication, metrics: Metrics, log_level: str) -> None:
        self._app = app
        self._metrics = metrics
        self._logs_all = log_level == "INFO"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            request_id = self.record(environ, status[:3], perf_counter() - started)
            headers = [*headers, ("X-Request-ID", request_id), _NO_SNIFFING]
            return start_response(status, headers, exc_info)

        return self._app(environ, observe)

    def record(self, environ: WSGIEnvironment, status: str, seconds: float) -> str:
        """Returns the request's id. `environ` is empty for a request too broken to be read."""
        request_id: str = environ.get("HTTP_X_REQUEST_ID", "")
        if not (request_id and _SAFE_ID(request_id)):
            request_id = f"{getrandbits(64):016x}"
        request, method = environ.get("werkzeug.request"), environ.get("REQUEST_METHOD", "")
        route = _as_in_openapi(request.url_rule.rule) if request and request.url_rule else "other"
        self._metrics.record(route, method, status, seconds)
        if self._logs_all or status[0] == "5":
            entry = {
                "time": datetime.now(UTC),
                "level": "error" if status[0] == "5" else "info",
                "message": "request",
                "request_id": request_id,
                "method": method,
                "path": request.path[:_LOGGED_CHARACTERS] if request else "",
                "status": int(status),
                "duration_ms": int(seconds * 1e6) / 1000,
            }
            write_line(entry)
        return request_id


@cache
def _as_in_openapi(rule: str) -> str:
    return re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule)
