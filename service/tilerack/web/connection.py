"""A client's socket, which knows whether the client is keeping the worker waiting, or has gone."""

import select
import socket
import struct
from contextlib import suppress
from time import monotonic

import gevent
import gevent.socket

_TCP_INFO = struct.Struct("=52xI64xQ")  # Linux's: milliseconds since data came, and bytes acked.
_LEAST_PROGRESS = 16_384  # Bytes of an answer, in one timeout.
_MOST_HEARD = 2**18
_LINGER_SECONDS = 1
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Connection(gevent.socket.socket):  # type: ignore[misc]
    """While its clock runs, it raises TimeoutError in its greenlet if the client is too slow."""

    def __init__(self, accepted: socket.socket, seconds: float) -> None:
        super().__init__(accepted.family, accepted.type, accepted.proto, accepted.detach())
        self.heard: bytes | None = b""  # Of a request's head, until that has been understood.
        self.idle_since = 0.0
        self._greenlet, self._waits_for, self._taken = gevent.getcurrent(), select.POLLIN, 0
        self._timer = gevent.get_hub().loop.timer(seconds, seconds)
        self._is_probed = False
        self.stop_clock = self._timer.stop

    def recv(self, size: int) -> bytes:
        data: bytes = super().recv(size)
        if self.heard is not None and len(self.heard) < _MOST_HEARD:
            self.heard += data
        return data

    def close(self) -> None:
        self._timer.close()
        super().close()

    def start_clock(self, waits_for: int) -> None:
        self._waits_for = waits_for
        self._timer.again(self._expire, update=True)

    def _expire(self) -> None:
        """It is not the client's fault if the worker has yet to read or write what it could."""
        taken_before, self._taken = self._taken, self._tcp_info()[1]
        is_taking = self.heard is not None or self._waits_for == select.POLLOUT
        if self._events(self._waits_for) or (
            is_taking and self._taken - taken_before >= _LEAST_PROGRESS
        ):
            self.start_clock(self._waits_for)
        else:
            self._timer.stop()
            self._greenlet.throw(TimeoutError)

    def has_waited(self, seconds: float) -> bool:
        """Whether the request in hand had lain unread so long, through no doing of its own."""
        return monotonic() - self.idle_since > seconds and self._tcp_info()[0] > 1000 * seconds

    def is_gone(self) -> bool:
        """A client may close just its sending half, and wait for the answer.

        Only sending can tell the two apart. An urgent byte is not part of the stream, so it does
        no harm to one that is waiting, and one that has gone answers it with a reset.
        """
        events = self._events(select.POLLRDHUP)
        if events == select.POLLRDHUP and not self._is_probed:
            self._is_probed = True
            with suppress(OSError):
                self.send(b"\0", socket.MSG_OOB, timeout=0)
            events = self._events(0)
        return bool(events & (select.POLLERR | select.POLLHUP))

    def hear_out_head(self) -> bytes:
        """As much as comes soon of a head that was given up on."""
        with gevent.Timeout(_LINGER_SECONDS / 4, False), suppress(OSError):
            while self.heard and len(self.heard) < _MOST_HEARD and b"\n\r\n" not in self.heard:
                if not self.recv(2**16):
                    break
        return self.heard or b""

    def send_last(self, data: bytes = b"") -> None:
        """Closing with input unread resets the connection, and the client would lose its answer."""
        self.stop_clock()
        self.heard = None
        with gevent.Timeout(_LINGER_SECONDS, False), suppress(OSError):
            self.sendall(data)
            self.shutdown(socket.SHUT_WR)
            while self.recv(2**16):
                gevent.sleep(0)

    def abandon(self) -> None:
        """So that the client sees an error, and the kernel drops what it still holds."""
        with suppress(OSError):
            self.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)

    def _events(self, wanted: int) -> int:
        poll = select.poll()
        poll.register(self, wanted)
        return sum(events for _, events in poll.poll(0))

    def _tcp_info(self) -> tuple[int, int]:
        info = self.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_INFO.size)
        return _TCP_INFO.unpack(info.ljust(_TCP_INFO.size, b"\0"))
