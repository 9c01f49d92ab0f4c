"""Puts tiles into lines, and works out what fits on the squares beside them.

Every play covers an *anchor*, and belongs to the first one that it covers. A run of tiles is an
anchor, marked at its last square. So is a crossed square, unless it is next to a run in its own
line, since then a play that covers it covers the run. On an empty board the start is the only one.
"""

from libc.string cimport memcpy

from tilerack.bits cimport bit, bits_below, highest_bit, i32, lowest_bit, prefetch, u32, u64
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.graph cimport (
    MASK_CELLS, TURN, child, ends_word, follow, letters_after, mask_at, turn
)
from tilerack.lexicon.pairing cimport (
    Square, added_letters, crossing_number, letters_around, wanted_letters
)
from tilerack.moves.move cimport Laid, Place, last_tile, place_of

cdef struct CrossWord:  # Being read backwards, from its last square to `square`.
    Line* line
    Square* after
    int square, first


cdef void set_up(Position* position, const Setup* setup, const u8* squares, Line* stack) noexcept:
    """From the board's tiles, in reading order."""
    cdef CrossWord runs[MAX_SIDE * MAX_SIDE]
    cdef Line* line
    cdef u64 marks
    cdef int number, gap, count = 0
    position.setup, position.top, position.tile_count = setup, stack + setup.line_count, 0
    for number in range(setup.line_count):
        position.lines[number] = _copy_line(stack + number, setup.empty_lines + number)
    _put_tiles(position, squares)
    for number in range(setup.line_count):
        line = stack + number
        marks = line.filled & ~(line.filled >> 1)
        while marks:
            runs[count] = _run_through(line, lowest_bit(marks))
            marks, count = marks & (marks - 1), count + 1
    _read_runs(runs, count, setup)
    for number in range(setup.line_count):
        line = stack + number
        marks = (line.filled << 1 | line.filled >> 1) & ~line.filled & line.playable
        while marks:
            gap = lowest_bit(marks)
            _fill_gap(line, gap, stack + crossing_number(line, gap), setup)
            marks &= marks - 1
    for number in range(setup.line_count if position.tile_count else 0):
        _find_anchors(stack + number)


cdef Line* make(Position* position, const Move* move) noexcept:
    """Returns the mark for `unmake`. An exchange or a pass changes nothing."""
    cdef const Setup* setup = position.setup
    cdef Place place = place_of(move, setup)
    cdef Line* mark = position.top
    cdef Line* line
    cdef Line* crossing
    cdef CrossWord runs[MAX_RACK + 1]
    cdef Laid laid = move.laid
    cdef int square, at, count = 0
    cdef u64 ends[MAX_RACK + 1]
    cdef Line* changed[MAX_RACK + 1]
    cdef u64 empty
    if place.is_exchange:
        return mark
    line = _own(position, place.line)
    empty = ~line.filled & bits_below(place.last + 1) & ~bits_below(place.first)
    while empty:
        square = highest_bit(empty)
        crossing = _own(position, crossing_number(line, square))
        _put_tile(line, square, last_tile(laid, setup), setup)
        _put_tile(crossing, line.index + 1, last_tile(laid, setup), setup)
        runs[count] = _run_through(crossing, line.index + 1)
        empty, laid, count = empty ^ bit(square), laid >> 8, count + 1
    runs[count] = _run_through(line, place.first)
    for at in range(count + 1):
        changed[at] = runs[at].line
        ends[at] = (bit(runs[at].first - 1) | bit(runs[at].square)) & changed[at].playable
    _read_runs(runs, count + 1, setup)
    for at in range(count + 1):
        while ends[at]:
            square = lowest_bit(ends[at])
            crossing = _own(position, crossing_number(changed[at], square))
            _fill_gap(changed[at], square, crossing, setup)
            ends[at] &= ends[at] - 1
    for at in range(position.top - mark):
        _find_anchors(mark + at)
    position.tile_count += count
    return mark


cdef void copy_squares(const Position* position, u8* squares) noexcept:
    cdef int row, col, cols = position.setup.cols
    for row in range(position.setup.rows):
        for col in range(cols):
            squares[row * cols + col] = position.lines[row].squares[col + 1].tile


cdef inline Line* _own(Position* position, int number) noexcept:
    """The line, in a copy that the play being made may change."""
    cdef Line* line = position.lines[number]
    if line.tile_count_before != position.tile_count:
        position.lines[number] = _copy_line(position.top, line)
        position.top.previous, position.top.tile_count_before = line, position.tile_count
        position.top += 1
    return position.lines[number]


cdef inline Line* _copy_line(Line* copy, const Line* line) noexcept:
    memcpy(copy, line, <const char*> &line.squares[line.length + 2] - <const char*> line)
    return copy


cdef void _put_tiles(Position* position, const u8* squares) noexcept:
    cdef const Setup* setup = position.setup
    cdef const u8* tiles
    cdef int row, col
    cdef u64 filled
    for row in range(setup.rows):
        tiles, filled = squares + row * setup.cols, 0
        for col in range(setup.cols):
            filled |= <u64> (tiles[col] != 0) << col
        while filled:
            col = lowest_bit(filled)
            _put_tile(position.lines[row], col + 1, tiles[col], setup)
            _put_tile(position.lines[setup.rows + col], row + 1, tiles[col], setup)
            position.tile_count += 1
            filled &= filled - 1


cdef inline void _put_tile(Line* line, int square, u8 tile, const Setup* setup) noexcept:
    line.filled |= bit(square)
    line.crossed &= ~bit(square)
    line.squares[square] = Square(0, 0, 0, 0, 0, 0, 0, tile, setup.letter_of[tile], 0, 0)


cdef inline void _find_anchors(Line* line) noexcept:
    line.anchors = line.filled & ~(line.filled >> 1)
    line.anchors |= line.crossed & ~(line.filled << 1 | line.filled >> 1)


cdef inline int _square_after(const Line* line, int square) noexcept:
    """The first from this one on that has no tile."""
    return square + lowest_bit(~line.filled >> square)


cdef inline CrossWord _run_through(Line* line, int square) noexcept:
    cdef int end = _square_after(line, square)
    cdef int start = highest_bit(~line.filled & bits_below(square)) + 1
    return CrossWord(line, &line.squares[end], end, start)


cdef void _read_runs(CrossWord* runs, int count, const Setup* setup) noexcept:
    """All the runs take a step together, so that their loads overlap. Uses up `runs`."""
    cdef const Square* square
    cdef CrossWord run
    cdef int at, unfinished
    for at in range(count):
        runs[at].after.run_edge = setup.gaddag
        runs[at].after.run_key = runs[at].after.run_points = 0
    while count:
        unfinished = 0
        for at in range(count):
            run = runs[at]
            run.square -= 1
            square = &run.line.squares[run.square]
            run.after.run_edge = follow(setup.cells, run.after.run_edge, square.letter)
            prefetch(setup.cells + child(run.after.run_edge))
            run.after.run_key += setup.anagrams.letter_keys[square.letter]
            run.after.run_points += setup.tile_values[square.tile]
            runs[unfinished] = run
            unfinished += run.square > run.first
        count = unfinished


cdef void _fill_gap(Line* line, int gap, Line* crossing, const Setup* setup) noexcept:
    """Work out an empty square beside a run: for the run's line, and for the line that crosses."""
    cdef const u32* cells = setup.cells
    cdef Square* here = &line.squares[gap]
    cdef Square* crossed = &crossing.squares[line.index + 1]
    cdef int end = _square_after(line, gap + 1)
    cdef u32 from_left = turn(cells, here.run_edge), from_right = line.squares[end].run_edge
    cdef bint has_left = line.filled >> (gap - 1) & 1
    cdef i32 points = here.run_points + line.squares[end].run_points
    if has_left:
        here.after_run = letters_after(cells, from_left)
    if end == gap + 1:
        crossed.cross_letters = _last_letters(from_left, cells)
    elif has_left:
        crossed.cross_letters = _letters_between(line, gap, end, from_left, from_right, cells)
    else:
        crossed.cross_letters = _last_letters(from_right, cells)
    crossed.cross_letters &= setup.playable
    if setup.leaves_some_out or setup.added_cells:
        crossed.cross_letters = _as_changed(line, gap, crossed.cross_letters, setup)
    crossed.cross_points = points
    crossing.crossed |= bit(line.index + 1)
    _narrow(line, gap, cells)
    _narrow(crossing, line.index + 1, cells)


cdef u64 _as_changed(const Line* line, int gap, u64 letters, const Setup* setup) noexcept:
    """The letters that make a word in a gap, once words have been added or left out."""
    cdef u8 word[MAX_SIDE]
    cdef int at
    cdef int length = letters_around(line, gap, word, &at)
    return wanted_letters(setup, letters | added_letters(setup, word, length, at), word, length, at)


cdef inline void _narrow(Line* line, int gap, const u32* cells) noexcept:
    """A new tile must suit its cross-word, and come before the run to its right in some word."""
    cdef int end = _square_after(line, gap + 1)
    cdef u64 before = letters_after(cells, line.squares[end].run_edge) | -<u64> (end == gap + 1)
    line.squares[gap].fits = line.squares[gap].cross_letters & before


cdef inline u64 _last_letters(u32 edge, const u32* cells) noexcept:
    """The letters that complete a word in one more step."""
    cdef u64 letters = mask_at(cells, child(edge)), found = 0
    cdef const u32* edges = cells + child(edge) + MASK_CELLS
    while letters:
        found |= letters & -letters & -<u64> ends_word(edges[0])
        letters &= letters - 1
        edges += 1
    return found & ~bit(TURN)


cdef u64 _letters_between(
    const Line* line, int gap, int end, u32 from_left, u32 from_right, const u32* cells
) noexcept:
    """The letters that join the runs on the two sides of a gap."""
    cdef u64 letters = letters_after(cells, from_left) & letters_after(cells, from_right), found = 0
    cdef u32 edge
    cdef int square
    while letters:
        edge = follow(cells, from_left, lowest_bit(letters))
        for square in range(gap + 1, end):
            edge = follow(cells, edge, line.squares[square].letter)
        found |= letters & -letters & -<u64> ends_word(edge)
        letters &= letters - 1
    return found
