from tilerack.engine.budget import Budget
from tilerack.engine.learned import Learned
from tilerack.engine.moves.packed import Packed
from tilerack.engine.pairing import Pairing
from tilerack.game.turns.view import PlayerView

class Rollouts:
    def __init__(
        self,
        pairing: Pairing,
        view: PlayerView,
        budget: Budget,
        learned: Learned,
        their_leave: float,
    ) -> None: ...
    def judge(self, moves: list[tuple[Packed, float]]) -> list[tuple[float, float]]: ...
    def replies(self, moves: list[Packed], deals: list[bytes]) -> list[list[int]]: ...
    def run(
        self, moves: list[tuple[Packed, float]], deals: list[bytes], depth: int
    ) -> list[tuple[list[float], list[float]]]: ...
