from tilerack.engine.moves.state cimport Search
from tilerack.engine.pairing cimport Line

cdef void walk_anchor(Search* search, const Line* line, int anchor) noexcept
