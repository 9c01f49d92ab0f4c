"""Which faces are tiles, and how like each letter and each value they are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

import numpy as np

from tilerack.game.tiles import TileSet
from tilerack.screenshots.blobs import Floats, Ints
from tilerack.screenshots.faces import Face, read_faces
from tilerack.screenshots.shapes import Shapes
from tilerack.screenshots.values import find_corners

BLANK_SIGN = "?"  # Some games write it on a blank.
LEGIBLE = 0.7  # The likeness below which text is not that letter at all.
CLEAR = 0.82  # Below this, it takes another witness to be sure of a letter.

_DIGIT = 0.6  # A value has few pixels, so it is legible with less.
_ACCENT_WEIGHT = 0.4
_CLEAN = 0.88  # A letter that is less like its shape may have run into its value.
_UNEXPLAINED_MARK = 0.1  # What it costs a letter to take a mark over it for a speck.


@dataclass(eq=False)
class Seen:
    """A tile, as it looks. Each likeness is at most 1."""

    face: Face
    letters: dict[str, float]  # Empty if it has no text.
    values: dict[int, float] = field(default_factory=dict)  # Empty if it shows no value.
    value_likeness: float = 0  # The best of them.
    value_strength: float = 1  # The ink in the place of its value, where 1 is usual.
    is_typed: bool = False  # If it is only a letter in a field.

    @property
    def likeness(self) -> float:
        return max(self.letters.values(), default=0)

    @property
    def letter(self) -> str | None:
        return max(self.letters, key=self.letters.__getitem__, default=None)

    @property
    def is_bare(self) -> bool:
        """As a blank is, until it is played."""
        return self.letter in (None, BLANK_SIGN)

    def value_misfit(self, value: int) -> float:
        """How much more its value looks like some other number."""
        return self.value_likeness - self.values.get(value, 0)


def see_squares(squares: Ints, tile_sets: Sequence[TileSet]) -> list[Seen]:
    """Each square as if it were a tile of any of these sets."""
    seen = see_letters(read_faces(squares), tile_sets)
    unclean = [at for at, tile in enumerate(seen) if _may_be_joined(tile)]
    again = see_letters(read_faces(squares[unclean], only_bold=True), tile_sets) if unclean else []
    for at, tile in zip(unclean, again, strict=True):
        if tile.likeness > _CLEAN and (
            tile.letter == seen[at].letter or seen[at].likeness < LEGIBLE
        ):
            seen[at] = tile
    return seen


def _may_be_joined(tile: Seen) -> bool:
    """A label is wider than it is tall, and half of one must not be taken for a letter."""
    text = tile.face.text
    return text is not None and text.shape[1] < 1.1 * len(text) and tile.likeness < _CLEAN


def see_letters(faces: Sequence[Face], tile_sets: Sequence[TileSet]) -> list[Seen]:
    letters = sorted({BLANK_SIGN}.union(*(tiles.alphabet.letters for tiles in tile_sets)))
    seen = [Seen(face, {}) for face in faces]
    texts = {tile: text for tile in seen if (text := tile.face.text) is not None}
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
        tiles = [tile for tile in inks if tile.letter in family]
        tops = Shapes([inks[tile] for tile in tiles], only_tops=True).likeness(family)
        for tile, scores in zip(tiles, tops.tolist(), strict=True):
            for letter, score in zip(family, scores, strict=True):
                tile.letters[letter] -= _ACCENT_WEIGHT * (max(scores) - score)


def see_values(tiles: Sequence[Seen], tile_sets: Sequence[TileSet]) -> None:
    """Add their values, from the corner whose marks are most like numbers."""
    numbers = sorted({*range(11), *(value for each in tile_sets for value in each.values)})
    read = [
        (corner, Shapes([*corner.inks.values()]).likeness([*map(str, numbers)]))
        for corner in find_corners([tile.face for tile in tiles])
    ]
    read = [(corner, likeness) for corner, likeness in read if _digits_in(likeness)]
    if not read:
        return
    corner, likeness = max(read, key=lambda each: _digits_in(each[1]))
    for tile, strength in zip(tiles, corner.strengths, strict=True):
        tile.value_strength = strength
    for at, scores in zip(corner.inks, likeness.tolist(), strict=True):
        tiles[at].values = dict(zip(numbers, scores, strict=True))
        tiles[at].value_likeness = max(scores)


def _digits_in(likeness: Floats) -> float:
    return float(np.maximum(likeness.max(axis=1) - _DIGIT, 0).sum())
