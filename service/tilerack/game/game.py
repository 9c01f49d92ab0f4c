"""A game in progress: the board, the racks, the bag, the scores, and whose turn it is."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from tilerack.errors import plural
from tilerack.game.board import Board
from tilerack.game.ending import Countdown
from tilerack.game.move import PASS, Exchange, Laid, Move
from tilerack.game.notation import ENGLISH, Notation
from tilerack.game.referee import Claim, IllegalPlayError, check_exchange, judge, leave_after
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import TileSet
from tilerack.game.turn_order import Outcome, TurnOrder

Turn: TypeAlias = Move | Exchange
Shuffle: TypeAlias = Callable[[list[int]], None]  # In place, as `random.shuffle` does it.
T = TypeVar("T")


@dataclass
class Game(TurnOrder):
    """Words are not judged here, since a game may let a non-word stand."""

    ruleset: Ruleset
    board: Board
    racks: tuple[bytes, ...]
    scores: tuple[int, ...]
    bag: bytes = b""  # The last is drawn first.
    shuffle: Shuffle = list.reverse  # After an exchange.
    to_move: int = 0
    countdown: Countdown = field(default_factory=Countdown)
    out: tuple[int, ...] = ()
    exchanged: tuple[int, ...] = ()
    _history: list[tuple[Turn | Laid, dict[str, Any]]] = field(
        default_factory=list, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        ending = self.ruleset.ending
        self.countdown = ending.start_last_turns(self.countdown, self.in_bag, self.playing)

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

    @property
    def sizes(self) -> list[int]:
        """Of the racks."""
        return [*map(len, self.racks)]

    def judge(self, written: list[Claim] | Exchange) -> Turn:
        """The turn, ready to be pushed. Raises `IllegalPlayError` if the mover cannot take it."""
        if isinstance(written, Exchange):
            check_exchange(written, self.rack, len(self.bag), self.ruleset)
            if written.tiles and not self.has_exchanges_left(self.to_move):
                most = plural(self.ruleset.max_exchanges or 0, "exchange")
                raise IllegalPlayError("exchange_not_allowed", f"A player has only {most} a game.")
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
            self._end_turn(self.to_move, "play")
        elif turn.tiles:
            self._put_back(turn.tiles)
            self._end_turn(self.to_move, "exchange")
        else:
            self._end_turn(self.to_move, "pass")

    def withdraw(self) -> None:
        """The last play has been challenged off. It becomes a turn that scored nothing."""
        scores, out, why = self.scores, self.out, self.last_forfeit
        play = self.pop()
        assert not isinstance(play, Exchange)
        self._history.append((PASS, vars(self).copy()))
        self.scores = scores  # There may have been a penalty meanwhile.
        self.award(self.to_move, -play.score)
        self._put_back(b"")  # Its player has seen the tiles that were drawn.
        self._end_withdrawn_turn(self.to_move, out, why)

    def pop(self) -> Turn | Laid:
        """Take back the last turn, and return it."""
        turn, before = self._history.pop()
        vars(self).update(before)
        return turn

    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        if self.is_forfeited:
            return Outcome(self.last_forfeit, self.scores, self.out)
        reason = self.ruleset.ending.reason(self.countdown, not all(self.racks), self.playing)
        return reason and self._settled(reason, self.racks, self._went_out())

    def held(self) -> list[int]:
        """The value of each player's tiles."""
        return [*map(self.ruleset.tiles.value_of, self.racks)]

    def settled_scores(self) -> tuple[int, ...]:
        """As they would be if the game ended now."""
        return self._settled("stalled", self.racks, self._went_out()).scores

    def _went_out(self) -> int | None:
        return self.racks.index(b"") if b"" in self.racks else None

    def _put_back(self, tiles: bytes) -> None:
        bag = [*self.bag, *tiles]
        self.shuffle(bag)
        self.bag = bytes(bag)


def notation_of(turn: Turn, tiles: TileSet, notation: Notation = ENGLISH) -> str:
    if isinstance(turn, Exchange):
        return f"-{tiles.write(turn.tiles)}"
    return notation.rewrite(turn.notation)


def _refill(leave: bytes, bag: bytes, ruleset: Ruleset) -> tuple[bytes, bytes]:
    """The rack, and what is left in the bag."""
    left = max(len(bag) - (ruleset.rack_size - len(leave)), 0)
    return bytes(sorted(leave + bag[left:])), bag[:left]


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
