from tilerack.engine.moves.state cimport Search
from tilerack.engine.pairing cimport Pairing


cdef class Moves:
    cdef Pairing pairing
    cdef bytes squares
    cdef bytearray line_memory, worth_memory
    cdef Search search
