"""Reads the operator's files in a child process, before a running server takes them up."""

import logging
import os
from collections.abc import Callable

from tilerack.catalog.background import end_with, leave_the_server
from tilerack.catalog.catalog import Catalog
from tilerack.catalog.preload import preload
from tilerack.errors import TilerackError
from tilerack.web.logs import flush_lines

NOT_RELOADED = "Not reloaded, so the old files stay: %s"

log = logging.getLogger(__name__)


class Rehearsal:
    """It fills the cache, so that the server's own reading is quick. One runs at a time."""

    def __init__(self, open_catalog: Callable[[], Catalog]) -> None:
        self._open_catalog = open_catalog
        self._pipe: int | None = None
        self._is_asked_again = False

    def start(self) -> None:
        if self._pipe is not None:
            self._is_asked_again = True
            return
        log.info("Reading the files again")
        reader, writer = os.pipe()
        os.set_blocking(reader, False)
        if os.fork():
            os.close(writer)
            self._pipe = reader
            return
        try:
            self._run(writer)
        finally:
            os._exit(0)

    def verdict(self) -> bool | None:
        """Whether the files are good. It is told once, and is None at any other time."""
        if self._pipe is None:
            return None
        try:
            said = os.read(self._pipe, 1)
        except BlockingIOError:
            return None
        os.close(self._pipe)
        self._pipe = None
        if not said:
            log.error(NOT_RELOADED, "their compile was killed")
        if self._is_asked_again:
            self._is_asked_again = False
            self.start()
        return said == b"1"

    def _run(self, writer: int) -> None:
        leave_the_server(writer)
        try:
            preload(self._open_catalog(), end_with(os.getppid()))
            said = b"1"
        except Exception as error:
            log.error(NOT_RELOADED, error, exc_info=not isinstance(error, TilerackError))
            said = b"0"
        flush_lines()
        os.write(writer, said)
