"""A progress bar on standard error, which appears only if the work takes a while."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tilerack.work.progress import Progress


@contextmanager
def progress_bar(name: str) -> Iterator[Progress]:
    from tqdm import tqdm  # Slow to import, and few commands need it.

    tqdm.monitor_interval = 0  # Its thread would make forking unsafe.
    layout = "{desc} {percentage:3.0f}%|{bar:30}| {elapsed}, {remaining} to go"
    interval = 0.1 if sys.stderr.isatty() else 2  # A log keeps every redraw.
    with tqdm(total=1, bar_format=layout, delay=2, mininterval=interval, miniters=0) as bar:

        def show(stage: str, done: float) -> None:
            bar.set_description_str(f"{name}: {stage}", refresh=False)
            bar.update(done - bar.n)

        yield show
        bar.set_description_str(name, refresh=False)
        bar.n = 1
