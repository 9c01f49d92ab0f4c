"""Tells caches what they may keep, and spares a caller an answer that it already has."""

from hashlib import sha256

from flask import Response, request


def tag_of(body: bytes) -> str:
    """From the body alone, so that every replica gives the same one."""
    return sha256(body).hexdigest()[:24]


def cacheable(body: bytes, content_type: str, caching: str) -> Response:
    response = Response(body, content_type=content_type)
    response.headers.add("Cache-Control", caching)
    response.headers.add("ETag", f'"{tag_of(body)}"')
    return unless_held(response)


def unless_held(response: Response) -> Response:
    """304, if the caller has this tag. Nothing has a date, so no other condition is looked at."""
    if held := request.environ.get("HTTP_IF_NONE_MATCH"):
        response.make_conditional({"REQUEST_METHOD": request.method, "HTTP_IF_NONE_MATCH": held})
    return response


def uncacheable(body: bytes, content_type: str) -> Response:
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=content_type)
