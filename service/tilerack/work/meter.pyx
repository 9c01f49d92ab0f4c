"""The one `tick` that all kernels call. `meter.pxd` says how."""

cdef enum:
    STEPS_PER_TICK = 100_000  # A millisecond or two.
    STEPS_TO_FIRST_TICK = 25_000  # Sooner, so that work which must be refused wastes little.


cdef class Meter:
    """A subclass has `give_way`, which is called at each tick, and may raise to end the work."""

    def __init__(self, i64 steps):
        self.count = Steps(steps, max(steps - STEPS_TO_FIRST_TICK, 0), <PyObject*> self)
        self.pace = STEPS_TO_FIRST_TICK

    @property
    def steps(self):
        return self.count.left

    def charge(self, i64 steps):
        """Whether the steps were there to be had. Raises what has interrupted a kernel."""
        self.count.left -= steps
        if may_go_on(&self.count):
            return True
        # Kept here, it would keep its traceback, and so all the work's memory, in a cycle.
        error, self.interruption = self.interruption, None
        if error is not None:
            raise error
        return False

    def elapse(self, i64 steps):
        """For work that brings the next tick nearer, but has a limit of another kind."""
        self.count.next_tick += steps
        self.charge(0)


cdef bint tick(Steps* steps) noexcept:
    cdef Meter meter = <Meter> steps.meter
    if steps.left < 0:
        return False
    meter.pace = min(meter.pace + STEPS_TO_FIRST_TICK // 2, STEPS_PER_TICK)
    steps.next_tick = max(steps.left - meter.pace, 0)
    try:
        meter.give_way()
    except BaseException as error:  # It cannot pass through a kernel, so it waits for `charge`.
        meter.interruption, steps.left = error, -1
    return steps.left >= 0
