# A few good plays of the opponent's, and a quick test of which of them a move might spoil.
#
# A play stays legal, at the same score, unless a tile lands on one of its squares or at an end of
# one of its words. Those squares are its *zone*.

from tilerack.bits cimport lowest_bit, u16, u32, u64
from tilerack.game.constants cimport MAX_SIDE
from tilerack.lexicon.pairing cimport LINE_SLOTS, Line
from tilerack.moves.move cimport Move, squares_of
from tilerack.moves.position cimport Position

cdef enum:
    MOST_THREATS = 8

cdef struct Threats:
    int count
    const Move* moves[MOST_THREATS + 1]  # The best first, and no two in one slot.
    u64 zones[2 * MAX_SIDE]  # By line, the squares in any zone. `spoiled` has only those.
    u16 reached[2 * MAX_SIDE]  # By line, a bit for each threat whose zone it runs through.
    u16 spoiled[2 * MAX_SIDE][LINE_SLOTS]  # By line and square, a bit for each threat.


cdef void consider_threats(Threats* threats, const Move* move, const Move* end) noexcept
cdef void mark_zones(Threats* threats, const Position* position) noexcept


cdef inline int first_unspoiled(
    const Threats* threats, const Move* play, const Line* line
) noexcept:
    """`count`, if the play may spoil them all."""
    cdef u64 touched = threats.zones[line.number] & squares_of(play)
    cdef u32 spoiled = 0
    while touched:
        spoiled |= threats.spoiled[line.number][lowest_bit(touched)]
        touched &= touched - 1
    return lowest_bit(~spoiled)


cdef inline int first_unspoiled_in(const Threats* threats, const Line* line) noexcept:
    """No play in the line can spoil this one."""
    return lowest_bit(~<u32> threats.reached[line.number])
