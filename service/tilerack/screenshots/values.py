"""Finding the small numbers on tiles.

Tiles all have their values in one place, so those that stand clear show where the rest are.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tilerack.screenshots.blobs import Floats
from tilerack.screenshots.faces import SIDE, Blob, Face, blobs_of, ink_of
from tilerack.screenshots.shapes import cropped

_FAINT = 0.27  # Of a letter's ink. A value's strokes are thin, so in a small picture they are pale.
_STROKE = 0.38  # Of a value's own strongest ink.
_HEIGHTS = range(5, 2 * SIDE // 5)
_CURVE = 4  # What comes nearer than this to two sides is the curve of a rounded corner.
_FROM_SIDE = np.minimum(np.arange(SIDE), np.arange(SIDE)[::-1])
_IN_CORNER = np.add.outer(_FROM_SIDE, _FROM_SIDE) < SIDE / 4  # A value may touch the curve.


class Corner(NamedTuple):
    """What the tiles have in one of their corners."""

    inks: dict[int, Floats]  # By the index of the tile, where there is enough to be a number.
    strengths: list[float]  # How much ink each tile has there, where 1 is usual.


def find_corners(tiles: Sequence[Face]) -> Iterator[Corner]:
    """Each corner in which many of the tiles have a mark of the size of a digit."""
    rests = np.array([tile.rest for tile in tiles]).reshape(-1, SIDE, SIDE)
    corners: dict[tuple[bool, bool], list[Blob]] = {}
    for rest, (labels, blobs) in zip(rests, blobs_of(rests > _FAINT), strict=True):
        for blob in blobs:
            if _is_curve(blob):
                rest -= ink_of([blob], rest, labels) * _IN_CORNER
            elif blob.height in _HEIGHTS and blob.off_centre > 0.17:
                corners.setdefault((blob.x < SIDE / 2, blob.y < SIDE / 2), []).append(blob)
    for marks in corners.values():
        if len(marks) >= len(tiles) / 4:
            usual = Blob(*np.median(marks, axis=0).round().astype(int).tolist())
            yield Corner(dict(_inks_at(usual, rests)), _strengths_at(usual, rests))


def _is_curve(blob: Blob) -> bool:
    return max(min(blob.left, SIDE - blob.right), min(blob.top, SIDE - blob.bottom)) < _CURVE


def _strengths_at(usual: Blob, rests: Floats) -> list[float]:
    """By the strongest ink in each row, since a digit has some in every row, unlike a speck."""
    places = rests[:, usual.top : usual.bottom, max(usual.left - 2, 0) : usual.right + 2]
    strengths = places.max(axis=2).mean(axis=1)
    return [*(strengths / max(np.percentile(strengths, 60), _FAINT)).tolist()]


def _inks_at(usual: Blob, rests: Floats) -> Iterator[tuple[int, Floats]]:
    """What each tile has in the usual place of a digit, with room for a second one."""
    rows = slice(max(usual.top - 2, 0), usual.bottom + 2)
    cols = slice(max(usual.left - usual.height, 0), usual.right + usual.height // 2)
    windows = np.zeros_like(rests)
    part = rests[:, rows, cols][:, : SIDE - 2, : SIDE - 2]
    windows[:, 1 : part.shape[1] + 1, 1 : part.shape[2] + 1] = part
    windows /= np.maximum(windows.max(axis=(1, 2), keepdims=True), _FAINT / _STROKE)
    for at, (labels, blobs) in enumerate(blobs_of(windows > _STROKE)):
        if digits := [blob for blob in blobs if blob.height > 0.6 * usual.height]:
            yield at, cropped(ink_of(digits, windows[at], labels), _STROKE)
