"""Squares and plays as players write them: `8D WORD` runs across, `D8 WORD` down."""

from collections.abc import Iterable
from string import ascii_uppercase

from tilerack.game.board import Direction, Square
from tilerack.game.constants import LETTER
from tilerack.game.tiles import TileSet

COLUMNS = (*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase))


def describe(square: Square) -> str:
    return f"row {square[0]}, col {square[1]}"


def write_play(
    start: Square, direction: Direction, word: Iterable[tuple[int, bool]], tile_set: TileSet
) -> str:
    """`word` is each tile, and whether it is new. The others go in parentheses."""
    row, col = str(start[0] + 1), COLUMNS[start[1]]
    word = [*word]
    spellings = [(tile_set.spellings[tile], is_new) for tile, is_new in word]
    if tile_set.alphabet.compounds and tile_set.alphabet.splits_a_compound(
        bytes(tile & LETTER for tile, _ in word)
    ):  # Or C and H would be read back as CH.
        spellings = [(f"[{name.strip('[]')}]", is_new) for name, is_new in spellings]
    text = "".join(name if is_new else f"({name})" for name, is_new in spellings).replace(")(", "")
    return f"{row + col if direction is Direction.ACROSS else col + row} {text}"
