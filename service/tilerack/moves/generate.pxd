# Finding moves, for a caller that does so again and again. Nothing here allocates.
#
#     take_rack(search, ...)    and, to rank by equity, value_leaves(search, ...)
#     start_ranking(&search.ranking, ...)
#     find_best(search, ...)    or find_all, on as many positions or lines as are wanted

from tilerack.bits cimport i64, u8, u64
from tilerack.lexicon.pairing cimport Pairing
from tilerack.moves.leaves cimport Leaves
from tilerack.moves.position cimport Position
from tilerack.moves.state cimport Search
from tilerack.work.meter cimport Meter


cdef class Workspace:
    cdef Pairing pairing
    cdef Meter meter
    cdef bytearray memory
    cdef Search search


cdef void take_rack(Search* search, const u8* tiles, int size) noexcept
cdef void value_leaves(
    Search* search, const Leaves* leaves, i64 in_bag, i64 opponent_holds
) noexcept
cdef void find_best(Search* search, const Position* position, u64 lines) noexcept
cdef void find_all(Search* search, const Position* position, u64 lines) noexcept


cdef inline u64 distinct_lines(const Position* position) noexcept:
    """All, but that a first play down is not wanted if it mirrors one across."""
    cdef bint has_twins = position.setup.is_mirrored and not position.tile_count
    return ~0ULL >> (64 - (position.setup.rows if has_twins else position.setup.line_count))
