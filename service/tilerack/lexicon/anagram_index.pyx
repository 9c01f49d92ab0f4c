"""Builds and maps the index that `anagram_index.pxd` describes."""

from libc.string cimport memcpy

from tilerack.bits cimport address, allocate, highest_bit, scramble, writable


cdef class AnagramIndex:
    def __cinit__(self, sections):
        """`sections` is what `build_anagram_index` made, and is trusted."""
        self.sections = [sections[name] for name in ("whole", "one_short", "buckets", "anagrams")]
        whole, one_short, buckets, words = self.sections
        _fill_keys(self.anagrams.letter_keys)
        self.anagrams.whole = Filter(<const u64*> address(whole), _shift(len(whole) // 8))
        self.anagrams.one_short = Filter(
            <const u64*> address(one_short), _shift(len(one_short) // 8)
        )
        self.anagrams.bucket_starts = <const u32*> address(buckets)
        self.anagrams.bucket_shift = _shift(len(buckets) // 4 - 1)
        self.anagrams.words = <const u8*> address(words)

    @property
    def letter_keys(self):
        return self.anagrams.letter_keys


def build_anagram_index(bytes text not None):
    """`text` is as `build_graph` takes it, and has passed its checks."""
    cdef const u8* letters = text
    cdef u32 size = len(text), word_count = text.count(0) - 1, start, end, at, number
    cdef int whole_shift = _shift(word_count // 3)
    cdef int one_short_shift = _shift(size // 4)
    cdef int bucket_shift = _shift(word_count)
    cdef u64 letter_keys[LETTER_SLOTS]
    cdef u64 key, shorter
    _fill_keys(letter_keys)

    sections = {
        "whole": bytearray(8 * bit(64 - whole_shift)),
        "one_short": bytearray(8 * bit(64 - one_short_shift)),
        "buckets": bytearray(4 * (bit(64 - bucket_shift) + 1)),
        "anagrams": allocate(size - 1),
    }
    cdef u64* whole = <u64*> writable(sections["whole"])
    cdef u64* one_short = <u64*> writable(sections["one_short"])
    cdef u32* starts = <u32*> writable(sections["buckets"])
    cdef u8* words = <u8*> writable(sections["anagrams"])
    bucket_memory = allocate(word_count * sizeof(u32))
    cdef u32* buckets = <u32*> writable(bucket_memory)

    start = 1
    for number in range(word_count):
        key, end = 0, start
        while letters[end]:
            key += letter_keys[letters[end] % LETTER_SLOTS]
            end += 1
        whole[key >> whole_shift] |= filter_bits(key)
        for at in range(start, end):
            shorter = key - letter_keys[letters[at] % LETTER_SLOTS]
            one_short[shorter >> one_short_shift] |= filter_bits(shorter)
        buckets[number] = key >> bucket_shift
        starts[buckets[number]] += 1 + end - start
        start = end + 1

    # Turn sizes into ends. Filling each bucket from its end then leaves its start behind.
    for at in range(bit(64 - bucket_shift)):
        starts[at + 1] += starts[at]
    start = 1
    for number in range(word_count):
        end = start
        while letters[end]:
            end += 1
        starts[buckets[number]] -= 1 + end - start
        at = starts[buckets[number]]
        words[at] = end - start
        memcpy(words + at + 1, letters + start, end - start)
        start = end + 1
    return sections


cdef void _fill_keys(u64* letter_keys) noexcept:
    cdef int letter
    for letter in range(LETTER_SLOTS):
        letter_keys[letter] = scramble(letter)


cdef int _shift(u64 places) noexcept:
    """For a table of the largest power of two within `places`, but of 2 at least."""
    return 64 - highest_bit(places | 2)
