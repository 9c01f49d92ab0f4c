"""What equity must know of a game besides the board and the mover's rack."""

from typing import NamedTuple

from tilerack.game.bag import bag_size, unseen
from tilerack.game.board import Board
from tilerack.game.ruleset import Ruleset
from tilerack.moves.leaves import LeaveTable


class EquityContext(NamedTuple):
    table: LeaveTable
    in_bag: int
    opponent_holds: int = 0  # The value of their tiles. It matters only with an empty bag.

    @classmethod
    def for_position(
        cls,
        table: LeaveTable,
        ruleset: Ruleset,
        board: Board,
        rack: bytes,
        in_bag: int | None = None,
    ) -> "EquityContext":
        """With no `in_bag` given, the game is taken to be of two."""
        tile_set = ruleset.tiles
        if in_bag is None:
            in_bag = bag_size(ruleset, board)
        if in_bag:
            return cls(table, in_bag)
        hidden = unseen(tile_set, board.tiles + rack)
        count = sum(hidden.values())
        value = sum(tile_set.values[tile] * copies for tile, copies in hidden.items())
        return cls(table, 0, value * min(count, ruleset.rack_size) // max(count, 1))
