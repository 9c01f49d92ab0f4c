"""Finding the rack: a row of equal, smooth squares with letters, below the board or beside it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

import numpy as np
from PIL import Image

from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import TileSet
from tilerack.screenshots.faces import cut_squares
from tilerack.screenshots.grid import Grid
from tilerack.screenshots.surroundings import Box, find_boxes
from tilerack.screenshots.tiles import CLEAR, LEGIBLE, Seen, see_squares, see_values
from tilerack.screenshots.typed_rack import read_typed_rack

_RIM = 0.04  # Of a tile, outside the smooth part of its face.
_SAME_COLOUR = 25
_BUTTONS = 2  # So many may stand in line with the tiles.
_MOST_BLANKS = 3
_MOST_TRIED = 6  # Rows, so that a picture full of squares takes no longer than any other.


def find_rack(
    image: Image.Image, grid: Grid, on_board: Sequence[Seen], rulesets: Sequence[Ruleset]
) -> list[Seen]:
    tile_sets = [ruleset.tiles for ruleset in rulesets]
    size = max(ruleset.rack_size for ruleset in rulesets)
    boxes = [*find_boxes(image, grid)]
    rows = _rows([square for box in boxes for square in _squares_in(box)])
    longest = sorted((row for row in rows if len(row) <= size + _BUTTONS), key=len, reverse=True)
    best: list[Seen] = []
    for row in longest[:_MOST_TRIED]:
        if len(row) <= _worth(best) or _worth(best) > size - 1:
            break
        tiles = _tiles_among(_see_row(image, row, tile_sets), on_board)
        see_values(tiles, tile_sets)
        if _worth(tiles) > _worth(best) and _is_rack(tiles, on_board):
            best = tiles
    return best or read_typed_rack(image, boxes, tile_sets)


def _squares_in(box: Box) -> list[Box]:
    """Two or three tiles that touch may make one patch."""
    count = round(box.width / box.height)
    if count not in (1, 2, 3) or abs(box.width / box.height - count) > 0.25:
        return []
    width = box.width / count
    return [
        Box(box.x + (at - (count - 1) / 2) * width, box.y, width, box.height) for at in range(count)
    ]


def _see_row(image: Image.Image, row: list[Box], tile_sets: Sequence[TileSet]) -> list[Seen]:
    """A wide letter may cut a tile's face in two, so the places in the row's gaps are tried too."""
    gaps = [box for box in _gaps(row) if 0 < box.x < image.width]
    places = sorted(row + gaps)
    squares = np.concatenate([cut_squares(image, _whole_tile(box)) for box in places])
    seen = see_squares(squares, tile_sets)
    return [t for box, t in zip(places, seen, strict=True) if box in row or t.likeness > LEGIBLE]


def _gaps(row: list[Box]) -> Iterator[Box]:
    """The places in step with the row that it leaves free, up to two beyond each end."""
    step = min((right.x - left.x for left, right in pairwise(row)), default=inf)
    if step < 1.5 * row[0].width:
        first, last = row[0], row[-1]
        count = round((last.x - first.x) / step)
        for place in range(-2, count + 3):
            x = first.x + place * (last.x - first.x) / count
            if all(abs(x - box.x) > 0.8 * step for box in row):
                yield first._replace(x=x)


def _rows(boxes: list[Box]) -> Iterator[list[Box]]:
    """Those that are level and of a size, from left to right, with each tile only once."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        if (row := next((row for row in rows if _is_level(box, row[0])), None)) is None:
            rows.append([box])
        elif all(abs(box.x - other.x) > 0.8 * box.width for other in row):
            row.append(box)
    for row in rows:
        _, y, width, height = np.median(row, axis=0).tolist()
        whole = [box for box in row if box.width >= 0.9 * width]  # The others are off centre.
        yield sorted(Box(box.x, y, max(box.width, width), height) for box in whole)


def _is_level(box: Box, other: Box) -> bool:
    return abs(box.y - other.y) < 0.15 * other.height and box.height > 0.8 * other.height


def _whole_tile(box: Box) -> Grid:
    across, down = box.width * (0.5 + _RIM), max(box.width, box.height) * (0.5 + _RIM)
    return Grid(box.x - across, box.y - down, box.x + across, box.y + down, 1, 1)


def _tiles_among(row: list[Seen], on_board: Sequence[Seen]) -> list[Seen]:
    """A blank has the colour of the other tiles, and neither a button nor an empty place has."""
    known = [tile for tile in row if tile.likeness > LEGIBLE] or on_board
    return [
        tile
        for tile in row
        if any(tile.face.has_colour_of(each.face, _SAME_COLOUR) for each in known)
    ]


def _worth(tiles: list[Seen]) -> float:
    """A clear letter counts in full. Any smooth patch might be a blank, so that counts for less."""
    return sum(1 if tile.likeness > CLEAR else 0.6 if tile.is_bare else 0.1 for tile in tiles)


def _is_rack(tiles: list[Seen], on_board: Sequence[Seen]) -> bool:
    """Buttons may have icons like letters, but they have no values."""
    written = [tile for tile in tiles if not tile.is_bare]
    if len(tiles) - len(written) > _MOST_BLANKS:
        return False
    proven = [t for t in written if t.likeness > CLEAR and (t.values or len(written) > _BUTTONS)]
    return 2 * len(proven) > len(written) if written else bool(on_board)
