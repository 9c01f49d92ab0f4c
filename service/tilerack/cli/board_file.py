"""Reads a file with a board or a grid into the fields of a request, which the query reads."""

import re
from pathlib import Path

from tilerack.files.tables import find_separator, read_rows
from tilerack.files.text import decode, read_input
from tilerack.lexicon.reading.json_lists import read_json

_JSON_START = re.compile(r'\{|\[[\s[]*("|null)')  # A row may start with a bracket, but not so.
_ROWS_IN_FULL = re.compile(r"[^0-9]*[._-][^0-9]*")  # A CGP counts its empty squares.
_ASIDES = ("#", "//", "sep=", "```")
# Those that cannot be read are here too, so that they are refused by name.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|\0...(ftyp|JXL |jP  )|GIF8[79]a|II\*\0|MM\0\*"
    rb"|BM....\0{4}|\xff\x0a|8BPS|\s*+(<\?xml.{0,400}?)?<svg",
    re.S,
)


def read_board_file(path: Path) -> dict[str, object]:
    if _PICTURE.match(data := read_input(path)):
        return {"image": data}
    text, _ = decode(data, path)
    lines = _without_asides(text.split("\n"))
    content = "\n".join(lines).strip()
    if _JSON_START.match(content):
        document = read_json(content, path)
        if not isinstance(document, dict):
            return {"board": document}
        return position if isinstance(position := document.get("position"), dict) else document
    if "/" in content and "\n" not in content and not _ROWS_IN_FULL.fullmatch(content):
        return {"cgp": content}
    if "\n" in content and (cells := _cells(text.split("\n"), lines, path)):
        return {"board": cells}
    # Where empty squares are written out, white space round a row can only be padding.
    is_padded = any(mark in content for mark in "._-") and all(
        " " not in line.strip() for line in lines
    )
    return {"board": "\n".join(map(str.strip, lines) if is_padded else lines)}


def read_json_file(path: Path) -> object:
    return read_json(decode(read_input(path), path)[0], path)


def _cells(lines: list[str], without_asides: list[str], path: Path) -> list[list[str]]:
    """A spreadsheet's rows, or none if these lines are not a table."""
    rows = [line for line in without_asides if line.strip(" ")]
    separator = find_separator(rows, lambda mark: all(row.count(mark) > 1 for row in rows), ",;\t")
    if not separator:
        return []
    kept = set(rows)
    in_place = [line if line in kept else "" for line in lines]  # An error gives the right line.
    table = read_rows(in_place, separator, path, keep_empty=True)
    cells = [row for _, row in table if len(row) > 1]
    if not any(cell.strip() in (".", "-", "_") for row in cells for cell in row):
        return cells
    # Where empty squares are written out, a row or a last column with nothing in it is spare.
    used = [[at for at, cell in enumerate(row, 1) if cell.strip()] for row in cells]
    width = max(places[-1] for places in used if places)
    return [row[:width] for row, places in zip(cells, used, strict=True) if places]


def _without_asides(lines: list[str]) -> list[str]:
    """A row copied from a layout may start with # too, and is as wide as the others."""
    widths = {len(line) for line in lines if not line.startswith(_ASIDES)}
    return [
        line
        for line in lines
        if not line.startswith(_ASIDES) or (len(line) in widths and ".." in line)
    ]
