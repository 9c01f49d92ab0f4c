"""Where a block of letters can go in a grid."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tilerack.errors import TilerackError, plural
from tilerack.game.board import Board, Direction, Square
from tilerack.game.notation import describe

DEFAULT_SIZE = 20, 10


class Placement(NamedTuple):
    row: int  # Of the block's first letter.
    col: int
    direction: Direction

    def squares(self, length: int) -> list[Square]:
        return [self.direction.step((self.row, self.col), step) for step in range(length)]

    def put(self, block: bytes, grid: Board) -> Board:
        return grid.with_tiles(dict(zip(self.squares(len(block)), block, strict=True)))


def place(grid: Board, length: int, row: int | None, col: int, direction: Direction) -> Placement:
    """With no `row`, the block comes in at the top and falls until it meets a letter."""
    placement = Placement(row or 0, col, direction)
    for square in placement.squares(length):
        if not grid.has(square):
            size = f"{plural(grid.rows, 'row')} and {plural(grid.cols, 'column')}"
            field = "col" if not 0 <= square[1] < grid.cols else "block" if row is None else "row"
            detail = f"The block reaches {describe(square)}, off a grid of {size}."
            raise TilerackError("off_grid", detail, field)
        if grid.tile(square):
            what = "cannot come in at the top" if row is None else "does not fit"
            detail = f"The block {what}: there is already a letter at {describe(square)}."
            raise TilerackError("occupied", detail, "col")
    if row is None:
        return placement._replace(row=_landing_row(_depths(grid), length, col, direction))
    return placement


def drops(grid: Board, length: int) -> Iterator[Placement]:
    """Every place where a falling block can land. One letter is the same either way round."""
    depths = _depths(grid)
    for col, direction in product(range(grid.cols), Direction):
        fits = length > 1 if direction is Direction.DOWN else col + length <= grid.cols
        if fits and (row := _landing_row(depths, length, col, direction)) >= 0:
            yield Placement(row, col, direction)


def entry(grid: Board, length: int) -> int | None:
    """The column where a block comes in across, at the middle of the top, if it can."""
    col = (grid.cols - length) // 2
    return col if col >= 0 and not any(grid.row(0)[col : col + length]) else None


def has_room(grid: Board, length: int) -> bool:
    """For a block that may be put anywhere."""
    lines = [*map(grid.row, range(grid.rows)), *map(grid.column, range(grid.cols))]
    return any(bytes(length) in line for line in lines)


def _depths(grid: Board) -> list[int]:
    """How many empty cells each column has at its top."""
    return [grid.rows - len(grid.column(col).lstrip(b"\0")) for col in range(grid.cols)]


def _landing_row(depths: list[int], length: int, col: int, direction: Direction) -> int:
    return (
        depths[col] - length if direction is Direction.DOWN else min(depths[col : col + length]) - 1
    )
