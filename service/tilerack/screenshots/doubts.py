"""What a person should check."""

from dataclasses import dataclass
from typing import TypeAlias

from tilerack.game.board import Square

Place: TypeAlias = Square | int  # On the board, or on the rack.


@dataclass(frozen=True)
class Doubt:
    """About a square, which has `row` and `col`, or about a place on the `rack`, from 0."""

    letters: tuple[str, ...]  # The tiles that it may be. The first is the one that was read.
    detail: str
    row: int | None = None
    col: int | None = None
    rack: int | None = None


def doubt(place: Place, letters: list[str], detail: str) -> Doubt:
    if isinstance(place, int):
        return Doubt(tuple(letters), detail, rack=place)
    return Doubt(tuple(letters), detail, *place)
