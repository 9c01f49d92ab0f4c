"""Tiles on squares."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from tilerack.game.tiles import EMPTY, TileSet

Square: TypeAlias = tuple[int, int]


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def other(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS

    def step(self, square: Square, distance: int = 1) -> Square:
        row, col = square
        return (row, col + distance) if self is Direction.ACROSS else (row + distance, col)


class Board(NamedTuple):
    rows: int
    cols: int
    squares: bytes  # A tile or EMPTY for each, in reading order.

    @classmethod
    def empty(cls, rows: int, cols: int) -> "Board":
        return cls(rows, cols, bytes(rows * cols))

    @property
    def tiles(self) -> bytes:
        return self.squares.replace(b"\0", b"")

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def tile(self, square: Square) -> int:
        row, col = square
        is_on = 0 <= row < self.rows and 0 <= col < self.cols
        return self.squares[row * self.cols + col] if is_on else EMPTY

    def row(self, row: int) -> bytes:
        return self.squares[row * self.cols : (row + 1) * self.cols]

    def column(self, col: int) -> bytes:
        return self.squares[col :: self.cols]

    def all_squares(self) -> Iterator[Square]:
        return (divmod(at, self.cols) for at in range(len(self.squares)))

    def with_tiles(self, tiles: dict[Square, int]) -> "Board":
        squares = bytearray(self.squares)
        for (row, col), tile in tiles.items():
            squares[row * self.cols + col] = tile
        return Board(self.rows, self.cols, bytes(squares))

    def run(self, square: Square, direction: Direction) -> list[Square]:
        """A square, filled or not, and the unbroken runs of tiles on either side of it."""
        row, col = square
        line, at = (
            (self.row(row), col) if direction is Direction.ACROSS else (self.column(col), row)
        )
        places = range(line.rfind(EMPTY, 0, at) + 1, (line + b"\0").index(EMPTY, at + 1))
        return [(row, at) if direction is Direction.ACROSS else (at, col) for at in places]

    def words(self) -> Iterator[tuple[Direction, list[Square]]]:
        """Every run of two tiles or more, by its first square, across before down."""
        for square in filter(self.tile, self.all_squares()):
            for direction in Direction:
                if self.tile(direction.step(square)) and not self.tile(direction.step(square, -1)):
                    yield direction, self.run(square, direction)

    def write(self, tile_set: TileSet) -> list[str]:
        text, cols = tile_set.write(self.squares), self.cols
        if len(text) == len(self.squares):
            return [text[at : at + cols] for at in range(0, len(text), cols)]
        return [tile_set.write(self.row(row)) for row in range(self.rows)]
