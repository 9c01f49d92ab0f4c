from tilerack.engine.moves.state cimport Search
from tilerack.engine.rules cimport Line

cdef void walk_anchor(Search* search, const Line* line, int anchor) noexcept
