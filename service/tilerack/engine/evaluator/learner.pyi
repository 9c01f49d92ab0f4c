from collections.abc import Sequence

from tilerack.engine.budget import Budget
from tilerack.engine.evaluator.network import Network
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.pairing import Pairing

class Learner:
    def __init__(
        self, pairing: Pairing, table: LeaveTable, squares: bytes, budget: Budget, seed: int
    ) -> None: ...
    def survey(self, seeds: Sequence[int]) -> None: ...
    def learn(self, seed: int, rate: float) -> None: ...
    def result(self) -> Network: ...
