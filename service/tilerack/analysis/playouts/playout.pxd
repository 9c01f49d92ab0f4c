from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.moves.generate cimport Workspace
from tilerack.moves.leaves cimport SCALE, Leaves, LeaveTable
from tilerack.moves.move cimport Move, rank_of
from tilerack.moves.position cimport Position
from tilerack.moves.state cimport Search


cdef class Playout:
    cdef Workspace workspace
    cdef LeaveTable table
    cdef bytes full_bag
    cdef bytearray line_memory, bag_memory
    cdef Position position
    cdef GameState game


cdef void take_movers_rack(Search* search, const GameState* game, const Leaves* leaves) noexcept
cdef Move best_by_equity(
    Search* search, const Position* position, const GameState* game, const Leaves* leaves
) noexcept


cdef inline double worth_of_leave(const Move* move) noexcept:
    """Of a move from `best_by_equity`."""
    return <double> rank_of(move.order) / SCALE - move.score
