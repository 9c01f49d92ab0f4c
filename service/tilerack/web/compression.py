"""Large answers: compressed for a client that asks, and counted while they wait to be sent."""

import zlib

from flask import Response, request

from tilerack.web.hosting import HOLD
from tilerack.work.budget import pace

LARGE_BYTES = 2**14

_LEVEL = 3  # Higher ones take twice the time, to save a fifth.
_GZIP = 31
_PIECE_BYTES = 2**18  # About a millisecond's work.


def takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def fill_large(response: Response, body: bytes) -> Response:
    response.vary.add("Accept-Encoding")
    if takes_gzip():
        response.content_encoding, body = "gzip", _compress(body)
    if hold := request.environ.get(HOLD):
        hold(len(body))
    response.set_data(body)
    return response


def _compress(body: bytes) -> bytes:
    compressor, whole, pieces = zlib.compressobj(_LEVEL, wbits=_GZIP), memoryview(body), []
    for start in range(0, len(body), _PIECE_BYTES):
        if start:
            pace()
        pieces.append(compressor.compress(whole[start : start + _PIECE_BYTES]))
    return b"".join([*pieces, compressor.flush()])
