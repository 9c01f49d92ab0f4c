"""Picks the threats that `threats.pxd` describes, and marks their zones."""

from libc.string cimport memset

from tilerack.bits cimport bit, bits_below, highest_bit
from tilerack.lexicon.pairing cimport crossing_number
from tilerack.moves.move cimport PLACE_BITS, Place, place_of


cdef void consider_threats(Threats* threats, const Move* move, const Move* end) noexcept:
    """From some plays, which are in order."""
    cdef const Move* start = move
    cdef const Move* earlier
    cdef int at
    while move < end:
        if threats.count == MOST_THREATS and move.order < threats.moves[MOST_THREATS - 1].order:
            return
        earlier = start
        while (earlier.order ^ move.order) & bits_below(PLACE_BITS):
            earlier += 1
        if earlier == move:
            at = threats.count
            while at and threats.moves[at - 1].order < move.order:
                threats.moves[at], at = threats.moves[at - 1], at - 1
            threats.moves[at], threats.count = move, min(threats.count + 1, MOST_THREATS)
        move += 1


cdef void mark_zones(Threats* threats, const Position* position) noexcept:
    cdef const Line* line
    cdef const Line* crossing
    cdef Place place
    cdef u64 empty
    cdef int at, square, here
    memset(threats.zones, 0, position.setup.line_count * sizeof(u64))
    memset(threats.reached, 0, position.setup.line_count * sizeof(u16))
    for at in range(threats.count):
        place = place_of(threats.moves[at], position.setup)
        line = position.lines[place.line]
        here = line.index + 1
        _mark(threats, line, place.first - 1, at)
        _mark(threats, line, place.last + 1, at)
        empty = ~line.filled & bits_below(place.last + 1) & ~bits_below(place.first)
        while empty:
            square = lowest_bit(empty)
            crossing = position.lines[crossing_number(line, square)]
            _mark(threats, line, square, at)
            _mark(threats, crossing, highest_bit(~crossing.filled & bits_below(here)), at)
            _mark(threats, crossing, lowest_bit(~crossing.filled & ~bits_below(here + 1)), at)
            empty &= empty - 1


cdef inline void _mark(Threats* threats, const Line* line, int square, int threat) noexcept:
    if line.playable & bit(square):
        _mark_one_way(threats, line.number, square, threat)
        _mark_one_way(threats, crossing_number(line, square), line.index + 1, threat)


cdef inline void _mark_one_way(Threats* threats, int line, int square, int threat) noexcept:
    cdef u16 before = threats.spoiled[line][square] if threats.zones[line] & bit(square) else 0
    threats.spoiled[line][square] = before | 1 << threat
    threats.zones[line] |= bit(square)
    threats.reached[line] |= 1 << threat
