"""Runs the app under gunicorn. Everything is loaded once, before the workers fork."""

import gc
import logging
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError
from tilerack.server.memory import release_memory
from tilerack.server.reloading import try_before_reloading
from tilerack.server.worker import Worker
from tilerack.settings import Settings
from tilerack.web.app import load_app
from tilerack.web.logs import log_as_json
from tilerack.web.metrics import SHARED_FOLDER, Metrics, count_by_seat
from tilerack.web.rehearsal import NOT_RELOADED, Rehearsal
from tilerack.work.machine import allow_open_files, usable_cpus

_CONNECTIONS_PER_WORKER = 4000
_STUCK_SECONDS = 30  # With the default work budget, and in proportion with a larger one.
_MEMORY_FOLDER = "/dev/shm"  # Writable even where the root is not.

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    log_as_json(settings.log_level)
    master = os.getpid()
    scratch = _make_scratch_folder()
    try:
        os.environ[SHARED_FOLDER] = str(scratch)
        take_seat, metrics = count_by_seat(), Metrics()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # As process 1 it would be ignored.
        Server(settings, scratch, lambda: load_app(settings, metrics), take_seat).run()
    finally:
        if os.getpid() == master:  # Workers leave through here too.
            shutil.rmtree(scratch, ignore_errors=True)


def _make_scratch_folder() -> Path:
    for parent in (_MEMORY_FOLDER, None):
        with suppress(OSError):
            return Path(tempfile.mkdtemp(prefix="tilerack-", dir=parent))
    raise TilerackError("invalid_setting", f"Neither {_MEMORY_FOLDER} nor TMPDIR is writable.")


def _seat_worker(master: Any, worker: Any) -> None:
    """The lowest number that no living worker has."""
    taken = {other.seat for other in master.WORKERS.values()}
    worker.seat = next(seat for seat in count(1) if seat not in taken)


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        """Leave gunicorn's messages to the root logger."""
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.setLevel(logging.NOTSET)
        self.error_log.propagate = True


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(
        self,
        settings: Settings,
        scratch: Path,
        load: Callable[[], Flask],
        take_seat: Callable[[int], None],
    ) -> None:
        self.settings, self._scratch, self._load = settings, scratch, load
        self._take_seat, self._are_files_good = take_seat, True
        super().__init__()
        # gunicorn has no handlers yet, and a SIGHUP during a long compile would end the process.
        hangups: list[int] = []
        signal.signal(signal.SIGHUP, lambda number, _: hangups.append(number))
        self._install(load())
        while hangups:
            hangups.clear()
            self.reload()
        allow_open_files(_CONNECTIONS_PER_WORKER + 100)

    def load_config(self) -> None:
        settings = self.settings
        host = settings.host.strip("[]")
        ports = [settings.port, *([settings.metrics_port] if settings.metrics_port else [])]
        budgets = max(settings.work_budget / Settings.work_budget, 1)
        trial = Rehearsal(lambda: Catalog(settings))
        config = {
            "bind": [f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for port in ports],
            "workers": settings.workers or usable_cpus(),
            "worker_class": Worker,
            "worker_connections": _CONNECTIONS_PER_WORKER,
            "worker_tmp_dir": str(self._scratch),
            "timeout": int(_STUCK_SECONDS * budgets),
            "control_socket_disable": True,
            "preload_app": True,
            "logger_class": _Logger,
            "when_ready": lambda _: try_before_reloading(trial, self._hear_verdict),
            "pre_fork": _seat_worker,
            "post_fork": lambda _, worker: self._take_seat(worker.seat),
            "proc_name": "tilerack",
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def _hear_verdict(self, is_good: bool) -> None:
        self._are_files_good = is_good

    def reload(self) -> None:
        """On SIGHUP. gunicorn then forks new workers, and lets the old ones finish."""
        try:
            if self._are_files_good:
                self._install(self._load())
        except Exception as error:
            log.error(NOT_RELOADED, error, exc_info=not isinstance(error, TilerackError))

    def _install(self, app: Flask) -> None:
        self.callable = app
        gc.unfreeze()
        release_memory()
        gc.freeze()  # Or the collector would write to, and so copy, pages that workers share.
