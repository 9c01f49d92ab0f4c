from tilerack.moves.search import Moves
from tilerack.work.budget import Budget

def write_moves(
    moves: Moves, offset: int, budget: Budget, is_brief: bool = False, is_french: bool = False
) -> bytes: ...
