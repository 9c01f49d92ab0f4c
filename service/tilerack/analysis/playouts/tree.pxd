from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.lexicon.pairing cimport Line
from tilerack.moves.generate cimport Workspace
from tilerack.moves.position cimport Position


cdef class Tree:
    cdef Workspace workspace
    cdef bytearray line_memory, bag_memory
    cdef Position position
    cdef const Line* root_mark
    cdef GameState root  # The opponent has only the known tiles.
    cdef int unknown
    cdef bytes any_deal

    cdef GameState deal(self, bytes hidden) except *
