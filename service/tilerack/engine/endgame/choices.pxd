from tilerack.bits cimport i64, u32
from tilerack.engine.endgame.scene cimport Choices
from tilerack.engine.endgame.state cimport Endgame, Node

cdef void list_choices(
    Choices* choices, Endgame* endgame, const Node* node, i64 alpha, i64 beta, u32 favourite
) noexcept
