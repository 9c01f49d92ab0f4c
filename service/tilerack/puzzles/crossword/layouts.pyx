"""The rules of a grid's blocks: every run has three cells or more, and all cells join up."""

from libc.string cimport memset

from tilerack.bits cimport bits_below, count_bits, lowest_bit

cpdef enum:
    CELLS_A_BLOCK = 5  # At least.


def is_possible(int size, blocks, letters):
    """Whether a grid can have blocks on these squares, and letters on those."""
    cdef Cells chosen = cells_at(size, blocks), kept = cells_at(size, letters), white
    return 0 <= open_cells(size, &chosen, &kept, &white) <= size * size // CELLS_A_BLOCK


cdef Cells cells_at(int size, squares) except *:
    cdef Cells cells
    if not 3 <= size <= MAX_SIDE or not all([0 <= at < size for each in squares for at in each]):
        raise ValueError("not squares of a grid")
    memset(&cells, 0, sizeof(cells))
    for row, col in squares:
        flip_pair(size, &cells, row, col, True)
    return cells


cdef int open_cells(int size, const Cells* blocks, const Cells* kept, Cells* white) noexcept:
    """Also blocks each cell that is left in a run of one or two. Returns how many blocks there then
    are, or -1 if one is on a `kept` cell or they cut the grid in two."""
    cdef u64* rows = white.rows + MARGIN
    cdef u64 middles, down, left, changes = 1
    cdef int row, count = 0
    memset(white, 0, sizeof(Cells))
    for row in range(size):
        rows[row] = ~blocks.rows[MARGIN + row] & bits_below(size)
    while changes:
        changes = 0
        for row in range(size):
            middles = rows[row] & rows[row] << 1 & rows[row] >> 1
            down = rows[row - 1] & (rows[row - 2] | rows[row + 1]) | rows[row + 1] & rows[row + 2]
            left = (middles | middles << 1 | middles >> 1) & down
            changes |= left ^ rows[row]
            rows[row] = left
    for row in range(size):
        count += size - count_bits(rows[row])
        changes |= kept.rows[MARGIN + row] & ~rows[row]
    return count if not changes and count < size * size and _is_connected(size, rows) else -1


cdef bint _is_connected(int size, const u64* white) noexcept:
    cdef Cells cells
    cdef u64* reached = cells.rows + MARGIN
    cdef u64 near, changes = 1
    cdef int row = 0
    memset(&cells, 0, sizeof(Cells))
    while not white[row]:
        row += 1
    reached[row] = bit(lowest_bit(white[row]))
    while changes:
        changes = 0
        for row in range(size):
            near = (reached[row] | reached[row - 1] | reached[row + 1]) & white[row]
            near = (near | near >> 1) & white[row]
            near |= (near + white[row] ^ white[row]) & white[row]  # The carry runs along a run.
            changes |= near ^ reached[row]
            reached[row] = near
    for row in range(size):
        changes |= reached[row] ^ white[row]
    return not changes
