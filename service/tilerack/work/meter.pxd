# Counts the steps of a request's work, and lets the rest of the program in now and then.
#
# A kernel subtracts from `left` as it goes, and asks `may_go_on` in each loop that can run long.
# Once that says no, it says no for good, so the kernel need only unwind.

from cpython.ref cimport PyObject

from tilerack.bits cimport i64

cdef struct Steps:
    i64 left
    i64 next_tick  # Never below 0.
    PyObject* meter


cdef class Meter:
    cdef Steps count
    cdef i64 pace  # Steps between ticks.
    cdef object interruption


cdef bint tick(Steps* steps) noexcept


cdef inline bint may_go_on(Steps* steps) noexcept:
    return steps.left >= steps.next_tick or tick(steps)
