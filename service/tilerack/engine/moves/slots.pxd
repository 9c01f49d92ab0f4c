from tilerack.engine.moves.state cimport Search

cdef int search_best_slots(Search* search, bint by_lookup) except -1
