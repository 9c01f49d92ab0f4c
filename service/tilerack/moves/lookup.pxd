from tilerack.moves.state cimport Opening, Search

cdef enum:
    MAX_LOOKUP_RACK = 9  # Beyond these there are so many subracks, or letters to try, that walking
    MAX_LOOKUP_BLANKS = 3  # the graph is quicker.

cdef void look_up(Search* search, const Opening* opening) noexcept
