"""A crossword's grid: its blocks, its letters so far, and its numbered runs."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tilerack.game.board import Direction
from tilerack.game.constants import BLANK
from tilerack.game.ruleset import BLOCKED
from tilerack.game.tiles import EMPTY, TileSet

BLOCK = BLANK  # In place of a tile. A crossword has no blanks.

_RUN = re.compile(b"[^%c]{2,}" % int(BLOCK))


class Run(NamedTuple):
    number: int
    row: int
    col: int
    direction: Direction
    cells: range  # Numbered in reading order.

    def __str__(self) -> str:
        return f"{self.number} {self.direction.value.title()}"

    def read(self, cells: bytes) -> bytes:
        return cells[self.cells.start : self.cells.stop : self.cells.step]

    def fits(self, word: bytes, cells: bytes) -> bool:
        pairs = zip(self.read(cells), word, strict=False)
        return len(word) == len(self.cells) and all(cell in (EMPTY, tile) for cell, tile in pairs)

    def written(self, word: bytes, cells: bytes) -> bytes:
        changed = bytearray(cells)
        changed[self.cells.start : self.cells.stop : self.cells.step] = word
        return bytes(changed)


@dataclass(frozen=True)
class Crossword:
    rows: int
    cols: int
    cells: bytes  # A tile, EMPTY or BLOCK for each, in reading order.

    @cached_property
    def runs(self) -> list[Run]:
        """Every two cells or more in a line, by number and with across before down."""
        every, cols = range(len(self.cells)), self.cols
        lines = [(every[at : at + cols], Direction.ACROSS) for at in every[::cols]]
        lines += [(every[col::cols], Direction.DOWN) for col in range(cols)]
        spans = [
            (line[match.start() : match.end()], direction)
            for line, direction in lines
            for match in _RUN.finditer(self.cells[line.start : line.stop : line.step])
        ]
        spans.sort(key=lambda span: span[0].start)
        starts = dict.fromkeys(cells.start for cells, _ in spans)
        numbers = {start: number for number, start in enumerate(starts, 1)}
        return [
            Run(numbers[cells.start], *divmod(cells.start, self.cols), direction, cells)
            for cells, direction in spans
        ]

    @property
    def whole_runs(self) -> list[Run]:
        return [run for run in self.runs if all(run.read(self.cells))]

    def crossings(self) -> list[list[int]]:
        """For each run, the places in `runs` of those that cross it."""
        through = defaultdict(list)
        for at, run in enumerate(self.runs):
            for cell in run.cells:
                through[cell].append(at)
        return [
            [other for cell in run.cells for other in through[cell] if other != at]
            for at, run in enumerate(self.runs)
        ]

    def repeats(self, whole: Collection[Run]) -> list[Run]:
        """Those of these runs that spell the same as another of them."""
        counts = Counter(run.read(self.cells) for run in whole)
        return [run for run in self.runs if run in whole and counts[run.read(self.cells)] > 1]

    def write(self, tile_set: TileSet) -> list[str]:
        names = [BLOCKED if cell == BLOCK else tile_set.spellings[cell] for cell in self.cells]
        return ["".join(names[at : at + self.cols]) for at in range(0, len(names), self.cols)]
