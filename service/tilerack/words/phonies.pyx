"""The runs of tiles on a board that are not words. Every request about a board asks this."""

from tilerack.bits cimport u8
from tilerack.game.constants cimport LETTER, MAX_SIDE
from tilerack.lexicon.graph cimport ends_word, follow_all
from tilerack.lexicon.pairing cimport Pairing, Setup, is_added, is_removed, number_in


def phonies_on(Pairing pairing not None, bytes squares not None):
    """In the ruleset's tiles: those across, and then those down."""
    cdef const Setup* setup = &pairing.setup
    cdef const u8* tiles = squares
    cdef u8 run[MAX_SIDE]
    cdef int line, at, size, first, step, length
    pairing.check_board(squares)
    found = []
    for line in range(setup.line_count):
        first, step, size = line * setup.cols, 1, setup.cols
        if line >= setup.rows:
            first, step, size = line - setup.rows, setup.cols, setup.rows
        length = 0
        for at in range(size + 1):
            if at < size and tiles[first + at * step]:
                run[length], length = tiles[first + at * step] & LETTER, length + 1
                continue
            if length > 1 and not _is_word(setup, run, length):
                found.append(run[:length])
            length = 0
    return found


cdef inline bint _is_word(const Setup* setup, const u8* tiles, int length) noexcept:
    cdef u8 letters[MAX_SIDE]
    cdef int at
    for at in range(length):
        letters[at] = setup.letter_of[tiles[at]]
    if not ends_word(follow_all(setup.cells, setup.forward_root << 1, letters, length)):
        return is_added(setup, letters, length)
    return not (setup.removed_count and is_removed(setup, number_in(setup, letters, length)))
