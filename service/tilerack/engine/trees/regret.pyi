from tilerack.engine.budget import Budget
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.pairing import Pairing
from tilerack.game.turns.view import SeenTurn

class Regret:
    def __init__(
        self, pairing: Pairing, table: LeaveTable, turn: SeenTurn, budget: Budget
    ) -> None: ...
    def of(self, others: bytes) -> tuple[float, bytes]: ...
