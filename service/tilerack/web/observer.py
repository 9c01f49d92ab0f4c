"""Gives every request an id, a line in the log, and its place in the metrics."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from tilerack.web.logs import write_line
from tilerack.web.metrics import Metrics

_SAFE_ID = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}").fullmatch
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")
_LOGGED_CHARACTERS = 200


class Observer:
    """WSGI middleware, which is cheaper than Flask's hooks and sees every answer."""

    def __init__(self, app: Flask, metrics: Metrics, log_level: str) -> None:
        self._app = app.wsgi_app
        self._metrics = metrics
        self._logs_all = log_level == "INFO"
        self._routes = {
            rule.rule: rule.rule.replace("<", "{").replace(">", "}")
            for rule in app.url_map.iter_rules()
        }

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            request_id = self.record(environ, status[:3], perf_counter() - started)
            headers += (("X-Request-ID", request_id), _NO_SNIFFING)
            return start_response(status, headers, exc_info)

        return self._app(environ, observe)

    def record(self, environ: WSGIEnvironment, status: str, seconds: float) -> str:
        """Returns the request's id. `environ` is empty for a request too broken to be read."""
        request_id: str = environ.get("HTTP_X_REQUEST_ID", "")
        if not (request_id and _SAFE_ID(request_id)):
            request_id = f"{getrandbits(64):016x}"
        request, method = environ.get("werkzeug.request"), environ.get("REQUEST_METHOD", "")
        route = self._routes[request.url_rule.rule] if request and request.url_rule else "other"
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
