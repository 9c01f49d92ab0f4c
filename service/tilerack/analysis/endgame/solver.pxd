from tilerack.analysis.endgame.state cimport Endgame, Value
from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.analysis.playouts.tree cimport Tree
from tilerack.bits cimport i64, u64
from tilerack.moves.move cimport Move


cdef class Solver(Tree):
    cdef list memory
    cdef Endgame* endgame

    cdef int _open_store(self, u64 lists, set tiles) except -1
    cdef void* _own(self, bytearray memory) except NULL
    cdef list _line_from(self, int depth)
