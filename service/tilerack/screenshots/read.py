"""From the bytes of a picture to a position, with the doubts about it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tilerack.errors import TilerackError
from tilerack.game.board import Square
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import EMPTY
from tilerack.screenshots.board import see_board
from tilerack.screenshots.decoding import decode
from tilerack.screenshots.doubts import Doubt, Place, doubt
from tilerack.screenshots.grid import find_grid
from tilerack.screenshots.pending import take_back
from tilerack.screenshots.premiums import (
    MOST_HIDDEN,
    PLAIN,
    Kind,
    has_layout,
    is_part_of,
    layout_of,
    misfits,
    unexplained,
)
from tilerack.screenshots.rack import find_rack
from tilerack.screenshots.tiles import LEGIBLE, Seen
from tilerack.screenshots.witnesses import Hearing, value_misfit, wrong_values
from tilerack.work.budget import STEPS_PER_EFFORT, Budget

__all__ = ["Doubt", "Reading", "read_screenshot"]

_STEPS_PER_STAGE = 25 * STEPS_PER_EFFORT
_FEW = 3  # Squares. A premium has more.
_MOST_MISREAD = 3  # Values. More than these suggest the tiles of another game.
_TIMES_BETTER = 3  # That its values must fit.
_MOST_KINDS = 40  # Of squares, by their looks. A board has under ten, and a photograph has many.


@dataclass(frozen=True)
class Reading:
    ruleset: Ruleset
    layout: tuple[str, ...] | None  # If the premium squares seen are not the ruleset's.
    board: list[str]
    rack: str
    doubts: list[Doubt]
    seen: list[Seen] = field(default_factory=list, compare=False, repr=False)

    def likelier_tiles(self, others: Iterable[Ruleset]) -> Ruleset | None:
        """The game whose tiles have the values that were seen, if this one's plainly do not."""
        if (wrong := wrong_values(self.seen, self.ruleset.tiles)) <= _MOST_MISREAD:
            return None
        best = min(others, key=lambda other: wrong_values(self.seen, other.tiles))
        return best if _TIMES_BETTER * wrong_values(self.seen, best.tiles) < wrong else None


def read_screenshot(
    picture: bytes, rulesets: Sequence[Ruleset], is_word: Callable[[str], bool], budget: Budget
) -> Reading:
    """Of the rulesets that fit the picture equally well, the first is chosen."""
    image = decode(picture, budget)
    _start_stage(budget)
    sizes = {(ruleset.rows, ruleset.cols) for ruleset in rulesets}
    if not (grid := find_grid(image, sizes)):
        raise _no_board(sizes)
    larger = [each for each in rulesets if each.rows > grid.rows and each.cols > grid.cols]
    rulesets = [each for each in rulesets if (each.rows, each.cols) == (grid.rows, grid.cols)]
    _start_stage(budget)
    board, kinds = see_board(image, grid, rulesets)
    if not _is_a_game(board, kinds, rulesets) or _is_a_part(board, kinds, rulesets, larger):
        raise _no_board(sizes)
    _start_stage(budget)
    rack = find_rack(image, grid, [*board.values()], rulesets)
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


def _is_a_game(
    board: Mapping[Square, Seen], kinds: Sequence[Kind], rulesets: Sequence[Ruleset]
) -> bool:
    """A tiled wall has lines too, but it has no letters, no labels and no known layout."""
    legible = sum(tile.likeness > LEGIBLE for tile in board.values())
    labelled = sum(len(k.squares) for k in kinds if k.mark != PLAIN and k.likeness > LEGIBLE)
    if 2 * legible < len(board) or not kinds or len(kinds) > _MOST_KINDS:
        return False
    if known := [ruleset for ruleset in rulesets if has_layout(kinds, ruleset)]:
        return legible > 1 or any(set(ruleset.marks) != {ord(PLAIN)} for ruleset in known)
    return labelled > _FEW


def _is_a_part(
    board: Mapping[Square, Seen],
    kinds: Sequence[Kind],
    rulesets: Sequence[Ruleset],
    larger: Sequence[Ruleset],
) -> bool:
    """Whether it is a larger board, zoomed in so that it happens to have the size of a smaller."""
    if not larger or any(has_layout(kinds, ruleset) for ruleset in rulesets):
        return False
    is_off_start = bool(board) and all(ruleset.start not in board for ruleset in rulesets)
    return is_off_start or any(is_part_of(kinds, ruleset) for ruleset in larger)


def _misfit(ruleset: Ruleset, kinds: Sequence[Kind], tiles: Sequence[Seen]) -> float:
    """Any game may be played on a random board, so a layout that differs can cost only so much."""
    wrong = min(len(misfits(kinds, ruleset)), MOST_HIDDEN + 1)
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
    is_own_layout = not has_layout(kinds, ruleset)
    doubts = [
        *hearing.doubts(),
        *_odd_squares(kinds, ruleset, is_own_layout),
        *take_back(laid, held, board, rack, ruleset),
    ]
    rows = [
        ruleset.tiles.write(bytes(laid.get((row, col), EMPTY) for col in range(ruleset.cols)))
        for row in range(ruleset.rows)
    ]
    layout = layout_of(kinds, ruleset) if is_own_layout else None
    one_each = {(each.row, each.col, each.rack): each for each in doubts}
    written = ruleset.tiles.write(bytes(held))
    return Reading(ruleset, layout, rows, written, [*one_each.values()], [*seen.values()])


def _odd_squares(kinds: Sequence[Kind], ruleset: Ruleset, is_own_layout: bool) -> Iterator[Doubt]:
    """A known layout explains a whole kind of squares, even if they have no label."""
    odd = [kind for kind in unexplained(kinds) if is_own_layout or len(kind.squares) <= _FEW]
    squares = {square for kind in odd for square in kind.squares} - {ruleset.start}
    detail = "This square is neither a clear tile nor a clear premium. Something may cover it."
    for square in sorted(squares.union([] if is_own_layout else misfits(kinds, ruleset))):
        yield doubt(square, [], detail)
