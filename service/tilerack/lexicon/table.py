"""Word lists in columns: a spreadsheet's CSV, `WORD;50`, or a word and its definition by a tab."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from math import isclose
from pathlib import Path
from typing import NamedTuple, TypeAlias

from tilerack.errors import quote
from tilerack.lexicon.text import bad_file

Entry: TypeAlias = tuple[int, str, str | None, float | None]  # Line, word, definition, rating.
Skip: TypeAlias = Callable[[str, int, str], None]  # The reason, the line's number, and its text.
Row: TypeAlias = tuple[int, list[str]]

_HEADINGS = {
    "word": "word words entry term answer headword lemma mot wort palabra parola woord ord",
    "definition": "definition definitions meaning description gloss clue hint note notes",
    "rating": "rating score points rank frequency freq count weight",
}
_ROLES = {heading: role for role, names in _HEADINGS.items() for heading in names.split()}
_NUMBER = re.compile(r"[-+−]?([0-9]{1,15}([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}")
_TOTALS = ("total", "totals", "sum")
_SAMPLE_ROWS = 2000
_HEADER_WITHIN = 6


class Columns(NamedTuple):
    word: int
    definition: int | None
    rating: int | None
    has_header: bool


def read_number(text: str) -> float | None:
    text = text.strip()
    if not _NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text):  # 1,234 could be either.
        return None
    return float(text.replace(",", ".").replace("−", "-"))


def is_header(cells: Sequence[str]) -> bool:
    """`word,meaning` is a header. `word,a unit of speech` and `score;50` are entries."""
    labels = [cell.strip() for cell in cells if cell.strip()]
    roles = [_role(label) for label in labels]
    are_labels = all(len(label.split()) <= 3 and read_number(label) is None for label in labels)
    return are_labels and ("word" in roles or any(roles[1:]))


def read_table(
    lines: list[str], separator: str, path: Path, skip: Skip
) -> tuple[str, Iterator[Entry]]:
    """The name of the table's shape, and its entries."""
    rows = read_rows(lines, separator, path)
    head = list(islice(rows, _SAMPLE_ROWS))
    if not head:
        raise bad_file(path, "there are no words in it.")
    header_at = _find_header(head)
    header = None if header_at is None else head[header_at][1]
    if header_at is not None:
        for at, (number, cells) in enumerate(head[: header_at + 1]):
            skip("header" if at == header_at else "title", number, separator.join(cells))
        del head[: header_at + 1]
    columns = _columns(header, head, path)
    shape = "table" if header else "rated" if columns.rating is not None else "definitions"
    return shape, _without_total(_entries(chain(head, rows), columns, separator, path), skip)


def _role(label: str) -> str | None:
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*", "", label).lower())
    return _ROLES.get(words[-1]) if words and words[0] not in ("a", "an", "the", "to") else None


def read_rows(lines: list[str], separator: str, path: Path) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        number, line = at + 1, lines[at].strip(" ")
        at += 1
        if line.lstrip().startswith("#") or re.fullmatch('"?sep=."?', line):
            continue
        cells = line.split(separator)
        if '"' in line:
            rest = (lines[later].strip(" ") + "\n" for later in range(at - 1, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                cells = next(reader)
                at += reader.line_num - 1
            except csv.Error as error:
                # Between tabs, and in a definition that only starts with one, a quote is just text.
                if separator != "\t" and line.count('"') % 2:
                    raise bad_file(path, f"a quote is never closed ({error}).", number) from None
        if any(cell.strip() for cell in cells):
            yield number, cells


def _find_header(rows: list[Row]) -> int | None:
    """Its place, below any titles, which are rows with fewer cells filled."""
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        above = max(filled[:at], default=0)
        if filled[at] > above and (filled[at] > 1 or max(filled) == 1):
            names_columns = {"word"} < set(filter(None, map(_role, cells)))
            if names_columns and is_header(cells):
                return at
    first = next((at for at, count in enumerate(filled[:_HEADER_WITHIN]) if count > 1), 0)
    cells = rows[first][1]
    return first if is_header(cells) or _heads_numbers(cells, rows[first + 1 :]) else None


def _heads_numbers(cells: list[str], below: list[Row]) -> bool:
    """A header in any language is text above numbers, and written unlike the words below it."""
    is_like_an_entry = any(
        is_in_case(cells[0]) and _share(below, 0, is_in_case) == 1
        for is_in_case in (str.isupper, str.islower)
    )
    return (
        len(below) > 1
        and not is_like_an_entry
        and any(
            cell.strip()[:1].isalpha() and _share(below, col, _is_number) > 0.9
            for col, cell in enumerate(cells)
        )
    )


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text))


def _share(rows: list[Row], col: int, test: Callable[[str], bool]) -> float:
    """Of the filled cells in a column."""
    filled = [text for _, cells in rows if (text := _cell(cells, col))]
    return sum(map(test, filled)) / len(filled) if filled else -1


def _cell(cells: list[str], col: int | None) -> str:
    return cells[col].strip() if col is not None and col < len(cells) else ""


def _columns(header: list[str] | None, rows: list[Row], path: Path) -> Columns:
    named = {_role(label): col for col, label in reversed(list(enumerate(header or [])))}
    width = len(header) if header else max(len(cells) for _, cells in rows)
    shares = [_share(rows, col, _is_number) for col in range(min(width, 64))]
    texts = [col for col, share in enumerate(shares) if 0 <= share < 0.5]
    single = [col for col in texts if _share(rows, col, lambda text: " " not in text) >= 0.5]
    word = named.get("word", [*single, *texts, 0][0])
    if header and named.keys() & {"word", "definition", "rating"}:
        return Columns(word, named.get("definition"), named.get("rating"), has_header=True)

    if len(texts) > 2 and all(_share(rows, col, str.isalpha) > 0.9 for col in texts):
        detail = "there are several words on a line. Put each on a line of its own."
        raise bad_file(path, detail, rows[0][0])
    definition = next((col for col in texts if col != word), None)
    rating = next((col for col, share in enumerate(shares) if share >= 0.5 and col > word), None)
    return Columns(word, definition, rating, has_header=bool(header))


def _entries(rows: Iterable[Row], columns: Columns, separator: str, path: Path) -> Iterator[Entry]:
    word, definition, rating, has_header = columns
    # With no header, a definition that comes last keeps the separators inside it.
    runs_on = not has_header and definition is not None and definition > max(rating or 0, word)
    decimal_marks: set[str] = set()
    for number, cells in rows:
        written = _cell(cells, rating)
        value = read_number(written)
        if written and value is None:
            detail = f"the rating {quote(written)} is not a plain number, such as 50 or 1.5."
            raise bad_file(path, detail, number)
        decimal_marks.update(mark for mark in ".," if mark in written)
        if len(decimal_marks) > 1:
            detail = "the ratings have both points and commas, so one may mark thousands."
            raise bad_file(path, detail, number)
        meaning = _cell(cells, definition)
        if runs_on:
            meaning = separator.join(cells[definition:]).strip().rstrip(separator)
        yield number, _cell(cells, word), meaning, value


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
