"""Word lists in columns: a spreadsheet's CSV, `WORD;50`, or a word and its definition by a tab."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import isclose
from pathlib import Path
from typing import cast

from tilerack.errors import quote
from tilerack.files.tables import plain_columns, read_number, read_rows
from tilerack.files.text import bad_file
from tilerack.lexicon.reading.columns import (
    Columns,
    cell,
    find_columns,
    find_header,
    might_be_header,
)
from tilerack.lexicon.reading.entries import BATCH_LINES, Batch, Entry, Skip

_TOTALS = ("total", "totals", "sum")
_SAMPLE_ROWS = 2000
_IN_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_read_rating = lru_cache(1024)(read_number)  # Most lists have few.


def read_table(
    lines: list[str], separator: str, path: Path, skip: Skip, has_phrases: bool
) -> tuple[str, Iterator[Entry | Batch], list[str]]:
    """The name of the table's shape, its entries, and any doubts."""
    head = list(islice(read_rows(lines, separator, path), _SAMPLE_ROWS))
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
    body = _Body(columns, header and len(header[1]), separator, path)
    entries = body.entries(lines, head[0][0] - 1 if head else len(lines))
    return "table" if header else _shape_of(columns), _without_total(entries, skip), doubts


def _shape_of(columns: Columns) -> str:
    if columns.rating is not None:
        return "rated"
    return "words" if columns.definition is None else "definitions"


class _Body:
    """The rows below any header."""

    def __init__(self, columns: Columns, width: int | None, separator: str, path: Path) -> None:
        self._columns, self._width, self._separator, self._path = columns, width, separator, path
        word, definition, rating, *_ = columns
        self._last = width - 1 if width else max(word, definition or 0, rating or 0)
        self._decimal_marks: set[str] = set()

    def entries(self, lines: list[str], at: int) -> Iterator[Entry | Batch]:
        while at < len(lines):
            end = at + BATCH_LINES
            if batch := self._batch(at + 1, lines[at:end]):
                yield batch
                at = end
                continue
            rows, at = read_rows(lines, self._separator, self._path, start=at), len(lines)
            for number, cells in rows:
                if number > end:  # A quoted cell may have run past the end.
                    at = number - 1
                    break
                yield self._entry(number, cells)

    def _batch(self, number: int, lines: list[str]) -> Batch | None:
        """None if any line needs a closer look."""
        found = dict(enumerate(plain_columns(lines, self._separator, self._last + 1)))
        words, definitions, written, bases, clues = (
            [] if col is None else found.get(col, []) for col in self._columns
        )
        ratings, digits = [*map(_read_rating, written)], "".join(written)
        marks = self._decimal_marks.union(mark for mark in ".," if mark in digits)
        is_full = words and all(words) and None not in ratings
        if not is_full or len(marks) > 1 or words[-1].lower() in _TOTALS:
            return None
        self._decimal_marks = marks
        return Batch(number, words, definitions, cast(list[float], ratings), bases, clues)

    def _entry(self, number: int, cells: list[str]) -> Entry:
        word, definition, rating, base, clue = self._columns
        width, separator, path = self._width, self._separator, self._path
        runs_on = self._last in (definition, clue)  # Text that comes last keeps its separators.
        if width and not runs_on and any(map(str.strip, cells[width:])):
            detail = (
                f"there are more cells than the header has. Quote any that holds {separator!r}."
            )
            raise bad_file(path, detail, number)
        written = cell(cells, rating)
        value = _read_rating(written)
        if rating == 0 and not width:  # It might be an id, so it is not held to be a number.
            written = ""
        if written and value is None:
            detail = f"the rating {quote(written)} is not a plain number, such as 50 or 1.5."
            raise bad_file(path, detail, number)
        self._decimal_marks.update(mark for mark in ".," if mark in written)
        if len(self._decimal_marks) > 1:
            detail = "the ratings have both points and commas, so one may mark thousands."
            raise bad_file(path, detail, number)
        if runs_on:
            rest = separator.join(cells[self._last :]).strip().rstrip(separator)
            cells = [*cells[: self._last], rest]
        meaning, hint = cell(cells, definition), cell(cells, clue)
        return number, cell(cells, word), meaning, value, cell(cells, base), hint


def _without_total(entries: Iterator[Entry | Batch], skip: Skip) -> Iterator[Entry | Batch]:
    """A spreadsheet may end with the sum of its ratings, under a label that is also a word."""
    last: Entry | None = None
    count, total = 0, 0.0
    for entry in entries:
        if last:
            yield last
            count, total = count + 1, total + (last[3] or 0)
        if isinstance(entry, Batch):  # None ends with such a label.
            yield entry
            last, count, total = None, count + len(entry.words), sum(entry.ratings, total)
        else:
            last = entry
    if last and count > 1 and last[1].lower() in _TOTALS and last[3] and isclose(last[3], total):
        skip("total", last[0], last[1])
    elif last:
        yield last
