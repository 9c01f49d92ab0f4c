"""The smooth patches below the board and beside it. Tiles, buttons and fields are among them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from tilerack.screenshots.blobs import Ints, find_blobs
from tilerack.screenshots.grid import Grid

_PITCH = 24  # Pixels to which a square of the board is scaled for the search.
_SMALLEST, _LARGEST = 0.75, 4.5  # The height of a rack, in squares of the board.
_REACH = 14  # Squares from the board.
_HEADROOM = 4  # Squares above the board, for a rack that is beside it.
_EDGES = (8, 16, 28, 48)  # Levels of colour that end a patch. One tile is pale, another is glossy.


class Box(NamedTuple):
    x: float  # Of its middle.
    y: float
    width: float
    height: float


def find_boxes(image: Image.Image, grid: Grid) -> Iterator[Box]:
    """Those that are about as tall as a rack. One patch may be found several times."""
    reach, scale = _REACH * grid.pitch, grid.pitch / _PITCH
    beside = grid.top - _HEADROOM * grid.pitch, grid.bottom + _LARGEST * grid.pitch
    for left, right, (top, bottom) in [
        (grid.left - reach, grid.right + reach, (grid.bottom, grid.bottom + reach)),
        (grid.left - reach, grid.left, beside),
        (grid.right, grid.right + reach, beside),
    ]:
        area = max(left, 0), max(top, 0), min(right, image.width), min(bottom, image.height)
        size = int((area[2] - area[0]) / scale), int((area[3] - area[1]) / scale)
        if min(size) > _PITCH:
            steps = _steps(image.resize(size, Image.Resampling.BOX, area))
            across, down = (area[2] - area[0]) / size[0], (area[3] - area[1]) / size[1]
            for x, y, width, height in (box for edge in _EDGES for box in _patches(steps, edge)):
                yield Box(area[0] + x * across, area[1] + y * down, width * scale, height * scale)


def _steps(image: Image.Image) -> Ints:
    """How much the colour changes within each block of two pixels by two."""
    bands = np.array(image.split(), np.int16)
    falling, rising = bands[:, 1:, 1:] - bands[:, :-1, :-1], bands[:, 1:, :-1] - bands[:, :-1, 1:]
    steps: Ints = np.maximum(np.abs(falling), np.abs(rising)).max(axis=0)
    return steps


def _patches(steps: Ints, edge: int) -> Iterator[Box]:
    _, blobs = find_blobs(steps < edge)
    for left, top, right, bottom, area in blobs[blobs[:, 4] > _PITCH**2 / 5].tolist():
        width, height = right - left + 1, bottom - top + 1
        if area > 0.35 * width * height and _SMALLEST < height / _PITCH < _LARGEST:
            yield Box(left + width / 2, top + height / 2, width, height)
