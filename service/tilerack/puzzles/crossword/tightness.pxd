# How hard each part of a square grid is to fill.
#
# Each word that fits a run multiplies the ways to fill it, and each cell where two words must agree
# divides them. A cell's *tightness* is the logarithm of the second, less its share of the first. So
# the more that the cells of a region add up to, the fewer fills it has.

from tilerack.bits cimport u8
from tilerack.lexicon.shelves cimport Shelf

cdef enum:
    LARGEST = 21
    WIDTH = 24  # A row and its margins, in whole vectors.
    PLACES = 26  # Each place in a word of three to seven letters, after 0 for none.

cdef struct Tightness:
    int size
    double agreement  # What it takes in a usual cell.
    short discord[PLACES][PLACES]  # How much more it takes in these places of two words.
    # Across and down, by line and by place in the line.
    short shares[2][LARGEST][LARGEST]
    u8 places[2][LARGEST][LARGEST]
    short cells[WIDTH][WIDTH]  # By row and column, with a margin of one.


cdef void learn_letters(Tightness* grid, const Shelf* shelves) noexcept
cdef short share_of(const Tightness* grid, int length, int empty, double words) noexcept
cdef int hardness(const Tightness* grid) noexcept


cdef inline int place_of(int length, int at) noexcept:
    """A longer word is like one of seven letters with a longer middle."""
    if length > 7:
        length, at = 7, min(at, 3) + max(at + 4 - length, 0)
    return length * (length - 1) // 2 - 2 + at


cdef inline void set_cell(
    Tightness* grid, bint is_down, int line, int at, int share, int place
) noexcept:
    grid.shares[is_down][line][at], grid.places[is_down][line][at] = share, place
    share += grid.shares[not is_down][at][line]
    share += grid.discord[place][grid.places[not is_down][at][line]]
    grid.cells[1 + (at if is_down else line)][1 + (line if is_down else at)] = share
