"""When a game ends, and what the tiles left over then count for."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

MAX_IDLE_TURNS = 1000  # The highest limit that a ruleset may set.


class Ending(NamedTuple):
    scoreless_turns: int | None
    passes: int | None
    leftovers: Literal["doubled", "transferred", "ignored"]
    last_turns: bool

    @classmethod
    def from_document(cls, fields: Mapping[str, Any]) -> "Ending":
        scoreless, passes = (fields[n] and int(fields[n]) for n in ("scoreless_turns", "passes"))
        return cls(scoreless, passes, fields["leftovers"], fields["last_turns"])

    def is_stalled(self, scoreless_turns: int, passes: int) -> bool:
        """After so many of each in a row."""
        counts = (self.scoreless_turns, scoreless_turns), (self.passes, passes)
        return any(limit and count >= limit for limit, count in counts)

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
