from tilerack.engine.budget import Budget
from tilerack.engine.moves.search import Moves

def write_moves(moves: Moves, offset: int, budget: Budget, is_brief: bool = False) -> bytes: ...
