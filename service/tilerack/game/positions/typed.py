"""Boards as people type and paste them: spaced out, cut short, or drawn with coordinates."""

import re
from collections.abc import Sequence

from tilerack.errors import Warnings, warning
from tilerack.game.rules.tiles import EMPTY_MARKS, split_row

# What drawings put on empty squares, to show the premiums.
_SIGNS = frozenset("'\"^=~*#+")
_LABEL = re.compile(r"[\s|]*([0-9]{1,2})(?![0-9])")
_CELLS = re.compile(r"\[[^][]*]|.", re.S)


def as_rows(
    written: str | Sequence[str], size: tuple[int, int], field: str, warnings: Warnings
) -> Sequence[str | list[str]]:
    """Rows of the board's width, wherever that is plainly what was meant. Others are left be."""
    height, width = size
    lines = _lines(written, height) if isinstance(written, str) else written
    lines = [line.rstrip("\r\n") for line in lines]
    if drawn := _numbered_rows(lines, height):
        return [_drawn_cells(line, width) for line in drawn]
    if isinstance(written, str):
        lines = _without_padding(lines, height)
    if len(lines) != height:
        return lines
    if _is_spaced_out(lines, width):
        rows: list[str | list[str]] = [_spaced_cells(line, width) for line in lines]
    else:
        rows = [*lines]
    cells = [row if isinstance(row, list) else [*split_row(row, field)] for row in rows]
    # A short row that ends in an empty square after a tile has lost a square, who knows where.
    is_cut = [len(row) < width and not (_has_tiles(row) and _is_empty(row[-1])) for row in cells]
    if any(len(row) == width and _has_tiles(row) and _is_empty(row[-1]) for row in cells):
        for at in (at for at, row in enumerate(cells) if is_cut[at] and _has_tiles(row)):
            detail = (
                f"Row {at} of the {field} has only {len(cells[at])} squares, where others are"
                " written out in full. Its tiles were counted from the left."
            )
            warnings.append(warning("short_row", detail))
    return [
        each + ["."] * (width - len(each)) if cut else row
        for row, each, cut in zip(rows, cells, is_cut, strict=True)
    ]


def _lines(text: str, height: int) -> list[str]:
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return lines[:-1] if len(lines) > height and not lines[-1] else lines


def _without_padding(lines: list[str], height: int) -> list[str]:
    """An empty line may be an empty row, so it is padding only when there are too many.

    Then they all go from both ends, since nothing says which of them were rows.
    """
    if len(lines) > height:
        written = [at for at, line in enumerate(lines) if line]
        lines = lines[written[0] : written[-1] + 1] if written else []
    last, first = len(lines), 0
    while last - first > height and not lines[last - 1].strip():
        last -= 1
    while last - first > height and not lines[first].strip():
        first += 1
    lines = lines[first:last]
    return rows if len(rows := [line for line in lines if line]) == height else lines


def _numbered_rows(lines: Sequence[str], height: int) -> list[str]:
    """What follows the numbers, if the rows have them. Headings, rules and a key are left out."""
    labelled = [(int(m[1]), line[m.end() :]) for line in lines if (m := _LABEL.match(line))]
    for first in 1, 0:
        numbers = [number for number, _ in labelled]
        for start in range(len(labelled) - height + 1):
            if numbers[start : start + height] == [*range(first, first + height)]:
                rows = labelled[start : start + height]
                return [text.rstrip().removesuffix(str(number)) for number, text in rows]
    return []


def _drawn_cells(text: str, width: int) -> list[str]:
    text = text.replace("<", " ").replace(">", " ")
    if len(parts := text.split("|")[1:-1]) != width:
        inside = parts[0] if len(parts) == 1 else text.strip(" \t:|")
        parts = _spaced_cells(inside, width) if len(inside) > width else _CELLS.findall(inside)
    return ["." if part.strip() in _SIGNS else part.strip() for part in parts]


def _is_spaced_out(lines: Sequence[str], width: int) -> bool:
    """No row has two squares side by side, and some row is too long or has `. .` in it."""
    is_spaced = all(
        len(words) == width or all(len(_CELLS.findall(word)) == 1 for word in words)
        for words in map(str.split, lines)
    )
    is_ordinary = all(len(line) == width for line in lines)
    has_sign = any(
        len(line) >= 2 * width - 1 or len(line.strip()) > width or ". ." in line for line in lines
    )
    return is_spaced and has_sign and not is_ordinary


def _spaced_cells(line: str, width: int) -> list[str]:
    """Where a space is an empty square too, every other character is a square."""
    words = line.split()
    is_every_other = len(line) in (2 * width - 1, 2 * width) and not line[1::2].strip()
    return list(line[::2]) if is_every_other and len(words) < width else words


def _is_empty(cell: str) -> bool:
    return cell in EMPTY_MARKS


def _has_tiles(row: list[str]) -> bool:
    return not all(map(_is_empty, row))
