"""Reads a request's query string and body into plain values."""

import codecs
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

import orjson
from gunicorn.http.errors import ParseException

from tilerack.errors import TilerackError, quote
from tilerack.operations.contract import Schema

MAX_BODY_BYTES = 2**20

_BOOLEANS = {"true": True, "false": False, "1": True, "0": False}


def read_query(
    environ: WSGIEnvironment, fields: Mapping[str, Schema], given: dict[str, Any]
) -> dict[str, Any]:
    """Adds to what the path has `given`. A value of the wrong type is left for the schema."""
    query = environ.get("QUERY_STRING", "")
    is_plain = query.isascii() and "%" not in query and "+" not in query
    for pair in query.split("&"):
        if not pair:
            continue
        name, _, text = pair.partition("=")
        if not is_plain:
            name = _unquote(name, None)
            text = _unquote(text, name)
        kind = fields[name]["type"] if name in fields else None
        if kind == "array":
            given.setdefault(name, []).append(text)
        elif name in given:
            raise TilerackError("invalid_request", f"{quote(name)} is given twice.", name[:60])
        elif kind == "integer" and text.isascii() and text.removeprefix("-").isdigit():
            given[name] = int(text) if len(text) < 20 else text
        else:
            given[name] = _BOOLEANS.get(text.lower(), text) if kind == "boolean" else text
    return given


def _unquote(text: str, field: str | None) -> str:
    try:
        # WSGI hands over the URL's bytes as Latin-1.
        return unquote_to_bytes(text.replace("+", " ").encode("latin-1")).decode()
    except UnicodeError:
        raise TilerackError("invalid_request", f"{quote(text)} is not UTF-8.", field) from None


def read_body(environ: WSGIEnvironment) -> Any:
    """As JSON whatever the Content-Type, so that a bare `curl -d` works."""
    if query := environ.get("QUERY_STRING"):
        name = query.partition("=")[0][:60]
        detail = f"A POST takes no parameters in its URL. Put {quote(name)} in the JSON body."
        raise TilerackError("invalid_request", detail, name)
    body = _receive(environ).removeprefix(codecs.BOM_UTF8)
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as error:
        cause = (
            f"{error.msg}, at line {error.lineno} column {error.colno}" if body else "it is empty"
        )
        raise TilerackError("invalid_json", f"The body is not JSON: {cause}.") from None


def _receive(environ: WSGIEnvironment) -> bytes:
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    if declared <= MAX_BODY_BYTES:
        # A chunked body declares no length, so only the byte past the limit gives it away.
        wanted = declared or (MAX_BODY_BYTES + 1 if environ.get("wsgi.input_terminated") else 0)
        try:
            body: bytes = environ["wsgi.input"].read(wanted)
        except TimeoutError:
            raise TilerackError("request_timeout", "The body came too slowly.") from None
        except (OSError, ParseException) as error:
            raise TilerackError(
                "invalid_request", f"The body is broken: {quote(str(error))}."
            ) from None
        if len(body) < declared:
            detail = f"The body ended after {len(body):,} of its {declared:,} bytes."
            raise TilerackError("invalid_request", detail)
        if len(body) <= MAX_BODY_BYTES:
            return body
    raise TilerackError("too_large", f"The body is over the limit of {MAX_BODY_BYTES:,} bytes.")
