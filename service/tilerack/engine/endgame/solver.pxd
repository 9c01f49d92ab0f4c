from tilerack.bits cimport i64, u64
from tilerack.engine.endgame.state cimport Endgame, Verdict
from tilerack.engine.moves.move cimport Move
from tilerack.engine.trees.standing cimport Standing
from tilerack.engine.trees.tree cimport Tree


cdef class Solver(Tree):
    cdef list memory
    cdef Endgame* endgame

    cdef int _open_store(self, u64 lists, set tiles) except -1
    cdef void* _own(self, bytearray memory) except NULL
    cdef list _line_from(self, int depth)
