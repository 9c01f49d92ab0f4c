"""Which of the board's squares hold tiles."""

from collections.abc import Mapping, Sequence
from itertools import product

from PIL import Image

from tilerack.game.board import Square
from tilerack.game.ruleset import Ruleset
from tilerack.screenshots.blobs import Floats
from tilerack.screenshots.faces import SIDE, Face, cut_squares
from tilerack.screenshots.grid import Grid
from tilerack.screenshots.premiums import Kind, see_labels, sort_squares
from tilerack.screenshots.tiles import LEGIBLE, Seen, see_squares, see_values

_LEAST_HEIGHT = 0.19 * SIDE  # Of a tile's letter.
_SAME_COLOUR = 6  # As two squares of one premium are.
_LIKE_COLOUR = 25  # As two tiles are, though premiums tint them.


def see_board(
    image: Image.Image, grid: Grid, rulesets: Sequence[Ruleset]
) -> tuple[dict[Square, Seen], list[Kind]]:
    """The tiles, and the other squares."""
    tile_sets = [ruleset.tiles for ruleset in rulesets]
    squares = [(row, col) for row, col in product(range(grid.rows), range(grid.cols))]
    seen = dict(zip(squares, see_squares(cut_squares(image, grid), tile_sets), strict=True))
    labels = see_labels({square: each.face for square, each in seen.items()})
    tiles = _tiles_among(seen, labels)
    for row, col in {ruleset.start for ruleset in rulesets}:
        if not tiles.keys() & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}:
            tiles.pop((row, col), None)  # A play has two tiles, so this is a star or a logo.
    see_values([*tiles.values()], tile_sets)
    others = {square: each.face for square, each in seen.items() if square not in tiles}
    return tiles, sort_squares(others, labels)


def _tiles_among(
    seen: Mapping[Square, Seen], labels: Mapping[Square, Floats]
) -> dict[Square, Seen]:
    """The shape of a square's text decides, and its colour settles what that leaves open."""
    labelled = {at: seen[at].face for at in labels if labels[at].max() > seen[at].likeness}
    lettered = {
        at: tile
        for at, tile in seen.items()
        if at not in labelled
        and _height(tile.face) >= _LEAST_HEIGHT
        and not any(_is_twin(tile.face, face) for face in labelled.values())
    }
    legible = [tile.face for tile in lettered.values() if tile.likeness > LEGIBLE]
    return {
        at: tile
        for at, tile in lettered.items()
        if tile.likeness > LEGIBLE
        or any(tile.face.has_colour_of(face, _LIKE_COLOUR) for face in legible)
    }


def _height(face: Face) -> int:
    return 0 if face.text is None else len(face.text)


def _is_twin(face: Face, label: Face) -> bool:
    """Half of a faint label may look like a letter, but it keeps the label's size and colour."""
    is_as_small = _height(face) <= _height(label) + 1 and _height(label) < SIDE / 3
    return is_as_small and face.has_colour_of(label, _SAME_COLOUR)
