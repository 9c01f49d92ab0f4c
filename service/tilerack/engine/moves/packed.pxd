from tilerack.engine.moves.move cimport Move
from tilerack.engine.pairing cimport Pairing


cdef class Packed:
    cdef Pairing pairing
    cdef Move move


cdef Packed wrap(const Move* move, Pairing pairing)
