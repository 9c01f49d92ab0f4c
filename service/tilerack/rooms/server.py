"""Runs the rooms until a signal, and then lets their games finish."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

from aiohttp import web

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.preload import preload
from tilerack.errors import TilerackError
from tilerack.rooms.limits import Limits
from tilerack.rooms.lobby import Lobby
from tilerack.rooms.routes import Routes
from tilerack.settings import Settings
from tilerack.web.logs import flush_lines, log_as_json
from tilerack.web.rehearsal import NOT_RELOADED, Rehearsal
from tilerack.work.machine import allow_open_files

log = logging.getLogger(__name__)


def serve(settings: Settings, limits: Limits | None = None) -> None:
    limits = limits or Limits()
    log_as_json(settings.log_level)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As process 1 it would be ignored.
    allow_open_files(limits.connections + 100)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The files are about to be read anyway.
    routes = Routes(_load(settings), limits)
    gc.freeze()  # A full collection stops every game, so it should have little to look at.
    asyncio.run(_run(routes, settings, limits))


def _load(settings: Settings) -> Catalog:
    catalog = Catalog(settings)
    preload(catalog)
    return catalog


def _take_up_files(lobby: Lobby, settings: Settings) -> None:
    try:
        lobby.catalog = _load(settings)
    except Exception as error:
        log.error(NOT_RELOADED, error, exc_info=not isinstance(error, TilerackError))
    else:
        log.info("New games have the new files")


async def _run(routes: Routes, settings: Settings, limits: Limits) -> None:
    loop, stop, lobby = asyncio.get_running_loop(), asyncio.Event(), routes.lobby

    def drain() -> None:
        log.info("Stopping when the games have ended, or in %d s", settings.drain_seconds)
        lobby.is_closing = True
        loop.call_later(settings.drain_seconds, stop.set)

    loop.add_signal_handler(signal.SIGTERM, drain)
    loop.add_signal_handler(signal.SIGINT, stop.set)
    trial = Rehearsal(lambda: Catalog(settings))
    loop.add_signal_handler(signal.SIGHUP, trial.start)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that children need no waiting for.
    runner = web.AppRunner(
        routes.app(), access_log=None, keepalive_timeout=settings.client_timeout, shutdown_timeout=3
    )
    await runner.setup()
    try:
        await _listen(runner, settings)
        while not stop.is_set() and (lobby.playing or not lobby.is_closing):
            lobby.sweep()
            if trial.verdict():
                _take_up_files(lobby, settings)
            flush_lines()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), limits.sweep)
        routes.send_everyone_away()
        while routes.connections:  # Each is cut within moments, if it does not close.
            await asyncio.sleep(0.01)
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    host = settings.host.strip("[]")
    for port in [settings.port, *filter(None, [settings.metrics_port])]:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            detail = f"Cannot listen on {host}, port {port}: {error.strerror}."
            raise TilerackError("invalid_setting", detail) from None
    log.info("Listening at: http://%s:%d", settings.host, runner.addresses[0][1])
