"""How much one request may ask for. It counts steps, not time, so an answer never varies."""

from collections.abc import Callable
from contextvars import ContextVar

from tilerack.errors import TilerackError
from tilerack.work.meter import Meter

MAX_ANSWER_BYTES = 16 * 2**20
STEPS_PER_EFFORT = 64_000  # About a millisecond of a search.
ENDLESS = 2**62  # Steps.
_MARGIN = 1.1  # A search runs a little past its effort, and the answer is still to be written.

# A server sets this, to share its time among requests. It may raise, to end the work.
PACE: ContextVar[Callable[[int], None]] = ContextVar("PACE")


def pace(expected_steps: int = 0) -> None:
    """Let other work in. Work that knows how long it will be says so before it starts."""
    if pacer := PACE.get(None):
        pacer(expected_steps)


class Budget(Meter):
    __slots__ = ("answer_bytes",)

    def __init__(self, steps: int) -> None:
        super().__init__(steps)
        self.answer_bytes = MAX_ANSWER_BYTES

    def give_way(self) -> None:
        """Called at each tick. On the way in, Python runs other threads and signal handlers."""
        pace()

    def spend(self, steps: int) -> None:
        """Kernels count their own steps, so after one even `spend(0)` may raise."""
        if not self.charge(steps):
            detail = (
                "The request is over the work budget. Ask for less: fewer blanks or tiles,"
                " a smaller limit, offset or batch, or no total."
            )
            raise TilerackError("over_budget", detail)

    def write(self, size: int) -> None:
        self.answer_bytes -= size
        if self.answer_bytes < 0:
            size = MAX_ANSWER_BYTES >> 20
            detail = f"The whole answer would be over {size} MiB. Use a smaller limit or batch."
            raise TilerackError("answer_too_large", detail, "limit")


def check_effort(effort: int, budget: Budget, field: str = "effort", times: int = 1) -> None:
    if effort > (most := int(budget.steps / _MARGIN / STEPS_PER_EFFORT / times)):
        each = f" for each of {times} turns" * (times > 1)
        detail = f"The work budget allows an effort of {most:,}{each}, and this needs {effort:,}."
        raise TilerackError("over_budget", detail, field)
