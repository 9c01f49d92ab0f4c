from tilerack.lexicon.pairing cimport Pairing
from tilerack.moves.move cimport Move


cdef class Packed:
    cdef Pairing pairing
    cdef Move move


cdef Packed wrap(const Move* move, Pairing pairing)
