from tilerack.analysis.endgame.frame cimport Choices, Frame
from tilerack.bits cimport i64, u32

cdef void put_in_order(Choices* choices, const Frame* frame, i64 enough, u32 favourite) noexcept
