"""The one `tick` that all kernels call. `meter.pxd` says how."""

cdef enum:
    STEPS_PER_TICK = 100_000  # About a millisecond.


cdef class Meter:
    """A subclass has `give_way`, which is called at each tick, and may raise to end the work."""

    def __init__(self, i64 steps):
        self.count = Steps(steps, max(steps - STEPS_PER_TICK, 0), <PyObject*> self)

    @property
    def steps(self):
        return self.count.left

    def charge(self, i64 steps):
        """Whether the steps were there to be had. Raises what has interrupted a kernel."""
        self.count.left -= steps
        if may_go_on(&self.count):
            return True
        if self.interruption is not None:
            raise self.interruption
        return False


cdef bint tick(Steps* steps) noexcept:
    cdef Meter meter = <Meter> steps.meter
    if steps.left < 0:
        return False
    steps.next_tick = max(steps.left - STEPS_PER_TICK, 0)
    try:
        meter.give_way()
    except BaseException as error:  # It cannot pass through a kernel, so it waits for `charge`.
        meter.interruption, steps.left = error, -1
    return steps.left >= 0
