"""Reads HTTP requests into WSGI environs. One that a proxy might read otherwise is refused."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from tilerack.errors import TilerackError
from tilerack.server.connection import Connection
from tilerack.web.reading import MAX_BODY_BYTES, body_limit, too_large

_MAX_LINE, _MOST_HEADERS, _MAX_HEAD = 8190, 100, 2**18
_MAX_FRAMING = _MAX_HEAD + 5 * MAX_BODY_BYTES  # Enough for chunks of one byte.
_END_OF_HEAD = re.compile(rb"[^\r\n]\r?\n\r?\n")
_REQUEST_LINE = re.compile(
    rb"[\r\n]*([A-Z-]+) (?:https?://[!-.0-9:-=@-~]+)?(/[!-\"$->@-~]*|\*|)(?:\?([!-\"$-~]*))?"
    rb"(?:#[!-~]*)? (HTTP/1\.[01])\r\n"
)
_ORIGIN = re.compile(rb"\norigin:[ \t]*([!-~]{1,1000})", re.I)
_UPGRADE = re.compile(rb"\nupgrade:", re.I)
_GIVEN_ONCE = ("HTTP_HOST", "HTTP_TRANSFER_ENCODING", "HTTP_AUTHORIZATION")


class Parser:
    """Of one connection. httptools checks the syntax, and calls the methods that start `on_`."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._parser = connection, HttpRequestParser(self)
        self.unread = b""
        self.keeps_alive = False
        self._environ: WSGIEnvironment = {}
        self._body, self._is_in_head, self._is_complete = bytearray(), False, False

    def read_head(self, environ: WSGIEnvironment, *, is_due: bool) -> int | None:
        """The size of its body, or None if the client has left. One in chunks may be of any."""
        searched = 0
        while not (end := _END_OF_HEAD.search(self.unread, searched)):
            if len(self.unread) > _MAX_HEAD:
                break
            searched = max(len(self.unread) - 4, 0)
            if not (data := self._connection.receive(is_due=is_due and not self.unread)):
                return None
            self.unread += data
        head = self._take(end.end() if end else _MAX_HEAD + 1)
        try:
            self._parse_head(head, environ)
        except TilerackError:
            if origin := _ORIGIN.search(head):  # So that a page may read why.
                environ["HTTP_ORIGIN"] = origin[1].decode()
            raise
        if "HTTP_TRANSFER_ENCODING" in environ:
            return MAX_BODY_BYTES
        if (size := int(environ.get("CONTENT_LENGTH", "0").lstrip("0") or 0)) > MAX_BODY_BYTES:
            _check_size(size, environ)
        return size

    def read_body(self, size: int, hold: Callable[[int], None]) -> bytes:
        """A picture gets more time for each MiB that comes, and asks `hold` for more room."""
        is_chunked, reached = "HTTP_TRANSFER_ENCODING" in self._environ, MAX_BODY_BYTES
        sent = 0
        try:
            while not self._is_complete:
                self.unread = self.unread or self._connection.receive()
                if not self.unread:
                    raise _broken("its body ended early")
                if not is_chunked:
                    self._feed(self._take(size - len(self._body)))
                elif (sent := sent + self._feed_lines()) - len(self._body) > _MAX_FRAMING:
                    raise too_large(body_limit(self._environ))
                if len(self._body) > MAX_BODY_BYTES:
                    _check_size(len(self._body), self._environ)
                    if len(self._body) > reached:
                        reached += MAX_BODY_BYTES
                        hold(reached if is_chunked else size)
                        self._connection.start_clock()
            return bytes(self._body)
        finally:
            self._body.clear()

    def _feed_lines(self) -> int:
        """How many bytes. So the parser is never given one of the next request."""
        data = self._take(len(self.unread))
        lines = iter(data.splitlines(keepends=True))
        while not self._is_complete and (line := next(lines, b"")):
            self._feed(line)
        self.unread = b"".join(lines)
        return len(data) - len(self.unread)

    def _take(self, size: int) -> bytes:
        taken, self.unread = self.unread[:size], self.unread[size:]
        return taken

    def _parse_head(self, head: bytes, environ: WSGIEnvironment) -> None:
        if len(head) > _MAX_LINE or head.count(b"\n") > _MOST_HEADERS + 2:
            _check_limits(head)
        if not (line := _REQUEST_LINE.match(head)):
            if head.lstrip().partition(b"\n")[0].isascii():
                raise _broken("its first line is not like 'GET /words HTTP/1.1'")
            detail = "A URL must be ASCII. Percent-encode the rest, as curl --url-query does."
            raise TilerackError("invalid_request", detail)
        method, path, query, version = map(bytes.decode, line.groups(b""))
        path = unquote(path, "latin-1") if "%" in path else path
        environ["REQUEST_METHOD"], environ["SERVER_PROTOCOL"] = method, version
        environ["PATH_INFO"] = path.removeprefix(environ["SCRIPT_NAME"])
        environ["QUERY_STRING"] = query
        self._environ, self._body, self._is_complete = environ, bytearray(), False
        self._is_in_head = True
        # httptools would skip the body of a request that offers HTTP/2, as Java's client does.
        self._feed(_UPGRADE.sub(b"\nOffered-Upgrade:", head))
        self._is_in_head = False
        if version == "HTTP/1.1" and "HTTP_HOST" not in environ:
            raise _broken("it has no Host header")
        coding = environ.get("HTTP_TRANSFER_ENCODING")
        if coding is not None and (coding.lower(), version) != ("chunked", "HTTP/1.1"):
            raise _broken("the only Transfer-Encoding is chunked, in HTTP/1.1")

    def _feed(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except HttpParserUpgrade:
            raise _broken("this server is no proxy") from None
        except HttpParserError as error:
            raise _broken(str(error.__context__ or error).rstrip(".")) from None

    def on_header(self, name: bytes, value: bytes) -> None:
        """A trailer is dropped, and so is a name with `_`, which would pass for one with `-`."""
        if self._is_in_head and (key := _key_of(name)):
            text = value.decode("latin-1").strip(" \t")
            if key in self._environ:
                if key in _GIVEN_ONCE:
                    raise ValueError(f"it has two {name.decode()} headers")
                text = f"{self._environ[key]},{text}"
            self._environ[key] = text

    def on_headers_complete(self) -> None:
        self.keeps_alive = self._parser.should_keep_alive()

    def on_body(self, piece: bytes) -> None:
        self._body += piece

    def on_message_complete(self) -> None:
        self._is_complete = True


@lru_cache(256)
def _key_of(name: bytes) -> str | None:
    key = name.decode("latin-1").upper().replace("-", "_")
    if b"_" in name:
        return None
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


def _check_limits(head: bytes) -> None:
    line, *headers = head.strip(b"\r\n").splitlines() or [b""]
    if len(line) > _MAX_LINE:
        raise TilerackError("url_too_long", f"The request line is over {_MAX_LINE:,} bytes.")
    is_long = len(head) > _MAX_HEAD or any(len(header) > _MAX_LINE for header in headers)
    if is_long or len(headers) > _MOST_HEADERS:
        detail = (
            f"A request may have {_MOST_HEADERS} headers, of {_MAX_LINE:,} bytes each and"
            f" {_MAX_HEAD:,} in all."
        )
        raise TilerackError("headers_too_large", detail)


def _check_size(size: int, environ: WSGIEnvironment) -> None:
    if size > (limit := body_limit(environ)):
        raise too_large(limit)


def _broken(cause: str) -> TilerackError:
    return TilerackError("invalid_request", f"HTTP does not allow this request: {cause}.")
