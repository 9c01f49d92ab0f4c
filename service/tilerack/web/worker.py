"""gunicorn's gevent worker, with deadlines for clients and errors in the service's own form."""

import socket
import time
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import gevent.socket
import orjson
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from tilerack.errors import TilerackError, quote
from tilerack.operations import problems
from tilerack.web.memory import release_memory

_LINGER_SECONDS = 1
_TIDY_SECONDS = 5
_LONG_SEARCH_SECONDS = 0.25
_FAIR_SHARE_SECONDS = 0.002
_CODES = {errors.LimitRequestLine: "url_too_long", errors.LimitRequestHeaders: "headers_too_large"}


class Deadline:
    """Raises TimeoutError in a connection's greenlet, once its client has had long enough."""

    def __init__(self, worker: "Worker") -> None:
        self._worker, self._greenlet = worker, gevent.getcurrent()
        seconds = worker.cfg.keepalive
        self._timer = gevent.get_hub().loop.timer(seconds, seconds)
        self.close = self._timer.close
        self.restart()

    def restart(self) -> None:
        self._timer.again(self._expire, self._worker.long_searches, update=True)

    def _expire(self, long_searches: int) -> None:
        if self._worker.long_searches != long_searches:  # Then the wait was not the client's fault.
            self.restart()
        else:
            self._greenlet.throw(TimeoutError)


class Worker(GeventWorker):  # type: ignore[misc]
    """gunicorn limits the wait for a request's head, to `keepalive`. The rest is limited here."""

    sockets: list[Any]
    wsgi: Any
    long_searches = 0
    _last_pause = 0.0

    def patch(self) -> None:
        """Only the sockets ever wait, so the standard library needs no monkey-patching."""
        self.sockets = [gevent.socket.socket(fileno=s.sock.detach()) for s in self.sockets]

    def load_wsgi(self) -> None:
        super().load_wsgi()
        self._app, self.wsgi = self.wsgi, self._answer

    def run(self) -> None:
        gevent.spawn(self._tidy_up)
        super().run()

    def _tidy_up(self) -> None:
        while self.alive:
            gevent.sleep(_TIDY_SECONDS)
            release_memory()

    def _answer(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        started = time.thread_time()
        body = self._app(environ, start_response)
        self.long_searches += time.thread_time() - started > _LONG_SEARCH_SECONDS
        gevent.getcurrent().deadline.restart()  # It was for the body, and is now for the answer.
        return body

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> None:
        gevent.getcurrent().deadline = deadline = Deadline(self)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None
        except StopIteration:  # The connection is about to close.
            if req.method == "POST":
                _linger(sock)
            raise
        finally:
            deadline.close()
            del gevent.getcurrent().deadline
            self._let_others_in()

    def _let_others_in(self) -> None:
        """A client whose next request is always ready would otherwise never have to wait."""
        if time.monotonic() - self._last_pause > _FAIR_SHARE_SECONDS:
            self.notify()  # The heartbeat too may be queued behind many long searches.
            gevent.sleep(0)
            self._last_pause = time.monotonic()

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if isinstance(exc, errors.ParseException):
            detail = f"This is not a request that HTTP allows here: {quote(str(exc))}."
            if isinstance(exc, errors.InvalidRequestLine) and not exc.req.isascii():
                detail = "A URL must be ASCII. Percent-encode the rest, as curl --url-query does."
            error = TilerackError(_CODES.get(type(exc), "invalid_request"), detail)
        elif isinstance(exc, Exception):
            self.log.error("Failed to handle a request", exc_info=exc)
            error = TilerackError("internal_error", "This is a fault in tilerack.")
        else:
            return  # The worker is being stopped.
        problem = problems.problem(error)
        body = orjson.dumps(problem)
        observer = self._app.extensions["tilerack.observer"]
        request_id = observer.record({}, str(problem["status"]), 0)
        head = (
            f"HTTP/1.1 {problem['status']} {problem['title']}\r\nConnection: close\r\n"
            f"X-Request-ID: {request_id}\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with gevent.Timeout(_LINGER_SECONDS, False), suppress(OSError):
            client.sendall(head.encode() + body)
        _linger(client)


def _linger(client: Any) -> None:
    """Closing with input unread resets the connection, and the client would lose its answer."""
    with gevent.Timeout(_LINGER_SECONDS, False), suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        while client.recv(2**16):
            gevent.sleep(0)
