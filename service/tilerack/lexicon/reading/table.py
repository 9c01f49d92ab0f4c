"""Word lists in columns: a spreadsheet's CSV, `WORD;50`, or a word and its definition by a tab."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from math import isclose
from pathlib import Path
from typing import TypeAlias

from tilerack.errors import quote
from tilerack.files.tables import Row, read_number, read_rows
from tilerack.files.text import bad_file
from tilerack.lexicon.reading.columns import (
    Columns,
    cell,
    find_columns,
    find_header,
    might_be_header,
)

# The line, and the word with its definition, rating and base.
Entry: TypeAlias = tuple[int, str, str | None, float | None, str | None]
Skip: TypeAlias = Callable[[str, int, str], None]  # The reason, the line's number, and its text.

_TOTALS = ("total", "totals", "sum")
_SAMPLE_ROWS = 2000
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")


def read_table(
    lines: list[str], separator: str, path: Path, skip: Skip, has_phrases: bool
) -> tuple[str, Iterator[Entry], list[str]]:
    """The name of the table's shape, its entries, and any doubts."""
    rows = read_rows(lines, separator, path)
    head = list(islice(rows, _SAMPLE_ROWS))
    if not head:
        raise bad_file(path, "there are no words in it.")
    header = None
    if (header_at := find_header(head)) is not None:
        *titles, header = head[: header_at + 1]
        del head[: header_at + 1]
        for number, cells in titles:
            skip("title", number, separator.join(cells))
        skip("header", header[0], separator.join(header[1]))
    columns = find_columns(header, head, path, has_phrases)
    doubts = []
    if not header and might_be_header(head[0][1]):
        doubts.append(
            f"Line {head[0][0]} was read as an entry. If it is a header, head the words' column"
            " 'word'."
        )
    ratings = [cell(cells, columns.rating) for _, cells in head]
    pointed = [rating for rating in ratings if "." in rating]
    if pointed and all(map(_IN_THOUSANDS.fullmatch, pointed)) and any(map(str.isdigit, ratings)):
        doubts.append(
            f"The rating {pointed[0]} was read as a decimal. If its point marks thousands, save"
            " the numbers without it."
        )
    entries = _entries(chain(head, rows), columns, header and len(header[1]), separator, path)
    return "table" if header else _shape_of(columns), _without_total(entries, skip), doubts


def _shape_of(columns: Columns) -> str:
    if columns.rating is not None:
        return "rated"
    return "words" if columns.definition is None else "definitions"


def _entries(
    rows: Iterable[Row], columns: Columns, width: int | None, separator: str, path: Path
) -> Iterator[Entry]:
    word, definition, rating, base = columns
    # A definition that comes last keeps the separators inside it.
    last = width - 1 if width else max(word, definition or 0, rating or 0)
    runs_on = definition == last
    decimal_marks: set[str] = set()
    for number, cells in rows:
        if width and not runs_on and any(map(str.strip, cells[width:])):
            detail = (
                f"there are more cells than the header has. Quote any that holds {separator!r}."
            )
            raise bad_file(path, detail, number)
        written = cell(cells, rating)
        value = read_number(written)
        if rating == 0 and not width:  # It might be an id, so it is not held to be a number.
            written = ""
        if written and value is None:
            detail = f"the rating {quote(written)} is not a plain number, such as 50 or 1.5."
            raise bad_file(path, detail, number)
        decimal_marks.update(mark for mark in ".," if mark in written)
        if len(decimal_marks) > 1:
            detail = "the ratings have both points and commas, so one may mark thousands."
            raise bad_file(path, detail, number)
        meaning = cell(cells, definition)
        if runs_on:
            meaning = separator.join(cells[definition:]).strip().rstrip(separator)
        yield number, cell(cells, word), meaning, value, cell(cells, base)


def _without_total(entries: Iterator[Entry], skip: Skip) -> Iterator[Entry]:
    """A spreadsheet may end with the sum of its ratings, under a label that is also a word."""
    last, count, total = None, 0, 0.0
    for entry in entries:
        if last:
            yield last
            count, total = count + 1, total + (last[3] or 0)
        last = entry
    if last and count > 1 and last[1].lower() in _TOTALS and last[3] and isclose(last[3], total):
        skip("total", last[0], last[1])
    elif last:
        yield last
