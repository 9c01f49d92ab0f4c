"""Finds a board's rows in pasted text: among notes, in a frame, or all on one line."""

import re

from tilerack.errors import TilerackError
from tilerack.game.tiles import split_row

_FENCE = re.compile(r"\s*```\w*\s*")
_FRAMED = re.compile(r"\s*\|[^|]+\|\s*")
_EDGE = re.compile(r"\s*\+[-=]+\+\s*")
_PROSE = re.compile(r":|[^\W\d_] ?[0-9]|[A-Z][a-z]{3}|[a-z]{2} [a-z]{2}")
_EMPTY_SQUARES = re.compile(r"[._-] ?[._-]")


def without_fences(lines: list[str]) -> list[str]:
    fences = [at for at, line in enumerate(lines) if _FENCE.fullmatch(line)]
    return lines[fences[0] + 1 : fences[1]] if len(fences) == 2 else lines


def from_one_line(line: str, size: tuple[int, int], field: str) -> list[str]:
    """All the squares in order, with or without something between the squares or the rows."""
    height, width = size
    for text in line, line.strip():
        if len(squares := [*split_row(text, field)]) == height * width:
            return ["".join(row) for row in in_rows(squares, width)]
    for mark in ",", ";", "|", "/", "\t", None:
        for text in line, line.strip().removesuffix(mark or ""):
            if len(parts := text.split(mark)) == height * width:
                return [",".join(row) for row in in_rows(parts, width)]
            if len(parts) == height and all(len(part) >= width for part in parts):
                return parts
    if "/" in line:
        detail = f"The {field} is one line, with slashes. If it is a CGP, give it as cgp."
    elif len(line) > 3 * width:
        detail = (
            f"The {field} is one line of {len(line)} characters, but the ruleset's board has"
            f" {height * width} squares, {height} by {width}."
        )
    else:
        return []
    raise TilerackError("wrong_size", detail, field)


def in_rows(squares: list[str], width: int) -> list[list[str]]:
    return [squares[at : at + width] for at in range(0, len(squares), width)]


def framed_rows(lines: list[str], height: int) -> list[str]:
    rows = [line for line in lines if _FRAMED.fullmatch(line)]
    return rows if len(rows) == height else []


def without_surroundings(lines: list[str], size: tuple[int, int]) -> list[str]:
    """Titles, notes and a margin, round rows that are all written out."""
    height, width = size

    def is_aside(line: str) -> bool:
        is_prose = _PROSE.search(line) and not _EMPTY_SQUARES.search(line)
        is_row = len(line) == width and ":" not in line and " " not in line.strip()
        return bool((is_prose and not is_row) or _EDGE.fullmatch(line))

    rows = [line for line in lines if line.strip() or len(line) >= width]
    while len(rows) > height and is_aside(rows[0]):
        del rows[0]
    while len(rows) > height and is_aside(rows[-1]):
        del rows[-1]
    if len(rows) != height or any(len(row) < width for row in rows):
        return lines
    bare = [row.strip() for row in rows]
    return bare if all(len(row) == width and " " not in row for row in bare) else rows
