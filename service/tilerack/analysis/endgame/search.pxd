from tilerack.analysis.endgame.state cimport Endgame, Value
from tilerack.analysis.playouts.game_state cimport GameState
from tilerack.bits cimport i64

cdef Value solve(Endgame* endgame, const GameState* game, int depth, int width) noexcept
