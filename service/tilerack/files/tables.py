"""Tables as people keep them: what separates the cells, the rows, and the numbers in them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import TypeAlias

from tilerack.files.text import bad_file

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


def find_separator(
    lines: Iterable[str], separates: Callable[[str], bool], among: str = "\t;,"
) -> str | None:
    """The one that Excel declares above the rows, or else the first that `separates` them."""
    declared = _DECLARED_SEPARATOR.fullmatch(first_line(lines).strip())
    return declared[1] if declared else next(filter(separates, among), None)


def first_line(lines: Iterable[str]) -> str:
    """Below any comments and empty lines."""
    return next((line for line in lines if line.strip()[:1] not in ("", "#")), "")


def read_rows(
    lines: list[str], separator: str, path: Path, *, keep_empty: bool = False, start: int = 0
) -> Iterator[Row]:
    at = start
    while at < len(lines):
        number, line = at + 1, lines[at].strip(" ")
        # A column of row numbers is often headed #.
        is_comment = line.lstrip().startswith("#") and not line.startswith(f"#{separator}")
        if is_comment or _DECLARED_SEPARATOR.fullmatch(line):
            at += 1
            continue
        if '"' in line:
            cells, taken = _read_quoted(lines[at : at + _MOST_LINES_IN_A_CELL], separator)
        else:
            cells, taken = line.split(separator), 1
        if not taken:
            raise bad_file(path, "a quote is never closed.", number)
        if keep_empty or any(map(str.strip, cells)):
            yield number, cells
        at += taken


def plain_columns(lines: list[str], separator: str, most: int) -> list[list[str]]:
    """Their stripped cells. Empty if there are too many, or any line is not simply one row."""
    if "#" in (text := "".join(lines)) or "sep=" in text:
        return []
    try:
        rows = [*csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)]
    except csv.Error:
        return []
    if len(rows) < len(lines) or max(map(len, rows)) > most:
        return []
    return [[*map(str.strip, column)] for column in zip_longest(*rows, fillvalue="")]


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
