from collections.abc import Sequence

from tilerack.analysis.evaluator.network import Network
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leaves import LeaveTable
from tilerack.work.budget import Budget

class Learner:
    def __init__(
        self, pairing: Pairing, table: LeaveTable, squares: bytes, budget: Budget, seed: int
    ) -> None: ...
    def survey(self, seeds: Sequence[int]) -> None: ...
    def learn(self, seed: int, rate: float) -> None: ...
    def result(self) -> Network: ...
