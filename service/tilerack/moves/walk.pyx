"""Finds every word that belongs to one anchor, by walking the GADDAG.

A word grows leftwards from the anchor, and at each length may turn and grow rightwards. The letters
worth trying on a square are one AND of three sets: the node's, the square's and the hand's. A blank
is used only where the hand has no such tile; `scoring` finds the other ways.

The walk moves a *batch* of stems at a time, all on the same squares. One stem at a time, it would
spend its life waiting for a node to come from memory, or on a branch that was guessed wrong. In a
batch the loads overlap, and the loops are written to need no branches: they store always, and count
only what they keep.
"""

from tilerack.bits cimport bit, bits_below, highest_bit, lowest_bit, prefetch, u8, u32, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.graph cimport child, edge_cell, ends_word, follow, mask_at, turn
from tilerack.lexicon.pairing cimport Square
from tilerack.moves.rack cimport Rack, first_tile
from tilerack.moves.scoring cimport Slot, measure_slot, offer_word
from tilerack.work.meter cimport may_go_on

cdef enum:
    BATCH = 128

cdef enum Way:
    LEFT, TURNING, RIGHT

cdef struct Stem:  # Part of a word.
    u8 letters[MAX_SIDE]  # The new ones, by square less 1.
    u64 held  # The letters of the real tiles in `hand`.
    u32 hand
    u32 edge

cdef struct Fork:  # A stem that can go on.
    const Stem* stem
    u64 options
    u32 node

cdef struct Walk:
    Search* search
    const u32* cells
    const Line* line
    u64 usable  # The letters that the whole rack can lay.
    int leftmost  # Any further, and the word would belong to the anchor before.


cdef void walk_anchor(Search* search, const Line* line, int anchor) noexcept:
    cdef u64 usable = ~0ULL if search.rack.blanks else search.rack.letters
    cdef Walk walk = Walk(search, search.setup.cells, line, usable, 1)
    cdef u64 earlier = line.anchors & bits_below(anchor)
    cdef const Square* after = &line.squares[anchor + 1]
    cdef int first
    cdef Stem root
    if earlier:
        walk.leftmost = highest_bit(earlier) + 1 + (line.filled >> highest_bit(earlier) & 1)
    root.held, root.hand = search.rack.letters, search.rack.whole
    if line.filled & bit(anchor):
        first = highest_bit(~line.filled & bits_below(anchor)) + 1
        root.edge = after.run_edge
        if after.fits & after.after_run & usable:
            _grow(&walk, &root, 1, first, anchor, TURNING)
        if first > walk.leftmost and line.squares[first - 1].fits & usable:
            _grow(&walk, &root, 1, first, anchor, LEFT)
    elif line.squares[anchor].fits & usable:
        root.edge = search.setup.gaddag
        _grow(&walk, &root, 1, anchor + 1, anchor, LEFT)


cdef void _go_on(const Walk* walk, Stem* stems, int count, int first, int last, Way way) noexcept:
    """The stems cover `first` to `last`. Take in any tiles that follow, and go on every way."""
    while way != LEFT and count and walk.line.filled & bit(last + 1):
        last += 1
        count = _pass_through(walk.cells, stems, count, walk.line.squares[last].letter)
    if count == 0:
        return
    if first < last:
        _offer_words(walk, stems, count, first, last)
    if stems.hand == 0:
        return
    if walk.line.squares[last + 1].fits & walk.usable:
        _grow(walk, stems, count, first, last, TURNING if way == LEFT else RIGHT)
    if way == LEFT and first > walk.leftmost and walk.line.squares[first - 1].fits & walk.usable:
        _grow(walk, stems, count, first, last, LEFT)


cdef void _grow(
    const Walk* walk, const Stem* stems, int count, int first, int last, Way way
) noexcept:
    """Put each letter that can go there on the next square."""
    cdef const Rack* rack = &walk.search.rack
    cdef const u32* cells = walk.cells
    cdef int square = first - 1 if way == LEFT else last + 1, letter, grown_count = 0
    cdef Fork forks[BATCH]
    cdef Stem grown[BATCH]
    cdef Fork* fork = forks
    cdef Fork* end = forks + _find_forks(forks, walk, stems, count, square, way == TURNING)
    cdef Stem* stem
    cdef u32 tiles
    while fork < end:
        letter = lowest_bit(fork.options)
        stem = grown + grown_count
        stem[0] = fork.stem[0]
        stem.letters[square - 1] = letter
        stem.edge = cells[edge_cell(fork.node, mask_at(cells, fork.node), letter)]
        prefetch(cells + child(stem.edge))
        tiles = rack.holding[letter] & fork.stem.hand
        stem.hand ^= first_tile(tiles | rack.blanks & fork.stem.hand)
        stem.held &= ~(<u64> (tiles & (tiles - 1) == 0) << letter)
        grown_count += 1
        fork.options &= fork.options - 1
        fork += fork.options == 0
        if grown_count == BATCH or fork == end:
            walk.search.steps.left -= grown_count
            if not may_go_on(walk.search.steps):
                return
            _go_on(walk, grown, grown_count, min(first, square), max(last, square), way)
            grown_count = 0


cdef inline int _find_forks(
    Fork* forks, const Walk* walk, const Stem* stems, int count, int square, bint is_turning
) noexcept:
    cdef const u32* cells = walk.cells
    cdef u64 fits = walk.line.squares[square].fits, usable, options
    cdef u32 blanks = walk.search.rack.blanks, node
    cdef int at, kept = 0
    for at in range(count):
        node = child(turn(cells, stems[at].edge) if is_turning else stems[at].edge)
        usable = stems[at].held | -<u64> (stems[at].hand & blanks != 0)
        options = mask_at(cells, node) & fits & usable
        forks[kept] = Fork(stems + at, options, node)
        kept += options != 0
    return kept


cdef inline int _pass_through(const u32* cells, Stem* stems, int count, int letter) noexcept:
    cdef int at, kept = 0
    cdef u32 edge
    for at in range(count):
        edge = follow(cells, stems[at].edge, letter)
        stems[kept] = stems[at]
        stems[kept].edge = edge
        kept += edge != 0
    return kept


cdef inline void _offer_words(
    const Walk* walk, const Stem* stems, int count, int first, int last
) noexcept:
    cdef const Stem* words[BATCH]
    cdef int at, kept = 0
    cdef Slot slot
    for at in range(count):
        words[kept] = stems + at
        kept += ends_word(stems[at].edge)
    if kept:
        measure_slot(&slot, walk.search, walk.line, first, last)
        for at in range(kept if slot.count else 0):
            offer_word(walk.search, &slot, words[at].letters, walk.search.rack.whole)
