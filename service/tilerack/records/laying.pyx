"""The quick way to make a play again, when a whole game is replayed on every request."""

from tilerack.bits cimport i64, u8
from tilerack.game.constants cimport BLANK, LETTER, MAX_RACK

cdef enum:
    LOWER = 0x80
    UNREADABLE = 0xFF

cdef struct Grid:
    const u8* squares
    int rows, cols


def lay_tiles(
    str notation not None,
    bytes squares not None,
    int cols,
    bytes layout not None,
    int start,
    bytes tile_of not None,
    tuple values not None,
):
    """The squares after it, its tiles as they were held, and its score without any bingo bonus.

    None unless it is a sound play, written in plain ASCII with its whole word. The referee must
    then be asked.
    """
    cdef bytes text = notation.encode("ascii", "replace")
    cdef const u8* at = text
    cdef Grid grid = Grid(squares, len(squares) // cols, cols)
    cdef bytearray after = bytearray(squares), used = bytearray()
    cdef int row = 0, col = -1, length = 0, letter_times, times, value
    cdef bint is_down = c'A' <= at[0] <= c'Z', is_old = False, touches = False
    cdef i64 main = 0, word_times = 1, cross_words = 0, cross
    cdef u8 tile, there
    if len(layout) != len(squares) or len(tile_of) < 128 or len(values) < LOWER:
        raise ValueError("not a ruleset's tables")
    if is_down:
        col, at = at[0] - c'A', at + 1
    while c'0' <= at[0] <= c'9' and row < 100:
        row, at = 10 * row + at[0] - c'0', at + 1
    if not is_down and c'A' <= at[0] <= c'Z':
        col, at = at[0] - c'A', at + 1
    row -= 1
    if at[0] != c' ' or _tile_at(&grid, row - is_down, col - (not is_down)):
        return None
    for tile in text[at + 1 - <const u8*> text:]:
        if tile == c'(' + is_old:
            is_old = not is_old
            continue
        if not (0 <= row < grid.rows and 0 <= col < cols) or tile_of[tile] in (0, UNREADABLE):
            return None
        tile, there = tile_of[tile], _tile_at(&grid, row, col)
        tile = tile & LETTER | BLANK if tile & LOWER else tile
        if there != (tile if is_old else 0) or layout[row * cols + col] == c'#':
            return None
        value = values[tile]
        if is_old:
            main, touches = main + value, True
        else:
            letter_times = _times(layout[row * cols + col], c'd', c't', c'q')
            times = _times(layout[row * cols + col], c'D', c'T', c'Q')
            main, word_times = main + value * letter_times, word_times * times
            cross = _cross_points(&grid, row, col, not is_down, is_down, values)
            cross_words += times * (cross + value * letter_times) if cross >= 0 else 0
            touches |= cross >= 0 or (row * cols + col == start and not any(squares))
            after[row * cols + col] = tile
            used.append(min(tile, BLANK))
            if len(used) > MAX_RACK:
                return None
        row, col, length = row + is_down, col + (not is_down), length + 1
    if is_old or not (used and touches and length > 1) or _tile_at(&grid, row, col):
        return None
    return bytes(after), bytes(used), main * word_times + cross_words


cdef inline u8 _tile_at(const Grid* grid, int row, int col) noexcept:
    cdef bint is_on_it = 0 <= row < grid.rows and 0 <= col < grid.cols
    return grid.squares[row * grid.cols + col] if is_on_it else 0


cdef inline int _times(u8 mark, u8 twice, u8 thrice, u8 four_times) noexcept:
    return 1 + (mark == twice) + 2 * (mark == thrice) + 3 * (mark == four_times)


cdef i64 _cross_points(
    const Grid* grid, int row, int col, int down, int across, tuple values
) except -2:
    """Of the tiles on both sides of a square. -1 if there are none."""
    cdef i64 points = 0
    cdef int way, distance, count = 0
    cdef u8 tile
    for way in (-1, 1):
        distance = way
        while tile := _tile_at(grid, row + down * distance, col + across * distance):
            points, count, distance = points + values[tile & 0x7F], count + 1, distance + way
    return points if count else -1
