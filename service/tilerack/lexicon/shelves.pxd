# A shelf has the words of one length, the best rated first and then in alphabetical order. So the
# words from any rating up are the start of a shelf.
#
# `bitsets` says which words have which letter where. It takes 64 words at a time, a *chunk*, and
# has `stride` bitsets for each place in the word: eight for the low three bits of a letter's
# number, and one for each value of the high three. That is half the size of one for each letter.

from tilerack.bits cimport u8, u32, u64

cdef enum:
    CHUNK = 64
    LOW_BITSETS = 8

cdef struct Shelf:
    int length, stride
    u32 count
    const u8* words  # End to end.
    const u32* numbers
    const u64* bitsets
    const u32* ranks  # Of the ratings of the whole list, by word number. NULL if it has none.


cdef Shelf shelf_of(lexicon, int length) except *
cdef u32 count_from(const Shelf* shelf, u32 lowest_rank) noexcept


cdef inline u32 rank_at(const Shelf* shelf, u32 at) noexcept:
    return shelf.ranks[shelf.numbers[at]] if shelf.ranks else 0


cdef inline const u64* bitsets_at(const Shelf* shelf, u32 chunk, int place) noexcept:
    return shelf.bitsets + (<u64> chunk * shelf.length + place) * shelf.stride


cdef inline u64 words_with(const u64* bitsets, int letter) noexcept:
    return bitsets[letter & 7] & bitsets[LOW_BITSETS + (letter >> 3)]
