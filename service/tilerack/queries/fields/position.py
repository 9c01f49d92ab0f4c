"""The position that a request is about, from `board` and `rack` or from `cgp`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias, cast

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import Choice, choices_of
from tilerack.catalog.fallback import choices_with
from tilerack.errors import TilerackError, Warnings, plural, warning
from tilerack.formats import case
from tilerack.formats.boards import WrittenBoard, read_board
from tilerack.formats.cgp import Cgp
from tilerack.formats.racks import read_rack
from tilerack.game.bag import bag_size
from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.notation import Notation, stated_notation
from tilerack.game.oddities import check_board, check_supply
from tilerack.game.ruleset import Ruleset
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.queries.fields.selection import Guarded, rated_vocabulary
from tilerack.words.phonies import phonies_on
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

PositionRequest: TypeAlias = (
    "checked.SolveRequest | checked.AnalyzeRequest | checked.CheckRequest | checked.BoardRequest"
    " | checked.DrawRequest"
)

_NOT_BLANKS = bytes(range(BLANK))
_MOST_NAMED = 5
_STEPS_PER_SQUARE = 30
_STEPS_PER_CHARACTER, _ORDINARY_CGP = 30, 1200


@dataclass(slots=True)
class Position:
    choice: Choice
    ruleset: Ruleset  # The choice's, as a game of an older version may have changed it.
    board: Board
    rack: bytes | None
    typed_lower: bool  # Whether the board's lower case was taken for ordinary tiles.
    cgp: Cgp | None
    notation: Notation
    warnings: Warnings  # Those of reading it. The answer's own are added to them.
    view: PlayerView | None = None  # If it comes from a game.

    def needed_rack(self) -> bytes:
        if self.rack is not None:
            return self.rack
        if self.cgp:
            raise TilerackError("no_rack", "The CGP has no rack for the mover. Pass rack.", "rack")
        raise TilerackError("invalid_request", "rack is required, unless cgp has one.", "rack")

    def pairing(self, request: Guarded) -> Pairing:
        return rated_vocabulary(self.served(), request, self.warnings)

    def served(self) -> Pairing:
        """With a warning of non-words on the board, which in a game may simply have stood."""
        pairing = self.choice.pairing
        if not self.view and (phonies := phonies_on(pairing, self.board.squares)):
            names = list(dict.fromkeys(map(self.ruleset.tiles.alphabet.text, phonies)))
            more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
            detail = (
                f"The board has {', '.join(names[:_MOST_NAMED])}{more}, which the word list does"
                " not. Look for a typo."
            )
            self.warnings.append(warning("phony_on_board", detail))
        return pairing

    def equity(self, rank_by: types.RankBy, in_bag: int | None) -> EquityContext | None:
        """None, unless moves are to be ranked by it."""
        if rank_by != "equity":
            return None
        pairing, leaves = self.choice.pairing, self.choice.catalog.leaves
        table = leaves.table(pairing.lexicon.base_name, pairing.ruleset, self.warnings)
        rack, in_bag = self.needed_rack(), self.in_bag(in_bag)
        return EquityContext.for_position(table, pairing.ruleset, self.board, rack, in_bag)

    def in_bag(self, given: int | None) -> int:
        """With a warning, if the tiles that the rack lacks decide what may be done."""
        if self.view:
            return self.view.in_bag
        if given is not None:
            return given
        in_bag, ruleset = bag_size(self.ruleset, self.board), self.ruleset
        if self.rack is None or len(self.rack) == ruleset.rack_size:
            return in_bag
        if_whole = ruleset.tiles.total - len(self.board.tiles) - ruleset.rack_size - len(self.rack)
        if any(in_bag < needed <= if_whole for needed in (1, ruleset.exchange_min)):
            self.warn_of_short_rack(in_bag)
        return in_bag

    def warn_of_short_rack(self, in_bag: int) -> None:
        detail = (
            f"The rack has {plural(len(self.needed_rack()), 'tile')}, but racks are full while the"
            f" bag has tiles. The mover was taken to hold more, and the bag to have {in_bag}."
            " Give the whole rack."
        )
        if (short := warning("short_rack", detail)) not in self.warnings:
            self.warnings.append(short)

    def after(self, board: Board, rack: bytes | None) -> types.After:
        """The same game at a later point, as a request would give it."""
        tiles = self.ruleset.tiles
        after: types.After = {
            "board": board.write(tiles),
            "rack": None if rack is None else tiles.write(rack),
            "wordlist": self.choice.wordlist,
            "ruleset": self.choice.rules,
        }
        if len(board.squares.translate(None, _NOT_BLANKS)) > tiles.blanks:
            after["lower_case"] = "blank"  # Or it would be refused as a slip.
        return after


def read_position(catalog: Catalog, request: PositionRequest, budget: Budget) -> Position:
    position = read_uncounted_position(catalog, request, budget)
    in_sight = position.board.squares + (position.rack or b"")
    check_supply(in_sight, position.ruleset.tiles, position.warnings)
    return position


def read_uncounted_position(catalog: Catalog, request: PositionRequest, budget: Budget) -> Position:
    """For a caller that has more tiles to hold against the bag, and does so itself."""
    warnings: Warnings = []
    wordlist, rules = request.get("wordlist", catalog.default_wordlist), request.get("ruleset")
    written, board_field = request.get("board"), "board"
    rack_text, rack_field, cgp = request.get("rack"), "rack", None
    fallback = cast("checked.BoardRequest", request).get("fallback")
    if "cgp" in request:
        if written is not None:
            raise TilerackError("invalid_request", "Give board or cgp, but not both.", "cgp")
        budget.spend(_STEPS_PER_CHARACTER * max(len(request["cgp"]) - _ORDINARY_CGP, 0))
        cgp = Cgp.from_text(request["cgp"], warnings)
        if fallback is None:
            wordlist, rules = choices_of(cgp, request.get("wordlist"), rules, catalog, budget)
        else:
            wordlist, rules = choices_with(fallback, cgp, catalog, budget, warnings)
        written, board_field = cgp.rows, "cgp"
        if rack_text is None:
            rack_text, rack_field = cgp.racks[0] or None, "cgp"

    choice = Choice(catalog, wordlist, rules, budget)
    ruleset, meaning = choice.ruleset, case.stated_meaning(request)
    notation = stated_notation(request)
    if written is None:
        board = Board.empty(ruleset.rows, ruleset.cols)
    else:
        size = ruleset.rows, ruleset.cols
        _pay_for_reading(written, ruleset, budget)
        rows, cols, squares = read_board(written, ruleset.tiles, size, board_field, warnings)
        is_guessed = not meaning and board_field == "board"
        meaning = meaning or case.lower_case_meaning(squares, ruleset.tiles, board_field, warnings)
        board = Board(rows, cols, case.settle(squares, meaning, ruleset.tiles))
        if is_guessed:
            case.warn_of_capitals(board, ruleset.tiles, warnings)
        check_board(board, ruleset, board_field, notation, warnings)
    rack = None if rack_text is None else read_rack(rack_text, ruleset, rack_field)
    return Position(choice, ruleset, board, rack, meaning == "tile", cgp, notation, warnings)


def _pay_for_reading(written: WrittenBoard, ruleset: Ruleset, budget: Budget) -> None:
    """Rows of plain ASCII are read all at once, and any other form a square at a time."""
    try:
        text = "".join(written)  # type: ignore[arg-type]
    except TypeError:
        text = "["
    squares = ruleset.rows * ruleset.cols
    if "[" in text or not text.isascii() or len(text) != squares:
        budget.spend(_STEPS_PER_SQUARE * max(squares, len(text)))
    if ruleset.tiles.alphabet.compounds:
        budget.spend(_STEPS_PER_SQUARE * ruleset.cols * max(len(text) - squares, 0))
