"""What this machine allows a process: CPUs, and open files."""

import math
import os
import resource
from contextlib import suppress
from pathlib import Path


def usable_cpus(root: Path = Path("/")) -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(min([allowed or 1, *map(math.ceil, _quotas(root))]), 1)


def _quotas(root: Path) -> list[float]:
    """In CPUs: of this process's control group and those above it, in either version."""
    top = root / "sys/fs/cgroup"
    groups = [Path()]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            own = Path(line.split(":", 2)[-1].lstrip("/"))
            groups += [own, *own.parents]
    quotas = []
    for group in groups:
        version_1 = [top / "cpu" / group / f"cpu.cfs_{part}_us" for part in ("quota", "period")]
        for files in ([top / group / "cpu.max"], version_1):
            with suppress(OSError, ValueError):  # With no quota there is "max", -1, or no file.
                quota, period = map(int, " ".join(file.read_text() for file in files).split())
                quotas += [quota / period] if quota > 0 else []
    return quotas


def allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
