"""Positions that no real game reaches. Puzzles use them, so most earn only a warning."""

from tilerack.errors import TilerackError, Warnings, warning
from tilerack.game.board import Board
from tilerack.game.notation import Notation, describe
from tilerack.game.rack import as_held
from tilerack.game.ruleset import Ruleset
from tilerack.game.survey import count_islands, overdrawn
from tilerack.game.tiles import TileSet


def check_board(
    board: Board, ruleset: Ruleset, field: str, notation: Notation, warnings: Warnings
) -> None:
    for square in ruleset.blocked:
        if board.tile(square):
            detail = f"There is a tile at {describe(square, notation)}, which the layout blocks."
            raise TilerackError("blocked_square", detail, field)
    if (islands := count_islands(board.squares, board.cols)) > 1:
        detail = f"The tiles on the board form {islands} groups that do not touch."
        warnings.append(warning("disconnected", detail))


def check_supply(in_sight: bytes, tile_set: TileSet, warnings: Warnings) -> None:
    if tiles := overdrawn(in_sight, tile_set.counts):
        held = as_held(in_sight)
        excess = ", ".join(
            f"{tile_set.spellings[tile]} ({held.count(tile)} of {tile_set.counts[tile]})"
            for tile in tiles
        )
        warnings.append(warning("too_many_copies", f"More copies than the bag holds: {excess}."))
