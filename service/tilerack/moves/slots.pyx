"""Puts a ceiling on every slot that the rack might fill.

A score is `word_times × (through + faces) + cross-words + bonus`, plus what each square adds for
its own tile: a letter premium, or a second count in a cross-word. The ceiling takes the best
subrack of the right size for `faces`, and for each square the dearest tile that fits there.

With the tiles left out, a line is a row of empty squares, and a slot is just so many of them side
by side. Several lines are put end to end in a *strip*. Then a few operations on bits find all the
slots of one size, and each sum over a slot is the difference of two running totals.
"""

from libc.stdint cimport INT64_MIN

from tilerack.bits cimport bit, bits_below, count_bits, i64, lowest_bit, u8
from tilerack.game.constants cimport MAX_RACK
from tilerack.lexicon.pairing cimport Line, Setup, Square
from tilerack.moves.move cimport rank_of
from tilerack.moves.rack cimport Rack
from tilerack.moves.state cimport Best, Opening, Subrack
from tilerack.moves.subracks cimport may_spell

cdef enum:
    STRIP = 64
    LEVELS = 3

cdef struct Totals:  # Over the squares before this one in the strip, with the runs before them.
    i64 through, letter_extra, cross_words
    u64 through_key
    const Line* line  # From here on, these are of this square itself.
    u8 doubles, triples  # The word premiums so far, as powers of 2 and of 3.
    u8 first, square  # Where a word starts if its first new tile is here.

cdef struct Strip:  # The sets have a bit for each of its squares.
    int size
    u64 usable  # Some tile of the rack fits.
    u64 needs_blank
    u64 may_start  # The rack can go on from the run before it, if there is one.
    u64 after_run
    u64 attached  # A tile here would touch the board's.
    u64 is_across_too  # One tile here is called across, and this line runs down.
    Totals totals[STRIP + 1]

cdef struct Dearest:  # The rack's values, roughly. The last level has all the cheaper letters too.
    u64 letters[LEVELS]
    i64 values[LEVELS]

cdef i64 POWERS_OF_3[MAX_RACK + 1]
POWERS_OF_3 = [3**power for power in list(range(MAX_RACK + 1))]


cdef int list_openings(Search* search, const Position* position, u64 lines) noexcept:
    """Fill `search.openings` from these lines. Returns how many there are."""
    cdef Opening* end = search.openings
    cdef Dearest dearest = _dearest_of(&search.rack, search.setup)
    cdef const Line* line
    cdef Strip strip
    _clear(&strip)
    while lines:
        line = position.lines[lowest_bit(lines)]
        lines &= lines - 1
        if strip.size + line.length - count_bits(line.filled) >= STRIP:
            end = _list_strip(end, &strip, search)
            _clear(&strip)
        if line.anchors:
            _add_line(&strip, line, &search.rack, &dearest)
    end = _list_strip(end, &strip, search)
    return end - search.openings


cdef Dearest _dearest_of(const Rack* rack, const Setup* setup) noexcept:
    cdef Dearest dearest
    cdef int at, level
    cdef u8 tile
    for level in range(LEVELS):
        dearest.letters[level] = dearest.values[level] = 0
    level = 0
    for at in range(rack.size):
        tile = rack.tiles[rack.by_value[at]]
        level += (level < LEVELS - 1) & (setup.tile_values[tile] < dearest.values[level])
        dearest.letters[level] |= bit(setup.letter_of[tile])
        dearest.values[level] = max(dearest.values[level], setup.tile_values[tile])
    return dearest


cdef inline i64 _dearest_in(const Dearest* dearest, u64 letters) noexcept:
    cdef i64 value = 0
    cdef int level
    for level in range(LEVELS):
        value = max(value, dearest.values[level] & -<i64> (letters & dearest.letters[level] != 0))
    return value


cdef inline void _clear(Strip* strip) noexcept:
    strip.size = strip.usable = strip.needs_blank = strip.may_start = 0
    strip.after_run = strip.attached = strip.is_across_too = 0
    strip.totals[0] = Totals(0, 0, 0, 0, NULL, 0, 0, 0, 0)


cdef inline void _add_line(
    Strip* strip, const Line* line, const Rack* rack, const Dearest* dearest
) noexcept:
    """Its wall goes in too. Nothing fits there, and it carries the last run."""
    cdef u64 beside = line.filled << 1 | line.filled >> 1, attached = beside | line.anchors
    cdef u64 empty = ~line.filled & bits_below(line.length + 2) & ~bit(0)
    cdef u64 playable = ~0ULL if rack.blanks else rack.letters, held = rack.letters
    cdef u64 across_too = line.crossed if line.is_down else 0, place = bit(strip.size)
    cdef Totals* totals = &strip.totals[strip.size]
    cdef const Square* square
    cdef int at, previous = 0
    cdef i64 value
    strip.size += count_bits(empty)
    while empty:
        at = lowest_bit(empty)
        square = &line.squares[at]
        value = _dearest_in(dearest, square.fits)
        totals.line, totals.first, totals.square = line, previous + 1, at
        totals[1].through = totals.through + square.run_points
        totals[1].through_key = totals.through_key + square.run_key
        totals[1].letter_extra = totals.letter_extra + (square.letter_times - 1) * value
        totals[1].cross_words = totals.cross_words + (
            square.word_times * <i64> (line.crossed >> at & 1)
            * (square.cross_points + square.letter_times * value)
        )
        totals[1].doubles = totals.doubles + (square.word_times >> 1) - (square.word_times == 3)
        totals[1].triples = totals.triples + (square.word_times == 3)
        strip.usable |= place & -<u64> (square.fits & playable != 0)
        strip.needs_blank |= place & -<u64> (square.fits & held == 0)
        strip.may_start |= place & -<u64> (square.fits & square.after_run & playable != 0)
        strip.after_run |= place & -<u64> (at != previous + 1)
        strip.attached |= place & -(attached >> at & 1)
        strip.is_across_too |= place & -(across_too >> at & 1)
        empty, place, previous, totals = empty & (empty - 1), place << 1, at, totals + 1


cdef Opening* _list_strip(Opening* end, const Strip* strip, const Search* search) noexcept:
    """In these sets, a slot is the bit of its first empty square."""
    cdef u64 fitting = strip.may_start, attached = 0, through = strip.after_run, slots
    cdef u64 over[MAX_RACK + 1]  # The slots that need more than so many blanks.
    cdef int count, at, blanks = count_bits(search.rack.blanks)
    for at in range(blanks + 1):
        over[at] = 0
    for count in range(1, search.subracks.largest + 1):
        for at in range(blanks, 0, -1):
            over[at] |= over[at - 1] & strip.needs_blank >> (count - 1)
        over[0] |= strip.needs_blank >> (count - 1)
        fitting &= strip.usable >> (count - 1) & ~over[blanks]
        attached |= strip.attached >> (count - 1)
        through |= strip.after_run >> count
        slots = fitting & attached
        if count == 1:
            slots &= through & ~strip.is_across_too
        elif search.subracks.best[count][False].rank <= INT64_MIN // 4:
            slots &= through
        if count == search.subracks.largest:
            slots = _where_all_may_go(slots, count, strip, search)
        end = _list_slots(end, slots, through, count, strip, search)
    return end


cdef inline u64 _where_all_may_go(
    u64 slots, int count, const Strip* strip, const Search* search
) noexcept:
    """A bingo would top the list, and there is just one subrack to ask about."""
    cdef const Subrack* whole = search.subracks.items + search.subracks.starts[count]
    cdef const Totals* totals
    cdef u64 kept = 0, through
    while slots:
        totals = &strip.totals[lowest_bit(slots)]
        through = totals[count + 1].through_key - totals.through_key
        kept |= slots & -slots & -<u64> may_spell(whole, through, search.setup.anagrams)
        slots &= slots - 1
    return kept


cdef inline Opening* _list_slots(
    Opening* end, u64 slots, u64 through, int count, const Strip* strip, const Search* search
) noexcept:
    cdef i64 bonus = search.setup.bingo[count], scale = search.scale, word_times, points
    cdef i64 floor = rank_of(search.ranking.floor)
    cdef const Totals* start
    cdef const Totals* stop
    cdef const Best* best
    while slots:
        start = &strip.totals[lowest_bit(slots)]
        stop = start + count
        best = &search.subracks.best[count][through >> lowest_bit(slots) & 1]
        word_times = POWERS_OF_3[stop.triples - start.triples] << (stop.doubles - start.doubles)
        points = stop[1].through - start.through + stop.letter_extra - start.letter_extra
        end.added = scale * (word_times * points + stop.cross_words - start.cross_words + bonus)
        end.ceiling = end.added + (word_times - 1) * best.face + best.rank
        end.through, end.word_times = stop[1].through_key - start.through_key, word_times
        end.line, end.first, end.last, end.count = start.line, start.first, stop.square - 1, count
        end += end.ceiling >= floor
        slots &= slots - 1
    return end
