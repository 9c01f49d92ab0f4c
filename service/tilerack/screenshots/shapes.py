"""How like a text some ink is, judged by the directions of its outline in each part of it.

That varies far less from font to font than the pixels do. `shapes.png` has a row of characters
for each of some open fonts, and `codegen/shapes.py` draws it.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

import numpy as np
from PIL import Image

from tilerack.screenshots.blobs import Floats

SHEET = Path(__file__).with_name("shapes.png")
CELL = 48  # Pixels of the sheet for each character, both ways.

_SIDE = 20  # Pixels to which all ink is stretched.
_MARGIN = 0.12  # Round the ink, so that it has an outline on every side.
_NARROWEST = 0.55  # Of its height. Stretched any further, an I would be a square.
_TOP = 0.28  # The share of its height in which a letter has its accent.
_DIRECTIONS = 8
_ZONES = 5  # Across and down.
_ASPECT_WEIGHT = 0.08  # What it costs to be wider or narrower than the font, by a factor of e.


class Shapes:
    """Pieces of ink, each cropped to its extent."""

    def __init__(self, inks: Sequence[Floats], only_tops: bool = False) -> None:
        self.only_tops = only_tops
        if only_tops:
            inks = [ink[: ceil(_TOP * len(ink))] for ink in inks]
        patches = np.array([_stretched(ink) for ink in inks], np.float32)
        self.outlines = _outlines(patches.reshape(-1, _SIDE, _SIDE))
        self.aspects = np.log([max(ink.shape[1] / len(ink), 0.3) for ink in inks], dtype=np.float32)

    def likeness(self, texts: Sequence[str]) -> Floats:
        """For each piece and each text, up to 1. It is 0 for a text that no font here has."""
        scores = np.zeros((len(self.aspects), len(texts)), np.float32)
        for at, text in enumerate(texts):
            if fonts := _written(text, self.only_tops):
                # Unlike `@`, this wakes no threads, which would cost more than they save.
                alike = np.einsum("ik,jk->ij", self.outlines, fonts.outlines)
                alike -= _ASPECT_WEIGHT * np.abs(self.aspects[:, None] - fonts.aspects)
                scores[:, at] = alike.max(axis=1)
        return scores


def cropped(ink: Floats, level: float) -> Floats:
    """The part of it that has ink stronger than `level`."""
    rows, cols = (np.flatnonzero(ink.max(axis=axis) > level) for axis in (1, 0))
    return ink[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]


def _stretched(ink: Floats) -> Floats:
    height, width = ink.shape
    across, down = _sampler(width, max(width, _NARROWEST * height)), _sampler(height, height)
    patch: Floats = np.einsum("ik,jk->ij", np.einsum("ij,jk->ik", down, ink), across)
    return patch


@lru_cache(1024)
def _sampler(length: int, span: float) -> Floats:
    """The weights that turn so many pixels, in the middle of a span, into one side of a patch."""
    step = span * (1 + 2 * _MARGIN) / _SIDE
    centres = (np.arange(_SIDE) - (_SIDE - 1) / 2) * step + (length - 1) / 2
    return _bells(centres, length, max(0.7 * step, 0.5))


def _bells(centres: Floats, length: int, width: float) -> Floats:
    distances = (np.arange(length) - centres[:, None]) / width
    return (np.exp(-(distances**2) / 2) / width).astype(np.float32)


def _outlines(patches: Floats) -> Floats:
    """For each patch, a unit vector of how much outline faces each way in each zone."""
    down, across = np.gradient(patches, axis=(1, 2))
    turns = np.arctan2(down, across) * np.float32(_DIRECTIONS / 2 / np.pi)
    apart = np.abs(turns[:, None] - np.arange(_DIRECTIONS, dtype=np.float32)[:, None, None] + 4)
    shares = np.maximum(1 - np.minimum(apart, _DIRECTIONS - apart), 0)
    facing = shares * np.hypot(down, across)[:, None]
    zones = _bells(np.linspace(2, _SIDE - 3, _ZONES), _SIDE, _SIDE / _ZONES / 2.2)
    pooled = np.einsum("ndxz,yz->ndxy", np.einsum("ndyx,zy->ndzx", facing, zones), zones)
    vectors = pooled.reshape(len(patches), _DIRECTIONS * _ZONES**2) ** 0.7
    vectors -= vectors.mean(axis=1, keepdims=True)
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6)
    return unit


@lru_cache(512)
def _written(text: str, only_tops: bool) -> Shapes | None:
    """The text in each of the fonts."""
    characters, sheet = _sheet()
    if not set(text) <= set(characters):
        return None
    lines = ([font[:, characters.index(each)] for each in text] for font in sheet)
    return Shapes([cropped(np.hstack([*map(_spaced, line)]), 0.5) for line in lines], only_tops)


def _spaced(glyph: Floats) -> Floats:
    used = np.flatnonzero(glyph.max(axis=0) > 127)
    return glyph[:, max(used[0] - 1, 0) : used[-1] + 2] / np.float32(255)


@cache
def _sheet() -> tuple[str, Floats]:
    with Image.open(SHEET, formats=["PNG"]) as image:
        characters = str(image.info["Characters"])
        return characters, np.asarray(image).reshape(-1, CELL, len(characters), CELL)
