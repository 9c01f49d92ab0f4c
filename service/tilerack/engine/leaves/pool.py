"""Shares out games of self-play among processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.pairing import Pairing

T = TypeVar("T")

_GAMES_A_TASK = 10

_play: Callable[[str], Iterable[Any]]  # Set in each worker process. A fork needs no pickling.


def play_all(
    play: Callable[[Pairing, LeaveTable, str], Iterable[T]],
    pairing: Pairing,
    table: LeaveTable,
    seeds: list[str],
    processes: int,
) -> Iterator[list[T]]:
    """What each game gave, in the order of the seeds."""
    start = partial(_start_worker, partial(play, pairing, table))
    with multiprocessing.get_context("fork").Pool(processes, start) as pool:
        yield from pool.imap(_play_one, seeds, _GAMES_A_TASK)


def _start_worker(play: Callable[[str], Iterable[Any]]) -> None:
    global _play
    _play = play
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and ends the pool.


def _play_one(seed: str) -> list[Any]:
    return list(_play(seed))
