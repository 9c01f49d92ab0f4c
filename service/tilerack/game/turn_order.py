"""What a game of ours and an imported one have in common: whose turn it is, and who is out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from tilerack.game.board import Board
from tilerack.game.ending import Countdown, Reason
from tilerack.game.ruleset import Ruleset, may_stall

Forfeit: TypeAlias = Literal["resigned", "timeout", "challenge"]


class Outcome(NamedTuple):
    reason: Reason | Forfeit
    scores: tuple[int, ...]  # With the leftover tiles counted.
    out: tuple[int, ...] = ()
    leftovers: tuple[bytes, ...] = ()  # By player, if any were counted.

    @property
    def winners(self) -> list[int]:
        playing = [player for player in range(len(self.scores)) if player not in self.out]
        return [p for p in playing if self.scores[p] == max(self.scores[q] for q in playing)]


class TurnOrder:
    ruleset: Ruleset
    board: Board
    scores: tuple[int, ...]
    to_move: int
    countdown: Countdown
    out: tuple[int, ...]  # Those who have forfeited. They keep their tiles, and are passed over.
    last_forfeit: Forfeit = "resigned"  # Why the last of them did.
    exchanged: tuple[int, ...]  # The player of each exchange, if the ruleset limits them.

    @property
    def in_bag(self) -> int:
        raise NotImplementedError

    @property
    def playing(self) -> int:
        return len(self.scores) - len(self.out)

    @property
    def is_forfeited(self) -> bool:
        return bool(self.out) and self.playing < 2

    def has_exchanges_left(self, player: int) -> bool:
        most = self.ruleset.max_exchanges
        return most is None or self.exchanged.count(player) < most

    def award(self, player: int, points: int) -> None:
        self.scores = tuple(score + points * (at == player) for at, score in enumerate(self.scores))

    def forfeit(self, player: int, why: Forfeit) -> None:
        """In their turn or out of it. The game goes on for as long as two are left."""
        waiting = self._from(self.to_move)[: self.countdown.turns_left or 0]
        self.out, self.last_forfeit = (*self.out, player), why
        if player == self.to_move:
            self._end_turn(player, "resignation")
        elif player in waiting:  # For a last turn, which will now not be taken.
            self.countdown = self.countdown._replace(turns_left=len(waiting) - 1)

    def _end_turn(self, player: int, kind: str) -> None:
        if kind == "exchange" and self.ruleset.max_exchanges is not None:
            self.exchanged += (player,)
        ending = self.ruleset.ending
        is_at_zero = not may_stall(self.ruleset, self.board.tiles)
        self.countdown = ending.after_turn(
            self.countdown, kind, self.in_bag, self.playing, is_at_zero
        )
        self.to_move = [*self._from(player + 1), 0][0]

    def _end_withdrawn_turn(self, player: int, out: Sequence[int], why: Forfeit) -> None:
        """All is as it was before the play, but those who have forfeited since then stay `out`."""
        self._end_turn(player, "withdrawal")
        for other in out[len(self.out) :]:
            self.forfeit(other, why)

    def _from(self, first: int) -> list[int]:
        """Those who are not out, in the order of their turns."""
        seats = (seat % len(self.scores) for seat in range(first, first + len(self.scores)))
        return [seat for seat in seats if seat not in self.out]

    def _settled(self, reason: Reason, racks: Sequence[bytes], went_out: int | None) -> Outcome:
        """By the ruleset's ending."""
        is_counted = self.ruleset.ending.leftovers != "ignored"
        left = tuple(r if is_counted and at not in self.out else b"" for at, r in enumerate(racks))
        gains = self.ruleset.ending.settle([*map(self.ruleset.tiles.value_of, left)], went_out)
        scores = tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))
        return Outcome(reason, scores, self.out, left)
