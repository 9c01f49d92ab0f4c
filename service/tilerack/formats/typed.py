"""Boards as people type and paste them: spaced out, cut short, or drawn with coordinates."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from tilerack.errors import TilerackError, Warnings, plural, warning
from tilerack.formats.cells import split_cells, within_labels
from tilerack.formats.labels import labelled_rows, without_headings
from tilerack.formats.marks import is_sign, plain, without_signs
from tilerack.formats.pasted import (
    framed_rows,
    from_one_line,
    in_rows,
    without_fences,
    without_surroundings,
)
from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_SIDE
from tilerack.game.tiles import EMPTY_MARKS, split_row

WrittenRow: TypeAlias = str | Sequence[str | None]
WrittenBoard: TypeAlias = str | Sequence[WrittenRow]

_MOST_LINES = 4 * MAX_SIDE  # Room for a rule between the rows, and for text round them.
_MOST_CELLS = 4 * MAX_SIDE**2
_MOST_CHARACTERS = 16_000  # As many as one string may have.
_AFTER_LABEL = re.compile(r"\s*[):|]|\.(?!\S)")
_CELLS = re.compile(r"\[[^][]*]|.", re.S)


def as_rows(
    written: WrittenBoard, size: tuple[int, int], alphabet: Alphabet, field: str, warnings: Warnings
) -> Sequence[WrittenRow]:
    """Rows of the board's width, wherever that is plainly what was meant. Others are left be."""
    height, width = size
    texts = [written] if isinstance(written, str) else [r for r in written if isinstance(r, str)]
    if not isinstance(written, str) and len(texts) < len(written):
        if texts or sum(len(row) + 1 for row in written) > _MOST_CELLS:
            return written
        clean = {cell: plain(cell or "", alphabet).strip() for cell in set().union(*written)}
        table = within_labels([[clean[cell] for cell in row] for row in written], size, field)
        return without_signs(table, alphabet, is_drawing=False)
    if len(texts) == height * width != height and max(map(len, texts)) < width:
        return in_rows(texts, width)
    is_text = len(texts) == 1
    lines = _lines(texts[0], height) if is_text else [text.rstrip("\r\n") for text in texts]
    if len(lines) > _MOST_LINES or sum(map(len, lines)) > _MOST_CHARACTERS:
        return lines
    lines = [plain(line, alphabet) for line in without_fences(lines)]
    if len(lines) != height > 1 and len(only := [line for line in lines if line]) == 1:
        if not (found := from_one_line(only[0], size, field)):
            return only
        lines = found
    if table := split_cells(lines, size):
        table = without_signs(within_labels(table, size, field), alphabet, is_drawing=False)
        return _filled(table, table, width, field, warnings)
    if texts := labelled_rows(lines, size, field) or framed_rows(lines, height):
        texts = _without_punctuation(texts, width)
        drawn = [_drawn_cells(text, width) for text in texts]
        drawn = without_signs(drawn, alphabet, is_drawing=True)
        if any("|" in text for text in texts) or not _stop_early(drawn, width):
            return drawn
        lines = _without_gutter(texts, width, alphabet, field)
    else:
        lines = without_surroundings(without_headings(lines, width), size)
        lines = _without_padding(lines, height) if is_text else lines
        _check_empty_lines(lines, size, field)
    if len(lines) != height:
        return lines
    rows: Sequence[str | list[str]] = _spaced_rows(lines, width, field) or _trimmed(lines, width)
    cells = [row if isinstance(row, list) else [*split_row(row, field)] for row in rows]
    if all(len(row) == width for row in cells):
        return without_signs(cells, alphabet, is_drawing=False)
    return _filled(rows, cells, width, field, warnings)


def _filled(
    rows: Sequence[WrittenRow], cells: list[list[str]], width: int, field: str, warnings: Warnings
) -> list[WrittenRow]:
    """With empty squares after the rows that stop at their last tile."""
    is_cut = [_is_cut(row, width) for row in cells]
    if any(len(row) == width and _is_empty(row[-1]) for row in cells):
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
    lines = re.split(r"\r\n|[\r\n]|\\n", text)  # A shell leaves \n as it was typed.
    return lines[:-1] if len(lines) > height and not lines[-1] else lines


def _without_padding(lines: list[str], height: int) -> list[str]:
    """An empty line may be an empty row, so it is padding only when there are too many.

    Then they all go from both ends, since nothing says which of them were rows.
    """
    if len(lines) > height or (len(lines) < height and not any(lines)):
        written = [at for at, line in enumerate(lines) if line]
        lines = lines[written[0] : written[-1] + 1] if written else []
    last, first = len(lines), 0
    while last - first > height and not lines[last - 1].strip():
        last -= 1
    while last - first > height and not lines[first].strip():
        first += 1
    lines = lines[first:last]
    return rows if len(rows := [line for line in lines if line]) == height else lines


def _check_empty_lines(lines: Sequence[str], size: tuple[int, int], field: str) -> None:
    """Among rows that are written out, an empty line would hide that one of them is missing."""
    height, width = size
    rows = [line for line in lines if line.strip() or len(line) >= width]
    if not len(rows) < len(lines) <= height:
        return
    has_empty_row = any(not _has_tiles([*"".join(row.split())]) for row in rows)
    is_lone = len(rows) == len(lines) - 1 > 1 and all(len(row) >= width for row in rows)
    if has_empty_row or is_lone:
        detail = (
            f"The {field} has {plural(len(rows), 'row')},"
            f" but the ruleset's board is {height} by {width}."
            " An empty line is not a row, where the others are written out."
        )
        raise TilerackError("wrong_size", detail, field)


def _without_punctuation(texts: list[str], width: int) -> list[str]:
    """Of labels such as `1.` and `1)`. The dot may be a square, and the bar part of a frame."""
    found = [_AFTER_LABEL.match(text) for text in texts]
    rests = [text[match.end() :] for text, match in zip(texts, found, strict=True) if match]
    is_whole = all(len(_drawn_cells(text, width)) == width == len(text.split()) for text in texts)
    is_frame = any("|" in rest for rest in rests) and texts[0].lstrip().startswith("|")
    return texts if len(rests) < len(texts) or is_whole or is_frame else rests


def _stop_early(rows: list[list[str]], width: int) -> bool:
    others = [row for row in rows if len(row) != width]
    return bool(others) and all(len(row) < width for row in others)


def _without_gutter(texts: list[str], width: int, alphabet: Alphabet, field: str) -> list[str]:
    """Only the rows that start with an empty square's mark show how far the labels stand off."""
    texts = ["".join("." if is_sign(each, alphabet) else each for each in text) for text in texts]
    marked = [text for text in texts if text.strip() and _is_empty(text.lstrip()[0])]
    gutter = max(map(_indent, marked), default=1)
    least = min(map(_indent, marked), default=1)
    if gutter > least + 1:  # Spaces are empty squares too, and a row in full shows where they lie.
        rows = [text[least:] for text in texts]
        if (
            2 * width - 1 in map(len, rows)
            and not any(text[:least].strip() for text in texts)
            and all(map(_is_every_other, rows))
        ):
            return [row[::2].replace(" ", ".").ljust(width, ".") for row in rows]
        gutter = least
    for at, text in enumerate(texts):
        if text.strip() and _indent(text) > gutter:
            raise _unclear_start(at, field)
    return [text.strip() for text in texts]


def _drawn_cells(text: str, width: int) -> list[str]:
    text = text.replace("<", " ").replace(">", " ")
    if len(parts := text.split("|")[1:-1]) != width:
        inside = parts[0] if len(parts) == 1 else text.strip(" \t:|")
        parts = _spaced_cells(inside, width) if len(inside) > width else _CELLS.findall(inside)
    return [part.strip() for part in parts]


def _spaced_rows(lines: Sequence[str], width: int, field: str) -> list[list[str]]:
    """No rows, unless none has two squares side by side, and something shows that this is meant."""
    split = [line.split() for line in lines]
    is_spaced = all(
        len(words) == width or all(len(_CELLS.findall(word)) == 1 for word in words)
        for words in split
    )
    if not is_spaced or all(len(line) == width for line in lines):
        return []
    if any(len(words) > 1 and (len(words) == width or _has_marks(words)) for words in split):
        margin = min(_indent(line) for line in lines if line.strip())
        return [_words(line[margin:], width, at, field) for at, line in enumerate(lines)]
    is_whole = all(len(line) in (2 * width - 1, 2 * width) for line in lines if line.strip())
    is_wide = is_whole or any(len(line.rstrip()) > width for line in lines)
    if is_wide and all(map(_is_every_other, lines)):
        return [list(line[: 2 * width : 2] + line[2 * width :].strip()) for line in lines]
    return []


def _words(line: str, width: int, at: int, field: str) -> list[str]:
    """The squares of a spaced row. One with no marks may have spaces for its empty squares."""
    words = line.split()
    gaps = [len(gap) for gap in re.findall(" +", line.strip())] or [0]
    is_even = max(gaps) - min(gaps) < 2
    if len(words) == width or not words or (_has_marks(words) and is_even):
        return words
    if _is_every_other(line) and not _has_marks(words):
        return list(line[::2] if len(line) >= 2 * width - 1 else line.rstrip()[::2])
    if _indent(line) or "   " in line.strip():
        raise _unclear_start(at, field)
    return words


def _trimmed(lines: Sequence[str], width: int) -> Sequence[str]:
    """Where rows stop at their last tile, spaces past the edge are spare, unless they may show
    that the board is spaced out."""
    is_cut = any(line.strip() and len(line) < width for line in lines)
    if not is_cut or all(map(_is_every_other, lines)):
        return lines
    return [line.rstrip() if len(line) > width else line for line in lines]


def _spaced_cells(line: str, width: int) -> list[str]:
    """Where a space is an empty square too, every other character is a square."""
    words = line.split()
    is_every_other = len(line) in (2 * width - 1, 2 * width) and _is_every_other(line)
    return list(line[::2]) if is_every_other and len(words) < width else words


def _unclear_start(at: int, field: str) -> TilerackError:
    detail = (
        f"The spaces in row {at} of the {field} do not show which squares its tiles are on."
        " Write '.' for each empty square."
    )
    return TilerackError("wrong_size", detail, field)


def _is_every_other(line: str) -> bool:
    return not line[1::2].strip()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_cut(row: list[str], width: int) -> bool:
    """A short row that ends in an empty square after a tile has lost a square, who knows where."""
    return len(row) < width and not (_has_tiles(row) and _is_empty(row[-1]))


def _has_marks(words: list[str]) -> bool:
    return any(map(_is_empty, words))


def _is_empty(cell: str) -> bool:
    return cell in EMPTY_MARKS


def _has_tiles(row: list[str]) -> bool:
    return not all(map(_is_empty, row))
