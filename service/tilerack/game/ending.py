"""When a game ends, and what the tiles left over then count for."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

MAX_IDLE_TURNS = 1000  # The highest limit that a ruleset may set.

Reason: TypeAlias = Literal["went_out", "stalled", "last_turns"]


class Countdown(NamedTuple):
    """How near a game is to an end by a stall or by last turns. Only `Ending` moves it on."""

    scoreless_turns: int = 0  # Those in a row that count towards a stall, and so are the passes.
    passes: int = 0
    turns_left: int | None = None  # Under `last_turns`, once the bag is empty.
    since_a_play: int = 0  # All turns, whether they count or not.


class Ending(NamedTuple):
    """Its limits are for two players. With more or fewer, a stall takes as many rounds."""

    scoreless_turns: int | None
    passes: int | None
    leftovers: Literal["doubled", "transferred", "ignored"]
    last_turns: bool
    exchanges_are_scoreless: bool = True
    withdrawals_are_passes: bool = False
    stalls_at_zero: bool = True
    goes_by_rounds: bool = True  # No ruleset says otherwise, but a game of version 1 does.

    @classmethod
    def from_document(cls, fields: Mapping[str, Any]) -> "Ending":
        limits = {
            name: fields[name] and int(fields[name]) for name in ("scoreless_turns", "passes")
        }
        return cls(**{**fields, **limits})

    def document(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name != "goes_by_rounds"}

    def after_turn(
        self, countdown: Countdown, kind: str, in_bag: int, players: int, is_at_zero: bool = False
    ) -> Countdown:
        """After a turn of this `TurnType`, which leaves so many tiles and players."""
        scoreless, passes, turns_left, since_a_play = countdown
        if kind == "play":
            scoreless = passes = since_a_play = 0
        elif kind != "resignation":
            is_pass = kind == "pass" or (kind == "withdrawal" and self.withdrawals_are_passes)
            is_excused = (is_at_zero and not self.stalls_at_zero) or (
                kind == "exchange" and not self.exchanges_are_scoreless
            )
            scoreless, passes = 0 if is_excused else scoreless + 1, passes + 1 if is_pass else 0
            since_a_play += 1
        counted = Countdown(scoreless, passes, turns_left and turns_left - 1, since_a_play)
        return self.start_last_turns(counted, in_bag, players)

    def start_last_turns(self, countdown: Countdown, in_bag: int, players: int) -> Countdown:
        if self.last_turns and not in_bag and countdown.turns_left is None:
            return countdown._replace(turns_left=players)
        return countdown

    def reason(self, countdown: Countdown, has_gone_out: bool, players: int) -> Reason | None:
        """None until the game is over."""
        if countdown.turns_left == 0:
            return "last_turns"
        if countdown.turns_left is None and has_gone_out:
            return "went_out"
        return "stalled" if self.is_stalled(countdown, players) else None

    def is_stalled(self, countdown: Countdown, players: int = 2) -> bool:
        counts = (self.scoreless_turns, countdown.scoreless_turns), (self.passes, countdown.passes)
        a_round = players if self.goes_by_rounds else 2
        return any(limit and 2 * count >= limit * a_round for limit, count in counts)

    def as_searched(self, countdown: Countdown) -> tuple["Ending", Countdown]:
        """A search takes no play back, so if exchanges are not scoreless only passes are."""
        if self.exchanges_are_scoreless or not self.scoreless_turns:
            return self, countdown
        limit = min(self.scoreless_turns, self.passes or MAX_IDLE_TURNS)
        to_go = self.scoreless_turns - countdown.scoreless_turns
        passes = max(limit - to_go, limit - (self.passes or MAX_IDLE_TURNS) + countdown.passes, 0)
        return self._replace(scoreless_turns=None, passes=limit), countdown._replace(passes=passes)

    def settle(self, held: Sequence[int], went_out: int | None) -> list[int]:
        """What each player's score gains at the end, given the value of each one's tiles."""
        if self.leftovers == "ignored":
            return [0] * len(held)
        if went_out is None:
            return [-value for value in held]
        is_doubled = self.leftovers == "doubled" and len(held) == 2
        gains = [0 if is_doubled else -value for value in held]
        gains[went_out] = sum(held) * (2 if is_doubled else 1)
        return gains
