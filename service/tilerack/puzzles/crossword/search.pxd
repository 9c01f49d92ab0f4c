from tilerack.bits cimport i64, u8, u32, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport Pairing
from tilerack.lexicon.shelves cimport Shelf
from tilerack.puzzles.crossword.guesses cimport Taste
from tilerack.puzzles.crossword.runs cimport MAX_CELLS, Grid
from tilerack.work.meter cimport Meter

cdef enum Outcome:
    FILLED, DEAD_END, STOPPED


cdef class FillSearch:
    cdef Pairing pairing
    cdef Meter meter
    cdef bytearray stack
    cdef list memory
    cdef Grid grid
    cdef Taste taste
    cdef Shelf shelves[MAX_SIDE + 1]
    cdef const u64* allowed[MAX_SIDE + 1]  # For each shelf, the words that are not left out.
    cdef const float* appeals[MAX_SIDE + 1]
    cdef u64 every_letter
    cdef u32 familiar_rank
    cdef u8 hints[MAX_CELLS]  # The letter to try first in each cell, or 0.
    cdef i64 last_step, patience
    cdef int last_failed  # The cell of the last wrong guess.
    cdef readonly bint proven

    cdef bytes conclude(self, Outcome outcome, bytes given)
    cdef const u8* cells_of(self, bytes cells) except NULL
    cdef const Shelf* shelf(self, int length) except NULL
    cdef bint start(self, bytes given, list lowest_ranks, bint relatives) except -1
    cdef int take_as_given(self, int number, const u8* given) except -1
    cdef bint open_run(self, int number, u32 lowest_rank) noexcept
    cdef bint has_steps(self) noexcept
    cdef Outcome run_for(self, i64 dead_ends, const u8* hints) noexcept
    cdef Outcome guess(self, int depth) noexcept
    cdef int next_cell(self) noexcept
    cdef int next_letter(self, int cell) noexcept
