from tilerack.bits cimport u64
from tilerack.puzzles.crossword.runs cimport Grid


cdef struct Taste:
    u64 chance
    bint is_for_familiar
    bint is_for_variety


cdef int most_urgent_cell(Grid* grid, const Taste* taste) noexcept
cdef int likeliest_letter(Grid* grid, int cell, Taste* taste) noexcept
cdef void cross_shares(Grid* grid, int run, int place, const Taste* taste, float* shares) noexcept
