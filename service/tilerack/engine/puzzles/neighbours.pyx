"""The words that differ from a word in one letter."""

from libc.string cimport memcpy

from tilerack.bits cimport bit, lowest_bit, u8, u32, u64
from tilerack.engine.meter cimport Meter
from tilerack.engine.pairing cimport Pairing, Setup, is_marked
from tilerack.game.constants cimport LETTER, MAX_WORD
from tilerack.lexicon.graph cimport ends_word, follow, letters_after


def neighbours(Pairing pairing not None, bytes word not None, budget):
    """In the lexicon's letters. Words that the pairing leaves out are not among them."""
    cdef const Setup* setup = &pairing.setup
    cdef int length = len(word), place, at, steps = 0
    cdef u8 changed[MAX_WORD]
    cdef u32 before = setup.forward_root << 1, edge
    cdef u64 others
    if length > MAX_WORD or max(word, default=0) > LETTER:
        raise ValueError("not a word")
    memcpy(changed, <const u8*> word, length)
    found = []
    for place in range(length):
        others = letters_after(setup.cells, before) & setup.playable & ~bit(word[place])
        while others:
            changed[place], edge, at = lowest_bit(others), before, place
            others &= others - 1
            while edge and at < length:
                edge, at, steps = follow(setup.cells, edge, changed[at]), at + 1, steps + 1
            if ends_word(edge) and not is_marked(setup.left_out, setup, changed, length):
                found.append(changed[:length])
        changed[place] = word[place]
        before = follow(setup.cells, before, changed[place])
    (<Meter?> budget).count.left -= steps
    return found
