from tilerack.analysis.evaluator.model import Model
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.packed import Packed
from tilerack.work.budget import Budget

class Rollouts:
    def __init__(
        self,
        pairing: Pairing,
        view: PlayerView,
        budget: Budget,
        model: Model,
        their_leave: float,
    ) -> None: ...
    def judge(self, moves: list[tuple[Packed, float]]) -> list[tuple[float, float]]: ...
    def replies(self, moves: list[Packed], deals: list[bytes]) -> list[list[int]]: ...
    def run(
        self, moves: list[tuple[Packed, float]], deals: list[bytes], depth: int
    ) -> list[tuple[list[float], list[float]]]: ...
