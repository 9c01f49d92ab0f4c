"""Whether a play may be made. A play that cannot be read is *invalid*; one that breaks a rule is
*illegal*, which is an answer and not an error."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tilerack.errors import plural
from tilerack.game.alphabet import Alphabet
from tilerack.game.board import Board, Direction, Square
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.move import Exchange, Laid, Move, direction_of
from tilerack.game.notation import ENGLISH, Notation, describe
from tilerack.game.rack import as_held, without
from tilerack.game.ruleset import Ruleset

if TYPE_CHECKING:
    from tilerack.types import ReasonCode

_BLANK_HINT = " A blank is written as [?A], or in lower case unless lower_case is 'tile'."


class Claim(NamedTuple):
    """What a play says of one square."""

    square: Square
    tile: int  # EMPTY for a dot: whatever is there.
    is_new: bool | None  # None when only the board can tell.


class IllegalPlayError(Exception):
    """If it is about a `square`, its text has `{square}` in the place of that square's name."""

    def __init__(self, code: "ReasonCode", text: str, square: Square | None = None) -> None:
        self.code: ReasonCode = code
        self._text, self._square = text, square
        self.detail = self.detail_in(ENGLISH)
        super().__init__(self.detail)

    def detail_in(self, notation: Notation) -> str:
        if self._square is None:
            return self._text
        return self._text.replace("{square}", describe(self._square, notation))


class InvalidWordsError(IllegalPlayError):
    def __init__(self, detail: str, words: list[str]) -> None:
        super().__init__("invalid_words", detail)
        self.words = words


def judge(claims: list[Claim], board: Board, rack: bytes | None, ruleset: Ruleset) -> Move:
    """Hold a play to every rule but the word list's."""
    tiles = _new_tiles(claims, board, ruleset)
    _check_line(sorted(tiles), board.with_tiles(tiles))
    _check_contact(list(tiles), board, ruleset)
    _check_rack(as_held(bytes(tiles.values())), rack, ruleset)
    return Move.from_tiles(tiles, board, ruleset)


def check_words(move: Move, is_word: Callable[[bytes], bool], alphabet: Alphabet) -> None:
    """The word list's rule."""
    if unknown := dict.fromkeys(word.letters for word in move.words if not is_word(word.letters)):
        words = [alphabet.text(word) for word in unknown]
        detail = f"Not in the word list: {', '.join(words)}."
        if any(map(alphabet.splits_a_compound, unknown)):
            detail += " Letters that exist together as one tile must be played as that tile."
        raise InvalidWordsError(detail, words)


def check_exchange(exchange: Exchange, rack: bytes, in_bag: int, ruleset: Ruleset) -> None:
    if missing := without(exchange.tiles, rack):
        detail = f"The rack lacks {ruleset.tiles.write(missing)} for this exchange."
        raise IllegalPlayError("not_on_rack", detail)
    needed = max(ruleset.exchange_min, len(exchange.tiles))
    if exchange.tiles and in_bag < needed:
        detail = f"The bag has {plural(in_bag, 'tile')}, and this exchange needs {needed}."
        if ruleset.exchange_min > ruleset.tiles.total:
            detail = "The player may make no more exchanges."
        raise IllegalPlayError("exchange_not_allowed", detail)


def leave_after(turn: Move | Laid | Exchange, rack: bytes) -> bytes:
    return without(rack, turn.used)


def _new_tiles(claims: list[Claim], board: Board, ruleset: Ruleset) -> dict[Square, int]:
    for claim in claims:
        if not board.has(claim.square):
            size = f"{board.rows} rows and {board.cols} columns"
            detail = f"The play reaches {{square}}, off a board of {size}."
            raise IllegalPlayError("off_board", detail, claim.square)
    tiles: dict[Square, int] = {}
    for square, tile, is_new in claims:
        there = board.tile(square) or tiles.get(square)
        if there and (is_new or (tile and tile & LETTER != there & LETTER)):
            letter = ruleset.tiles.alphabet.name(there & LETTER)
            raise IllegalPlayError("occupied", f"There is already {letter} at {{square}}.", square)
        if square in ruleset.blocked:
            raise IllegalPlayError("blocked", "The square at {square} is blocked.", square)
        if not there and is_new is False:
            detail = "The play runs through a tile at {square}, but there is none."
            raise IllegalPlayError("gap", detail, square)
        if not there:
            tiles[square] = tile
    if not tiles:
        raise IllegalPlayError("no_tiles", "The play puts no new tile on the board.")
    return tiles


def _check_line(squares: list[Square], after: Board) -> None:
    if len({row for row, _ in squares}) > 1 and len({col for _, col in squares}) > 1:
        raise IllegalPlayError("not_in_line", "The new tiles are not all in one row or column.")
    direction = direction_of(squares, after)
    run = after.run(squares[0], direction)
    if squares[-1] not in run:
        raise IllegalPlayError("gap", "The play leaves a gap at {square}.", direction.step(run[-1]))


def _check_contact(squares: list[Square], board: Board, ruleset: Ruleset) -> None:
    if board.tiles:
        if not any(touches(square, board) for square in squares):
            raise IllegalPlayError("not_connected", "The play touches no tile on the board.")
    elif len(squares) < 2:
        raise IllegalPlayError("too_short", "The first play needs at least two tiles.")
    elif ruleset.start not in squares:
        raise IllegalPlayError("misses_start", "The first play must cover {square}.", ruleset.start)


def touches(square: Square, board: Board) -> bool:
    return any(board.tile(way.step(square, side)) for way in Direction for side in (-1, 1))


def _check_rack(needed: bytes, rack: bytes | None, ruleset: Ruleset) -> None:
    if len(needed) > ruleset.rack_size:
        detail = f"The play needs {plural(len(needed), 'tile')}; a rack holds {ruleset.rack_size}."
        raise IllegalPlayError("not_on_rack", detail)
    if rack is not None and (missing := without(needed, rack)):
        lacking = ruleset.tiles.write(missing)
        hint = _BLANK_HINT if BLANK in [*rack, *missing] else ""
        raise IllegalPlayError("not_on_rack", f"The rack lacks {lacking} for this play.{hint}")
