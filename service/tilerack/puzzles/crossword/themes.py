"""Grids to try, with some theme words in them: new ones, or a given one with its blocks."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import fsum
from random import Random
from typing import NamedTuple

from tilerack.game.board import Direction, Square
from tilerack.game.seeded_random import SeededRandom, counted
from tilerack.game.tiles import EMPTY
from tilerack.puzzles.crossword.blocks import Designer
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import BLOCK, Crossword, Run
from tilerack.puzzles.crossword.layouts import is_possible, most_words
from tilerack.work.budget import STEPS_PER_EFFORT, Budget

SHORTEST_RUN = 3  # In a new grid.

_STEPS_PER_PLACE = 150
_STEPS_PER_CHECK = 1500
_STEPS_PER_RUN = 100
# For one placing of the theme words: a design, and a repair to it. Each has its rounds for each
# cell, and its heat.
_ANNEALING = (40, 500), (10, 250)
_FEWEST_ROUNDS, _STEPS_PER_ROUND = 5, 7  # The steps are for each cell of a side.
_LARGEST_EASY, _EASY_PLACINGS = 15, 3  # With no theme, these can afford to care more for looks.
# A design may have faults only after so many placings in a row that allow no other, or towards the
# end of the effort, once so many steps have failed.
_MOST_MISSES, _STEPS_TO_INSIST = 8, 100 * STEPS_PER_EFFORT
_LAST_STEPS_PER_CELL, _LAST_ROUNDS = 20_000, 20
_WORDS_AN_EXTRA = 6  # Each such design may have another word for so many.
_GROWING_WHIM = 0.15
_LARGEST_MINI, _MINIS_IN_A_ROW, _MOST_MIDDLE_WORDS = 6, 400, 8
_ROOM = 5  # Rows between theme words that leave space to fill round them.


class Themed(NamedTuple):
    crossword: Crossword
    themes: list[Run]
    cost: int = 0  # Of a new design. The lower, the easier it is likely to be.
    is_last_resort: bool = False  # It may have faults.


class ThemeSlot(NamedTuple):
    start: Square
    direction: Direction
    length: int

    @property
    def squares(self) -> list[Square]:
        return [self.direction.step(self.start, at) for at in range(self.length)]

    def mirrored(self, size: int) -> "ThemeSlot":
        row, col = self.direction.step(self.start, self.length - 1)
        return self._replace(start=(size - 1 - row, size - 1 - col))


class Placing(NamedTuple):
    places: list[ThemeSlot]
    tiles: dict[Square, int]
    ends: set[Square]  # The blocks before and after the words.


def new_grids(
    size: int, themes: Sequence[bytes], seed: str, filler: Filler
) -> Iterator[Themed | None]:
    """Each is for after the filler has failed on the last. None is a try that fitted no theme."""
    chance, budget, misses, extra_words = filler.chance, filler.budget, 0, 0
    last_resort = max(filler.steps_left // 3, _LAST_STEPS_PER_CELL * size**2)
    last_resort = min(last_resort, filler.steps_left - _STEPS_TO_INSIST)
    designer = Designer(size, filler.pairing, filler.familiar_rank, chance.getrandbits(64), budget)
    placings = _placings(size, themes, chance, budget)
    openings = _middle_words(size, seed, filler) if size <= _LARGEST_MINI and not themes else ()
    for number, laid in enumerate(chain(openings, placings)):
        if not laid:
            yield None
            continue
        places, tiles, ends = laid
        starts = {(*place.start, place.direction) for place in places}
        care = 2 if size <= _LARGEST_EASY and number < _EASY_PLACINGS and not themes else 1
        designer.start(ends, tiles)
        for rounds, heat in _ANNEALING:
            if misses >= _MOST_MISSES or filler.steps_left < last_resort:
                extra_words += most_words(size) // _WORDS_AN_EXTRA
            affordable = max(filler.steps_left // (3 * _STEPS_PER_ROUND * size**3), _FEWEST_ROUNDS)
            most = min(rounds, affordable, _LAST_ROUNDS if extra_words else rounds)
            design = designer.design(most * size**2, heat, care, extra_words)
            if not design:
                misses += 1 if filler.steps_left > 0 else _MOST_MISSES
                break
            misses, (cost, blocks) = 0, design
            squares = tiles | dict.fromkeys(blocks, BLOCK)
            cells = bytes(squares.get(divmod(cell, size), EMPTY) for cell in range(size**2))
            runs = (crossword := Crossword(size, size, cells)).runs
            theme_runs = [run for run in runs if (run.row, run.col, run.direction) in starts]
            yield Themed(crossword, theme_runs, cost, extra_words > 0)
            if filler.crossword is not crossword:  # It has gone back to an earlier grid.
                break
            total = fsum(filler.weights) or 1
            for run, weight in zip(runs, filler.weights, strict=True):
                is_down = run.direction is Direction.DOWN
                designer.blame(run.row, run.col, is_down, len(run.cells), weight / total)


def themed_grids(
    crossword: Crossword, themes: Sequence[bytes], filler: Filler
) -> Iterator[Themed | None]:
    """The same for a given grid, with each word in a run that it fits."""
    chance, budget = filler.chance, filler.budget
    while True:
        cells, taken = crossword.cells, list[Run]()
        for word in themes:
            budget.spend(_STEPS_PER_RUN * len(crossword.runs))
            runs = [run for run in crossword.runs if run not in taken and run.fits(word, cells)]
            if not runs:
                break
            there = [run for run in runs if run.read(cells) == word]
            taken.append(chance.choice(there or runs))
            cells = taken[-1].written(word, cells)
        themed = Themed(Crossword(crossword.rows, crossword.cols, cells), taken)
        yield themed if len(taken) == len(themes) else None


def _middle_words(size: int, seed: str, filler: Filler) -> Iterator[Placing]:
    """Minis are so few that chance would repeat one within a year. So seeds that count up, as
    numbers or dates do, each have words of their own for the middle row."""
    series, number = counted(seed)
    words = filler.familiar_words(size, SeededRandom("mini", series).bits())
    place = ThemeSlot((size // 2, 0), Direction.ACROSS, size)
    for word in words[number % _MINIS_IN_A_ROW :: _MINIS_IN_A_ROW][:_MOST_MIDDLE_WORDS]:
        yield Placing([place], dict(zip(place.squares, word, strict=True)), set())


def _placings(
    size: int, themes: Sequence[bytes], chance: Random, budget: Budget
) -> Iterator[Placing | None]:
    whim = 1.0  # How much chance counts for, against custom.
    while True:
        yield (placing := _lay_out(size, themes, chance, whim, budget))
        whim += _GROWING_WHIM if placing else 1


def _lay_out(
    size: int, themes: Sequence[bytes], chance: Random, whim: float, budget: Budget
) -> Placing | None:
    """The longest word first, each in the best place that the rules still allow."""
    places, tiles, ends = list[ThemeSlot](), dict[Square, int](), set[Square]()
    for word in sorted(themes, key=len, reverse=True):
        starts = [(line, at) for line in range(size) for at in range(size - len(word) + 1)]
        free = [ThemeSlot(start, Direction.ACROSS, len(word)) for start in starts]
        free += [ThemeSlot((at, line), Direction.DOWN, len(word)) for line, at in starts]
        taken = [*places, *(place.mirrored(size) for place in places)]
        budget.spend(_STEPS_PER_PLACE * len(free) * (1 + len(places)))
        free.sort(key=lambda place: _awkwardness(place, taken, size) + whim * chance.random())
        for place in free:
            letters = dict(zip(place.squares, word, strict=True))
            if place in places or any(tiles.get(at, tile) != tile for at, tile in letters.items()):
                continue
            budget.spend(_STEPS_PER_CHECK)
            beyond = (place.direction.step(place.start, at) for at in (-1, len(word)))
            blocks = ends | {square for square in beyond if 0 <= min(square) <= max(square) < size}
            if is_possible(size, blocks, tiles | letters):
                places, tiles, ends = [*places, place], tiles | letters, blocks
                break
        else:
            return None
    return Placing(places, tiles, ends)


def _awkwardness(place: ThemeSlot, taken: list[ThemeSlot], size: int) -> float:
    """By custom theme words run across, well apart, and those of one length mirror each other."""
    if place in taken:
        return -_ROOM
    is_down, mirror = place.direction is Direction.DOWN, place.mirrored(size)
    line, start = place.start[::-1] if is_down else place.start
    others = [each.start[is_down] for each in taken if each.direction is place.direction]
    others += [mirror.start[is_down]] * (mirror != place)
    crowding = sum(max(_ROOM - abs(line - other), 0) for other in others)
    crowding += sum(max(SHORTEST_RUN - abs(line - edge), 0) for edge in (-1, size))
    # A margin too narrow for a word is all blocks.
    margins = start, size - start - place.length
    waste = sum(margin if margin <= SHORTEST_RUN else 1 for margin in margins)
    return 2 * is_down + crowding + waste / 2 - (mirror == place)
