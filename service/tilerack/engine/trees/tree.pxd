from tilerack.engine.moves.generate cimport Workspace
from tilerack.engine.moves.position cimport Position
from tilerack.engine.pairing cimport Line
from tilerack.engine.trees.standing cimport Standing


cdef class Tree:
    cdef Workspace workspace
    cdef bytearray line_memory, bag_memory
    cdef Position position
    cdef const Line* root_mark
    cdef Standing root  # The opponent has only the known tiles.
    cdef int unknown
    cdef bytes any_deal

    cdef Standing deal(self, bytes hidden) except *
