"""Which faces are tiles, and how like each letter and each value they are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

import numpy as np

from tilerack.game.tiles import TileSet
from tilerack.screenshots.blobs import Floats
from tilerack.screenshots.faces import SIDE, Face, find_values
from tilerack.screenshots.shapes import Shapes

LEGIBLE = 0.7  # The likeness below which text is not that letter at all.

_DIGIT = 0.6  # The same for a value, which has few pixels.
_ACCENT_WEIGHT = 0.4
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
    _weigh_accents({tile: marked.get(tile, text) for tile, text in texts.items()}, letters)
    return seen


def _weigh_accents(inks: Mapping[Seen, Floats], letters: Sequence[str]) -> None:
    """An accent is a small part of a letter, so A, Ä and Å are told apart by their tops alone."""
    families: dict[str, list[str]] = {}
    for letter in letters:
        families.setdefault(normalize("NFD", letter)[0] if len(letter) == 1 else letter, []).append(
            letter
        )
    for family in (family for family in families.values() if len(family) > 1):
        tiles = [tile for tile in inks if max(tile.letters, key=tile.letters.__getitem__) in family]
        tops = Shapes([inks[tile] for tile in tiles], only_tops=True).likeness(family)
        for tile, scores in zip(tiles, tops.tolist(), strict=True):
            for letter, score in zip(family, scores, strict=True):
                tile.letters[letter] -= _ACCENT_WEIGHT * (max(scores) - score)


def see_values(tiles: Sequence[Seen], tile_sets: Sequence[TileSet]) -> None:
    """Add their values, from the corner whose marks are most like numbers."""
    numbers = sorted({*range(11), *(value for each in tile_sets for value in each.values)})
    best, most = {}, 0.0
    for inks in find_values([tile.face for tile in tiles]):
        likeness = Shapes([*inks.values()]).likeness([*map(str, numbers)])
        if (total := np.maximum(likeness.max(axis=1) - _DIGIT, 0).sum()) > most:
            best, most = dict(zip(inks, likeness.tolist(), strict=True)), total
    for at, scores in best.items():
        tiles[at].values = dict(zip(numbers, scores, strict=True))
