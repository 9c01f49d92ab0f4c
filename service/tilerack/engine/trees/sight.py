"""A game of two, as the mover sees it."""

from typing import NamedTuple

from tilerack.game.board import Board
from tilerack.game.game import Game
from tilerack.game.ruleset import Ruleset


class Sight(NamedTuple):
    ruleset: Ruleset
    board: Board
    rack: bytes
    known: bytes  # Tiles of the opponent's. With an empty bag, all of them.
    hidden: bytes  # Sorted. The rest of the opponent's rack and the bag are drawn from these.
    in_bag: int
    lead: int = 0
    scoreless_turns: int = 0
    passes: int = 0
    turns_left: int | None = None

    @classmethod
    def of_mover(cls, game: Game) -> "Sight":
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
            game.scoreless_turns,
            game.passes,
            game.turns_left,
        )

    @property
    def unknown(self) -> int:
        """How many of the opponent's tiles are not known."""
        return self.ruleset.rack_size - len(self.known) if self.in_bag else 0

    @property
    def is_one_pass_from_a_stall(self) -> bool:
        return self.ruleset.ending.is_stalled(self.scoreless_turns + 1, self.passes + 1)

    def game(self) -> Game:
        """One that this might be."""
        theirs = bytes(sorted(self.known + self.hidden[: self.unknown]))
        return Game(
            self.ruleset,
            self.board,
            (self.rack, theirs),
            (self.lead, 0),
            self.hidden[self.unknown :][: self.in_bag],
            scoreless_turns=self.scoreless_turns,
            passes=self.passes,
            turns_left=self.turns_left,
        )
