from tilerack.analysis.endgame.frame cimport Choices
from tilerack.analysis.endgame.state cimport Endgame, Node
from tilerack.bits cimport i64, u32

cdef void list_choices(
    Choices* choices, Endgame* endgame, const Node* node, i64 alpha, i64 beta, u32 favourite
) noexcept
