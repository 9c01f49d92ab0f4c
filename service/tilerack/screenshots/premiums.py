"""The squares that hold no tile: what their labels say, and whether a ruleset has them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from tilerack.game.board import Square
from tilerack.game.ruleset import Ruleset
from tilerack.screenshots.blobs import Floats
from tilerack.screenshots.faces import Face
from tilerack.screenshots.shapes import Shapes
from tilerack.screenshots.tiles import LEGIBLE

PLAIN = "."
MOST_HIDDEN = 6  # Squares. With more misfits than a pointer or a score covers, it is a new layout.

# Letter and word begin with L and W, or in other languages with B or K and with O, P, M or S.
_LABELS = {
    **dict.fromkeys(["2L", "DL", "2B", "DB", "2K", "LD"], "d"),
    **dict.fromkeys(["3L", "TL", "3B", "TB", "3K", "LT"], "t"),
    **dict.fromkeys(["2W", "DW", "2O", "DO", "2P", "DP", "2M", "MD", "2S"], "D"),
    **dict.fromkeys(["3W", "TW", "3O", "TO", "3P", "TP", "3M", "MT", "3S"], "T"),
    **{"4L": "q", "4W": "Q"},
}
_SAME_COLOUR = 8  # Levels of brightness and hue. Pastel premiums differ by little more.
_OTHER_LABEL = 0.07  # A square that is so much more like another label leaves its group.
_INK_WEIGHT = 0.3
_OTHER_COLOUR = 25
_LEAST_ASPECT = 0.9  # No label is narrower for its height.


class Kind(NamedTuple):
    """Squares that look alike."""

    squares: list[Square]
    mark: str  # By their label.
    likeness: float  # Of that label.
    face: Face  # Of one of them.


def see_labels(faces: Mapping[Square, Face]) -> dict[Square, Floats]:
    """For each square whose text is wide enough, how like each of the labels it is."""
    texts = {
        square: text
        for square, face in faces.items()
        if (text := face.text) is not None and text.shape[1] >= _LEAST_ASPECT * len(text)
    }
    return dict(zip(texts, Shapes([*texts.values()]).likeness([*_LABELS]), strict=True))


def sort_squares(faces: Mapping[Square, Face], labels: Mapping[Square, Floats]) -> list[Kind]:
    """Group squares by colour, and read each group's label from all of them at once."""
    colours = np.array([_look(face, at in labels) for at, face in faces.items()]).reshape(-1, 5)
    distances, group = np.full(len(faces), np.inf), np.zeros(len(faces), int)
    while distances.max(initial=0) > _SAME_COLOUR:  # The farthest square starts a new group.
        apart = np.linalg.norm(colours - colours[distances.argmax()], axis=1)
        group[apart < distances] = group.max() + 1
        distances = np.minimum(distances, apart)
    groups = ([*compress(faces, group == number)] for number in np.unique(group))
    return [kind for squares in groups for kind in _kinds(squares, faces, labels)]


def _look(face: Face, is_labelled: bool) -> list[float]:
    """Where the colours of squares are pale, the hues of their labels tell them apart."""
    return [*face.colour, *((face.ink_colour - face.colour)[1:] * _INK_WEIGHT * is_labelled)]


def _kinds(
    squares: list[Square], faces: Mapping[Square, Face], labels: Mapping[Square, Floats]
) -> Iterator[Kind]:
    """Squares of one colour, by their labels. There is seldom more than one."""
    if bare := [square for square in squares if square not in labels]:
        yield Kind(bare, PLAIN, 1, faces[bare[0]])
    left = [square for square in squares if square in labels]
    while left:
        read = np.array([labels[square] for square in left])
        best = read.mean(axis=0).argmax()
        shortfall = read.max(axis=1) - read[:, best]
        agree = shortfall <= max(_OTHER_LABEL, shortfall.min())
        mark = [*_LABELS.values()][best]
        yield Kind([*compress(left, agree)], mark, float(read[agree, best].mean()), faces[left[0]])
        left = [*compress(left, ~agree)]


def misfits(kinds: Sequence[Kind], ruleset: Ruleset) -> list[Square]:
    """The squares that are not as the ruleset has them. Labels may be in any language."""
    wrong = []
    for kind in kinds:
        marks = {at: ruleset.layout[at[0]][at[1]] for at in kind.squares if at != ruleset.start}
        possible = Counter(mark for mark in marks.values() if PLAIN not in {mark} - {kind.mark})
        meant = max(possible, key=possible.__getitem__, default=None)
        wrong += [square for square, mark in marks.items() if mark != meant]
    return wrong


def has_layout(kinds: Sequence[Kind], ruleset: Ruleset) -> bool:
    return len(misfits(kinds, ruleset)) <= MOST_HIDDEN


def is_part_of(kinds: Sequence[Kind], ruleset: Ruleset) -> bool:
    """Whether the labelled squares lie as some of this ruleset's premiums do."""
    labelled = {
        square: kind.mark for kind in kinds if kind.mark != PLAIN for square in kind.squares
    }
    marks = {(r, c): mark for r, row in enumerate(ruleset.layout) for c, mark in enumerate(row)}
    return any(
        sum(marks.get((row + top, col + left)) == mark for (row, col), mark in labelled.items())
        > 0.8 * len(labelled)
        for top, left in product(range(ruleset.rows // 2), range(ruleset.cols // 2))
    )


def unexplained(kinds: Sequence[Kind]) -> Iterator[Kind]:
    """Those that have neither a legible label nor the colour of most plain squares."""
    plain = max(kinds, key=lambda kind: (kind.mark == PLAIN, len(kind.squares)), default=None)
    for kind in kinds:
        is_odd = (
            kind.mark == PLAIN and plain and not kind.face.has_colour_of(plain.face, _OTHER_COLOUR)
        )
        if is_odd or kind.likeness < LEGIBLE:
            yield kind


def layout_of(kinds: Sequence[Kind], ruleset: Ruleset) -> tuple[str, ...]:
    """The layout by its labels. A square under a tile is spent, so it may as well be plain."""
    marks = {square: kind.mark for kind in kinds for square in kind.squares}
    if ruleset.start in marks:  # It shows a star or a logo, whatever it is worth.
        marks[ruleset.start] = ruleset.layout[ruleset.start[0]][ruleset.start[1]]
    return tuple(
        "".join(marks.get((row, col), PLAIN) for col in range(ruleset.cols))
        for row in range(ruleset.rows)
    )
