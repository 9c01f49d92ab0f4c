# Words by their letters, in any order.
#
# The *key* of some letters is the sum of a random 64-bit number for each, so the key of "these
# rack tiles and those on the board" is one addition. A key's top bits choose a bucket of words,
# each stored as its length and then its letters. Buckets hold strangers too: readers must check.
#
# Two Bloom filters spare most visits to a bucket. `whole` has the key of every word. `one_short`
# has the key of every word less any one letter, which is what a rack with a blank asks.

from tilerack.bits cimport LETTER_SLOTS, bit, u8, u32, u64

cdef struct Filter:
    const u64* blocks
    int shift  # Takes a key to its block.

cdef struct Anagrams:
    u64 letter_keys[LETTER_SLOTS]
    Filter whole, one_short
    const u32* bucket_starts  # One more than there are buckets.
    int bucket_shift
    const u8* words


cdef class AnagramIndex:
    cdef object sections
    cdef Anagrams anagrams


cdef inline u64 filter_bits(u64 key) noexcept:
    return bit(key & 63) | bit(key >> 6 & 63) | bit(key >> 12 & 63)


cdef inline const u32* bucket_of(const Anagrams* anagrams, u64 key) noexcept:
    """Its start in `words`, and next to that its end."""
    return anagrams.bucket_starts + (key >> anagrams.bucket_shift)


cdef inline const Filter* filter_for(const Anagrams* anagrams, int blanks) noexcept:
    return &anagrams.one_short if blanks else &anagrams.whole


cdef inline bint may_have(const Filter* filter, u64 key) noexcept:
    return filter_bits(key) & ~filter.blocks[key >> filter.shift] == 0
