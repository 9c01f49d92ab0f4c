"""Logs as one JSON object a line, on standard output. JSON keeps a caller's text as text.

A log that nobody reads must not stop the service. So a line is written only when there is room for
it, and until then it waits in a backlog, which has a limit.
"""

import atexit
import logging
import os
import select
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

import orjson

_STDOUT = 1
_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_MOST_BACKLOG_BYTES = 2**20
_LAST_WAIT_MILLISECONDS = 200


class _Output:
    def __init__(self) -> None:
        self.on_loss: Callable[[], object] = lambda: None
        self.start_afresh()

    def start_afresh(self) -> None:
        self._lock, self._backlog, self._lost = threading.RLock(), bytearray(), 0
        self._room = select.poll()
        self._room.register(_STDOUT, select.POLLOUT)

    def write(self, line: bytes, can_wait: bool) -> None:
        with self._lock:
            if len(self._backlog) < _MOST_BACKLOG_BYTES:
                self._backlog += line
            else:
                self._lost += 1
                self.on_loss()
            if not can_wait or len(self._backlog) >= select.PIPE_BUF:
                self.flush()

    def flush(self, milliseconds: int = 0) -> None:
        """In whole lines, as far as a pipe takes them at once, so that workers' do not mix."""
        with self._lock:
            backlog = self._backlog
            while backlog and self._room.poll(milliseconds):
                size = backlog.rfind(b"\n", 0, select.PIPE_BUF) + 1 or select.PIPE_BUF
                try:
                    del backlog[: os.write(_STDOUT, backlog[:size])]
                except BlockingIOError:
                    return
                except OSError:  # A full disk under the log is no reason to fail a request.
                    del backlog[:size]
                    self.on_loss()
            if self._lost and not backlog:
                message, self._lost = f"{self._lost:,} lines were lost, as the log was not read", 0
                write_line({"time": datetime.now(UTC), "level": "warning", "message": message})


_output = _Output()
os.register_at_fork(after_in_child=_output.start_afresh)
atexit.register(_output.flush, _LAST_WAIT_MILLISECONDS)
flush_lines = _output.flush


def write_line(entry: dict[str, Any], *, can_wait: bool = False) -> None:
    """Our own worker calls `flush_lines` ten times a second, so its lines can share a write."""
    _output.write(orjson.dumps(entry, option=_OPTIONS), can_wait)


def count_lost_lines(count_one: Callable[[], object]) -> None:
    _output.on_loss = count_one


class _JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = self.format(record).encode(errors="backslashreplace").decode()
        when = datetime.fromtimestamp(record.created, UTC)
        write_line({"time": when, "level": record.levelname.lower(), "message": message})


def log_as_json(level: str, name: str | None = None) -> None:
    """For the logger of that name, or else for the whole process and its warnings."""
    logger = logging.getLogger(name)
    logger.setLevel(level)
    logger.handlers = [_JsonHandler()]
    logger.propagate = False
    if name is None:
        logging.captureWarnings(True)
