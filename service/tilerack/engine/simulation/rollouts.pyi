from tilerack.engine.budget import Budget
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.moves.packed import Packed
from tilerack.engine.pairing import Pairing
from tilerack.engine.simulation.chances import Chances
from tilerack.engine.trees.sight import Sight

class Rollouts:
    def __init__(
        self,
        pairing: Pairing,
        sight: Sight,
        budget: Budget,
        table: LeaveTable,
        chances: Chances,
        seed: int,
    ) -> None: ...
    def restart(self, seed: int) -> None: ...
    def run(
        self, moves: list[Packed], deals: int, to_the_end: bool
    ) -> list[tuple[list[float], list[float]]]: ...
