from tilerack.bits cimport i64, u8, u16
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport Pairing

cdef enum:
    MAX_CELLS = MAX_SIDE * MAX_SIDE
    AXES = 4
    READING_COUNT = 2 * AXES  # In pairs, each followed by its opposite.

cdef struct Hit:  # A word in the grid.
    u16 start
    u8 reading, length

cdef struct Reading:
    int down, across
    bint is_wanted


cdef class Scanner:
    cdef Pairing pairing
    cdef object prefixes, budget
    cdef dict known_runs
    cdef Reading readings[READING_COUNT]
    cdef int rows, cols, shortest
    cdef bint longest_only

    cdef bytearray hit_memory
    cdef Hit* hits  # What the last scan found.
    cdef int hit_count
    cdef i64 steps

    cdef int scan(self, const u8* cells) except -1
    cdef int scan_run(self, const u8* cells, int row, int col, int reading) except -1
    cdef bytes words_in(self, bytes run)
    cdef void drop_inner_words(self) noexcept


cdef inline int step_of(Scanner scanner, int reading) noexcept:
    return scanner.readings[reading].down * scanner.cols + scanner.readings[reading].across
