"""A game as it is stored: `SavedGame` in openapi.yaml, which is a format that is kept for good."""

from typing import TYPE_CHECKING, NamedTuple

from tilerack.errors import TilerackError
from tilerack.formats.play import read_play
from tilerack.game.board import Board
from tilerack.game.move import Laid, Move
from tilerack.game.referee import judge
from tilerack.game.ruleset import Ruleset
from tilerack.game.turn_order import Forfeit
from tilerack.records.laying import lay_tiles

if TYPE_CHECKING:
    from tilerack.types import SavedGame as SavedGame
    from tilerack.types import SavedTurn as SavedTurn
else:  # Building all the types would slow the start of every command.
    SavedGame = SavedTurn = dict

MOVES = ("play", "exchange", "pass")
FORFEITS: dict[str, Forfeit] = {"resignation": "resigned", "timeout": "timeout"}
MOST_TURNS = 2000
VERSION = 2
NO_SEED = "(the record has no seed)"  # Nothing is ever dealt from it.


class LastPlay(NamedTuple):
    """One that may still be challenged."""

    turn: SavedTurn
    board_before: Board

    def move(self, ruleset: Ruleset) -> Move:
        return judge_again(self.turn["notation"], self.board_before, ruleset)


class BadTurnError(Exception):
    def __init__(self, detail: str) -> None:
        self.detail = detail


def judge_again(notation: str, board: Board, ruleset: Ruleset) -> Move:
    """With no rack and no word list."""
    return judge(read_play(notation, ruleset.tiles, "blank", False, []), board, None, ruleset)


def lay_again(notation: str, board: Board, ruleset: Ruleset) -> Laid | Move:
    """The same, but quickly where that can be done."""
    tiles, (row, col) = ruleset.tiles, ruleset.start
    if not tiles.alphabet.compounds and (
        laid := lay_tiles(
            notation,
            board.squares,
            board.cols,
            ruleset.marks,
            row * board.cols + col,
            tiles.ascii_squares,
            tiles.values,
        )
    ):
        squares, used, score = laid
        if len(used) <= ruleset.rack_size:
            after = Board(board.rows, board.cols, squares)
            return Laid(used, score + ruleset.bingo.get(len(used), 0), after)
    return judge_again(notation, board, ruleset)


def bad_game(detail: str) -> TilerackError:
    return TilerackError("invalid_game", detail, "game")
