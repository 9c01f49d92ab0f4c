"""A client's socket, which knows whether the client is keeping the worker waiting, or has gone."""

import socket
import struct
from contextlib import suppress
from time import monotonic
from typing import Any

import gevent
from gevent.socket import cancel_wait

_READ_BYTES = 2**16
_LEAST_PROGRESS = 2**14  # Bytes of an answer, in one timeout.
_LINGER_SECONDS = 1
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)

_open: set["Connection"] = set()


def wake_the_late() -> None:
    """The worker calls this often, which costs less than a timer for each wait."""
    now = monotonic()
    for connection in _open:
        if connection.deadline < now:
            for watcher in connection.readable, connection.writable:
                cancel_wait(watcher, TimeoutError)


class Connection:
    """Reading and writing raise TimeoutError if the client takes over `seconds`."""

    def __init__(self, accepted: socket.socket, seconds: float) -> None:
        accepted.setblocking(False)
        self._socket, self._seconds, self._sent_early = accepted, seconds, 0
        self._hub = gevent.get_hub()
        self.readable, self.writable = (self._hub.loop.io(accepted.fileno(), way) for way in (1, 2))
        self.start_clock()
        _open.add(self)

    def start_clock(self) -> None:
        self.deadline = monotonic() + self._seconds

    def receive(self, *, is_due: bool = False) -> bytes:
        """Unless some is due already, it waits first, which lets other clients in."""
        in_time = is_due or self._wait(self.readable)
        while True:
            try:
                data = self._socket.recv(_READ_BYTES)
            except BlockingIOError:
                if not in_time:
                    raise TimeoutError from None
                in_time = self._wait(self.readable)
                continue
            if not in_time:  # It was there, so the delay was the worker's.
                self.start_clock()
            return data

    def send(self, data: bytes) -> None:
        left, self._sent_early = memoryview(data)[self._sent_early :], 0
        progress, in_time = _LEAST_PROGRESS, True
        while True:
            try:
                sent = self._socket.send(left)
            except BlockingIOError:
                sent = 0
            if not (left := left[sent:]):
                return
            if (progress := progress + sent) >= _LEAST_PROGRESS:
                progress = 0
                self.start_clock()
            elif not in_time:
                raise TimeoutError
            in_time = self._wait(self.writable)

    def _wait(self, watcher: Any) -> bool:
        """Whether it is still in time. If not, the socket gets one more try."""
        try:  # noqa: SIM105  (this is on the path of every request)
            self._hub.wait(watcher)
        except TimeoutError:
            pass
        return monotonic() < self.deadline

    def is_gone(self) -> bool:
        """A client may close just its sending half, and wait for the answer.

        Only sending can tell the two apart. Every answer starts with the H of HTTP, so that can go
        early, and a client that has gone answers it with a reset.
        """
        try:
            if not (self._sent_early or self._socket.recv(1, socket.MSG_PEEK)):
                self._sent_early = self._socket.send(b"H")
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return bool(self._socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))

    def linger(self, *, is_patient: bool) -> None:
        """Closing with input unread resets the connection, and the client would lose its answer."""
        seconds = self._seconds if is_patient else _LINGER_SECONDS
        with gevent.Timeout(seconds, False), suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)
            while self.receive():
                pass

    def abandon(self) -> None:
        """So that the client sees an error, and the kernel drops what it still holds."""
        with suppress(OSError):
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)

    def close(self) -> None:
        _open.discard(self)
        self.readable.close()
        self.writable.close()
        self._socket.close()
