"""Compiles files into the cache in other processes, so that a server need not wait for them."""

import gc
import logging
import os
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from multiprocessing.connection import Connection, Pipe, wait
from pathlib import Path

from tilerack.errors import TilerackError
from tilerack.lexicon import cache
from tilerack.work.progress import Progress, no_progress

# A server that has other requests to get on with sets this, to wait until a descriptor is readable.
WAIT: ContextVar[Callable[[int], object]] = ContextVar("WAIT")

_READ_BYTES = 1 << 16

log = logging.getLogger(__name__)


class CachedFile(ABC):
    """A file that is compiled into the cache once, and mapped from there."""

    is_bundled: bool
    has_operators_part = False  # As bundled leave values do, with an operator's evaluator.
    is_left_to_background = False
    _fetching: Connection | None = None  # Its other end is closed when a request has had its try.
    _found: cache.Sections | None = None

    @property
    @abstractmethod
    def is_compiled(self) -> bool: ...

    @abstractmethod
    def load(self, progress: Progress = no_progress) -> object: ...

    def sections(
        self, folder: Path, name: str, key: str, build: Callable[[], cache.Built]
    ) -> cache.Sections:
        """As `cache.load`, but a file that was left to the background is never compiled here."""
        if not self.is_left_to_background:
            return cache.load(folder, name, key, build)
        while self._found is None:
            if fetching := self._fetching:
                _wait_for(fetching.fileno())
                continue
            self._fetching, done = Pipe(duplex=False)
            try:  # The background may not have come to it. If it has, the cache's lock is held.
                self._found = cache.find(folder, name, key) or _load_apart(folder, name, key, build)
            finally:
                self._fetching = None
                done.close()
        return self._found


def compile_in_background(files: Sequence[CachedFile]) -> None:
    """In order. The process ends soon after this one, if it has not finished by then."""
    parent = os.getpid()
    if not files or os.fork():
        for file in files:
            file.is_left_to_background = True
        return
    try:
        for file in files:
            file.load(end_with(parent))
    except Exception:
        log.exception("Compiling in the background failed")
    finally:
        os._exit(0)


def _load_apart(
    folder: Path, name: str, key: str, build: Callable[[], cache.Built]
) -> cache.Sections:
    """In a child, which sends the sections back if the cache cannot take them."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            leave_the_server(writer)
            sections = cache.load(folder, name, key, build)
            if not cache.find(folder, name, key):
                with os.fdopen(writer, "wb") as pipe:
                    pipe.writelines([*cache.packed(sections), key.encode()])  # Shows it is whole.
            os._exit(0)
        except Exception:
            log.exception("Compiling %s failed", name)
        finally:
            os._exit(1)
    os.close(writer)
    sent = bytearray()
    with os.fdopen(reader, "rb", buffering=0) as replies:
        _wait_for(reader)
        while piece := replies.read(_READ_BYTES):
            sent += piece
            _wait_for(reader)
    with suppress(ChildProcessError):  # The rooms leave their children to the system.
        os.waitpid(child, 0)
    if sent.endswith(key.encode()):
        return cache.unpacked(memoryview(sent)[: -len(key)])
    if found := cache.find(folder, name, key):
        return found
    detail = f"The server could not compile '{name}' just now. Send the request again."
    raise TilerackError("overloaded", detail)


def _wait_for(descriptor: int) -> None:
    WAIT.get(lambda ready: wait([ready]))(descriptor)


def leave_the_server(writer: int) -> None:
    """For a child. A socket that stayed open in it would outlast the server's closing of it."""
    gc.freeze()  # Or collecting a socket could close a file that has taken its number.
    os.closerange(3, writer)
    os.closerange(writer + 1, os.sysconf("SC_OPEN_MAX"))
    signal.set_wakeup_fd(-1)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGCHLD, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


def end_with(parent: int) -> Progress:
    def check(stage: str, done: float) -> None:
        if os.getppid() != parent:
            raise SystemExit

    return check
