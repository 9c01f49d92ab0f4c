# A shelf has the words of one length, the best rated first and then in alphabetical order. So the
# words from any rating up are the start of a shelf.
#
# `bitsets` says which words have which letter where. It takes 64 words at a time, a *chunk*, and
# has `stride` bitsets for each place in the word: eight for the low three bits of a letter's
# number, and one for each value of the high three. That is half the size of one for each letter.
#
# Words that a request adds have no rating, and so come last. They are in the shelf's *tail*, after
# a copy of its last, unfilled chunk. So the rest is still shared with the served list.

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
    u32 tail_chunk  # From this one on, the next three take the place of those.
    const u8* tail_words
    const u32* tail_numbers
    const u64* tail_bitsets
    const u32* ranks  # Of the ratings of the whole list, by word number. NULL if it has none.


cdef Shelf shelf_of(lexicon, int length) except *
cdef u32 count_from(const Shelf* shelf, u32 lowest_rank) noexcept


cdef inline const u8* word_at(const Shelf* shelf, u32 at) noexcept:
    """The rest of its chunk follows it."""
    if at // CHUNK >= shelf.tail_chunk:
        return shelf.tail_words + <u64> (at - shelf.tail_chunk * CHUNK) * shelf.length
    return shelf.words + <u64> at * shelf.length


cdef inline u32 number_at(const Shelf* shelf, u32 at) noexcept:
    if at // CHUNK >= shelf.tail_chunk:
        return shelf.tail_numbers[at - shelf.tail_chunk * CHUNK]
    return shelf.numbers[at]


cdef inline u32 rank_at(const Shelf* shelf, u32 at) noexcept:
    return shelf.ranks[number_at(shelf, at)] if shelf.ranks else 0


cdef inline const u64* bitsets_at(const Shelf* shelf, u32 chunk, int place) noexcept:
    cdef const u64* bitsets = shelf.bitsets
    if chunk >= shelf.tail_chunk:
        bitsets, chunk = shelf.tail_bitsets, chunk - shelf.tail_chunk
    return bitsets + (<u64> chunk * shelf.length + place) * shelf.stride


cdef inline u64 words_with(const u64* bitsets, int letter) noexcept:
    return bitsets[letter & 7] & bitsets[LOW_BITSETS + (letter >> 3)]
