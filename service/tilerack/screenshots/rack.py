"""Finding the rack: a row of equal, smooth squares with letters, below the board or beside it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np
from PIL import Image

from tilerack.game.tiles import TileSet
from tilerack.screenshots.blobs import Ints, find_blobs
from tilerack.screenshots.faces import Face, cut_squares, read_faces
from tilerack.screenshots.grid import Grid
from tilerack.screenshots.tiles import LEGIBLE, Seen, see_letters, see_values

_PITCH = 24  # Pixels to which a square of the board is scaled for the search.
_SMALLEST, _LARGEST = 0.8, 4.5  # A tile on the rack, in squares of the board.
_REACH = 14  # Squares from the board.
_EDGES = (8, 18, 40)  # Levels of colour that end a face. One tile is pale, another is glossy.
_RIM = 0.04  # Of a tile, outside the smooth part of its face.
_SAME_COLOUR = 25
_MOST_TRIED = 60  # Squares, so that a picture full of them takes no longer than any other.


class _Box(NamedTuple):
    x: float  # Of its middle.
    y: float
    width: float
    height: float


def find_rack(
    image: Image.Image, grid: Grid, on_board: Sequence[Seen], tile_sets: Sequence[TileSet]
) -> list[Seen]:
    best: list[Seen] = []
    tried = 0
    for row in sorted(_rows(_boxes(image, grid)), key=len, reverse=True):
        if len(row) < len(best) or (tried := tried + len(row)) > _MOST_TRIED:
            break
        tiles = _tiles_among(_see_row(image, row, tile_sets), on_board)
        if len(tiles) > len(best) and _is_rack(tiles, on_board):
            best = tiles
    return best


def _see_row(image: Image.Image, row: list[_Box], tile_sets: Sequence[TileSet]) -> list[Seen]:
    """A wide letter may cut a tile's face in two, so the places in the row's gaps are tried too."""
    gaps = [box for box in _gaps(row) if 0 < box.x < image.width]
    places = sorted(row + gaps)
    faces = read_faces(np.concatenate([cut_squares(image, _whole_tile(box)) for box in places]))
    seen = see_letters(faces, tile_sets)
    tiles = [t for box, t in zip(places, seen, strict=True) if box in row or t.likeness > LEGIBLE]
    see_values(tiles, tile_sets)
    return tiles


def _gaps(row: list[_Box]) -> Iterator[_Box]:
    """The places in step with the row that it leaves free, up to two beyond each end."""
    step = min((right.x - left.x for left, right in pairwise(row)), default=inf)
    if step < 1.5 * row[0].width:
        first, last = row[0], row[-1]
        count = round((last.x - first.x) / step)
        for place in range(-2, count + 3):
            x = first.x + place * (last.x - first.x) / count
            if all(abs(x - box.x) > 0.8 * step for box in row):
                yield first._replace(x=x)


def _boxes(image: Image.Image, grid: Grid) -> Iterator[_Box]:
    """The smooth patches that have the size and shape of a tile, and are not on the board."""
    reach, scale = _REACH * grid.pitch, grid.pitch / _PITCH
    beside = grid.top, grid.bottom
    for left, right, (top, bottom) in [
        (grid.left - reach, grid.right + reach, (grid.bottom, grid.bottom + reach)),
        (grid.left - reach, grid.left, beside),
        (grid.right, grid.right + reach, beside),
    ]:
        area = max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)
        size = int((area[2] - area[0]) / scale), int((area[3] - area[1]) / scale)
        if min(size) > _SMALLEST * _PITCH:
            steps = _steps(image.resize(size, Image.Resampling.BOX, area))
            across, down = (area[2] - area[0]) / size[0], (area[3] - area[1]) / size[1]
            for x, y, width, height in (box for edge in _EDGES for box in _patches(steps, edge)):
                yield _Box(area[0] + x * across, area[1] + y * down, width * scale, height * scale)


def _steps(image: Image.Image) -> Ints:
    """How much the colour changes within each block of two pixels by two."""
    bands = np.array(image.split(), np.int16)
    falling, rising = bands[:, 1:, 1:] - bands[:, :-1, :-1], bands[:, 1:, :-1] - bands[:, :-1, 1:]
    steps: Ints = np.maximum(np.abs(falling), np.abs(rising)).max(axis=0)
    return steps


def _patches(steps: Ints, edge: int) -> Iterator[_Box]:
    _, blobs = find_blobs(steps < edge)
    for left, top, right, bottom, area in blobs[blobs[:, 4] > _PITCH**2 / 5].tolist():
        width, height = right - left + 1, bottom - top + 1
        is_square = 0.75 < width / height < 1.25 and area > 0.35 * width * height
        if is_square and _SMALLEST < height / _PITCH < _LARGEST:
            yield _Box(left + width / 2, top + height / 2, width, height)


def _rows(boxes: Iterator[_Box]) -> Iterator[list[_Box]]:
    """Those that are level and of a size, from left to right, with each tile only once."""
    rows: list[list[_Box]] = []
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        if (row := next((row for row in rows if _is_level(box, row[0])), None)) is None:
            rows.append([box])
        elif all(abs(box.x - other.x) > 0.8 * box.width for other in row):
            row.append(box)
    for row in rows:
        _, y, width, height = np.median(row, axis=0).tolist()
        yield sorted(_Box(box.x, y, width, height) for box in row if box.width >= 0.9 * width)


def _is_level(box: _Box, other: _Box) -> bool:
    return abs(box.y - other.y) < 0.15 * other.height and box.height > 0.8 * other.height


def _whole_tile(box: _Box) -> Grid:
    across, down = box.width * (0.5 + _RIM), max(box.width, box.height) * (0.5 + _RIM)
    return Grid(box.x - across, box.y - down, box.x + across, box.y + down, 1, 1)


def _tiles_among(row: list[Seen], on_board: Sequence[Seen]) -> list[Seen]:
    """A blank has the colour of the other tiles, and neither a button nor an empty place has."""
    known = [tile for tile in row if tile.likeness > LEGIBLE] or on_board
    return [tile for tile in row if any(_has_colour_of(tile.face, each.face) for each in known)]


def _has_colour_of(face: Face, other: Face) -> bool:
    return bool(np.abs(face.colour - other.colour).max() < _SAME_COLOUR)


def _is_rack(tiles: list[Seen], on_board: Sequence[Seen]) -> bool:
    """Buttons may have icons like letters, but they have no values."""
    written = [tile for tile in tiles if tile.letters]
    proven = [t for t in written if t.likeness > LEGIBLE and (t.values or len(written) > 3)]
    return 2 * len(proven) > len(written) if written else bool(on_board) and len(tiles) <= 2
