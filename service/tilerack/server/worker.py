"""A custom worker, as gunicorn's manual has them: it serves each connection in a greenlet."""

import os
import socket
from time import monotonic

import gevent
from gevent.pool import Pool
from gevent.socket import wait_read
from gunicorn.workers import base

from tilerack.server.connection import wake_the_late
from tilerack.server.memory import release_memory
from tilerack.server.protocol import Protocol
from tilerack.server.sharing import Share
from tilerack.web.logs import flush_lines

_BEAT_SECONDS, _TIDY_SECONDS = 0.1, 5


class Worker(base.Worker):  # type: ignore[misc]
    """Only its sockets ever wait, so the standard library needs no monkey-patching."""

    def run(self) -> None:
        self._share, self._pool = Share(), Pool(self.cfg.worker_connections)
        listening = [gevent.spawn(self._listen, listener) for listener in self.sockets]
        tidied = monotonic()
        while self.alive and os.getppid() == self.ppid:
            self._beat()
            if monotonic() - tidied > _TIDY_SECONDS:
                release_memory()
                tidied = monotonic()
            self._catch_up()
            gevent.sleep(_BEAT_SECONDS)
        self._share.is_closing = True
        gevent.killall(listening)
        for listener in self.sockets:
            self._accept_all(listener)  # Closing it would reset these clients.
            listener.close()
        deadline = monotonic() + self.cfg.graceful_timeout - 1
        while not self._pool.join(timeout=_BEAT_SECONDS) and monotonic() < deadline:
            self._beat()
        self._pool.kill(timeout=_BEAT_SECONDS)

    def _beat(self) -> None:
        self.notify()
        flush_lines()
        wake_the_late()

    def _catch_up(self) -> None:
        for listener in self.sockets:
            self._accept_all(listener)
        gevent.sleep(0)
        self._share.caught_up, self._share.answered = monotonic(), 0

    def _listen(self, listener: socket.socket) -> None:
        # One at a time spreads clients over workers. A lone worker would only keep them waiting.
        accept = self._accept if self.cfg.workers > 1 else self._accept_all
        while True:
            wait_read(listener.fileno())
            self._pool.wait_available()
            accept(listener)

    def _accept_all(self, listener: socket.socket) -> None:
        while not self._pool.full() and self._accept(listener):
            pass

    def _accept(self, listener: socket.socket) -> bool:
        try:
            client, address = listener.accept()
        except BlockingIOError:
            return False
        except OSError as error:  # Such as too many open files.
            self.log.warning("Cannot accept a connection: %s", error)
            gevent.sleep(_BEAT_SECONDS)
            return False
        self._pool.spawn(Protocol(client, address, self.wsgi, self.app.settings, self._share).serve)
        return True
