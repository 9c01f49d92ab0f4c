"""The two looks at every square that each request about a board needs."""

cimport cython
from libc.string cimport memcpy, memset

from tilerack.game.constants cimport BLANK, MAX_SIDE

cdef enum:
    MAX_SQUARES = MAX_SIDE * MAX_SIDE


def overdrawn(bytes tiles not None, tuple counts not None):
    """The tiles, as held, of which there are more than `counts` allows."""
    cdef int seen[BLANK + 1]
    cdef unsigned char tile
    memset(seen, 0, sizeof(seen))
    for tile in tiles:
        seen[min(tile, BLANK)] += 1
    with cython.boundscheck(True):
        return [tile for tile in range(1, BLANK + 1) if seen[tile] and seen[tile] > counts[tile]]


def count_islands(bytes squares not None, int cols):
    """How many separate groups the tiles on a board form."""
    cdef int size = len(squares), islands = 0, square
    cdef unsigned char[MAX_SQUARES] unvisited
    if size > MAX_SQUARES or cols < 1 or size % cols:
        raise ValueError("not a board")
    memcpy(unvisited, <const char*> squares, size)
    for square in range(size):
        if unvisited[square]:
            islands += 1
            _visit(unvisited, square, cols, size)
    return islands


cdef void _visit(unsigned char* unvisited, int square, int cols, int size) noexcept:
    cdef int col = square % cols
    unvisited[square] = 0
    if col > 0 and unvisited[square - 1]:
        _visit(unvisited, square - 1, cols, size)
    if col + 1 < cols and unvisited[square + 1]:
        _visit(unvisited, square + 1, cols, size)
    if square >= cols and unvisited[square - cols]:
        _visit(unvisited, square - cols, cols, size)
    if square + cols < size and unvisited[square + cols]:
        _visit(unvisited, square + cols, cols, size)
