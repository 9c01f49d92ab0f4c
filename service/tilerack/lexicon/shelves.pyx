"""Builds and maps the shelves that `shelves.pxd` describes."""

from tilerack.bits cimport address, bit, writable


def build_bitsets(bytes words not None, int length, int letter_count):
    """`words` are one shelf's, end to end."""
    cdef Shelf shelf
    shelf.length, shelf.stride, shelf.count = length, _stride(letter_count), len(words) // length
    memory = bytearray((shelf.count + CHUNK - 1) // CHUNK * length * shelf.stride * sizeof(u64))
    shelf.bitsets = <const u64*> writable(memory)
    cdef const u8* letters = words
    cdef u64* bitsets
    cdef u32 word
    cdef int place, letter
    for word in range(shelf.count):
        for place in range(length):
            letter = min(letters[word * length + place], letter_count)
            bitsets = <u64*> bitsets_at(&shelf, word // CHUNK, place)
            bitsets[letter & 7] |= bit(word % CHUNK)
            bitsets[LOW_BITSETS + (letter >> 3)] |= bit(word % CHUNK)
    return memory


cdef Shelf shelf_of(lexicon, int length) except *:
    """It lasts as long as the lexicon, and is empty if that has no words so long."""
    cdef Shelf shelf = Shelf(length, _stride(len(lexicon.alphabet)), 0, NULL, NULL, NULL, NULL)
    if parts := lexicon.shelf(length):
        words, numbers, bitsets = parts
        shelf.count, shelf.words = len(words) // length, <const u8*> address(words)
        shelf.numbers, shelf.bitsets = <const u32*> address(numbers), <const u64*> address(bitsets)
    if lexicon.has_ratings:
        shelf.ranks = <const u32*> address(lexicon.sections["rating_ranks"])
    return shelf


cdef u32 count_from(const Shelf* shelf, u32 lowest_rank) noexcept:
    """How many of its words have this rank or a better one."""
    cdef u32 low = 0, high = shelf.count, middle
    while low < high:
        middle = (low + high) // 2
        if rank_at(shelf, middle) >= lowest_rank:
            low = middle + 1
        else:
            high = middle
    return low


cdef inline int _stride(int letter_count) noexcept:
    return LOW_BITSETS + (letter_count >> 3) + 1
