"""A crossword in ipuz, the open format that solving apps read."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any

from tilerack.errors import TilerackError
from tilerack.game.alphabet import Alphabet
from tilerack.game.board import Direction
from tilerack.game.ruleset import BLOCKED
from tilerack.puzzles.crossword.grid import BLOCK, Crossword

if TYPE_CHECKING:
    from tilerack import types


def write_ipuz(crossword: Crossword, clues: Sequence[str | None], alphabet: Alphabet) -> types.Ipuz:
    """There is a clue or None for each run. A cell in no run is left out of the puzzle."""
    runs, cols = crossword.runs, crossword.cols
    numbers = {run.cells.start: run.number for run in runs}
    puzzle: list[str | int | None] = []
    solution: list[str | None] = []
    for at, cell in enumerate(crossword.cells):
        puzzle.append(BLOCKED if cell == BLOCK else numbers.get(at, 0) if cell else None)
        solution.append(BLOCKED if cell == BLOCK else alphabet.name(cell) or None)
    rows = range(0, len(puzzle), cols)
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": cols, "height": crossword.rows},
        "puzzle": [puzzle[at : at + cols] for at in rows],
        "solution": [solution[at : at + cols] for at in rows],
        "clues": {
            direction.value.title(): [
                [run.number, escape(clue or "", quote=False)]  # In ipuz a clue is HTML.
                for run, clue in zip(runs, clues, strict=True)
                if run.direction is direction
            ]
            for direction in Direction
        },
    }


def cells_of_ipuz(document: dict[str, Any]) -> list[list[str]]:
    """Its blocks and what letters it has, as the cells of a grid. An omitted cell is a block."""
    block, empty = document.get("block", BLOCKED), str(document.get("empty", 0))

    def cell(label: Any, answer: Any) -> str:
        given = label.get("value") if isinstance(label, dict) else None
        label = label.get("cell", empty) if isinstance(label, dict) else label
        letter = (answer.get("value") if isinstance(answer, dict) else answer) or given
        if label in (block, None) or letter == block:
            return BLOCKED
        return "." if str(letter or empty) in (empty, "", " ") else str(letter)

    try:
        puzzle = document["puzzle"]
        solution = document.get("solution") or [[None] * len(row) for row in puzzle]
        rows = zip(puzzle, solution, strict=True)
        return [[cell(*pair) for pair in zip(*row, strict=True)] for row in rows]
    except (TypeError, ValueError):
        detail = "In an ipuz file, puzzle and solution are lists of rows, and have one size."
        raise TilerackError("invalid_file", detail) from None
