"""What a turn can be: an exchange, a pass, or a play with the words that it forms and scores."""

from dataclasses import dataclass
from typing import NamedTuple

from tilerack.game.board import Board, Direction, Square
from tilerack.game.constants import LETTER
from tilerack.game.notation import write_play
from tilerack.game.rack import as_held
from tilerack.game.ruleset import Ruleset


class Word(NamedTuple):
    letters: bytes
    score: int


class Exchange(NamedTuple):
    tiles: bytes  # Sorted.

    @property
    def used(self) -> bytes:
        return self.tiles


class Laid(NamedTuple):
    """As much of a play as a `Game` needs."""

    used: bytes
    score: int
    board_after: Board


PASS = Exchange(b"")


@dataclass(frozen=True)
class Move:
    tiles: dict[Square, int]  # The new ones, in reading order.
    start: Square
    direction: Direction
    words: list[Word]  # The main word, then each cross-word.
    bonus: int
    notation: str
    board_after: Board

    @classmethod
    def from_tiles(cls, tiles: dict[Square, int], board: Board, ruleset: Ruleset) -> "Move":
        """`tiles` lie in one line with no gaps."""
        tiles = dict(sorted(tiles.items()))
        after = board.with_tiles(tiles)
        direction = direction_of(list(tiles), after)
        main = after.run(next(iter(tiles)), direction)
        crossing = [run for square in tiles if len(run := after.run(square, direction.other)) > 1]
        written = [(after.tile(square), square in tiles) for square in main]
        return cls(
            tiles=tiles,
            start=main[0],
            direction=direction,
            words=[_score_word(run, tiles, after, ruleset) for run in (main, *crossing)],
            bonus=ruleset.bingo.get(len(tiles), 0),
            notation=write_play(main[0], direction, written, ruleset.tiles),
            board_after=after,
        )

    @property
    def used(self) -> bytes:
        """The tiles, as they were on the rack."""
        return as_held(bytes(self.tiles.values()))

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words) + self.bonus


def direction_of(squares: list[Square], after: Board) -> Direction:
    """One tile goes across, unless its only word runs down."""
    if len(squares) > 1:
        return Direction.ACROSS if squares[0][0] == squares[1][0] else Direction.DOWN
    return Direction.ACROSS if len(after.run(squares[0], Direction.ACROSS)) > 1 else Direction.DOWN


def _score_word(run: list[Square], new: dict[Square, int], after: Board, ruleset: Ruleset) -> Word:
    points, word_times = 0, 1
    for square in run:
        letter_times, times = ruleset.premium(*square) if square in new else (1, 1)
        points += ruleset.tiles.values[after.tile(square)] * letter_times
        word_times *= times
    return Word(letters_of(run, after), points * word_times)


def letters_of(run: list[Square], board: Board) -> bytes:
    return bytes(board.tile(square) & LETTER for square in run)
