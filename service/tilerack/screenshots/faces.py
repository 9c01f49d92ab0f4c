"""What a square or a tile shows: its colour, and the text in its middle.

Lengths are in pixels of a square that has been scaled to `SIDE`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot
from typing import NamedTuple

import numpy as np
from PIL import Image

from tilerack.screenshots.blobs import Floats, Ints, Mask, find_blobs
from tilerack.screenshots.grid import Grid
from tilerack.screenshots.shapes import cropped

SIDE = 56

_INSIDE = slice(7, SIDE - 7, 3)  # Clear of the lines round a square. A sample is enough.
_MIDDLE = slice(14, SIDE - 14)
_STRONGEST = slice(10, 40)  # Of those pixels. Even an I has so many, and a speck has not.
_RIM = 9  # The outermost pixels, where a square's own sides may lie.
_LEAST_CONTRAST = 28  # Grey levels from face to ink. Shading and a JPEG's ripples have fewer.
_STRAY_HUE = 38  # How far from the hues of both face and ink something else is, like a score.
_COVERED = 0.03  # The share of a face that such a thing must take to hide some of a letter.
_SOLID = 0.5  # Of the ink's strength.
_LEAST_TEXT = 8  # Its height.
_MOST_ACCENT = 0.36  # Of its letter's height. A value is taller.
_NO_INK = np.zeros((SIDE, SIDE), np.float32)


class Blob(NamedTuple):
    label: int
    left: int
    top: int
    right: int
    bottom: int
    area: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def off_centre(self) -> float:
        return max(abs(self.x - SIDE / 2), abs(self.y - SIDE / 2)) / SIDE


@dataclass(eq=False)
class Face:
    colour: Floats  # As brightness and two numbers for hue, which is how a JPEG keeps it.
    ink_colour: Floats
    text: Floats | None = None
    accented: Floats | None = None  # The text with the marks over it, if there are any.
    rest: Floats = field(default_factory=lambda: _NO_INK)  # The ink that is not its text.
    is_covered: bool = False  # In part, as by the score of the last play.

    def has_colour_of(self, other: "Face", within: float) -> bool:
        return bool(np.abs(self.colour - other.colour).max() < within)


def cut_squares(image: Image.Image, grid: Grid) -> Ints:
    """The pixels of each square, in reading order."""
    left, top, right, bottom = grid[:4]
    x, y = int(left) - 1, int(top) - 1  # Unlike `resize`, `crop` may go past the picture's edge.
    part = image.crop((x, y, int(right) + 1, int(bottom) + 1))
    size, box = (grid.cols * SIDE, grid.rows * SIDE), (left - x, top - y, right - x, bottom - y)
    brightness = part.convert("L").resize(size, Image.Resampling.BICUBIC, box)
    _, *hues = part.resize(size, Image.Resampling.NEAREST, box).convert("YCbCr").split()
    pixels = np.array([brightness, *hues])
    squares = pixels.reshape(3, grid.rows, SIDE, grid.cols, SIDE).transpose(1, 3, 0, 2, 4)
    return squares.reshape(-1, 3, SIDE, SIDE)


def read_faces(squares: Ints, *, only_bold: bool = False) -> list[Face]:
    """With `only_bold`, thin strokes are no part of the text, even where they touch it."""
    colours = np.median(squares[..., _INSIDE, _INSIDE].reshape(len(squares), 3, -1), axis=2)
    ink_colours = _ink_colours(squares, colours)
    faces = [Face(*each) for each in zip(colours, ink_colours, strict=True)]
    inked = np.flatnonzero(np.abs(ink_colours - colours)[:, 0] >= _LEAST_CONTRAST)
    parts = squares[inked], colours[inked], ink_colours[inked]
    strays = _strays(*parts)
    covered = strays[:, _RIM:-_RIM, _RIM:-_RIM].mean(axis=(1, 2)) > _COVERED
    strays[covered] = _grown(_grown(strays[covered]))  # Whatever covers it has a soft edge.
    for at in inked[covered]:
        faces[at].is_covered = True
    inks = _without_sides(_inks(*parts) * ~strays)
    solid = inks > _SOLID
    found = blobs_of(_grown(~_grown(~solid)) if only_bold else solid)
    for at, ink, (labels, blobs) in zip(inked, inks, found, strict=True):
        _find_text(faces[at], ink, labels, blobs)
    return faces


def _ink_colours(squares: Ints, colours: Floats) -> Floats:
    """The colour of the darkest pixels in the middle, or of the lightest if they weigh more."""
    middles = squares[..., _MIDDLE, _MIDDLE].reshape(len(squares), 3, -1)
    lighter = middles[:, 0] - colours[:, :1].astype(np.float32)
    is_light = (lighter * np.abs(lighter)).sum(axis=1, keepdims=True) > 0
    order = np.argsort(middles[:, 0], axis=1, kind="stable")
    strongest = np.where(is_light, order[:, ::-1][:, _STRONGEST], order[:, _STRONGEST])
    means: Floats = np.take_along_axis(middles, strongest[:, None], axis=2).mean(axis=2)
    return means


def _strays(squares: Ints, colours: Floats, ink_colours: Floats) -> Mask:
    """The pixels whose hue is no blend of face and ink. Hues are coarse, so a sample will do."""
    face = colours[:, 1:, None, None].astype(np.float32)
    full = ink_colours[:, 1:, None, None].astype(np.float32) - face
    hues = squares[:, 1:, ::2, ::2] - face
    along = np.clip((hues * full).sum(axis=1) / ((full**2).sum(axis=1) + 1), 0, 1.5)
    strays: Mask = ((hues - along[:, None] * full) ** 2).sum(axis=1) > _STRAY_HUE**2
    return strays.repeat(2, axis=1).repeat(2, axis=2)


def _inks(squares: Ints, colours: Floats, ink_colours: Floats) -> Floats:
    """How much ink each pixel has, from 0 to 1."""
    face, ink = (each[:, :1, None].astype(np.float32) for each in (colours, ink_colours))
    inks: Floats = np.clip((squares[:, 0] - face) / (ink - face), 0, 1)
    return inks


def _without_sides(inks: Floats) -> Floats:
    """Rub out the lines that run along the rim, so that they touch no text."""
    for lines in (inks, inks.transpose(0, 2, 1)):
        for rim in (lines[:, :_RIM], lines[:, -_RIM:]):
            rim -= np.sort(rim[..., ::2], axis=2)[..., SIDE // 6, None]
    return np.maximum(inks, 0)


def blobs_of(masks: Mask) -> list[tuple[Ints, list[Blob]]]:
    """Each square's blobs. They are all found at once, in one tall picture."""
    masks[:, -1] = False
    labels, boxes = find_blobs(masks.reshape(-1, SIDE), by_corners=True)
    found: list[list[Blob]] = [[] for _ in masks]
    for label, (left, top, right, bottom, area) in enumerate(boxes.tolist(), 1):
        at, top = divmod(top, SIDE)
        if left > 0 and top > 0 and right < SIDE and area > 3:
            found[at].append(Blob(label, left, top, right, bottom - at * SIDE, area))
    return list(zip(labels.reshape(-1, SIDE, SIDE), found, strict=True))


def _find_text(face: Face, ink: Floats, labels: Ints, blobs: list[Blob]) -> None:
    central = [blob for blob in blobs if _may_be_text(blob)]
    if not central:
        return
    main = max(central, key=lambda blob: blob.height * blob.area)
    line = [blob for blob in blobs if _is_beside(blob, main)]
    accents = [blob for blob in blobs if _is_accent(blob, main)]
    text = ink_of(line, ink, labels)
    face.text, face.rest = cropped(text, _SOLID), ink - text
    if accents:
        face.accented = cropped(ink_of(line + accents, ink, labels), _SOLID)


def _may_be_text(blob: Blob) -> bool:
    """A blank's 0 is like an O, but it stands towards a corner."""
    return blob.height >= _LEAST_TEXT and hypot(blob.x - SIDE / 2, blob.y - SIDE / 2) < 0.28 * SIDE


def _is_beside(blob: Blob, main: Blob) -> bool:
    """As the next character is, or a piece of one. A value stands higher or lower."""
    is_level = abs(blob.y - main.y) < 0.2 * main.height and blob.height > 0.7 * main.height
    is_piece = main.top - 1 <= blob.top and blob.bottom <= main.bottom + 1
    return blob.off_centre < (0.36 if is_level else 0.22 if is_piece else 0)


def _is_accent(blob: Blob, main: Blob) -> bool:
    is_above = main.top - 0.3 * main.height < blob.bottom <= main.top + 1
    is_central = abs(blob.x - main.x) < 0.33 * main.height
    return is_above and is_central and blob.height < _MOST_ACCENT * main.height


def ink_of(blobs: Sequence[Blob], ink: Floats, labels: Ints) -> Floats:
    """The ink of these blobs alone, with their soft edges."""
    return ink * _grown(np.logical_or.reduce([labels == blob.label for blob in blobs]))


def _grown(mask: Mask) -> Mask:
    """By a pixel on every side. Rows are taken end to end, since text is clear of their ends."""
    pixels = mask.flatten()
    for step in (1, SIDE):
        pixels[step:] = pixels[step:] | pixels[:-step]
        pixels[:-step] = pixels[:-step] | pixels[step:]
    return pixels.reshape(mask.shape)
