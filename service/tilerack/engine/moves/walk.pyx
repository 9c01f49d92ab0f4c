"""Finds every word that belongs to one anchor, by walking the GADDAG.

A word grows leftwards from the anchor, and at each length may turn and grow rightwards. The letters
worth trying on a square are one AND of three sets: the node's, the square's and the hand's. A blank
is used only where the hand has no such tile; `scoring` finds the other ways.
"""

from tilerack.engine.moves.scoring cimport Slot, measure_slot, offer_word
from tilerack.engine.moves.state cimport first_tile
from tilerack.engine.rules cimport LINE_SLOTS, MAX_RACK, MAX_SIDE
from tilerack.lexicon.bits cimport bit, bits_below, highest_bit, lowest_bit, u8, u32, u64
from tilerack.lexicon.graph cimport child, edge_cell, ends_word, follow, mask_at, turn

cdef enum:
    STARTS = MAX_RACK + 1  # An anchor's words start on at most so many squares, all in a row.

cdef struct Walk:
    Search* search
    const u32* cells
    const Line* line
    const u32* holding
    u32 blanks
    int anchor
    int leftmost  # Any further, and the word would belong to the anchor before.
    int first  # Where the word starts, once it has turned.
    u8 letters[LINE_SLOTS]  # The new ones, by square.
    u64 measured[LINE_SLOTS]  # By first square, a bit for each last square whose slot is known.
    Slot slots[STARTS][MAX_SIDE]


cdef void walk_anchor(Search* search, const Line* line, int anchor) noexcept:
    cdef Walk walk
    cdef u64 earlier = line.anchors & bits_below(anchor)
    cdef int square
    walk.search, walk.cells, walk.line, walk.anchor = search, search.setup.cells, line, anchor
    walk.holding, walk.blanks = search.rack.holding, search.rack.blanks
    walk.leftmost = 1
    if earlier:
        walk.leftmost = highest_bit(earlier) + 1 + (line.filled >> highest_bit(earlier) & 1)
    for square in range(walk.leftmost, anchor + 1):
        walk.measured[square] = 0
    if line.filled & bit(anchor):
        square = highest_bit(~line.filled & bits_below(anchor)) + 1
        _grow(&walk, line.run_edges[anchor], square, search.rack.whole, search.rack.letters)
    else:
        _go_left(&walk, search.setup.gaddag, anchor, search.rack.whole, search.rack.letters)


cdef inline void _grow(Walk* walk, u32 edge, int first, u32 hand, u64 held) noexcept:
    """The word so far runs from `first` to the anchor. It may stop, turn, or go further left."""
    cdef int after = walk.anchor + 1
    cdef u32 turned
    if ends_word(edge):
        _found(walk, first, walk.anchor)
    if not hand:
        return
    turned = turn(walk.cells, edge)
    if _options(walk, turned, after, hand, held):
        walk.first = first
        _go_right(walk, turned, after, hand, held)
    if first > walk.leftmost and _options(walk, edge, first - 1, hand, held):
        _go_left(walk, edge, first - 1, hand, held)


cdef void _go_left(Walk* walk, u32 edge, int square, u32 hand, u64 held) noexcept:
    cdef u32 node = child(edge), left
    cdef u64 mask = mask_at(walk.cells, node), options = _options(walk, edge, square, hand, held)
    cdef int letter
    while options and walk.search.steps_left >= 0:
        walk.search.steps_left -= 1
        letter = lowest_bit(options)
        options &= options - 1
        walk.letters[square] = letter
        left = _without(walk, hand, letter)
        edge = walk.cells[edge_cell(node, mask, letter)]
        _grow(walk, edge, square, left, _still_held(walk, held, left, letter))


cdef void _go_right(Walk* walk, u32 edge, int square, u32 hand, u64 held) noexcept:
    cdef u32 node = child(edge), left
    cdef u64 mask = mask_at(walk.cells, node), options = _options(walk, edge, square, hand, held)
    cdef u64 still_held
    cdef int letter, through
    cdef int last = square + lowest_bit(~(walk.line.filled >> square + 1))  # Past any run that follows.
    while options and walk.search.steps_left >= 0:
        walk.search.steps_left -= 1
        letter = lowest_bit(options)
        options &= options - 1
        walk.letters[square] = letter
        edge = walk.cells[edge_cell(node, mask, letter)]
        for through in range(square + 1, last + 1):
            edge = follow(walk.cells, edge, walk.line.letters[through])
        if ends_word(edge):
            _found(walk, walk.first, last)
        left = _without(walk, hand, letter)
        still_held = _still_held(walk, held, left, letter)
        if _options(walk, edge, last + 1, left, still_held):
            _go_right(walk, edge, last + 1, left, still_held)


cdef inline u64 _options(const Walk* walk, u32 edge, int square, u32 hand, u64 held) noexcept:
    cdef u64 usable = held | -<u64> (hand & walk.blanks != 0)
    return mask_at(walk.cells, child(edge)) & walk.line.fits[square] & usable


cdef inline u32 _without(const Walk* walk, u32 hand, int letter) noexcept:
    cdef u32 tiles = walk.holding[letter] & hand
    return hand ^ first_tile(tiles | walk.blanks & hand)  # Blanks come last in a rack.


cdef inline u64 _still_held(const Walk* walk, u64 held, u32 hand, int letter) noexcept:
    return held & ~(<u64> (walk.holding[letter] & hand == 0) << letter)


cdef inline void _found(Walk* walk, int first, int last) noexcept:
    cdef Slot* slot = &walk.slots[first % STARTS][last - walk.anchor]
    if not walk.measured[first] & bit(last):
        walk.measured[first] |= bit(last)
        measure_slot(slot, walk.search, walk.line, first, last)
    if slot.count:
        offer_word(walk.search, slot, walk.letters, walk.search.rack.whole)
