"""Timing and printing, for all the benchmarks."""

import time
from pathlib import Path
from statistics import quantiles


def cpu_times(calls):
    """Microseconds of CPU for each call."""
    times = []
    for call in calls:
        started = time.thread_time_ns()
        call()
        times.append((time.thread_time_ns() - started) / 1000)
    return times


def p99(times):
    return quantiles(times, n=100, method="inclusive")[-1]


def process_cpu(pid):
    """Microseconds that another process has run for, in user and kernel mode. Linux only."""
    time.sleep(0.002)  # The kernel adds up a process's time when it goes to sleep.
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1000


def pss(pids, kind="Pss"):
    """MiB, with each shared page split among those who share it. Linux only."""
    lines = (
        line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{kind}:")) / 1024


def print_table(title, header, rows):
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(_cell(value) for value in row)} |", flush=True)


def _cell(value):
    if isinstance(value, float):
        return f"{value:,.2f}" if value < 10 else f"{value:,.0f}"
    return str(value)
