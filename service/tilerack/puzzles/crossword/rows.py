"""Reads a crossword's grid, in the ways that people type one."""

import re
from collections.abc import Sequence

from tilerack.errors import TilerackError, Warnings, warning
from tilerack.formats.boards import WrittenBoard, WrittenRow, read_cells, split_lines
from tilerack.game.tiles import EMPTY, TileSet, split_row
from tilerack.puzzles.crossword.grid import BLOCK, Crossword

_BLOCKS = frozenset("#■█⬛▪")
_EMPTIES = frozenset("._-?□⬜·")
_GAP = re.compile(r"\s")
_FIELD = "grid"
_HOW = "Write # for a block, and . for an empty cell."
# A phone turns three dots into one character, and marks a square as an emoji.
_UNTYPED = str.maketrans({"…": "...", "\N{VARIATION SELECTOR-16}": None})


def read_crossword(written: WrittenBoard, tile_set: TileSet, warnings: Warnings) -> Crossword:
    """Case means nothing."""
    rows = split_lines(written.replace("/", "\n")) if isinstance(written, str) else written
    marks = _marks(rows)
    used = {mark for row in marks for mark in row}
    if {".", "-"} <= used and used.isdisjoint(_BLOCKS):
        detail = f"The grid has both . and -, and either might be its blocks. {_HOW}"
        raise TilerackError("unknown_letter", detail, _FIELD)
    letters = [["" if mark in _BLOCKS | _EMPTIES else mark for mark in row] for row in marks]
    try:
        tiles = read_cells(letters, tile_set, _FIELD)
    except TilerackError as error:
        raise TilerackError(error.code, f"{error.detail} {_HOW}", _FIELD) from None
    cells = bytearray()
    for row, (row_marks, row_tiles) in enumerate(zip(marks, tiles, strict=True)):
        for col, (mark, tile) in enumerate(zip(row_marks, row_tiles, strict=True)):
            if len(tile) > 1:
                detail = f"Row {row}, col {col} of the grid has {len(tile)} letters, not one."
                raise TilerackError("not_one_tile", detail, _FIELD)
            cells.append(BLOCK if mark in _BLOCKS else tile[0] if tile else EMPTY)
    crossword = Crossword(len(tiles), len(tiles[0]), bytes(cells))
    _check_runs(crossword, warnings)
    return crossword


def _marks(rows: Sequence[WrittenRow]) -> list[list[str]]:
    """What is written in each cell. Spaces are padding, if the rows are even without them."""
    texts = [row.translate(_UNTYPED).rstrip("\r\n") for row in rows if isinstance(row, str)]
    if len(texts) < len(rows):
        cells = (split_row(row, _FIELD) if isinstance(row, str) else row for row in rows)
        return [[(cell or "").strip() for cell in row] for row in cells]
    marks = [list(split_row(text, _FIELD)) for text in texts]
    packed = [found for row in marks if (found := [mark for mark in row if not mark.isspace()])]
    has_empties = any(mark in _EMPTIES for row in packed for mark in row)
    is_even = len(set(map(len, packed))) == 1
    return packed if is_even and (has_empties or _is_spaced_out(texts, len(packed[0]))) else marks


def _is_spaced_out(texts: list[str], width: int) -> bool:
    """Of a grid with no mark for an empty cell, where any other spaces must be such cells."""
    rows = [text.rstrip() for text in texts if text.strip()]
    is_aligned = len({len(row) - len(row.lstrip()) for row in rows}) == 1
    has_blank_row = any(text.isspace() and len(text) >= 2 * width - 1 for text in texts)
    are_gaps_single = all(
        len(_GAP.split(row.lstrip())) == len(row.split()) == width for row in rows
    )
    return width > 1 and is_aligned and are_gaps_single and not has_blank_row


def _check_runs(crossword: Crossword, warnings: Warnings) -> None:
    if not crossword.runs:
        raise TilerackError("no_run", f"The grid has no two cells side by side. {_HOW}", _FIELD)
    in_runs = {cell for run in crossword.runs for cell in run.cells}
    if lone := [at for at, cell in enumerate(crossword.cells) if not (cell or at in in_runs)]:
        row, col = divmod(lone[0], crossword.cols)
        detail = f"The cell at row {row}, col {col} is in no run, so it stays empty."
        others = f" So do {len(lone) - 1} more." * (len(lone) > 1)
        warnings.append(warning("disconnected", detail + others))
