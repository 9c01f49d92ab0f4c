"""Makes responses: tells caches what they may keep, and spares a caller what it already has."""

from hashlib import sha256
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.datastructures import Headers

from tilerack.web.compression import LARGE_BYTES, fill_large, takes_gzip


class _Answer(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """A whole answer's need no correcting, so they are spared the copy."""
        return self.headers if self.status_code == 200 else super().get_wsgi_headers(environ)


def plain(body: bytes, content_type: str) -> Response:
    if len(body) < LARGE_BYTES:
        return _Answer(body, content_type=content_type)
    return fill_large(Response(content_type=content_type), body)


def uncacheable(body: bytes, content_type: str) -> Response:
    response = plain(body, content_type)
    response.headers.add("Cache-Control", "no-store")
    return response


def cacheable(body: bytes, content_type: str, caching: str) -> Response:
    """The tag is from the body alone, so that every replica gives the same one.

    It is weak if the body is compressed, since those bytes may differ from one zlib to the next.
    Nothing has a date, so no other condition is looked at.
    """
    tag, is_large = sha256(body).hexdigest()[:24], len(body) >= LARGE_BYTES
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(tag):
        response = Response(status=304, headers={"Vary": "Accept-Encoding"} if is_large else None)
    else:
        response = plain(body, content_type)
    response.headers.add("Cache-Control", caching)
    response.headers.add("ETag", f'W/"{tag}"' if is_large and takes_gzip() else f'"{tag}"')
    return response
