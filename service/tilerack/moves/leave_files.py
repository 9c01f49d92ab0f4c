"""Leave values in CSV: `?AB,1.5` on each line.

Under the header `part,value` they are parts, as training writes them. Otherwise each is the whole
worth of a leave, which is the form that other engines exchange.
"""

import csv
import gzip
import io
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

import orjson

from tilerack.errors import TilerackError, quote
from tilerack.files.tables import Row, find_separator, first_line, is_number, read_number, read_rows
from tilerack.files.text import bad_file, decode
from tilerack.formats.racks import read_tiles
from tilerack.game.constants import MAX_RACK
from tilerack.game.tiles import TileSet
from tilerack.lexicon import cache
from tilerack.moves.leaves import build_table

_PARTS_HEADER = ["part", "value"]
_HEADINGS = ("leave", "leaves", "rack", "part")
_LARGEST_VALUE = 1_000_000


def key_of_values(data: bytes, tile_set: TileSet) -> str:
    return cache.cache_key(data, orjson.dumps(tile_set.alphabet.letters))


def compile_values(data: bytes, path: Path, tile_set: TileSet) -> cache.Built:
    """The `table`, in this tile set's numbers, and whether it `has_parts`."""
    has_parts, values = _read(decode(data, path)[0], path, tile_set)
    return {"table": build_table(values), "has_parts": bytes([has_parts])}


def write_parts(path: Path, parts: Mapping[bytes, float], tile_set: TileSet, note: str) -> None:
    text = io.StringIO()
    text.write(f"# {note}\n")
    ordered = sorted(parts, key=lambda tiles: (len(tiles), tiles))
    rows = ([tile_set.write(tiles), f"{parts[tiles]:g}"] for tiles in ordered)
    csv.writer(text, lineterminator="\n").writerows([_PARTS_HEADER, *rows])
    write_whole(path, gzip.compress(text.getvalue().encode(), mtime=0))


def write_whole(path: Path, data: bytes) -> None:
    """So that a server never reads half a file."""
    unfinished = path.with_name(f".{path.name}.part")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    except OSError as error:
        raise bad_file(path, f"cannot be written ({error.strerror}).") from None


def _read(text: str, path: Path, tile_set: TileSet) -> tuple[bool, dict[bytes, float]]:
    rows = _rows(text.split("\n"), path)
    first = next(rows, (0, [""]))
    labels = [cell.strip().lower() for cell in first[1]]
    named = _named_columns(labels, path, first[0])
    leave_col, value_col = named or (0, 1)
    has_parts, width = (
        bool(named) and labels[leave_col] == "part",
        max(len(labels) * bool(named), 2),
    )
    values: dict[bytes, float] = {}
    for line, row in rows if named or not first[0] else chain([first], rows):
        cells = [cell.strip() for cell in row] + [""] * width
        leave, value = cells[leave_col], read_number(cells[value_col])
        if value is None or abs(value) > _LARGEST_VALUE or any(cells[width:]):
            detail = f"{quote(','.join(row))} is not a leave and a value, such as ?AB,1.5"
            raise bad_file(path, detail, line)
        try:
            tiles = bytes(sorted(read_tiles(leave, tile_set, "leave")))
        except TilerackError as error:
            raise bad_file(path, error.detail, line) from None
        if len(tiles) > MAX_RACK or (value and not tiles):
            raise bad_file(path, f"a leave with a value has 1 to {MAX_RACK} tiles.", line)
        if values.setdefault(tiles, value) != value:
            raise bad_file(path, f"{quote(leave)} already has another value.", line)
    if not (values or has_parts):
        raise bad_file(path, "there are no leave values in it.")
    return has_parts or all(len(tiles) <= 1 for tiles in values), values


def _named_columns(labels: list[str], path: Path, line: int) -> tuple[int, int] | None:
    """Those of the leave and its value, if this row is a header."""
    leave = next((col for col, label in enumerate(labels) if label in _HEADINGS), None)
    if leave is None or any(map(is_number, labels)):
        return None
    others = [col for col, label in enumerate(labels) if label and col != leave]
    values = [col for col in others if labels[col] in ("value", "equity")] or others
    if len(values) > 1:
        raise bad_file(path, "it is unclear which column has the values. Head it 'value'.", line)
    return leave, values[0] if values else leave + 1


def _rows(lines: list[str], path: Path) -> Iterator[Row]:
    first = first_line(lines).strip()
    separator = find_separator(lines, lambda mark: mark in first)
    leave, *rest = first.split() or [""]
    # In `Q -7,5` the comma is the number's own.
    is_decimal = separator == "," and "," not in leave and len(rest) == 1 and is_number(rest[0])
    if not separator or (is_decimal and not rest[0].startswith(",")):
        separator, lines = "\t", ["\t".join(line.rsplit(None, 1)) for line in lines]
    return read_rows(lines, separator, path)
