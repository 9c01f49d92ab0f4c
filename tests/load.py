"""Steady requests from several connections, for as long as a `with` block lasts."""

import http.client
import threading
import time
from contextlib import closing, contextmanager
from itertools import cycle

from tests.server import HOST, ask

MOST_SECONDS = 120


@contextmanager
def load(port, requests, connections=4):
    """Yields a growing list of (request, outcome): a status and content, or an exception."""
    outcomes, stop, deadline = [], threading.Event(), time.monotonic() + MOST_SECONDS

    def keep_asking():
        with closing(http.client.HTTPConnection(HOST, port, timeout=60)) as connection:
            for request in cycle(requests):
                if stop.is_set() or time.monotonic() > deadline:
                    return
                try:
                    outcomes.append((request, ask(connection, *request)))
                except (OSError, http.client.HTTPException) as error:
                    outcomes.append((request, (error, b"")))
                    connection.close()

    threads = [threading.Thread(target=keep_asking) for _ in range(connections)]
    for thread in threads:
        thread.start()
    try:
        yield outcomes
    finally:
        stop.set()
        for thread in threads:
            thread.join()
