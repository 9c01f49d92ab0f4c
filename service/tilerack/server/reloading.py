"""On SIGHUP a child compiles the files, so that the master can go on with its duties meanwhile."""

import signal
from collections.abc import Callable

from tilerack.web.rehearsal import Rehearsal


def try_before_reloading(trial: Rehearsal, report: Callable[[bool], None]) -> None:
    """gunicorn hears of the signal only once the cache is filled, so its own reload is quick."""
    reload, reap = signal.getsignal(signal.SIGHUP), signal.getsignal(signal.SIGCHLD)
    assert callable(reload)
    assert callable(reap)

    def on_childs_end(*_: object) -> None:
        reap(signal.SIGCHLD, None)
        if (is_good := trial.verdict()) is not None:
            report(is_good)
            reload(signal.SIGHUP, None)

    def on_hangup(*_: object) -> None:
        trial.start()
        on_childs_end()  # It may have ended before it was known.

    signal.signal(signal.SIGHUP, on_hangup)
    signal.signal(signal.SIGCHLD, on_childs_end)
