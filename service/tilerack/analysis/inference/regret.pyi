from tilerack.game.view import SeenTurn
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leaves import LeaveTable
from tilerack.work.budget import Budget

class Regret:
    def __init__(
        self, pairing: Pairing, table: LeaveTable, turn: SeenTurn, budget: Budget
    ) -> None: ...
    def of(self, others: bytes) -> tuple[float, bytes]: ...
