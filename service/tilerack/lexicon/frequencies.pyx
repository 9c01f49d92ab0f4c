"""How often each letter follows each other in a list."""

from tilerack.bits cimport LETTER_SLOTS, u8, u32, writable


def count_letters(bytes text not None):
    """64 by 64 counts, by first letter and then second. Letter 0 is the edge of a word."""
    memory = bytearray(LETTER_SLOTS * LETTER_SLOTS * sizeof(u32))
    cdef u32* counts = <u32*> writable(memory)
    cdef u8 letter, previous = 0
    for letter in text[1:]:
        counts[previous * LETTER_SLOTS + letter % LETTER_SLOTS] += 1
        previous = letter % LETTER_SLOTS
    return memory
