"""A crossword in ipuz, the open format that solving apps read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape, unescape
from typing import TYPE_CHECKING, Any

from tilerack.errors import TilerackError, quote
from tilerack.game.alphabet import Alphabet
from tilerack.game.board import Direction
from tilerack.game.ruleset import BLOCKED
from tilerack.puzzles.crossword.grid import BLOCK, Crossword
from tilerack.puzzles.crossword.saved import ABOUT, Saved, numbered_runs

if TYPE_CHECKING:
    from tilerack import types

_CROSSWORD = "http://ipuz.org/crossword#1"
_OF_THE_GRID = "version", "kind", "block", "empty", "charset", "checksum", "showenumerations"
_BREAK = re.compile(r"<br ?/?>", re.I)
_TAG = re.compile(r"</?(b|i|s|u|em|strong|big|small|sup|sub|span|p|div)( [^<>]*)?>", re.I)


def write_ipuz(
    crossword: Crossword, clues: Sequence[str | None], about: Mapping[str, str], alphabet: Alphabet
) -> types.Ipuz:
    """There is a clue or None for each run. A cell in no run is left out of the puzzle."""
    runs, cols = crossword.runs, crossword.cols
    numbers = {run.cells.start: run.number for run in runs}
    puzzle: list[str | int | None] = []
    solution: list[str | None] = []
    for at, cell in enumerate(crossword.cells):
        puzzle.append(BLOCKED if cell == BLOCK else numbers.get(at, 0) if cell else None)
        solution.append(BLOCKED if cell == BLOCK else alphabet.name(cell) or None)
    rows = range(0, len(puzzle), cols)
    document: types.Ipuz = {
        "version": "http://ipuz.org/v2",
        "kind": [_CROSSWORD],
        "dimensions": {"width": cols, "height": crossword.rows},
        "puzzle": [puzzle[at : at + cols] for at in rows],
        "solution": [solution[at : at + cols] for at in rows],
        "clues": {
            direction.value.title(): [
                [run.number, _html(clue or "")]
                for run, clue in zip(runs, clues, strict=True)
                if run.direction is direction
            ]
            for direction in Direction
        },
    }
    for field in ABOUT:
        if field in about:  # Of these, ipuz has only the copyright as plain text.
            document[field] = about[field] if field == "copyright" else _html(about[field])
    return document


def _html(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")


def read_ipuz(document: dict[str, Any]) -> Saved:
    """An omitted cell is a block."""
    kinds = document.get("kind") or [_CROSSWORD]
    kinds = list(map(str, kinds if isinstance(kinds, list) else [kinds]))
    if not any("ipuz.org/crossword" in kind for kind in kinds):
        raise _unread(f"this ipuz puzzle is of the kind {quote(kinds[0])}, and not a crossword.")
    try:
        labels = [[_as_object(cell, "cell") for cell in row] for row in document["puzzle"]]
        solution = document.get("solution") or [[None] * len(row) for row in labels]
        answers = [[_as_object(cell, "value") for cell in row] for row in solution]
        rows = zip(labels, answers, strict=True)
        cells = [[_cell(*pair, document) for pair in zip(*row, strict=True)] for row in rows]
    except (KeyError, TypeError, ValueError):
        detail = "in an ipuz file, puzzle and solution are lists of rows, and have one size."
        raise _unread(detail) from None
    runs, width = numbered_runs(cells), len(cells[0])
    styles = [_style(label, document) for row in labels for label in row]
    for at, style in enumerate(styles):
        if style.get("barred"):
            where = f"row {at // width}, col {at % width}"
            raise _unread(f"this is a barred crossword, with a bar at {where}. Use blocks instead.")
    # A puzzle may number its cells in its own way.
    names = {(str(labels[run.row][run.col].get("cell")), run.direction.value): run for run in runs}
    clues, unplaced = {}, 0
    for direction, listed in _clues(document.get("clues") or {}):
        in_order = [run for run in runs if run.direction.value == direction]
        for place, (number, text) in enumerate(listed):
            if number is not None:
                clues[str(names.get((str(number), direction), f"{number} {direction}"))] = text
            elif len(listed) == len(in_order):
                clues[str(in_order[place])] = text
            else:
                unplaced += bool(text.strip())
    about = {field: _plain(document.get(field)) for field in ABOUT}
    others: dict[str, object] = {
        field: value
        for field, value in document.items()
        if value and isinstance(value, str | int | float) and field not in (*ABOUT, *_OF_THE_GRID)
    }
    return Saved(cells, clues, about, any(styles), others, unplaced)


def _as_object(cell: Any, key: str) -> dict[str, Any]:
    return cell if isinstance(cell, dict) else {key: cell}


def _cell(label: dict[str, Any], answer: dict[str, Any], document: dict[str, Any]) -> str:
    block, empty = document.get("block", BLOCKED), str(document.get("empty", 0))
    mark = label.get("cell", empty)
    if mark in (block, None) or answer.get("value") == block:
        return BLOCKED
    for letter in answer.get("value"), label.get("value"):
        # The solution of a puzzle that is not yet filled may be a copy of its numbers.
        if letter and str(letter).strip() not in (empty, str(mark) * str(mark).isdigit(), "", "?"):
            return str(letter)
    return "."


def _style(label: dict[str, Any], document: dict[str, Any]) -> dict[str, Any]:
    style, named = label.get("style"), document.get("styles")
    style = named.get(style) if isinstance(style, str) and isinstance(named, dict) else style
    return style if isinstance(style, dict) else {}


def _clues(listed: Any) -> Iterator[tuple[str, list[tuple[object, str]]]]:
    """Each direction, with its clues' numbers and texts."""
    if not (isinstance(listed, dict) and all(isinstance(each, list) for each in listed.values())):
        raise _unread("in an ipuz file, clues has a list for each direction.")
    for heading, clues in listed.items():
        direction = heading.partition(":")[0].lower()
        if clues and direction not in ("across", "down"):
            raise _unread(f"this puzzle has clues for {quote(heading)}, not only across and down.")
        yield direction, list(map(_clue, clues))


def _clue(clue: Any) -> tuple[object, str]:
    match clue:
        case [number, text, *_]:
            return number, _plain(text)
        case dict():
            return clue.get("number"), _plain(clue.get("clue"))
        case [text] | text:
            return None, _plain(text)


def _plain(html: object) -> str:
    return unescape(_TAG.sub("", _BREAK.sub("\n", str(html or ""))))


def _unread(detail: str) -> TilerackError:
    return TilerackError("invalid_file", detail)
