"""Which faces are tiles, and how like each letter and each value they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tilerack.game.tiles import TileSet
from tilerack.screenshots.faces import SIDE, Face, find_values
from tilerack.screenshots.shapes import Shapes

LEGIBLE = 0.7  # The likeness below which text is not that letter at all.

_LEAST_HEIGHT = 0.2 * SIDE
_UNEXPLAINED_MARK = 0.1  # What it costs a letter to take a mark over it for a speck.


@dataclass(eq=False)
class Seen:
    """A tile, as it looks. Each likeness is at most 1."""

    face: Face
    letters: dict[str, float]  # Empty for a blank on the rack.
    values: dict[int, float] = field(default_factory=dict)  # Empty if it shows no value.

    @property
    def likeness(self) -> float:
        return max(self.letters.values(), default=0)

    def value_misfit(self, value: int) -> float:
        """How much more its value looks like some other number."""
        return max(self.values.values()) - self.values[value] if self.values else 0


def see_letters(faces: Sequence[Face], tile_sets: Sequence[TileSet]) -> list[Seen]:
    """Each face as if it were a tile of any of these sets."""
    letters = sorted({letter for tiles in tile_sets for letter in tiles.alphabet.letters})
    seen = [Seen(face, {}) for face in faces]
    texts = {
        tile: text
        for tile in seen
        if (text := tile.face.text) is not None and len(text) >= _LEAST_HEIGHT
    }
    marked = {tile: ink for tile in texts if (ink := tile.face.accented) is not None}
    bare = dict(zip(texts, Shapes([*texts.values()]).likeness(letters), strict=True))
    for tile, scores in zip(marked, Shapes([*marked.values()]).likeness(letters), strict=True):
        bare[tile] = np.maximum(bare[tile] - _UNEXPLAINED_MARK, scores)
    for tile, scores in bare.items():
        tile.letters = dict(zip(letters, scores.tolist(), strict=True))
    return seen


def see_values(tiles: Sequence[Seen], tile_sets: Sequence[TileSet]) -> None:
    """Add their values to tiles that are all drawn in one way."""
    numbers = sorted({*range(11), *(value for each in tile_sets for value in each.values)})
    found = zip(tiles, find_values([tile.face for tile in tiles]), strict=True)
    inks = {tile: ink for tile, ink in found if ink is not None}
    likeness = Shapes([*inks.values()]).likeness([*map(str, numbers)])
    for tile, scores in zip(inks, likeness, strict=True):
        tile.values = dict(zip(numbers, scores.tolist(), strict=True))
