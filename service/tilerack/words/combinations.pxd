from tilerack.bits cimport LETTER_SLOTS, u8, u64
from tilerack.work.meter cimport Steps


cdef class Combinations:
    cdef double ways[LETTER_SLOTS][LETTER_SLOTS]  # By letter, to draw so many. Letter 0 is a blank.
    cdef int blanks

    cdef double count(self, const u8* copies, u64 letters, Steps* steps) noexcept
    cdef double count_with_two_blanks(self, const u8* copies, u64 letters) noexcept
    cdef double of_word(self, const u8* word, int length, Steps* steps) noexcept
