from tilerack.engine.moves.state cimport Search
from tilerack.engine.rules cimport Rules


cdef class Moves:
    cdef Rules rules
    cdef bytes squares
    cdef bytearray line_memory, worth_memory
    cdef Search search
