from tilerack.bits cimport u64
from tilerack.moves.position cimport Position
from tilerack.moves.state cimport Search


cdef void offer_added_words(Search* search, const Position* position, u64 lines) noexcept
