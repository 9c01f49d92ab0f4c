from collections.abc import Sequence

from tilerack.analysis.endgame.solver import Solver
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leaves import LeaveTable
from tilerack.moves.packed import Packed
from tilerack.moves.search import Moves
from tilerack.work.budget import Budget

class DrawSolver(Solver):
    def __init__(
        self, pairing: Pairing, view: PlayerView, budget: Budget, steps: int, table: LeaveTable
    ) -> None: ...
    def play_out(self, first: Packed, deal: bytes, width: int | None) -> tuple[int, bool]: ...
    def savings(self, moves: Moves, deals: Sequence[bytes], steps: int) -> list[float]: ...
