"""The rules of a grid's blocks, and the shapes that they make.

Every run has three cells or more, and all cells join up.
"""

from libc.string cimport memset

from tilerack.bits cimport bits_below, count_bits, lowest_bit

cpdef enum:
    CELLS_A_BLOCK = 5  # At least.


def most_words(int size):
    """Newspapers allow 78 at 15, and 140 at 21."""
    return size * (11 * size + 69) // 45


def is_possible(int size, blocks, letters):
    """Whether a grid can have blocks on these squares, and letters on those."""
    cdef Cells chosen = cells_at(size, blocks), kept = cells_at(size, letters), white
    cdef int count = open_cells(size, &chosen, &kept, &white)
    return 0 <= count <= size * size // CELLS_A_BLOCK and is_connected(size, &white)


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
    are, or -1 if one is on a `kept` cell."""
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
    return count if not changes and count < size * size else -1


cdef Shapes shapes_of(int size, const Cells* white) noexcept:
    cdef const u64* rows = white.rows + MARGIN
    cdef Shapes shapes = Shapes(0, 0, 0)
    cdef u64 blocks, below, stacked, parting
    cdef int row
    for row in range(size):
        blocks = ~rows[row] & bits_below(size)
        below = ~rows[row + 1] & bits_below(size) if row + 1 < size else 0
        stacked = blocks & below
        parting = rows[row] << 1 & rows[row] >> 1 | rows[row - 1] & rows[row + 1]
        shapes.cheaters += count_bits(blocks & ~parting)
        shapes.clumps += count_bits(stacked & stacked >> 1)
        shapes.bends += count_bits(stacked & ((blocks | below) << 1 | (blocks | below) >> 1))
    return shapes


cdef int walls_over(int size, const Cells* white, int longest) noexcept:
    """A wall is blocks that touch, if only at corners. Its blocks past `longest` count 1, 2, 3
    and so on."""
    cdef Cells cells
    cdef u64* left = cells.rows + MARGIN
    cdef u64 wall[MAX_SIDE * MAX_SIDE]  # Some blocks of one row each.
    cdef int wall_rows[MAX_SIDE * MAX_SIDE]
    cdef int first, row, top, length, over = 0
    cdef u64 near
    memset(&cells, 0, sizeof(Cells))
    for row in range(size):
        left[row] = ~white.rows[MARGIN + row] & bits_below(size)
    for first in range(size):
        while left[first]:
            wall[0], wall_rows[0], top, length = bit(lowest_bit(left[first])), first, 1, 0
            left[first] ^= wall[0]
            while top:
                top -= 1
                length += count_bits(wall[top])
                near = wall[top] | wall[top] << 1 | wall[top] >> 1
                for row in range(wall_rows[top] - 1, wall_rows[top] + 2):
                    wall[top], wall_rows[top] = left[row] & near, row
                    left[row] &= ~near
                    top += wall[top] != 0
            length = max(length - longest, 0)
            over += length * (length + 1) // 2
    return over


cdef bint has_neck(int size, const Cells* white) noexcept:
    """Whether one more block would cut the grid in two."""
    cdef Cells cut = white[0]
    cdef const u64* rows = white.rows + MARGIN
    cdef u64 above, beside, below, narrows
    cdef int row
    for row in range(1, (size + 1) // 2):
        above, beside, below = ~rows[row - 1], ~rows[row], ~rows[row + 1]
        # Cells with a block at one corner, and another on the far side.
        narrows = above << 1 & ~above & ~beside << 1 & (beside >> 1 | below >> 1 | below)
        narrows |= above >> 1 & ~above & ~beside >> 1 & (beside << 1 | below << 1 | below)
        narrows |= below << 1 & ~below & ~beside << 1 & (beside >> 1 | above)
        narrows |= below >> 1 & ~below & ~beside >> 1 & (beside << 1 | above)
        narrows &= rows[row]
        while narrows:
            cut.rows[MARGIN + row] ^= bit(lowest_bit(narrows))
            if not is_connected(size, &cut):
                return True
            cut.rows[MARGIN + row], narrows = rows[row], narrows & (narrows - 1)
    return False


cdef bint is_connected(int size, const Cells* white) noexcept:
    cdef const u64* rows = white.rows + MARGIN
    cdef Cells cells
    cdef u64* reached = cells.rows + MARGIN
    cdef u64 near, changes = 1
    cdef int row = 0
    memset(&cells, 0, sizeof(Cells))
    while not rows[row]:
        row += 1
    reached[row] = bit(lowest_bit(rows[row]))
    while changes:
        changes = 0
        for row in range(size):
            near = (reached[row] | reached[row - 1] | reached[row + 1]) & rows[row]
            near = (near | near >> 1) & rows[row]
            near |= (near + rows[row] ^ rows[row]) & rows[row]  # The carry runs along a run.
            changes |= near ^ reached[row]
            reached[row] = near
    for row in range(size):
        changes |= reached[row] ^ rows[row]
    return not changes
