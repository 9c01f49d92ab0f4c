from tilerack.bits cimport u64
from tilerack.engine.moves.position cimport Position
from tilerack.engine.moves.state cimport Search


cdef void offer_added_words(Search* search, const Position* position, u64 lines) noexcept
