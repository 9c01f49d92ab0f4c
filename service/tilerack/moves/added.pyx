"""Finds the plays whose main word is one that a request has added to the list.

Those words are in neither the GADDAG nor the anagram index. They are few, so their own small graph
is simply read forwards from every square.
"""

from tilerack.bits cimport bit, bits_below, lowest_bit, u8, u32
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.graph cimport ends_word, follow, letters_after
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.rack cimport Rack, first_tile
from tilerack.moves.scoring cimport Slot, measure_slot, offer_word
from tilerack.work.meter cimport may_go_on

cdef struct Reading:
    Search* search
    const Line* line
    int first
    u8 letters[MAX_SIDE]  # By square less 1.


cdef void offer_added_words(Search* search, const Position* position, u64 lines) noexcept:
    cdef Reading reading
    cdef u64 starts
    reading.search = search
    while lines:
        reading.line, lines = position.lines[lowest_bit(lines)], lines & (lines - 1)
        starts = reading.line.playable & ~(reading.line.filled << 1) if reading.line.anchors else 0
        while starts:
            reading.first, starts = lowest_bit(starts), starts & (starts - 1)
            _read_on(&reading, reading.first, search.setup.added_root << 1, search.rack.whole)


cdef void _read_on(Reading* reading, int square, u32 edge, u32 hand) noexcept:
    """`edge` has read the squares before this one, and `hand` is what they have left."""
    cdef Search* search = reading.search
    cdef const Rack* rack = &search.rack
    cdef const Line* line = reading.line
    cdef const u32* cells = search.setup.added_cells
    cdef Slot slot
    cdef u32 tile
    while edge and line.filled & bit(square):
        edge, square = follow(cells, edge, line.squares[square].letter), square + 1
    search.steps.left -= 1
    if ends_word(edge) and hand != rack.whole:
        if line.anchors & bits_below(square) & ~bits_below(reading.first):
            measure_slot(&slot, search, line, reading.first, square - 1)
            if slot.count:
                offer_word(search, &slot, reading.letters, rack.whole)
    cdef u64 options = letters_after(cells, edge) & line.squares[square].cross_letters
    while options and may_go_on(search.steps):
        if tile := first_tile((rack.holding[lowest_bit(options)] | rack.blanks) & hand):
            reading.letters[square - 1] = lowest_bit(options)
            _read_on(reading, square + 1, follow(cells, edge, lowest_bit(options)), hand ^ tile)
        options &= options - 1
