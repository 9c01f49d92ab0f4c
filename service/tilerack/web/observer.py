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
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SAFE_ID(request_id)):
            request_id = f"{getrandbits(64):016x}"

        def observe(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds = perf_counter() - started
            rule, method = environ["werkzeug.request"].url_rule, environ["REQUEST_METHOD"]
            self._metrics.record(
                self._routes[rule.rule] if rule else "other", method, status[:3], seconds
            )
            if self._logs_all or status[0] == "5":
                write_line(
                    {
                        "time": datetime.now(UTC),
                        "level": "error" if status[0] == "5" else "info",
                        "message": "request",
                        "request_id": request_id,
                        "method": method,
                        "path": environ["PATH_INFO"][:_LOGGED_CHARACTERS]
                        .encode("latin-1")
                        .decode(errors="replace"),
                        "status": int(status[:3]),
                        "duration_ms": int(seconds * 1e6) / 1000,
                    }
                )
            headers += (("X-Request-ID", request_id), _NO_SNIFFING)
            return start_response(status, headers, exc_info)

        return self._app(environ, observe)
