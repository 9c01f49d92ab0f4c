"""Puts a ceiling on every slot, and searches those that might still matter, the highest first.

A score is `word_times × (through + faces) + cross-words + bonus`, plus what each square adds for
its own tile: a letter premium, or a second count in a cross-word. The ceiling takes the best
subrack of the right size for `faces`, and for each square the dearest tile that fits there.
"""

from libc.stdint cimport INT64_MIN
from libc.string cimport memset

from tilerack.engine.moves.lookup cimport Lookup
from tilerack.engine.moves.ranking cimport order_of, rank_of
from tilerack.engine.moves.scoring cimport is_wanted, place_in
from tilerack.engine.moves.state cimport Rack
from tilerack.engine.moves.subracks cimport Best, Subracks, list_subracks
from tilerack.engine.moves.walk cimport walk_anchor
from tilerack.engine.rules cimport MAX_SIDE, Line
from tilerack.lexicon.bits cimport (
    allocate, bit, bits_below, count_bits, highest_bit, i32, i64, lowest_bit, u8, u64, writable
)
from tilerack.lexicon.graph cimport letters_after, turn

cdef enum:
    TIERS = 128  # Slots need only be roughly in order, so they are dealt into tiers, not sorted.

cdef struct Ceiling:
    i64 rank
    i32 next_in_tier
    u8 line, first, last


cdef int search_best_slots(Search* search, bint by_lookup) except -1:
    cdef int index, count = 0, tier, at, anchor
    cdef int line_count = search.setup.rows + search.setup.cols
    cdef i32 tiers[TIERS]
    cdef u64 walked[2 * MAX_SIDE]
    cdef const Line* line
    cdef const Ceiling* slot
    cdef Subracks subracks
    _memory = list_subracks(&subracks, search)
    cdef Lookup lookup = Lookup.create(search, &subracks) if by_lookup else None

    # A slot is fixed by its direction, its first square, and how many tiles it takes.
    slot_memory = allocate(2 * search.setup.rows * search.setup.cols * search.rack.size * sizeof(Ceiling))
    cdef Ceiling* slots = <Ceiling*> writable(slot_memory)
    for index in range(line_count):
        if search.lines[index].anchors:
            count += _list_slots(slots + count, search, &subracks, index)
    search.steps_left -= count
    _deal(slots, count, tiers)

    memset(walked, 0, line_count * sizeof(u64))
    for tier in range(TIERS):
        at = tiers[tier]
        while at >= 0 and search.steps_left >= 0:
            slot = slots + at
            line, at = search.lines + slot.line, slot.next_in_tier
            if slot.rank < rank_of(search.ranking.floor):
                continue
            if order_of(slot.rank, place_in(line, slot.first, slot.last)) < search.ranking.floor:
                continue
            if by_lookup:
                lookup.fill(line, slot.first, slot.last)
                continue
            anchor = lowest_bit(line.anchors & ~bits_below(slot.first))
            if not walked[slot.line] & bit(anchor):
                walked[slot.line] |= bit(anchor)
                walk_anchor(search, line, anchor)
    return 0


cdef int _list_slots(Ceiling* slots, const Search* search, const Subracks* subracks, int index) noexcept:
    cdef Line* line = search.lines + index
    cdef const Rack* rack = &search.rack
    cdef int first, square, last, count, blanks, anchor, listed = 0
    cdef i64 through, word_times, letter_extra, cross_words, cross_times, value, points
    cdef u64 starts = _starts(line, search)
    cdef const Best* best
    if not starts:
        return 0
    for square in range(lowest_bit(starts), (search.setup.rows if line.is_down else search.setup.cols) + 2):
        line.dearest[square] = _dearest_tile(search, line.fits[square])
    while starts:
        first = square = lowest_bit(starts)
        starts &= starts - 1
        anchor = lowest_bit(line.anchors & ~bits_below(first))
        through = letter_extra = cross_words = 0
        word_times, blanks = 1, count_bits(rack.blanks)
        while line.filled & bit(square):
            through += line.points[square]
            square += 1
        for count in range(1, rack.size + 1):
            if not line.fits[square] & rack.letters:
                if not blanks or not line.fits[square]:
                    break
                blanks -= 1
            value = line.dearest[square]
            word_times *= line.word_times[square]
            letter_extra += (line.letter_times[square] - 1) * value
            cross_times = line.word_times[square] * (line.crossed >> square & 1)
            cross_words += cross_times * (line.points[square] + line.letter_times[square] * value)
            last = square
            while line.filled & bit(last + 1):
                last += 1
                through += line.points[last]
            if last >= anchor and is_wanted(line, first, last, count, square):
                best = &subracks.best[last - first >= count][count]
                points = word_times * (through + letter_extra) + cross_words + search.setup.bingo[count]
                slots[listed] = Ceiling(
                    points * search.scale + best.rank + (word_times - 1) * best.face, 0, index, first, last
                )
                listed += best.rank > INT64_MIN // 4
            square = last + 1
    return listed


cdef u64 _starts(const Line* line, const Search* search) noexcept:
    """The squares where a word may start, and still reach an anchor."""
    cdef u64 starts = line.anchors | line.filled, runs = line.filled & ~(line.filled << 1), letters
    cdef int last
    for _ in range(search.rack.size):
        starts |= starts >> 1
    starts &= ~(line.filled << 1) & ~bit(0)
    while runs:  # A run starts a word only if the rack can go on from it.
        last = lowest_bit(line.anchors & ~bits_below(lowest_bit(runs)))
        letters = letters_after(search.setup.cells, turn(search.setup.cells, line.run_edges[last]))
        if not letters & line.fits[last + 1] & (~0ULL if search.rack.blanks else search.rack.letters):
            starts ^= runs & -runs
        runs &= runs - 1
    return starts


cdef inline i32 _dearest_tile(const Search* search, u64 fits) noexcept:
    cdef int at
    cdef u8 tile
    if fits & search.rack.letters:
        for at in range(search.rack.size):
            tile = search.rack.tiles[search.rack.by_value[at]]
            if fits & bit(search.setup.letter_of[tile]):
                return search.setup.tile_values[tile]
    return 0


cdef void _deal(Ceiling* slots, int count, i32* tiers) noexcept:
    cdef i64 highest = INT64_MIN, lowest = -(INT64_MIN + 1)
    cdef int at, tier, shift
    for tier in range(TIERS):
        tiers[tier] = -1
    if not count:
        return
    for at in range(count):
        highest, lowest = max(highest, slots[at].rank), min(lowest, slots[at].rank)
    shift = highest_bit(2 * ((highest - lowest) // TIERS) + 1)
    for at in range(count):
        tier = (highest - slots[at].rank) >> shift
        slots[at].next_in_tier, tiers[tier] = tiers[tier], at
