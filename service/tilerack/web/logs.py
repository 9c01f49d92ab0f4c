"""Logs as one JSON object a line, on standard output. JSON keeps a caller's text as text."""

import logging
import os
from datetime import UTC, datetime
from typing import Any

import orjson

_STDOUT = 1
_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z


def write_line(entry: dict[str, Any]) -> None:
    """In one write, so that workers' lines do not mix."""
    try:
        os.write(_STDOUT, orjson.dumps(entry, option=_OPTIONS))
    except OSError:
        return  # A full disk under the log is no reason to fail a request.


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
