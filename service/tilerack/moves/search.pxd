from tilerack.bits cimport i64
from tilerack.moves.generate cimport Workspace
from tilerack.moves.move cimport Move
from tilerack.moves.position cimport Position
from tilerack.moves.unique cimport Unique


cdef class Moves:
    cdef Workspace workspace
    cdef bytearray line_memory, move_memory, unique_memory
    cdef Position position
    cdef Unique unique

    cdef const Move* at(self, i64 index) except NULL
