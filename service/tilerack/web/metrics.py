"""Prometheus metrics. Every label comes from a fixed set, so no caller can add a series."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_METHODS = frozenset(["GET", "HEAD", "POST", "OPTIONS"])
_SECONDS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.05, 0.25, 1, 2.5, 10)


def count_by_seat() -> Callable[[int], None]:
    """Name a worker's files by its seat, and not by its process id. The next worker in that seat
    then counts on in them, and they do not pile up. Returns what a new worker tells its seat to."""
    from prometheus_client import values

    seat = [0]
    values.ValueClass = values.MultiProcessValue(lambda: seat[0])  # type: ignore[no-untyped-call]
    return partial(seat.__setitem__, 0)


class Metrics:
    def __init__(self) -> None:
        """Workers add up their counts through files, if the `SHARED_FOLDER` variable is set."""
        import prometheus_client as prometheus  # It reads that variable as it is imported.
        from prometheus_client.multiprocess import MultiProcessCollector

        self.is_shared = SHARED_FOLDER in os.environ
        self._registry = prometheus.CollectorRegistry()
        self._render = prometheus.generate_latest
        if self.is_shared:
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        registry = None if self.is_shared else self._registry
        self._requests = prometheus.Counter(
            "tilerack_requests",
            "Requests answered.",
            ["route", "method", "status"],
            registry=registry,
        )
        self._seconds = prometheus.Histogram(
            "tilerack_request_duration_seconds",
            "Time from a request's headers to its answer.",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.drops = prometheus.Counter(
            "tilerack_dropped_connections",
            "Connections that ended before all of a request came, or all of its answer went.",
            ["reason"],
            registry=registry,
        )
        self.lost_lines = prometheus.Counter(
            "tilerack_lost_log_lines", "Lines that the log had no room for.", registry=registry
        )
        self._series: dict[tuple[str, str, str], tuple[Any, Any]] = {}

    def record(self, route: str, method: str, status: str, seconds: float) -> None:
        labels = route, method if method in _METHODS else "other", status
        if labels not in self._series:
            self._series[labels] = self._requests.labels(*labels), self._seconds.labels(route)
        requests, durations = self._series[labels]
        requests.inc()
        durations.observe(seconds)

    def render(self) -> bytes:
        return self._render(self._registry)
