from tilerack.bits cimport i64
from tilerack.engine.moves.generate cimport Workspace
from tilerack.engine.moves.move cimport Move
from tilerack.engine.moves.position cimport Position


cdef class Moves:
    cdef Workspace workspace
    cdef bytearray line_memory, move_memory
    cdef Position position

    cdef const Move* at(self, i64 index) except NULL
