"""Reads a request's query string and body into plain values."""

import codecs
import re
import string
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote_plus

import orjson
from flask import request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from tilerack.contract.openapi import Schema
from tilerack.errors import TilerackError, quote
from tilerack.web.hosting import BODY

MAX_BODY_BYTES = 2**20
MAX_PICTURE_BODY_BYTES = 18 * 2**20  # Room for 12 MiB in base64, with its line ends escaped.

_COMPRESSIONS = re.compile("gzip|deflate|br|zstd|compress")
_JSON_OBJECT = re.compile(rb"(\xef\xbb\xbf)?\s*+\{")
_OF_BASE64 = f"{string.ascii_letters}{string.digits}+/-_\\".encode()
_BOOLEANS = {"true": True, "false": False, "1": True, "0": False}
_NUMBER = re.compile(r"-?([0-9]{1,30}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")


def read_query(fields: Mapping[str, Schema], given: dict[str, Any]) -> dict[str, Any]:
    """Adds to what the path has `given`. A value of the wrong type is left for the schema."""
    _check_encoding(request.query_string)
    for name, texts in request.args.lists():
        kind, text = fields.get(name, {}).get("type"), texts[0]
        if kind == "array":
            given[name] = texts
        elif name in given or len(texts) > 1:
            raise TilerackError("invalid_request", f"{quote(name)} is given twice.", name[:60])
        elif kind == "integer" and text.isascii() and text.removeprefix("-").isdigit():
            given[name] = int(text) if len(text) < 20 else text
        elif kind == "number" and _NUMBER.fullmatch(text):
            given[name] = float(text)
        else:
            given[name] = _BOOLEANS.get(text.lower(), text) if kind == "boolean" else text
    return given


def _check_encoding(query: bytes) -> None:
    """Werkzeug would take the escape in `letters=%FF` for three characters."""
    if query.isascii() and b"%" not in query:
        return
    for pair in query.split(b"&"):
        field = None
        for part in pair.split(b"=", 1):
            try:
                field = unquote_plus(part.decode(), errors="strict")
            except UnicodeError:
                detail = f"{quote(part.decode('latin-1'))} is not UTF-8."
                raise TilerackError("invalid_request", detail, field) from None


def read_body() -> Any:
    """As JSON whatever the Content-Type, so that a bare `curl -d` works."""
    environ = request.environ  # Far quicker than the request's own properties.
    if query := environ.get("QUERY_STRING"):
        name = query.partition("=")[0][:60]
        detail = f"A POST takes no parameters in its URL. Put {quote(name)} in the JSON body."
        raise TilerackError("invalid_request", detail, name)
    return _parse(environ[BODY] if BODY in environ else _receive(MAX_BODY_BYTES))


def read_picture() -> dict[str, Any]:
    """The fields of a body that is either a picture or JSON with one in it."""
    environ = request.environ
    request.max_content_length = MAX_PICTURE_BODY_BYTES + 1
    body = environ[BODY] if BODY in environ else _receive(MAX_PICTURE_BODY_BYTES)
    if _JSON_OBJECT.match(body):
        # So large a body of small values would take hundreds of MiB to parse.
        if len(body.translate(None, _OF_BASE64)) > MAX_BODY_BYTES:
            detail = f"Apart from its picture, the body is over {MAX_BODY_BYTES:,} bytes."
            raise TilerackError("too_large", detail)
        fields: dict[str, Any] = _parse(body)
        return fields
    _refuse_compression()
    if not body or (request.mimetype == "multipart/form-data" and b"--" in body[:4]):
        detail = (
            f"The body is {'a form' if body else 'empty'}. Send the picture itself, as curl"
            " --data-binary @FILE does, or JSON that has it in image."
        )
        raise TilerackError("invalid_request", detail, "image")
    return {"image": body}


def _parse(body: bytes) -> Any:
    body = body.removeprefix(codecs.BOM_UTF8)
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as error:
        _refuse_compression()
        cause = (
            f"{error.msg}, at line {error.lineno} column {error.colno}" if body else "it is empty"
        )
        raise TilerackError("invalid_json", f"The body is not JSON: {cause}.") from None


def _refuse_compression() -> None:
    if (coding := request.content_encoding) and _COMPRESSIONS.search(coding.lower()):
        detail = f"The body has Content-Encoding {quote(coding)}. Send it uncompressed."
        raise TilerackError("unsupported_encoding", detail) from None


def _receive(most: int) -> bytes:
    limit = min(most, request.max_content_length or most)
    try:
        body = request.get_data()
    except RequestEntityTooLarge:
        raise too_large(limit) from None
    except Exception as error:  # Each server has its own exceptions for a broken stream.
        cause = error.__context__ if isinstance(error, ClientDisconnected) else error
        if isinstance(cause, TimeoutError):
            raise TilerackError("request_timeout", "The body came too slowly.") from None
        detail = f"The body is broken: {quote(str(cause or 'it ended early'))}."
        raise TilerackError("invalid_request", detail) from None
    if len(body) > most:
        raise too_large(limit)
    if len(body) < (length := request.content_length or 0):
        detail = f"The body ended after {len(body):,} of its {length:,} bytes."
        raise TilerackError("invalid_request", detail)
    environ = request.environ
    if not body and "HTTP_TRANSFER_ENCODING" in environ and "wsgi.input_terminated" not in environ:
        detail = "This server does not pass on a body in chunks. Send it with a Content-Length."
        raise TilerackError("length_required", detail)
    return body


def body_limit(environ: Mapping[str, Any]) -> int:
    return MAX_PICTURE_BODY_BYTES if environ["PATH_INFO"] == "/screenshot" else MAX_BODY_BYTES


def too_large(limit: int) -> TilerackError:
    if limit == MAX_PICTURE_BODY_BYTES:
        return TilerackError("too_large", "The picture is over the limit of 12 MiB.", "image")
    return TilerackError("too_large", f"The body is over the limit of {limit:,} bytes.")
