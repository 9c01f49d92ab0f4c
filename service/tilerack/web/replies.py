"""Answers as HTTP responses."""

from hashlib import sha256
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response

from tilerack.errors import TilerackError
from tilerack.web import problems

JSON = "application/json"

Headers = list[tuple[str, str]]

NO_STORE: Headers = [("Cache-Control", "no-store")]


def reply(
    body: bytes, media_type: str = JSON, headers: Headers | None = None, status: int = 200
) -> Response:
    return Response(body, status, headers, content_type=media_type)


def cacheable(
    body: bytes, media_type: str, environ: WSGIEnvironment, cache_control: str
) -> Response:
    """The tag comes from the body alone, so every replica gives the same one."""
    tag = f'"{sha256(body).hexdigest()[:24]}"'
    headers = [("ETag", tag), ("Cache-Control", cache_control)]
    held = environ.get("HTTP_IF_NONE_MATCH", "")
    if tag in held or held == "*":
        return reply(b"", media_type, headers, 304)
    return reply(body, media_type, headers)


def problem_reply(error: TilerackError, headers: Headers | None = None) -> Response:
    problem = problems.problem(error)
    return reply(orjson.dumps(problem), problems.MEDIA_TYPE, headers, problem["status"])
