"""A game in progress: the board, the racks, the bag, the scores, and whose turn it is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from tilerack.game.board import Board
from tilerack.game.formats.play import Claim
from tilerack.game.move import Exchange, Move
from tilerack.game.referee import check_exchange, judge, leave_after
from tilerack.game.ruleset import Ruleset

Turn: TypeAlias = Move | Exchange
Shuffle: TypeAlias = Callable[[list[int]], None]  # In place, as `random.shuffle` does it.
T = TypeVar("T")


class Outcome(NamedTuple):
    reason: Literal["went_out", "stalled", "last_turns"]
    scores: tuple[int, ...]  # With the leftover tiles counted.

    @property
    def winners(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]


@dataclass
class Game:
    """Words are not judged here, since a game may let a non-word stand."""

    ruleset: Ruleset
    board: Board
    racks: tuple[bytes, ...]
    scores: tuple[int, ...]
    bag: bytes = b""  # The last is drawn first.
    shuffle: Shuffle = list.reverse  # After an exchange.
    to_move: int = 0
    scoreless_turns: int = 0  # In a row, and so are the passes.
    passes: int = 0
    turns_left: int | None = None  # Under `last_turns`, once the bag is empty.
    _history: list[tuple[Turn, "Game"]] = field(default_factory=list, repr=False, compare=False)

    def __post_init__(self) -> None:
        self._start_last_turns()

    @classmethod
    def deal(cls, ruleset: Ruleset, players: int, shuffle: Shuffle) -> "Game":
        bag = list(ruleset.tiles.full_bag)
        shuffle(bag)
        left, racks = bytes(bag), []
        for _ in range(players):
            rack, left = _refill(b"", left, ruleset)
            racks.append(rack)
        board = Board.empty(ruleset.rows, ruleset.cols)
        return cls(ruleset, board, tuple(racks), (0,) * players, left, shuffle)

    @property
    def rack(self) -> bytes:
        """The mover's."""
        return self.racks[self.to_move]

    def judge(self, written: list[Claim] | Exchange) -> Turn:
        """The turn, ready to be pushed. Raises `IllegalPlayError` if the mover cannot take it."""
        if isinstance(written, Exchange):
            check_exchange(written, self.rack, len(self.bag), self.ruleset)
            return written
        return judge(written, self.board, self.rack, self.ruleset)

    def push(self, turn: Turn) -> None:
        """Take a turn that `judge` or a search has given for this position."""
        if self.outcome():
            raise ValueError("the game is over")
        self._history.append((turn, replace(self)))
        rack, self.bag = _refill(leave_after(turn, self.rack), self.bag, self.ruleset)
        self.racks = _with(self.racks, self.to_move, rack)
        if isinstance(turn, Move):
            self.board = turn.board_after
            self.scores = _with(self.scores, self.to_move, self.scores[self.to_move] + turn.score)
            self.scoreless_turns = self.passes = 0
        else:
            self._put_back(turn.tiles)
            self.scoreless_turns += 1
            self.passes = 0 if turn.tiles else self.passes + 1
        if self.turns_left:
            self.turns_left -= 1
        self._start_last_turns()
        self.to_move = (self.to_move + 1) % len(self.racks)

    def pop(self) -> Turn:
        """Take back the last turn, and return it."""
        turn, before = self._history.pop()
        vars(self).update(vars(before))
        return turn

    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        if self.turns_left == 0:
            return Outcome("last_turns", self.settled_scores())
        if self.turns_left is None and not all(self.racks):
            return Outcome("went_out", self.settled_scores())
        if self.ruleset.ending.is_stalled(self.scoreless_turns, self.passes):
            return Outcome("stalled", self.settled_scores())
        return None

    def held(self) -> list[int]:
        """The value of each player's tiles."""
        return [sum(self.ruleset.tiles.values[tile] for tile in rack) for rack in self.racks]

    def settled_scores(self) -> tuple[int, ...]:
        """As they would be if the game ended now."""
        went_out = self.racks.index(b"") if b"" in self.racks else None
        gains = self.ruleset.ending.settle(self.held(), went_out)
        return tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))

    def _put_back(self, tiles: bytes) -> None:
        if tiles:
            bag = [*self.bag, *tiles]
            self.shuffle(bag)
            self.bag = bytes(bag)

    def _start_last_turns(self) -> None:
        if self.ruleset.ending.last_turns and not self.bag and self.turns_left is None:
            self.turns_left = len(self.racks)


def _refill(leave: bytes, bag: bytes, ruleset: Ruleset) -> tuple[bytes, bytes]:
    """The rack, and what is left in the bag."""
    left = max(len(bag) - (ruleset.rack_size - len(leave)), 0)
    return bytes(sorted(leave + bag[left:])), bag[:left]


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
