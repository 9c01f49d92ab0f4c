# Which cells of a square grid are open, with a bit for each. It has half-turn symmetry.

from tilerack.bits cimport bit, u64
from tilerack.game.constants cimport MAX_SIDE

cdef enum:
    MARGIN = 2  # Empty rows at the top and the bottom, so that there is room to look past them.

cdef struct Cells:
    u64 rows[MAX_SIDE + 2 * MARGIN]

cdef struct Shapes:  # How many of each the blocks make.
    int cheaters  # Blocks that add no word.
    int clumps  # Of 2 by 2.
    int bends  # Of three, in an L.


cdef int open_cells(int size, const Cells* blocks, const Cells* kept, Cells* white) noexcept
cdef bint is_connected(int size, const Cells* white) noexcept
cdef int walls_over(int size, const Cells* white, int longest) noexcept
cdef bint has_neck(int size, const Cells* white) noexcept
cdef Shapes shapes_of(int size, const Cells* white) noexcept


cdef inline void flip_pair(int size, Cells* cells, int row, int col, bint is_set) noexcept:
    """A cell and its mirror image."""
    for _ in range(2):
        cells.rows[MARGIN + row] = cells.rows[MARGIN + row] & ~bit(col) | <u64> is_set << col
        row, col = size - 1 - row, size - 1 - col


cdef inline bint has(const Cells* cells, int row, int col) noexcept:
    return cells.rows[MARGIN + row] >> col & 1


cdef Cells cells_at(int size, squares) except *
