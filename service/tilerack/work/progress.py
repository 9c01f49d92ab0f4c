"""How long work tells of its progress."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[str, float], None]  # The stage, and the share of the work done.


def no_progress(stage: str, done: float) -> None:
    """For callers with nobody watching."""
