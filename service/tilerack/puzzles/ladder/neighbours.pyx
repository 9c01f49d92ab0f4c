"""The words that differ from a word in one letter."""

from libc.string cimport memcpy

from tilerack.bits cimport bit, lowest_bit, u8, u64
from tilerack.game.constants cimport LETTER, MAX_WORD
from tilerack.lexicon.graph cimport letters_making_words
from tilerack.lexicon.pairing cimport Pairing, Setup, added_letters, wanted_letters
from tilerack.work.meter cimport Meter

cdef enum:
    STEPS_PER_PLACE = 15


def neighbours(Pairing pairing not None, bytes word not None, budget):
    """In the lexicon's letters. Words that the pairing leaves out are not among them."""
    cdef const Setup* setup = &pairing.setup
    cdef int length = len(word), place
    cdef u8 changed[MAX_WORD]
    cdef u64 letters
    if length > MAX_WORD or max(word, default=0) > LETTER:
        raise ValueError("not a word")
    memcpy(changed, <const u8*> word, length)
    found = []
    for place in range(length):
        letters = letters_making_words(setup.cells, setup.forward_root, changed, length, place)
        letters |= added_letters(setup, changed, length, place)
        letters = wanted_letters(setup, letters & ~bit(word[place]), changed, length, place)
        while letters:
            changed[place], letters = lowest_bit(letters), letters & (letters - 1)
            found.append(changed[:length])
        changed[place] = word[place]
    (<Meter?> budget).count.left -= STEPS_PER_PLACE * length
    return found
