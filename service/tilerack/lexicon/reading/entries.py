"""What the lines of a word list say: one at a time, or many at once where all of them are plain."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, repeat
from typing import NamedTuple, TypeAlias

# The line, and the word with its definition, rating, base and clue.
Entry: TypeAlias = tuple[int, str, str | None, float | None, str | None, str | None]
Skip: TypeAlias = Callable[[str, int, str], None]  # The reason, the line's number, and its text.

# One odd line sends this many the slow way, and twice as many would keep the collector busy.
BATCH_LINES = 256


class Batch(NamedTuple):
    """The entries of lines that follow one another, as columns. One that they lack is empty."""

    line: int
    words: Sequence[str]
    definitions: Sequence[str] = ()
    ratings: Sequence[float] = ()
    bases: Sequence[str] = ()
    clues: Sequence[str] = ()

    def entries(self) -> Iterator[Entry]:
        return zip(
            count(self.line),
            self.words,
            self.definitions or repeat(None),
            self.ratings or repeat(None),
            self.bases or repeat(None),
            self.clues or repeat(None),
        )
