"""Answers as HTTP responses."""

from collections.abc import Sequence
from hashlib import sha256
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response

from tilerack.errors import TilerackError
from tilerack.operations import problems

JSON = "application/json"

Headers = Sequence[tuple[str, str]]

NO_STORE: Headers = [("Cache-Control", "no-store")]


_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}


class Reply(Response):
    """A finished response, which Flask passes straight on.

    An ordinary one keeps its headers open to change, and that costs more than a word search.
    This one is only for sending: middleware may add headers on the way out.
    """

    def __init__(
        self, body: bytes, media_type: str = JSON, headers: Headers = (), status: int = 200
    ) -> None:
        self._status_code = status
        self._body = body
        self._headers = [("Content-Type", media_type), ("Content-Length", str(len(body))), *headers]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        start_response(_STATUS_LINES[self._status_code], self._headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [self._body]


def cacheable(
    body: bytes, media_type: str, environ: WSGIEnvironment, caching: str, more: Headers = ()
) -> Response:
    """The tag comes from the body alone, so every replica gives the same one."""
    tag = f'"{sha256(body).hexdigest()[:24]}"'
    headers = [("ETag", tag), ("Cache-Control", caching), *more]
    held = environ.get("HTTP_IF_NONE_MATCH", "")
    if tag in held or held == "*":
        return Reply(b"", media_type, headers, 304)
    return Reply(body, media_type, headers)


def problem_reply(error: TilerackError, headers: Headers = ()) -> Response:
    problem = problems.problem(error)
    return Reply(orjson.dumps(problem), problems.MEDIA_TYPE, headers, problem["status"])
