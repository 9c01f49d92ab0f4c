from collections.abc import Collection

from tilerack.engine.budget import Budget
from tilerack.engine.rules import Rules
from tilerack.game.board import Board

class Scanner:
    def __init__(
        self,
        rules: Rules,
        grid: Board,
        readings: Collection[str],
        shortest: int,
        longest_only: bool,
        budget: Budget,
    ) -> None: ...
