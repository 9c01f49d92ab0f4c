"""Who may call: API keys, and the origins whose pages a browser should let in."""

import re
from collections.abc import Callable, Collection

from flask import Flask, Response, request
from flask_cors import CORS

from tilerack.errors import TilerackError
from tilerack.web.errors import problem_response
from tilerack.web.hosting import IS_KEYLESS
from tilerack.web.keys import CHALLENGE, HOW_TO_SEND, Keys


def require_key(view: Callable[..., Response], keys: Collection[str]) -> Callable[..., Response]:
    """A browser sends no key with a preflight, but Flask answers those without calling the view."""
    known = Keys(keys)

    def guarded(**in_path: str) -> Response:
        environ = request.environ
        if known.admit(environ.get("HTTP_AUTHORIZATION", "")) or environ.get(IS_KEYLESS):
            return view(**in_path)
        return problem_response(TilerackError("unauthorized", HOW_TO_SEND), [CHALLENGE])

    return guarded


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    # flask-cors would take the brackets of an IPv6 address for a pattern.
    exactly = [re.compile(rf"{re.escape(origin)}\Z") for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exactly,
        send_wildcard=True,
        always_send=False,
        methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type", "If-None-Match", "X-Request-ID"],
        expose_headers=["ETag", "Retry-After", "X-Request-ID"],
        max_age=7200,
        vary_header=False,
    )

    @app.after_request
    def vary_by_origin(response: Response) -> Response:
        """Even when refused, or a shared cache would hand this answer to an allowed page."""
        response.vary.add("Origin")
        return response
