"""Who may call: API keys, and the origins whose pages a browser should let in."""

from collections.abc import Callable, Collection, Iterable
from hashlib import sha256
from hmac import compare_digest
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response, request

from tilerack.errors import TilerackError
from tilerack.web.replies import problem_reply

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match, X-Request-ID",
    "Access-Control-Max-Age": "7200",
}


def require_key(view: Callable[..., Response], keys: Collection[str]) -> Callable[..., Response]:
    """A browser sends no key with a preflight, but Flask answers those without calling the view."""
    # Digests are all one length, so the time taken does not even tell how long a key is.
    digests = [sha256(key.encode()).digest() for key in keys]

    def guarded(**in_path: str) -> Response:
        scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        offered = sha256(token.strip().encode()).digest()
        matches = sum(compare_digest(offered, digest) for digest in digests)
        if matches and scheme.lower() == "bearer":
            return view(**in_path)
        detail = "This server needs a valid API key, sent as 'Authorization: Bearer KEY'."
        challenge = [("WWW-Authenticate", "Bearer")]
        return problem_reply(TilerackError("unauthorized", detail), challenge)

    return guarded


def allow_origins(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    def with_cors(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        added = {"Vary": "Origin"}
        origin = environ.get("HTTP_ORIGIN")
        if origin and (origin in origins or "*" in origins):
            added["Access-Control-Allow-Origin"] = origin if origin in origins else "*"
            added["Access-Control-Expose-Headers"] = "ETag, X-Request-ID"
            added |= _PREFLIGHT if environ["REQUEST_METHOD"] == "OPTIONS" else {}

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            return start_response(status, [*headers, *added.items()], exc_info)

        return app(environ, start)

    return with_cors
