"""Puts a ceiling on every slot, and searches those that might still matter, the highest first.

A score is `word_times × (through + faces) + cross-words + bonus`, plus what each square adds for
its own tile: a letter premium, or a second count in a cross-word. The ceiling takes the best
subrack of the right size for `faces`, and for each square the dearest tile that fits there.
"""

from libc.stdint cimport INT64_MIN

from tilerack.bits cimport (
    allocate, bit, bits_below, count_bits, highest_bit, i32, i64, lowest_bit, u8, u32, u64, writable
)
from tilerack.engine.moves.lookup cimport Lookup
from tilerack.engine.moves.ranking cimport order_of
from tilerack.engine.moves.scoring cimport is_wanted, place_in
from tilerack.engine.moves.subracks cimport Best, Subrack, Subracks, list_subracks, may_spell
from tilerack.engine.moves.walk cimport walk_anchor
from tilerack.engine.pairing cimport Line, Setup
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.graph cimport letters_after, turn

cdef enum:
    TIERS = 128  # Slots need only be roughly in order, so they are dealt into tiers, not sorted.

cdef struct Ceiling:
    i64 rank
    i32 next_in_tier
    u8 line, first, last

cdef struct Sums:  # Of a slot, as it grows rightwards.
    i64 through, word_times, letter_extra, cross_words
    u64 through_key


cdef int search_best_slots(Search* search, bint by_lookup) except -1:
    cdef const Setup* setup = search.setup
    cdef int index, count = 0, tier, at
    cdef i32 tiers[TIERS]
    cdef u64 walked[2 * MAX_SIDE]
    cdef const Line* line
    cdef const Ceiling* slot
    cdef Subracks subracks
    _memory = list_subracks(&subracks, search)
    cdef Lookup lookup = Lookup.create(search, &subracks) if by_lookup else None

    # A slot is fixed by its direction, its first square, and how many tiles it takes.
    slot_memory = allocate(2 * setup.rows * setup.cols * search.rack.size * sizeof(Ceiling))
    cdef Ceiling* slots = <Ceiling*> writable(slot_memory)
    for index in range(setup.rows + setup.cols):
        walked[index] = 0
        if search.lines[index].anchors:
            count += _list_line(slots + count, search, &subracks, index)
    search.steps_left -= count
    _deal(slots, count, tiers)

    for tier in range(TIERS):
        at = tiers[tier]
        while at >= 0 and search.steps_left >= 0:
            slot = slots + at
            line, at = search.lines + slot.line, slot.next_in_tier
            if order_of(slot.rank, place_in(line, slot.first, slot.last)) < search.ranking.floor:
                continue
            if by_lookup:
                lookup.fill(line, slot.first, slot.last)
            elif not walked[slot.line] & bit(_anchor_from(line, slot.first)):
                walked[slot.line] |= bit(_anchor_from(line, slot.first))
                walk_anchor(search, line, _anchor_from(line, slot.first))
    return 0


cdef inline int _anchor_from(const Line* line, int square) noexcept:
    return lowest_bit(line.anchors & ~bits_below(square))


cdef int _list_line(Ceiling* slots, Search* search, const Subracks* subracks, int index) noexcept:
    cdef Line* line = search.lines + index
    cdef int square, listed = 0
    cdef u64 starts = _starts(line, search)
    for square in range((search.setup.rows if line.is_down else search.setup.cols) + 2):
        line.dearest[square] = _dearest_tile(search, line.fits[square])
    while starts:
        listed += _list_from(slots + listed, search, subracks, index, lowest_bit(starts))
        starts &= starts - 1
    return listed


cdef inline int _list_from(
    Ceiling* slots, const Search* search, const Subracks* subracks, int index, int first
) noexcept:
    cdef const Line* line = search.lines + index
    cdef const Setup* setup = search.setup
    cdef Sums sums = Sums(0, 1, 0, 0, 0)
    cdef int anchor = _anchor_from(line, first), blanks = count_bits(search.rack.blanks)
    cdef int square, last = _add_run(&sums, line, first - 1, setup), count, listed = 0
    cdef const Subrack* whole_rack = subracks.items + subracks.starts[subracks.largest]
    cdef const Best* best
    cdef i64 points
    for count in range(1, subracks.largest + 1):
        square = last + 1
        blanks -= not line.fits[square] & search.rack.letters
        if blanks < 0 or not line.fits[square]:
            break
        _add_empty_square(&sums, line, square)
        last = _add_run(&sums, line, square, setup)
        if last < anchor or not is_wanted(line, first, last, count, square):
            continue
        best = &subracks.best[last - first >= count][count]
        points = sums.word_times * (sums.through + sums.letter_extra) + sums.cross_words
        points = (points + setup.bingo[count]) * search.scale + (sums.word_times - 1) * best.face
        slots[listed] = Ceiling(points + best.rank, 0, index, first, last)
        if count < subracks.largest:
            listed += best.rank > INT64_MIN // 4
        else:  # A bingo would top the list, and there is just one subrack to ask about.
            listed += may_spell(whole_rack, sums.through_key, setup.anagrams)
    return listed


cdef inline void _add_empty_square(Sums* sums, const Line* line, int square) noexcept:
    cdef i64 value = line.dearest[square], letter_times = line.letter_times[square]
    cdef i64 cross_times = line.word_times[square] * (line.crossed >> square & 1)
    sums.word_times *= line.word_times[square]
    sums.letter_extra += (letter_times - 1) * value
    sums.cross_words += cross_times * (line.points[square] + letter_times * value)


cdef inline int _add_run(Sums* sums, const Line* line, int last, const Setup* setup) noexcept:
    """Take in any tiles that follow `last`. Returns the new last square."""
    while line.filled & bit(last + 1):
        last += 1
        sums.through += line.points[last]
        sums.through_key += setup.anagrams.letter_keys[line.letters[last]]
    return last


cdef u64 _starts(const Line* line, const Search* search) noexcept:
    """The squares where a word may start, and still reach an anchor."""
    cdef const u32* cells = search.setup.cells
    cdef u64 starts = line.anchors | line.filled, runs = line.filled & ~(line.filled << 1)
    cdef u64 usable = ~0ULL if search.rack.blanks else search.rack.letters, letters
    cdef int last
    for _ in range(search.rack.size):
        starts |= starts >> 1
    starts &= ~(line.filled << 1) & ~bit(0)
    while runs:  # A run starts a word only if the rack can go on from it.
        last = _anchor_from(line, lowest_bit(runs))
        letters = letters_after(cells, turn(cells, line.run_edges[last]))
        starts ^= 0 if letters & line.fits[last + 1] & usable else runs & -runs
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
