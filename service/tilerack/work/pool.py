"""Shares work out among processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_function: Callable[[Any], Any]  # Set in each process. A fork needs no pickling.


def in_processes(
    function: Callable[[T], U], items: Iterable[T], processes: int, at_a_time: int = 1
) -> Iterator[U]:
    """As `map`."""
    with multiprocessing.get_context("fork").Pool(processes, _start, [function]) as pool:
        yield from pool.imap(_call, items, at_a_time)


def _start(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and ends the pool.


def _call(item: Any) -> Any:
    return _function(item)
