from collections.abc import Collection

from tilerack.game.board import Board
from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

class Scanner:
    def __init__(
        self,
        pairing: Pairing,
        grid: Board,
        readings: Collection[str],
        shortest: int,
        longest_only: bool,
        budget: Budget,
    ) -> None: ...
