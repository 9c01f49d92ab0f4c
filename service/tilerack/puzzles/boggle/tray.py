"""Slips in typing a tray of letters to trace words in, as in Boggle."""

from math import isqrt

from tilerack.errors import Warnings, warning
from tilerack.game.alphabet import Alphabet

_SMALLEST_SIDE = 3


def check_tray(grid: list[list[bytes]], alphabet: Alphabet, warnings: Warnings) -> None:
    filled = [at for at, column in enumerate(zip(*grid, strict=True)) if any(column)]
    if filled and filled[-1] - filled[0] >= len(filled):
        detail = "An empty column splits the grid. A space between letters is an empty cell."
        warnings.append(warning("disconnected", detail))

    texts = [[alphabet.text(cell) for cell in row] for row in grid]
    cells = [text if len(text) == 1 else f"[{text}]" for text in texts[0] if text]
    if len(grid) == 1 and (side := isqrt(len(cells))) >= _SMALLEST_SIDE and side**2 == len(cells):
        rows = ", ".join(f'"{"".join(cells[at : at + side])}"' for at in range(0, side**2, side))
        detail = f"The grid is one row of {len(cells)}. For {side} by {side}, write [{rows}]."
        warnings.append(warning("one_row", detail))

    def is_lone_q(row: int, col: int) -> bool:
        near = (line[max(col - 1, 0) : col + 2] for line in texts[max(row - 1, 0) : row + 2])
        return texts[row][col] == "Q" and not any("U" in line for line in near)

    places = ((row, col) for row in range(len(grid)) for col in range(len(grid[0])))
    if "U" in alphabet.numbers and any(is_lone_q(*place) for place in places):
        detail = "The grid has a Q with no U beside it. For Boggle's Qu, write the cell as [QU]."
        warnings.append(warning("lone_q", detail))
