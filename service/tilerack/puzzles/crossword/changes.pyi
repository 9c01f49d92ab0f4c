from collections.abc import Container

from tilerack.puzzles.crossword.search import FillSearch

class NearSearch(FillSearch):
    is_exhausted: bool
    """Whether the last `within` would have found no more with any higher limit."""

    def set_old(self, old: bytes, lost: Container[int]) -> None:
        """After `set_runs`. The runs that are `lost` count as changed, whatever they become."""

    def cannot_stay(self, given: bytes, lowest_ranks: list[int | None]) -> set[int] | None:
        """The runs whose old words are ruled out at once. None if every fill is."""

    def within(
        self,
        most: int,
        given: bytes,
        lowest_ranks: list[int | None],
        steps: int,
        *,
        floor: int = 0,
        relatives: bool = False,
        run: int = ...,
        words: set[bytes] | None = None,
    ) -> bytes | None:
        """`floor` is the lowest rank for a new word.

        With `run` and some `words`, it adds that run's word in every such fill, and returns none.
        """
