"""A rack that is typed into a field, as it is on a solver's page."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from tilerack.game.tiles import TileSet
from tilerack.screenshots.blobs import Floats
from tilerack.screenshots.faces import Face
from tilerack.screenshots.shapes import cropped
from tilerack.screenshots.surroundings import Box
from tilerack.screenshots.tiles import Seen, see_letters

_HEIGHT = 64  # Pixels to which the inside of a field is scaled.
_BORDER = 0.14  # Of its height.
_SOLID = 0.45  # Of its strongest ink.
_CAPITAL = 0.84  # The likeness that every character must have.
_LENGTHS = range(2, 16)
_MOST_TRIED = 24


def read_typed_rack(
    image: Image.Image, boxes: Sequence[Box], tile_sets: Sequence[TileSet]
) -> list[Seen]:
    """The topmost field that has nothing in it but capitals."""
    fields = sorted((box for box in boxes if 3 < box.width / box.height < 15), key=lambda b: b.y)
    for box in fields[:_MOST_TRIED]:
        faces = [Face(np.zeros(3), np.zeros(3), text) for text in _characters(_ink(image, box))]
        tiles = see_letters(faces, tile_sets) if len(faces) in _LENGTHS else []
        if tiles and all(tile.likeness > _CAPITAL for tile in tiles):
            for tile in tiles:
                tile.is_typed = True
            return tiles
    return []


def _ink(image: Image.Image, box: Box) -> Floats:
    across, down = (side / 2 - _BORDER * box.height for side in (box.width, box.height))
    inside = box.x - across, box.y - down, box.x + across, box.y + down
    size = round(_HEIGHT * across / down), _HEIGHT
    grey = np.asarray(image.resize(size, Image.Resampling.BICUBIC, inside).convert("L"), np.float32)
    ink: Floats = np.abs(grey - np.median(grey[::4, ::4]))
    return ink / max(float(ink.max()), 1)


def _characters(ink: Floats) -> list[Floats]:
    """There are none unless they are of one height and start at the left, as no button's do."""
    used = ink.max(axis=0) > _SOLID
    spans = np.flatnonzero(np.diff(used, prepend=False, append=False)).reshape(-1, 2)
    if not used.any() or spans[0, 0] > min(_HEIGHT, (len(used) - spans[-1, 1]) / 2):
        return []
    characters = [cropped(ink[:, left:right], _SOLID) for left, right in spans]
    heights = [len(each) for each in characters]
    return characters if min(heights) > 0.88 * np.median(heights) else []
