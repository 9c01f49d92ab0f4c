from tilerack.bits cimport i64
from tilerack.engine.endgame.state cimport Endgame, Verdict
from tilerack.engine.trees.standing cimport Standing

cdef Verdict solve(Endgame* endgame, const Standing* standing, int depth, int reach) noexcept
