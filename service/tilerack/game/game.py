"""A game in progress: the board, the racks, the bag, the scores, and whose turn it is."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from tilerack.game.board import Board
from tilerack.game.formats.play import Claim
from tilerack.game.move import PASS, Exchange, Laid, Move
from tilerack.game.referee import check_exchange, judge, leave_after
from tilerack.game.ruleset import Ruleset

Turn: TypeAlias = Move | Exchange
Shuffle: TypeAlias = Callable[[list[int]], None]  # In place, as `random.shuffle` does it.
T = TypeVar("T")


class Outcome(NamedTuple):
    reason: Literal["went_out", "stalled", "last_turns", "resigned"]
    scores: tuple[int, ...]  # With the leftover tiles counted.
    resigned: tuple[int, ...] = ()

    @property
    def winners(self) -> list[int]:
        return winners_among(self.scores, self.resigned)


def winners_among(scores: Sequence[int], resigned: Collection[int]) -> list[int]:
    playing = [player for player in range(len(scores)) if player not in resigned]
    return [player for player in playing if scores[player] == max(scores[p] for p in playing)]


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
    resigned: tuple[int, ...] = ()  # They keep their tiles, and are passed over.
    _history: list[tuple[Turn | Laid, dict[str, Any]]] = field(
        default_factory=list, repr=False, compare=False
    )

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

    @property
    def in_bag(self) -> int:
        return len(self.bag)

    def judge(self, written: list[Claim] | Exchange) -> Turn:
        """The turn, ready to be pushed. Raises `IllegalPlayError` if the mover cannot take it."""
        if isinstance(written, Exchange):
            check_exchange(written, self.rack, len(self.bag), self.ruleset)
            return written
        return judge(written, self.board, self.rack, self.ruleset)

    def push(self, turn: Turn | Laid) -> None:
        """Take a turn that `judge` or a search has given for this position."""
        if self.outcome():
            raise ValueError("the game is over")
        self._history.append((turn, vars(self).copy()))
        rack, self.bag = _refill(leave_after(turn, self.rack), self.bag, self.ruleset)
        self.racks = _with(self.racks, self.to_move, rack)
        if not isinstance(turn, Exchange):
            self.board = turn.board_after
            self.scores = _with(self.scores, self.to_move, self.scores[self.to_move] + turn.score)
            self.scoreless_turns = self.passes = 0
        else:
            if turn.tiles:
                self._put_back(turn.tiles)
            self.scoreless_turns += 1
            self.passes = 0 if turn.tiles else self.passes + 1
        self._end_turn()

    def withdraw(self) -> None:
        """The last play has been challenged off. It becomes a turn that scored nothing."""
        self.pop()
        self._history.append((PASS, vars(self).copy()))
        self._put_back(b"")  # Its player has seen the tiles that were drawn.
        self.scoreless_turns, self.passes = self.scoreless_turns + 1, 0
        self._end_turn()

    def award(self, player: int, points: int) -> None:
        self.scores = _with(self.scores, player, self.scores[player] + points)

    def resign(self) -> None:
        """The mover does. The game goes on for as long as two are left."""
        self._history.append((PASS, vars(self).copy()))
        self.resigned += (self.to_move,)
        self._end_turn()

    def pop(self) -> Turn | Laid:
        """Take back the last turn, and return it."""
        turn, before = self._history.pop()
        vars(self).update(before)
        return turn

    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        if self.resigned and len(self.racks) - len(self.resigned) < 2:
            return Outcome("resigned", self.scores, self.resigned)
        if self.turns_left == 0:
            return Outcome("last_turns", self.settled_scores(), self.resigned)
        if self.turns_left is None and not all(self.racks):
            return Outcome("went_out", self.settled_scores(), self.resigned)
        if self.ruleset.ending.is_stalled(self.scoreless_turns, self.passes):
            return Outcome("stalled", self.settled_scores(), self.resigned)
        return None

    def held(self) -> list[int]:
        """The value of each player's tiles."""
        return [sum(self.ruleset.tiles.values[tile] for tile in rack) for rack in self.racks]

    def settled_scores(self) -> tuple[int, ...]:
        """As they would be if the game ended now."""
        went_out = self.racks.index(b"") if b"" in self.racks else None
        held = [value * (at not in self.resigned) for at, value in enumerate(self.held())]
        gains = self.ruleset.ending.settle(held, went_out)
        return tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))

    def _put_back(self, tiles: bytes) -> None:
        bag = [*self.bag, *tiles]
        self.shuffle(bag)
        self.bag = bytes(bag)

    def _end_turn(self) -> None:
        if self.turns_left:
            self.turns_left -= 1
        self._start_last_turns()
        for _ in self.racks:
            self.to_move = (self.to_move + 1) % len(self.racks)
            if self.to_move not in self.resigned:
                break

    def _start_last_turns(self) -> None:
        if self.ruleset.ending.last_turns and not self.bag and self.turns_left is None:
            self.turns_left = len(self.racks) - len(self.resigned)


def _refill(leave: bytes, bag: bytes, ruleset: Ruleset) -> tuple[bytes, bytes]:
    """The rack, and what is left in the bag."""
    left = max(len(bag) - (ruleset.rack_size - len(leave)), 0)
    return bytes(sorted(leave + bag[left:])), bag[:left]


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
