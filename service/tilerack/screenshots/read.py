"""From the bytes of a picture to a position, with the doubts about it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from PIL import Image

from tilerack.errors import TilerackError, plural
from tilerack.game.board import Square
from tilerack.game.constants import BLANK
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import EMPTY
from tilerack.screenshots.decoding import decode
from tilerack.screenshots.doubts import Doubt, Place, doubt
from tilerack.screenshots.faces import cut_squares, read_faces
from tilerack.screenshots.grid import Grid, find_grid
from tilerack.screenshots.pending import adrift, missing_from_rack, odd_lines
from tilerack.screenshots.premiums import PLAIN, Kind, layout_of, misfits, see_labels, sort_squares
from tilerack.screenshots.rack import find_rack
from tilerack.screenshots.tiles import LEGIBLE, Seen, see_letters, see_values
from tilerack.screenshots.witnesses import Hearing, value_misfit
from tilerack.work.budget import STEPS_PER_EFFORT, Budget

__all__ = ["Doubt", "Reading", "read_screenshot"]

_STEPS_PER_STAGE = 25 * STEPS_PER_EFFORT
_MOST_HIDDEN = 6  # Squares. With more misfits than a pointer or a score covers, it is a new layout.


@dataclass(frozen=True)
class Reading:
    ruleset: Ruleset
    layout: tuple[str, ...] | None  # If the premium squares seen are not the ruleset's.
    board: list[str]
    rack: str
    doubts: list[Doubt]


def read_screenshot(
    picture: bytes, rulesets: Sequence[Ruleset], is_word: Callable[[str], bool], budget: Budget
) -> Reading:
    """Of the rulesets that fit the picture equally well, the first is chosen."""
    image = decode(picture, budget)
    _start_stage(budget)
    sizes = {(ruleset.rows, ruleset.cols) for ruleset in rulesets}
    if not (grid := find_grid(image, sizes)):
        raise _no_board(sizes)
    rulesets = [each for each in rulesets if (each.rows, each.cols) == (grid.rows, grid.cols)]
    _start_stage(budget)
    board, kinds = _see_board(image, grid, rulesets)
    if not _is_a_game(board, kinds, rulesets):
        raise _no_board(sizes)
    _start_stage(budget)
    rack = find_rack(image, grid, [*board.values()], [ruleset.tiles for ruleset in rulesets])
    _start_stage(budget)
    ruleset = min(rulesets, key=lambda each: _misfit(each, kinds, [*board.values(), *rack]))
    return _reading(ruleset, kinds, board, rack, is_word)


def _start_stage(budget: Budget) -> None:
    budget.spend(_STEPS_PER_STAGE)
    budget.give_way()


def _no_board(sizes: set[tuple[int, int]]) -> TilerackError:
    wanted = " or ".join(f"{rows} by {cols}" for rows, cols in sorted(sizes))
    detail = (
        f"The picture has no whole board of {wanted} squares."
        " Zoom out until every square shows, and take the screenshot again."
    )
    return TilerackError("no_board", detail, "image")


def _see_board(
    image: Image.Image, grid: Grid, rulesets: Sequence[Ruleset]
) -> tuple[dict[Square, Seen], list[Kind]]:
    """The tiles, and the other squares."""
    squares = [(row, col) for row, col in product(range(grid.rows), range(grid.cols))]
    faces = dict(zip(squares, read_faces(cut_squares(image, grid)), strict=True))
    tile_sets = [ruleset.tiles for ruleset in rulesets]
    labels = see_labels(faces)
    tiles = {
        square: seen
        for square, seen in zip(squares, see_letters([*faces.values()], tile_sets), strict=True)
        if seen.likeness > (labels[square].max() if square in labels else 0)
    }
    legible = {square for square, seen in tiles.items() if seen.likeness > LEGIBLE}
    if len(tiles) == 1 or not legible:  # A play has two tiles, so this is the start's star or logo.
        tiles = {at: tiles[at] for at in legible if at not in {each.start for each in rulesets}}
    see_values([*tiles.values()], tile_sets)
    others = {square: face for square, face in faces.items() if square not in tiles}
    return tiles, sort_squares(others, labels)


def _is_a_game(
    board: Mapping[Square, Seen], kinds: Sequence[Kind], rulesets: Sequence[Ruleset]
) -> bool:
    """A tiled wall and a spreadsheet have lines too, but no tiles, labels or known layout."""
    legible = sum(tile.likeness > LEGIBLE for tile in board.values())
    if 2 * legible < len(board):
        return False
    has_labels = any(kind.mark != PLAIN and kind.likeness > LEGIBLE for kind in kinds)
    is_known = any(len(misfits(kinds, each)) <= _MOST_HIDDEN for each in rulesets)
    return has_labels or is_known


def _misfit(ruleset: Ruleset, kinds: Sequence[Kind], tiles: Sequence[Seen]) -> float:
    """Any game may be played on a random board, so a layout that differs can cost only so much."""
    wrong = min(len(misfits(kinds, ruleset)), _MOST_HIDDEN + 1)
    return wrong + value_misfit(tiles, ruleset.tiles)


def _reading(
    ruleset: Ruleset,
    kinds: Sequence[Kind],
    board: Mapping[Square, Seen],
    rack: Sequence[Seen],
    is_word: Callable[[str], bool],
) -> Reading:
    seen: dict[Place, Seen] = dict([*board.items(), *enumerate(rack)])
    hearing = Hearing(seen, ruleset.tiles, is_word)
    laid = {square: hearing.tiles[square] for square in board}
    held = [hearing.tiles[place] for place in range(len(rack))]
    is_own_layout = len(misfits(kinds, ruleset)) > _MOST_HIDDEN
    doubts = [
        *hearing.doubts(),
        *(_unread_labels(kinds) if is_own_layout else _hidden_squares(kinds, ruleset)),
        *_take_back(laid, held, board, ruleset),
    ]
    rows = [
        ruleset.tiles.write(bytes(laid.get((row, col), EMPTY) for col in range(ruleset.cols)))
        for row in range(ruleset.rows)
    ]
    layout = layout_of(kinds, ruleset) if is_own_layout else None
    one_each = {(each.row, each.col, each.rack): each for each in doubts}
    return Reading(ruleset, layout, rows, ruleset.tiles.write(bytes(held)), [*one_each.values()])


def _unread_labels(kinds: Sequence[Kind]) -> Iterator[Doubt]:
    detail = "The label of this premium square is hard to read."
    for kind in kinds:
        if kind.likeness < LEGIBLE:
            yield from (doubt(square, [], detail) for square in kind.squares)


def _hidden_squares(kinds: Sequence[Kind], ruleset: Ruleset) -> Iterator[Doubt]:
    detail = "This square does not look as it should, so it may hold a tile that was not read."
    return (doubt(square, [], detail) for square in misfits(kinds, ruleset))


def _take_back(
    laid: dict[Square, int], held: list[int], board: Mapping[Square, Seen], ruleset: Ruleset
) -> list[Doubt]:
    """Move the tiles of a pending play from `laid` to `held`, if it is plain which they are."""
    missing = missing_from_rack(len(laid), len(held), ruleset)
    plays = odd_lines(board, missing) if missing and laid else []

    def about(squares: Sequence[Square], detail: str) -> list[Doubt]:
        return [doubt(at, [ruleset.tiles.spellings[laid[at]]], detail) for at in squares]

    if held and len(plays) == 1:
        doubts = about(plays[0], "This tile seems laid but not yet played, so it is on the rack.")
        held += [BLANK if (tile := laid.pop(at)) & BLANK else tile for at in plays[0]]
        return doubts
    doubts = about(sorted(adrift(laid)), "This tile is not joined to the others.")
    doubts += about([at for play in plays for at in play], "This tile may not be played yet.")
    if held and missing:
        detail = f"The rack lacks {plural(missing, 'tile')}, which may be laid but not yet played."
        doubts.append(doubt(len(held), [], detail))
    return doubts
