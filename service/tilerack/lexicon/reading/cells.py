"""Lines split into cells, and the numbers in them."""

import csv
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from tilerack.text import bad_file

Row: TypeAlias = tuple[int, list[str]]  # With its line's number.

_NUMBER = re.compile(r"[-+−]?([0-9]{1,15}([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")
_DECLARED_SEPARATOR = re.compile('"?sep=(.)"?')
_MOST_LINES_IN_A_CELL = 20


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def read_number(text: str) -> float | None:
    text = text.strip()
    if not is_number(text) or _THOUSANDS.fullmatch(text):  # 1,234 could be either.
        return None
    return float(text.replace(",", ".").replace("−", "-"))


def declared_separator(line: str) -> str | None:
    """Excel may put one on a line of its own."""
    match = _DECLARED_SEPARATOR.fullmatch(line)
    return match[1] if match else None


def read_rows(lines: list[str], separator: str, path: Path) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        number, line = at + 1, lines[at].strip(" ")
        # A column of row numbers is often headed #.
        is_comment = line.lstrip().startswith("#") and not line.startswith(f"#{separator}")
        if is_comment or declared_separator(line):
            at += 1
            continue
        if '"' in line:
            cells, taken = _read_quoted(lines[at : at + _MOST_LINES_IN_A_CELL], separator)
        else:
            cells, taken = line.split(separator), 1
        if not taken:
            raise bad_file(path, "a quote is never closed.", number)
        if any(map(str.strip, cells)):
            yield number, cells
        at += taken


def _read_quoted(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines they took, or 0 if they are broken."""
    ended = (line.strip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        cells = []
    # Tabs are rare in text, so a cell that holds one has run on into the rows below.
    if cells and not (
        separator == "\t" and any("\t" in cell for cell in cells) and reader.line_num > 1
    ):
        return cells, reader.line_num
    # Between tabs, and in a definition that only starts with one, a quote is just text.
    return lines[0].split(separator), int(separator == "\t" or lines[0].count('"') % 2 == 0)


def cell(cells: list[str], col: int | None) -> str:
    return cells[col].strip() if col is not None and col < len(cells) else ""


def share(rows: list[Row], col: int, test: Callable[[str], bool]) -> float:
    """Of the filled cells in a column, those that pass. -1 if none is filled."""
    filled = [text for _, cells in rows if (text := cell(cells, col))]
    return sum(map(test, filled)) / len(filled) if filled else -1
