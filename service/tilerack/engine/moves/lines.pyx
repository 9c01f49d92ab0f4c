"""Puts the board into lines, and works out what fits on each square.

Every play covers an *anchor*, and belongs to the first one that it covers. A run of tiles is an
anchor, marked at its last square. So is a crossed square, unless it is next to a run in its own
line, since then a play that covers it covers the run. On an empty board the start is the only one.
"""

from libc.string cimport memcpy

from tilerack.bits cimport bit, i32, lowest_bit, prefetch, u8, u32, u64
from tilerack.engine.pairing cimport Line, Setup
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.graph cimport (
    MASK_CELLS, TURN, child, ends_word, follow, letters_after, mask_at, turn
)

cdef struct Run:
    Line* line
    u32 edge  # The GADDAG, after reading backwards from the last square to `square`.
    int square, first, last


cdef void lay_out_lines(Search* search) noexcept:
    cdef const Setup* setup = search.setup
    cdef Line* rows = search.lines
    cdef Line* columns = rows + setup.rows
    cdef Line* line
    cdef int index
    memcpy(rows, setup.empty_lines, (setup.rows + setup.cols) * sizeof(Line))
    if not _put_tiles(search):
        rows[setup.start_row].anchors = bit(setup.start_col + 1)
        columns[setup.start_col].anchors = bit(setup.start_row + 1)
        return
    _read_runs(search)
    for index in range(setup.rows + setup.cols):
        line = search.lines + index
        _constrain(line, rows if line.is_down else columns, setup.cells)
    for index in range(setup.rows + setup.cols):
        line = search.lines + index
        line.anchors = line.filled & ~(line.filled >> 1)
        line.anchors |= line.crossed & ~(line.filled << 1 | line.filled >> 1)


cdef void keep_to_square(Search* search, int row, int col, bint across, bint down) noexcept:
    """Leave only the plays whose main word covers this square."""
    cdef int index
    cdef Line* line
    for index in range(search.setup.rows + search.setup.cols):
        line = search.lines + index
        line.must_cover = (row if line.is_down else col) + 1
        if not (down and line.index == col if line.is_down else across and line.index == row):
            line.anchors = 0


cdef void drop_mirrored_opening(Search* search) noexcept:
    cdef const Setup* setup = search.setup
    cdef int row
    for row in range(setup.rows):
        if search.lines[row].filled:
            return
    if setup.is_mirrored:
        search.lines[setup.rows + setup.start_col].anchors = 0


cdef bint _put_tiles(Search* search) noexcept:
    """Returns whether there are any."""
    cdef const Setup* setup = search.setup
    cdef const u8* tiles
    cdef int row, col
    cdef u64 filled, any_filled = 0
    for row in range(setup.rows):
        tiles, filled = search.squares + row * setup.cols, 0
        for col in range(setup.cols):
            filled |= <u64> (tiles[col] != 0) << col
        any_filled |= filled
        while filled:
            col = lowest_bit(filled)
            _put_tile(search.lines + row, col + 1, tiles[col], setup)
            _put_tile(search.lines + setup.rows + col, row + 1, tiles[col], setup)
            filled &= filled - 1
    return any_filled != 0


cdef inline void _put_tile(Line* line, int square, u8 tile, const Setup* setup) noexcept:
    line.filled |= bit(square)
    line.letters[square] = setup.letter_of[tile]
    line.points[square] = setup.tile_values[tile]
    line.fits[square] = 0


cdef void _read_runs(Search* search) noexcept:
    """Set `run_edges`. All the runs take a step together, so that their loads overlap."""
    cdef const u32* cells = search.setup.cells
    cdef Run runs[MAX_SIDE * MAX_SIDE]
    cdef Run run
    cdef Line* line
    cdef u64 firsts, lasts
    cdef int at, count = 0, unfinished, last
    for at in range(search.setup.rows + search.setup.cols):
        line = search.lines + at
        firsts, lasts = line.filled & ~(line.filled << 1), line.filled & ~(line.filled >> 1)
        while lasts:
            last = lowest_bit(lasts)
            runs[count] = Run(line, search.setup.gaddag, last + 1, lowest_bit(firsts), last)
            firsts, lasts, count = firsts & (firsts - 1), lasts & (lasts - 1), count + 1
    while count:
        unfinished = 0
        for at in range(count):
            run = runs[at]
            run.square -= 1
            run.edge = follow(cells, run.edge, run.line.letters[run.square])
            prefetch(cells + child(run.edge))
            run.line.run_edges[run.last] = run.edge
            runs[unfinished] = run
            unfinished += run.square > run.first
        count = unfinished


cdef void _constrain(Line* line, Line* crossing, const u32* cells) noexcept:
    """Narrow the squares at the ends of each run: for this line, and for those that cross it."""
    cdef u64 remaining = line.filled, fits
    cdef int first, last, square, here = line.index + 1
    cdef u32 leftwards, rightwards = 0
    cdef i32 points, previous_points = 0
    while remaining:
        first = lowest_bit(remaining)
        last = first + lowest_bit(~(remaining >> first)) - 1
        remaining &= ~(bit(last + 1) - 1)
        leftwards, points = line.run_edges[last], 0
        for square in range(first, last + 1):
            points += line.points[square]

        if line.word_times[first - 1] and line.filled & bit(first - 2):
            fits = _letters_between(line, first, last, rightwards, leftwards, cells)
            _cross(crossing + first - 2, here, fits, previous_points + points)
        elif line.word_times[first - 1]:
            _cross(crossing + first - 2, here, _last_letters(leftwards, cells), points)
        rightwards, previous_points = turn(cells, leftwards), points
        if line.word_times[last + 1] and not line.filled & bit(last + 2):
            _cross(crossing + last, here, _last_letters(rightwards, cells), points)

        line.fits[first - 1] &= letters_after(cells, leftwards)
        if not line.fits[first - 1]:  # Then any word through this run starts with it.
            line.fits[last + 1] &= letters_after(cells, rightwards)


cdef inline void _cross(Line* line, int square, u64 fits, i32 points) noexcept:
    line.crossed |= bit(square)
    line.fits[square] &= fits
    line.points[square] = points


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
    const Line* line, int first, int last, u32 from_left, u32 from_right, const u32* cells
) noexcept:
    """The letters that join the run before to this one."""
    cdef u64 letters = letters_after(cells, from_left) & letters_after(cells, from_right), found = 0
    cdef u32 edge
    cdef int square
    while letters:
        edge = follow(cells, from_left, lowest_bit(letters))
        for square in range(first, last + 1):
            edge = follow(cells, edge, line.letters[square])
        if ends_word(edge):
            found |= letters & -letters
        letters &= letters - 1
    return found
