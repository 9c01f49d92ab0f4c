"""Builds and maps the shelves that `shelves.pxd` describes."""

from array import array

from tilerack.bits cimport address, bit, writable

cdef u32 NO_TAIL = ~0U


def build_bitsets(bytes words not None, int length, int letter_count):
    """`words` are one shelf's, end to end."""
    cdef Shelf shelf
    shelf.length, shelf.stride, shelf.count = length, _stride(letter_count), len(words) // length
    memory = bytearray((shelf.count + CHUNK - 1) // CHUNK * length * shelf.stride * sizeof(u64))
    shelf.bitsets, shelf.tail_chunk = <const u64*> writable(memory), NO_TAIL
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


def build_tail(tuple shelf, dict added, int length, int letter_count):
    """The words, numbers and bitsets of a shelf's tail. `added` has its new words by number."""
    words, numbers = shelf[:2] or (b"", b"")
    shared = len(words) // length // CHUNK * CHUNK
    words = b"".join([words[shared * length :], *added.values()])
    numbers = b"".join([numbers[shared * sizeof(u32) :], array("I", added)])
    return tuple(map(memoryview, [words, numbers, build_bitsets(words, length, letter_count)]))


cdef Shelf shelf_of(lexicon, int length) except *:
    """It lasts as long as the lexicon, and is empty if that has no words so long."""
    cdef int stride = _stride(len(lexicon.alphabet))
    cdef Shelf shelf = Shelf(length, stride, 0, NULL, NULL, NULL, NO_TAIL, NULL, NULL, NULL, NULL)
    if parts := lexicon.shelf(length):
        words, numbers, bitsets = parts
        shelf.count, shelf.words = len(words) // length, <const u8*> address(words)
        shelf.numbers, shelf.bitsets = <const u32*> address(numbers), <const u64*> address(bitsets)
    if parts := lexicon.shelf_tails.get(length):
        words, numbers, bitsets = parts
        shelf.tail_chunk, shelf.tail_words = shelf.count // CHUNK, <const u8*> address(words)
        shelf.tail_numbers = <const u32*> address(numbers)
        shelf.tail_bitsets = <const u64*> address(bitsets)
        shelf.count = shelf.tail_chunk * CHUNK + len(words) // length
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
