"""A game of two, as the mover sees it."""

from typing import NamedTuple

from tilerack.game.board import Board
from tilerack.game.ending import Countdown
from tilerack.game.game import Game
from tilerack.game.ruleset import Ruleset, may_stall


class SeenTurn(NamedTuple):
    """A play or an exchange of the opponent's."""

    board: Board  # These two are as they were before it.
    in_bag: int
    used: bytes = b""
    score: int = 0
    exchanged: int = 0
    kept_for_certain: bytes = b""


class PlayerView(NamedTuple):
    ruleset: Ruleset
    board: Board
    rack: bytes
    known: bytes  # Tiles of the opponent's. With an empty bag, all of them.
    hidden: bytes  # Sorted. The rest of the opponent's rack and the bag are drawn from these.
    in_bag: int
    lead: int = 0
    countdown: Countdown = Countdown()
    last_turn: SeenTurn | None = None

    @classmethod
    def of_mover(cls, game: Game) -> "PlayerView":
        mover, other = game.to_move, 1 - game.to_move
        known, hidden = (
            (b"", game.racks[other] + game.bag) if game.bag else (game.racks[other], b"")
        )
        return cls(
            game.ruleset,
            game.board,
            game.rack,
            known,
            bytes(sorted(hidden)),
            len(game.bag),
            game.scores[mover] - game.scores[other],
            game.countdown,
        )

    @property
    def unknown(self) -> int:
        """How many of the opponent's tiles are not known."""
        return self.ruleset.rack_size - len(self.known) if self.in_bag else 0

    def is_near_a_stall(self, passes: int) -> bool:
        """Whether so many would end the game."""
        ending, countdown = self.ruleset.ending, self.countdown
        is_at_zero = not may_stall(self.ruleset, self.board.tiles)
        for _ in range(passes):
            countdown = ending.after_turn(countdown, "pass", self.in_bag, 2, is_at_zero)
        return ending.is_stalled(countdown)

    def game(self) -> Game:
        """One that this might be."""
        theirs = bytes(sorted(self.known + self.hidden[: self.unknown]))
        return Game(
            self.ruleset,
            self.board,
            (self.rack, theirs),
            (self.lead, 0),
            self.hidden[self.unknown :][: self.in_bag],
            countdown=self.countdown,
        )
