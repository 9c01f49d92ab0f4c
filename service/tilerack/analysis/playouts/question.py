"""What an analysis is asked, and what it answers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.packed import Packed
from tilerack.work.budget import STEPS_PER_EFFORT, Budget


@dataclass
class Question:
    pairing: Pairing
    view: PlayerView
    budget: Budget
    effort: int
    limit: int = 1
    plays: Sequence[Packed] = ()  # To be weighed, however poor they look.
    seed: int = 0  # Under 2⁶⁴.
    ruled_out: Collection[Packed] = ()  # Those of the plays that must never be recommended.
    plays_share: float = 0  # Of a simulation's effort: for measuring the plays against the best.
    # Hidden tiles that the opponent may have kept, with their chances. `inference` gives them.
    opponent_leaves: dict[bytes, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.last_step = self.budget.steps - self.steps  # What is left when the effort is spent.

    @property
    def steps(self) -> int:
        return self.effort * STEPS_PER_EFFORT

    def breadth(self, moves: int) -> int:
        """So many moves at an effort of 100. It grows as the fourth root of the effort."""
        return max(round(moves * float((self.effort / 100) ** 0.25)), 1)


class Evaluation(NamedTuple):
    move: Packed
    win: float
    spread: float
    win_error: float | None = None
    line: Sequence[Packed] = ()  # In an endgame. It may lack the last passes of a stall.


class Findings(NamedTuple):
    moves: list[Evaluation]  # The best first.
    plays: list[Evaluation]
    is_proven: bool = False


def in_order(
    evaluations: list[Evaluation], utility: Callable[[float, float], float]
) -> list[Evaluation]:
    """A chance that is exact yields to no spread."""
    if all(each.win_error is None for each in evaluations):
        return sorted(evaluations, key=lambda each: (-round(each.win, 9), -each.spread))
    return sorted(evaluations, key=lambda each: -utility(each.win, each.spread))


def result_of(spread: float) -> float:
    return (spread > 0) + (spread == 0) / 2
