"""Reads a crossword's grid, in the ways that people type one."""

import re
from collections.abc import Sequence

from tilerack.errors import TilerackError, Warnings, warning
from tilerack.formats.boards import read_cells, split_lines
from tilerack.formats.typed import WrittenBoard, WrittenRow
from tilerack.game.tiles import EMPTY, TileSet, split_row
from tilerack.puzzles.crossword.grid import BLOCK, Crossword

SEPARATORS = ",;\t"  # Between the cells of a spreadsheet's row.

_BLOCKS = frozenset("#■█⬛▪")
_EMPTIES = frozenset("._-?□⬜·")
_GAP = re.compile(r"\s")
_HOW = "Write # for a block, and . for an empty cell."
# A phone turns three dots into one character, and marks a square as an emoji.
_UNTYPED = str.maketrans({"…": "...", "\N{VARIATION SELECTOR-16}": None})
_OTHER_FORMATS = {
    "Across Lite's text format": re.compile(r"<ACROSS PUZZLE|<GRID>", re.I),
    "XML, such as .jpz": re.compile(r"\A\s*<[?!a-z]", re.I),
    "the .xd format": re.compile(r"^([AD][0-9]{1,4}\. |Title: .*\n\w{1,20}: )", re.M),
    "JSON, such as ipuz or .xw": re.compile(r"\A\s*(ipuz\s*\(|\{)"),
}


def read_crossword(
    written: WrittenBoard, tile_set: TileSet, warnings: Warnings, field: str = "grid"
) -> Crossword:
    """Case means nothing."""
    lines = [written] if isinstance(written, str) else [r for r in written if isinstance(r, str)]
    if name := other_format("\n".join(lines)):
        detail = (
            f"The {field} is {name}, and a request takes only rows. {_HOW} The command"
            " tilerack fill also reads CSV, ipuz and .puz files."
        )
        raise TilerackError("unknown_letter", detail, field)
    rows = split_lines(written.replace("/", "\n")) if isinstance(written, str) else written
    marks = _marks(rows, field)
    letters = [["" if mark in _BLOCKS | _EMPTIES else mark for mark in row] for row in marks]
    try:
        tiles = read_cells(letters, tile_set, field)
    except TilerackError as error:
        raise TilerackError(error.code, f"{error.detail} {_HOW}", field) from None
    used = {mark for row in marks for mark in row}
    if len(empties := sorted(used & {*_EMPTIES, " ", ""})) > 1 and used.isdisjoint(_BLOCKS):
        raise _two_marks(empties[1], empties[0], field)
    cells = bytearray()
    for row, (row_marks, row_tiles) in enumerate(zip(marks, tiles, strict=True)):
        for col, (mark, tile) in enumerate(zip(row_marks, row_tiles, strict=True)):
            if len(tile) > 1:
                detail = (
                    f"Row {row}, col {col} of the {field} has {len(tile)} letters, not one."
                    " A rebus cannot be filled."
                )
                raise TilerackError("not_one_tile", detail, field)
            cells.append(BLOCK if mark in _BLOCKS else tile[0] if tile else EMPTY)
    crossword = Crossword(len(tiles), len(tiles[0]), bytes(cells))
    _check_runs(crossword, warnings, field)
    return crossword


def other_format(text: str) -> str | None:
    """The name of a format for crosswords that is not rows, if this is in one."""
    return next((name for name, sign in _OTHER_FORMATS.items() if sign.search(text)), None)


def is_table(rows: Sequence[str], separator: str) -> bool:
    """A tab may also be padding, round a row that is written as usual."""
    cells = (cell.strip() for row in rows for cell in row.split(separator))
    is_padding = separator == "\t" and not any(separator in row.strip() for row in rows)
    is_padding = is_padding and any(len(cell) > 1 and cell[0] not in '["' for cell in cells)
    return all(separator in row for row in rows) and not is_padding


def without_spares(table: list[list[str]]) -> list[list[str]]:
    """Where every empty cell is written out, a blank row or outer column is spare."""
    rows = [[cell.strip() for cell in row] for row in table if "".join(row).strip()]
    if not any(cell in _EMPTIES for row in rows for cell in row):
        return table
    used = [at for row in rows for at, cell in enumerate(row) if cell]
    first, last = min(used), max(used)
    trimmed = [row[first : last + 1] for row in rows]
    return trimmed if all(map(all, trimmed)) else table


def _two_marks(one: str, other: str, field: str) -> TilerackError:
    both = " and ".join({" ": "spaces", "": "blank cells"}.get(mark, mark) for mark in (one, other))
    detail = f"The {field} has both {both}, and either might be its blocks. {_HOW}"
    return TilerackError("unknown_letter", detail, field)


def _marks(rows: Sequence[WrittenRow], field: str) -> list[list[str]]:
    """What is written in each cell. Spaces are padding, if the rows are even without them."""
    texts = [row.translate(_UNTYPED).rstrip("\r\n") for row in rows if isinstance(row, str)]
    if len(texts) < len(rows):
        cells = (split_row(row, field) if isinstance(row, str) else row for row in rows)
        return [[(cell or "").strip() for cell in row] for row in cells]
    lines = [text for text in texts if text.strip(" ")]
    for separator in SEPARATORS if lines else "":
        if is_table(lines, separator):
            return without_spares([[*map(str.strip, line.split(separator))] for line in lines])
    marks = [[" " if m.isspace() else m for m in split_row(text, field)] for text in texts]
    packed = [found for row in marks if (found := [mark for mark in row if mark != " "])]
    if len(set(map(len, packed))) != 1:
        return marks
    empties = sorted(_EMPTIES.intersection(mark for row in packed for mark in row))
    if not empties:
        return packed if _is_spaced_out(texts, len(packed[0])) else marks
    if _may_be_cells([row for row in marks if row]):
        raise _two_marks(empties[0], " ", field)
    return packed


def _may_be_cells(marks: list[list[str]]) -> bool:
    """Whether the spaces make a rectangle of these rows, and are not plainly margins or gaps."""
    shapes = {"".join(" " if mark == " " else "x" for mark in row) for row in marks}
    if len(set(map(len, shapes))) > 1:
        return False
    shape = shapes.pop().strip()
    return bool(shapes) or (" " in shape and "xx" in shape)


def _is_spaced_out(texts: list[str], width: int) -> bool:
    """Of a grid with no mark for an empty cell, where any other spaces must be such cells."""
    rows = [text.rstrip() for text in texts if text.strip()]
    is_aligned = len({len(row) - len(row.lstrip()) for row in rows}) == 1
    has_blank_row = any(text.isspace() and len(text) >= 2 * width - 1 for text in texts)
    are_gaps_single = all(
        len(_GAP.split(row.lstrip())) == len(row.split()) == width for row in rows
    )
    return width > 1 and is_aligned and are_gaps_single and not has_blank_row


def _check_runs(crossword: Crossword, warnings: Warnings, field: str) -> None:
    if not crossword.runs:
        raise TilerackError("no_run", f"The {field} has no two cells side by side. {_HOW}", field)
    in_runs = {cell for run in crossword.runs for cell in run.cells}
    if lone := [at for at, cell in enumerate(crossword.cells) if not (cell or at in in_runs)]:
        row, col = divmod(lone[0], crossword.cols)
        detail = f"The cell at row {row}, col {col} is in no run, so it stays empty."
        others = f" So do {len(lone) - 1} more." * (len(lone) > 1)
        warnings.append(warning("disconnected", detail + others))
