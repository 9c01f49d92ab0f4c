"""gunicorn's master, made to go on with its duties while a SIGHUP's lists are being compiled."""

import os
import signal
from contextlib import suppress
from itertools import count
from typing import Any

from gunicorn.arbiter import Arbiter


class Master(Arbiter):  # type: ignore[misc]
    """A child reads the files first, which fills the cache. The reload itself is then quick."""

    _trial: tuple[int, int] | None = None  # The child's process id, and a pipe from it.
    _is_asked_again = False

    def handle_hup(self) -> None:
        if self._trial:
            self._is_asked_again = True
            return
        reading, writing = os.pipe2(os.O_NONBLOCK)
        if child := os.fork():
            os.close(writing)
            self._trial = child, reading
            return
        try:
            for number in self.SIGNALS:
                signal.signal(number, signal.SIG_DFL)
            for listener in self.LISTENERS:
                listener.close()
            os.write(writing, b"1" if self.app.try_loading() else b"0")
        finally:
            os._exit(0)

    def manage_workers(self) -> None:
        super().manage_workers()
        if self._trial:
            with suppress(BlockingIOError):
                self._end_trial(os.read(self._trial[1], 1))

    def _end_trial(self, verdict: bytes) -> None:
        assert self._trial
        os.close(self._trial[1])
        self._trial = None
        if not verdict:
            self.log.error("Not reloaded, so the old files stay: their compile was killed")
        self.app.is_reloadable = verdict == b"1"
        super().handle_hup()
        if self._is_asked_again:
            self._is_asked_again = False
            self.handle_hup()

    def stop(self, graceful: bool = True) -> None:
        if self._trial:
            with suppress(ProcessLookupError):
                os.kill(self._trial[0], signal.SIGKILL)
            self._trial = None
        super().stop(graceful)


def seat_worker(master: Master, worker: Any) -> None:
    """The lowest number that no living worker has."""
    taken = {other.seat for other in master.WORKERS.values()}
    worker.seat = next(seat for seat in count(1) if seat not in taken)
