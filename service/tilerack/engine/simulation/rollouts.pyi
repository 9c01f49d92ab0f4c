from collections.abc import Sequence

from tilerack.engine.budget import Budget
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.moves.packed import Packed
from tilerack.engine.pairing import Pairing
from tilerack.engine.trees.sight import Sight

class Rollouts:
    def __init__(
        self, pairing: Pairing, sight: Sight, budget: Budget, table: LeaveTable, seed: int
    ) -> None: ...
