"""Reads a crossword's file into the fields of a request."""

import csv
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tilerack.cli.commands import warn
from tilerack.errors import TilerackError, plural
from tilerack.files.text import bad_file, decode, read_input
from tilerack.lexicon.reading.json_lists import read_json
from tilerack.puzzles.crossword.ipuz import read_ipuz
from tilerack.puzzles.crossword.rows import SEPARATORS, is_table, other_format, without_spares
from tilerack.puzzles.crossword.saved import Saved

_FORMATS = "A crossword is read from plain rows, CSV, JSON, ipuz or .puz."
_PUZ = b"ACROSS&DOWN\0"
_JSON_START = re.compile(r'\{|\[[\s[]*("|null)')  # A row may start with a bracket, but not so.
_JSONP = re.compile(r"ipuz\s*\((.*)\)[\s;]*", re.S)
_PRINTED_CLUES = re.compile(r"\n\s*\n(?:Across|Down)\s*\n[0-9]+ ")  # As `tilerack fill` has them.
_ASIDE = re.compile(r'\s*(#+ +\S*[^\W\d_]{2}|"?sep=|//|```)')


def read_grid_file(path: Path) -> tuple[dict[str, Any], dict[str, object]]:
    """The request's fields, and those of an ipuz file that a request has no place for."""
    found = _read(path)
    return (_fields_of(found, path), found.others) if isinstance(found, Saved) else (found, {})


def _read(path: Path) -> Saved | dict[str, Any]:
    data = read_input(path)
    if _PUZ in data:
        from tilerack.puzzles.crossword.puz import read_puz  # It would slow every command's start.

        return _saved(read_puz, data, path)
    if data.startswith(b"PK") and path.suffix.lower() == ".jpz":
        raise bad_file(path, f"this is a .jpz file, which is not read. {_FORMATS}")
    text, _ = decode(data, path)
    if clues := _PRINTED_CLUES.search(text):
        warn(f"{path}: only its grid is read. To keep a fill's clues, save it with --ipuz.")
        text = text[: clues.start()]
    lines = text.split("\n")
    widths = {len(line) for line in lines if not _ASIDE.match(line)}
    kept = [line for line in lines if not _ASIDE.match(line) or _is_row(line, widths)]
    content = "\n".join(kept).strip()
    content = wrapped[1].strip() if (wrapped := _JSONP.fullmatch(content)) else content
    document = read_json(content, path) if _JSON_START.match(content) else None
    if isinstance(document, list):
        return {"grid": document}
    if document is None:
        if name := other_format(text):
            raise bad_file(path, f"this is {name}, which is not read. {_FORMATS}")
        return {"grid": _table(kept, path) or "\n".join(kept)}
    if document.keys() & {"puzzle", "kind", "dimensions"}:
        return _saved(read_ipuz, document, path)
    if isinstance(document.get("size"), dict):
        raise bad_file(path, f"this is Phil's .xw or the like, which is not read. {_FORMATS}")
    return {"grid": document.get("grid")} if "filled" in document else document


def _saved(read: Callable[[Any], Saved], content: object, path: Path) -> Saved:
    try:
        return read(content)
    except TilerackError as error:
        raise bad_file(path, error.detail) from None


def _fields_of(saved: Saved, path: Path) -> dict[str, Any]:
    clues = saved.clues_by_word()
    if saved.unplaced:
        cause = "Clues with no numbers must be as many as the runs in their direction."
        warn(f"{path}: {plural(saved.unplaced, 'clue')} will be left out. {cause}")
    if lost := sum(bool(clue.strip()) for clue in saved.clues.values()) - len(clues):
        warn(f"{path}: {plural(lost, 'clue')} with no whole word in the grid will be left out.")
    if saved.has_styles:
        warn(f"{path}: its circles or shading will be left out.")
    about = {field: value for field, value in saved.about.items() if value}
    return {"grid": saved.cells, "clues": clues, **about}


def _is_row(line: str, widths: set[int]) -> bool:
    """Of a grid whose empty cells are spaces."""
    return line.startswith("#") and len(line) in widths and line.isupper()


def _table(lines: list[str], path: Path) -> list[list[str]]:
    """A spreadsheet's rows, or none if these lines are not a table."""
    rows = [line.strip(" ") for line in lines if line.strip(" ")]
    if not (separator := next((mark for mark in SEPARATORS if is_table(rows, mark)), None)):
        return []
    try:
        return without_spares(list(csv.reader(rows, delimiter=separator, skipinitialspace=True)))
    except csv.Error as error:
        raise bad_file(path, f"this is not CSV: {error}.") from None
