"""Boards as tables: a spreadsheet's rows, a Markdown table, or lists of cells."""

import re
from collections.abc import Sequence

from tilerack.errors import TilerackError
from tilerack.formats.labels import SURE, find_labels, without_headings

_WRAPPED = re.compile(r'("|\*\*|`)(.*)\1')
_RULE = re.compile(r"[\s|:+=-]*(--|==|:-|-:)[\s|:+=-]*")
_SHORT_RULE = re.compile(r"\|?( ?- ?\|)+( ?-)?")


def split_cells(lines: Sequence[str], size: tuple[int, int]) -> list[list[str]]:
    """None, unless something stands between all the squares of some row."""
    height, width = size
    between = [mark for mark in "|;,\t" if any(x.count(mark) >= max(width - 1, 2) for x in lines)]
    if not between:
        return []
    if (mark := between[0]) == "|":
        lines = [line.strip() for line in lines if "|" in line and not _RULE.fullmatch(line)]
        if len(lines) > height + 1 and _SHORT_RULE.fullmatch(lines[1]):
            del lines[1]
        if lines and all(line.count("|") > width and line[0] == line[-1] == "|" for line in lines):
            lines = [line[1:-1] for line in lines]
            is_spare = len(lines) > height or any("." in line for line in lines)
            if is_spare and not lines[0].strip("| "):  # A Markdown table must have a head.
                del lines[0]
    elif any(mark in line and not line.strip(mark + '". _-') for line in lines):
        # Where empty rows are written out, an empty line is not one.
        lines = [line for line in lines if mark in line or not _is_aside(line)]
    return [[_unwrapped(cell) for cell in line.split(mark)] for line in lines]


def within_labels(rows: list[list[str]], size: tuple[int, int], field: str) -> list[list[str]]:
    """The squares alone. Only labels can show where a board starts on a larger sheet."""
    height, width = size
    if len(rows) == height and all(len(row) == width for row in rows):
        return rows if without_headings(["".join(rows[0])], width) else rows[1:]
    headings = {at: run for at, row in enumerate(rows) if (run := _heading(row, width, field))}
    cols = next(iter(headings.values()), None)
    first = next(iter(headings), -1) + 1
    if cols and (first <= len(rows) - height or first < len(rows) / 2):
        rows = [row for at, row in enumerate(rows) if at >= first and at not in headings]
    else:
        rows = [row for at, row in enumerate(rows) if at not in headings]
    is_labelled, start = False, cols.start if cols else 0
    for col in range(max(map(len, rows), default=0)):
        if col in cols if cols else height < SURE:
            continue
        if run := find_labels([row[col] if col < len(row) else "" for row in rows], height, field):
            rows = [[*rows[at][:col], "", *rows[at][col + 1 :]] for at in run]
            if not (cols or is_labelled):
                start = col + 1 if col < width else col - width
            is_labelled = True
    if not is_labelled:
        while len(rows) > height and _is_title(rows[0]):
            rows = rows[1:]
        # Empty rows may be spare or the board's own, and only a heading says where it starts.
        while len(rows) > height and not any(rows[-1]) and (cols or rows[-1] == [""]):
            rows = rows[:-1]
    if any(any(row[:start]) for row in rows):
        detail = f"The {field} has something to the left of its first column that labels no row."
        raise TilerackError("wrong_size", detail, field)
    if cols:  # Notes may stand to the right.
        rows = [row[: cols.stop] + [c for c in row[cols.stop :] if 0 < len(c) < 3] for row in rows]
    fill = [""] * width if cols or is_labelled else []
    return [row[start:] + fill[len(row[start:]) :] for row in rows]


def _heading(row: list[str], width: int, field: str) -> range:
    return find_labels(row, width, field, "column") if width > 2 else range(0)


def _is_title(row: list[str]) -> bool:
    """Words that stand alone in their row, and are too long to be a tile."""
    written = [cell for cell in row if cell]
    return 0 < len(written) < 3 and len(written[0]) > 3 and not written[0].startswith("[")


def _is_aside(line: str) -> bool:
    return not line.strip() or _is_title([line])


def _unwrapped(cell: str) -> str:
    """Of a spreadsheet's quotes, Markdown's emphasis, and the marks of a drawing's new tiles."""
    found = _WRAPPED.fullmatch(cell := cell.strip())
    return (found[2].replace('""', '"') if found else cell).strip("<> ")
