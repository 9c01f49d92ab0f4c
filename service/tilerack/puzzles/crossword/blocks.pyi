from collections.abc import Collection

from tilerack.game.board import Square
from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

class Designer:
    def __init__(
        self, size: int, pairing: Pairing, lowest_rank: int, seed: int, budget: Budget
    ) -> None: ...
    def start(self, blocks: Collection[Square], tiles: dict[Square, int]) -> None: ...
    def blame(self, row: int, col: int, is_down: bool, length: int, share: float) -> None: ...
    def design(
        self, rounds: int, heat: int, care: int, extra_words: int
    ) -> tuple[int, list[Square]] | None: ...
