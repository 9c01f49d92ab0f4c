from tilerack.engine.leaves.worth cimport SCALE, Leaves, LeaveTable
from tilerack.engine.moves.generate cimport Workspace
from tilerack.engine.moves.move cimport Move, rank_of
from tilerack.engine.moves.position cimport Position
from tilerack.engine.moves.state cimport Search
from tilerack.engine.trees.standing cimport Standing


cdef class Playout:
    cdef Workspace workspace
    cdef LeaveTable table
    cdef bytes full_bag
    cdef bytearray line_memory, bag_memory
    cdef Position position
    cdef Standing standing


cdef void take_movers_rack(Search* search, const Standing* standing, const Leaves* leaves) noexcept
cdef Move best_by_equity(
    Search* search, const Position* position, const Standing* standing, const Leaves* leaves
) noexcept


cdef inline double worth_of_leave(const Move* move) noexcept:
    """Of a move from `best_by_equity`."""
    return <double> rank_of(move.order) / SCALE - move.score
