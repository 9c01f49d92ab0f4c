"""What is read from a puzzle's file, whatever its format."""

from typing import Final, NamedTuple

from tilerack.errors import TilerackError
from tilerack.game.constants import MAX_SIDE
from tilerack.game.ruleset import BLOCKED
from tilerack.game.tiles import EMPTY
from tilerack.puzzles.crossword.grid import BLOCK, Crossword, Run

ABOUT: Final = "title", "author", "copyright", "notes"  # So named in requests and in both formats.


class Saved(NamedTuple):
    cells: list[list[str]]
    clues: dict[str, str]  # By run, such as "1 Across".
    about: dict[str, str]
    has_styles: bool  # Such as circles.
    others: dict[str, object]  # What only ipuz says of a puzzle, such as its editor and date.
    unplaced: int = 0  # Clues with no numbers, which are too few or too many to go in order.

    def clues_by_word(self) -> dict[str, str]:
        """Of the runs that are whole."""
        cells = [cell for row in self.cells for cell in row]
        words = {str(run): [cells[at] for at in run.cells] for run in numbered_runs(self.cells)}
        return {
            "".join(words[run]): clue
            for run, clue in self.clues.items()
            if clue.strip() and "." not in words.get(run, ".")
        }


def numbered_runs(cells: list[list[str]]) -> list[Run]:
    width = len(cells[0]) if cells else 0
    if not 0 < width <= MAX_SIDE or len(cells) > MAX_SIDE or {*map(len, cells)} != {width}:
        detail = f"its grid must be a rectangle, with sides of 1 to {MAX_SIDE} cells."
        raise TilerackError("invalid_file", detail)
    blocks = bytes(BLOCK if cell == BLOCKED else EMPTY for row in cells for cell in row)
    return Crossword(len(cells), width, blocks).runs
