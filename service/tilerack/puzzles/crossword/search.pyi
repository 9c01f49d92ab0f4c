from collections.abc import Collection, Iterator

from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

class FillSearch:
    proven: bool
    """Whether the last search showed that there is no fill."""
    weights: list[float]
    """By run, the dead ends that it has caused."""
    ranks: list[int]
    """By run, the rank of its word's rating in the fill that was just found."""

    def __init__(self, pairing: Pairing, familiar_rank: int, seed: int, budget: Budget) -> None: ...
    def set_runs(self, runs: list[range], cell_count: int) -> None: ...
    def avoid(self, words: Collection[bytes], most: int) -> None:
        """From now on a fill has at most so many of these words of the list."""

    def search(
        self,
        given: bytes,
        lowest_ranks: list[int | None],
        steps: int,
        *,
        hints: bytes | None = None,
        relatives: bool = False,
        familiar: bool = True,
        variety: bool = False,
    ) -> bytes | None:
        """A run with no lowest rank must be whole, and is taken as it stands."""

    def words_for(self, run: int, given: bytes, lowest_ranks: list[int | None]) -> Iterator[bytes]:
        """Those not ruled out at once: the best rated first, and then the easiest to cross."""
