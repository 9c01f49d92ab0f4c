from tilerack.analysis.endgame.scene cimport Choices, Scene
from tilerack.bits cimport i64, u32

cdef void put_in_order(Choices* choices, const Scene* scene, i64 enough, u32 favourite) noexcept
