from tilerack.lexicon.pairing cimport Line
from tilerack.moves.state cimport Search

cdef void walk_anchor(Search* search, const Line* line, int anchor) noexcept
