# A board that plays can be made on and taken back from.
#
# A line is never changed once a position is done with it. A play copies the lines that it touches
# onto a stack, and taking it back pops them. So a copy of a `Position` stays good for as long as
# the stack below its `top` does, and two positions share a line just when their pointers are equal.

from tilerack.bits cimport u8
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport Line, Setup
from tilerack.moves.move cimport Move

cdef enum:
    # A play touches its own line and two at its ends, and three more for each tile.
    MOST_LINES_A_TILE = 6

cdef struct Position:
    const Setup* setup
    Line* top  # The first free line of the stack.
    int tile_count
    Line* lines[2 * MAX_SIDE]  # The rows, then the columns.


cdef void set_up(Position* position, const Setup* setup, const u8* squares, Line* stack) noexcept
cdef Line* make(Position* position, const Move* move) noexcept
cdef void copy_squares(const Position* position, u8* squares) noexcept


cdef inline Py_ssize_t stack_size(const Setup* setup, Py_ssize_t tiles) noexcept:
    """In bytes, for a position on which so many more tiles may be played."""
    return (setup.line_count + MOST_LINES_A_TILE * tiles) * sizeof(Line)


cdef inline void unmake(Position* position, const Line* mark) noexcept:
    """Take back the move for which `make` gave this mark, and all since."""
    while position.top > mark:
        position.top -= 1
        position.lines[position.top.number] = position.top.previous
        position.tile_count = position.top.tile_count_before
