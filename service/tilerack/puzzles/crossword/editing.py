"""Fills a grid so as to change the fewest words of an earlier fill.

A small change is found by allowing ever more words to change, and so is the least. A larger one
starts from any fill that leans to the old letters, and wins old words back a region at a time.
Then a few more may change, if that is the price of fewer obscure words.
"""

from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from math import inf
from operator import ne

from tilerack.game.tiles import EMPTY
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.crossword.changes import NearSearch
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import BLOCK, Crossword, Run
from tilerack.work.budget import ENDLESS, STEPS_PER_EFFORT, Budget

_STEPS_FOR_THE_LEAST = 25 * STEPS_PER_EFFORT
_STEPS_PER_REGION = STEPS_PER_EFFORT
_SMALLEST_REGION, _LARGEST_REGION = 10, 40
_TRIES_PER_CHANGE = 3  # Regions in a row that may gain nothing.
_STEPS_TO_IMPROVE = STEPS_PER_EFFORT // 4  # Times the square of the number of new words.
_STEPS_TO_TRADE = 60 * STEPS_PER_EFFORT
_STEPS_PER_TRADE = 3 * STEPS_PER_EFFORT
_TRIES_PER_TRADE = 4  # Regions in a row that may gain nothing, for each obscure word.
_STEPS_PER_OPTION = 8 * STEPS_PER_EFFORT
_STEPS_PER_RUN = 60  # For a pass over the grid in Python.
_MOST_PLACINGS, _PLACINGS_TRIED = 2000, 8


class Editor(Filler):
    def __init__(
        self,
        near: Crossword,
        pairing: Pairing,
        lowest_rank: int,
        seed: int,
        budget: Budget,
        steps: int,
    ) -> None:
        super().__init__(pairing, lowest_rank, seed, budget, steps)
        self.near, self._old_runs = near.cells, {run.cells for run in near.whole_runs}
        self._solver: NearSearch = NearSearch(pairing, self._familiar, seed, budget)
        self._is_themed = False
        # A word is obscure below the rank that has twice as many words as are familiar.
        counts, ranks = pairing.lexicon.words_from_rank, range(lowest_rank, self._familiar)
        self._fair = lowest_rank + bisect(
            ranks, -2 * counts[self._familiar], key=lambda r: -counts[r]
        )

    def fill(
        self, crossword: Crossword, as_given: Collection[Run], steps: int, *, relatives: bool
    ) -> bool:
        last_step = self.budget.steps - min(steps, self.steps_left)
        if not self._set_up(crossword, as_given):
            return False
        self._relatives = self.proven = self._is_least = False
        if not self._compare():
            return self._find(steps, relatives=relatives)  # It fails at once, and sees why.
        if not self._find_least(min(_STEPS_FOR_THE_LEAST, steps // 2)):
            share = (self.budget.steps - last_step) // 3
            found = self._solver.search(self._given, self._lowest, share, hints=self._old)
            self._relatives = relatives and self._solver.proven
            if not (self._take(found) or self._find(2 * share, relatives=relatives)):
                return False
            self._win_back(last_step + (self.budget.steps - last_step) // 3)  # The rest improves.
        self.budget.spend(0)
        return True

    def fill_round(self, grid: Crossword, themes: Sequence[bytes]) -> bool:
        """Tries the theme words in the runs where they replace the fewest letters."""
        self._is_themed = True
        best, fewest, steps = None, inf, self.steps_left // (_PLACINGS_TRIED + 4)
        for cells, runs in islice(self._placings(grid, themes), _PLACINGS_TRIED):
            themed, as_given = replace(grid, cells=cells), [*runs, *grid.whole_runs]
            if sum(not run.fits(run.read(self.near), cells) for run in grid.runs) >= fewest:
                continue
            is_filled = self.fill(themed, as_given, steps, relatives=True)
            if is_filled and (count := len(self.changed_runs())) < fewest:
                best, fewest = (themed, as_given, self._cells, self._ranks, self._is_least), count
        if best:
            themed, as_given, self._cells, self._ranks, self._is_least = best
            self._set_up(themed, as_given)
            self._compare()
        return best is not None

    def changed_runs(self) -> list[Run]:
        self.budget.spend(_STEPS_PER_RUN * len(self.crossword.runs))
        cells = self.filled().cells
        return [run for run in self.crossword.runs if run.read(cells) != run.read(self.near)]

    def unlisted(self) -> list[bytes]:
        """Last of all: the old words that still had their runs, but were not to be used."""
        found, cells = [], self.crossword.cells
        for at, run in enumerate(self.crossword.runs):
            word = run.read(self.near)
            if at in self._lost and run.cells in self._old_runs and run.fits(word, cells):
                self._solver.set_runs([range(len(word))], len(word))
                letters, lowest = self._to_letters(word), self._lowest[at]
                if not self._solver.search(letters, [lowest], STEPS_PER_EFFORT):
                    found.append(word)
        return found

    def improve(self, steps: int = ENDLESS) -> None:
        """Makes the new words more familiar."""
        changed = self._changed(self._cells)
        steps = min(steps, _STEPS_TO_IMPROVE * len(changed) ** 2)
        if self._is_least:
            self._raise_floor(len(changed), min(2 * steps, _STEPS_FOR_THE_LEAST))
        # A whole new word may have been an option, which said how many others would change.
        if self._is_themed or not any(self.crossword.runs[at] in self.as_given for at in changed):
            self._trade(min(_STEPS_TO_TRADE, self.steps_left // 2))
        changed = self._changed(self._cells)
        whole = self._given, self._lowest
        self._given, self._lowest = self._opened(changed)
        super().improve(steps)
        self._given, self._lowest = whole

    def nearest_options(self, run: Run, wanted: int) -> tuple[list[tuple[bytes, int]], bool]:
        """As `options`, by how many other words of this fill each changes, and with that number."""
        at, present = self.crossword.runs.index(run), run.read(self._cells)
        words = list(self._solver.words_for(at, self._given, self._lowest))
        self.budget.spend(_STEPS_PER_RUN * len(words))
        changes = self._least_changes(at, min(wanted, len(words)))
        rest = [word for word in words if word not in changes]
        rest.sort(key=lambda word: sum(map(ne, word, present)))
        filled, lowest_rank = self.filled(), self.lowest_rank
        other = Editor(filled, self.pairing, lowest_rank, 0, self.budget, self.steps_left)
        steps = _STEPS_PER_OPTION
        while rest and len(changes) < wanted and self.steps_left > 0:
            unknown = []
            for word in rest:
                if len(changes) >= wanted or self.steps_left <= 0:
                    unknown.append(word)
                    continue
                cells = run.written(self.pairing.to_tiles(word), self.crossword.cells)
                chosen = replace(self.crossword, cells=cells)
                if other.fill(chosen, {run, *self.as_given}, steps, relatives=True):
                    changes[word] = len(other.changed_runs()) - 1, 0
                elif not other.proven:
                    unknown.append(word)
            rest, steps = unknown, 4 * steps
        found = [present, *(word for word in words if word in changes and word != present)]
        found.sort(key=changes.__getitem__)
        options = [(self.pairing.to_tiles(word), changes[word][0]) for word in found[:wanted]]
        return options, not rest and len(found) <= wanted

    def _least_changes(self, at: int, wanted: int) -> dict[bytes, tuple[int, int]]:
        """For those words of a run that change few others: how many, and how rare the new are."""
        solver, last_step = self._solver, self.budget.steps - self.steps_left // 2
        changes = {self.crossword.runs[at].read(self._cells): (0, -self._familiar)}
        words, start = set(changes), (self._given, self._lowest)
        floors = sorted({self._familiar, self._fair, self.lowest_rank}, reverse=True)
        solver.set_old(self._cells, {at})
        for others, floor in product(range(len(self._lowest)), floors):
            if len(words) >= wanted or (steps := self.budget.steps - last_step) <= 0:
                break
            solver.within(others + 1, *start, steps, floor=floor, run=at, words=words)
            changes |= dict.fromkeys(words - changes.keys(), (others, -floor))
            if solver.is_exhausted and floor == self.lowest_rank:
                break
        solver.set_old(self._old, self._lost)
        return changes

    def _compare(self) -> bool:
        """Finds the old words that cannot stay. False if there is plainly no fill."""
        near, runs = self._to_letters(self.near), self.crossword.runs
        self._old = bytes(given or old for given, old in zip(self._given, near, strict=True))
        # A word that comes twice is kept once: where it is given, or else where it was a word.
        claims = [
            (run in self.as_given, run.cells in self._old_runs, -at) for at, run in enumerate(runs)
        ]
        kept = {
            word: at
            for at in sorted(range(len(runs)), key=claims.__getitem__)
            if (word := runs[at].read(near)) == runs[at].read(self._old)
        }
        self._lost = set(range(len(runs))).difference(kept.values())
        self._solver.set_old(self._old, self._lost)
        if (lost := self._solver.cannot_stay(self._given, self._lowest)) is not None:
            self._lost = lost
            self._solver.set_old(self._old, lost)
        return lost is not None

    def _find_least(self, steps: int) -> bool:
        last_step = self.budget.steps - steps
        for most in range(len(self._lost), len(self._lowest) + 1):
            steps = self.budget.steps - last_step
            self._is_least = self._take(self._solver.within(most, self._given, self._lowest, steps))
            if self._is_least or self._solver.is_exhausted or self.budget.steps <= last_step:
                break
        self.weights = self._solver.weights
        return self._is_least

    def _raise_floor(self, most: int, steps: int) -> None:
        """Seeks, by halves, the best rank that all of so many new words can have."""
        low, high = self.lowest_rank, self._familiar
        floor, last_step = high, self.budget.steps - min(steps, self.steps_left)
        while any(self._new_costs(self._cells, self._ranks)) and low < high:
            if (steps := (self.budget.steps - last_step) // 2) <= 0:
                break
            if found := self._solver.within(most, self._given, self._lowest, steps, floor=floor):
                self._take_if_better(found, self._solver.ranks)
            low, high = (floor, high) if found else (low, floor - 1)
            floor = (low + high + 1) // 2

    def _trade(self, steps: int) -> None:
        """Changes more words, if that does away with at least as many obscure new ones."""
        last_step, crossings, failures = self.budget.steps - steps, self.crossword.crossings(), 0
        while self.budget.steps > last_step:
            changed = self._changed(self._cells)
            obscure = self._obscure(changed, self._ranks)
            if failures >= _TRIES_PER_TRADE * len(obscure):
                break
            size = self.chance.randint(_SMALLEST_REGION, _LARGEST_REGION)
            region = list(islice(self._outward(self.chance.choice(obscure), crossings), size))
            cells, lowest = self._opened(set(region))
            ousted = [at for at in region if at in obscure]
            del ousted[self.chance.randint(1, len(ousted)) :]
            for at in region:
                if lowest[at] is not None:
                    lowest[at] = self._fair if at in ousted else min(self._ranks[at], self._fair)
            most, failures = len(changed) + len(ousted), failures + 1
            found = self._solver.within(
                most, cells, lowest, _STEPS_PER_TRADE, relatives=self._relatives
            )
            if found:
                now = self._changed(found)
                gain = len(obscure) - len(self._obscure(now, self._solver.ranks))
                if gain >= max(1, len(now) - len(changed)):
                    self._take(found)
                    failures = 0

    def _obscure(self, runs: set[int], ranks: list[int]) -> list[int]:
        return [at for at in sorted(runs) if ranks[at] < self._fair]

    def _win_back(self, last_step: int) -> None:
        runs, crossings, failures = self.crossword.runs, self.crossword.crossings(), 0
        changed = self._changed(self._cells)
        while self.budget.steps > last_step and (needless := sorted(changed - self._lost)):
            if failures >= _TRIES_PER_CHANGE * len(needless):
                break
            self.budget.spend(_STEPS_PER_RUN * len(runs))
            size = self.chance.randint(_SMALLEST_REGION, _LARGEST_REGION)
            region = set(islice(self._outward(self.chance.choice(needless), crossings), size))
            cells, lowest = self._opened(region)
            most, relatives = len(changed) - 1, self._relatives
            found = self._solver.within(most, cells, lowest, _STEPS_PER_REGION, relatives=relatives)
            failures = 0 if self._take(found) else failures + 1
            changed = self._changed(self._cells) if found else changed

    def _opened(self, region: set[int]) -> tuple[bytes, list[int | None]]:
        """The cells and lowest ranks with which only these runs of the fill can change."""
        cells, lowest = self._given, self._lowest.copy()
        for at, run in enumerate(self.crossword.runs):
            if at not in region:
                cells, lowest[at] = run.written(run.read(self._cells), cells), None
        return cells, lowest

    def _take(self, found: bytes | None) -> bool:
        if found:
            self._cells, self._ranks = found, self._solver.ranks
        return found is not None

    def _take_if_better(self, found: bytes, ranks: list[int]) -> None:
        if sum(self._new_costs(found, ranks)) < sum(self._new_costs(self._cells, self._ranks)):
            self._cells, self._ranks = found, ranks

    def _new_costs(self, cells: bytes, ranks: list[int]) -> list[int]:
        costs = self._costs(ranks)
        return [costs[at] for at in self._changed(cells)]

    def _changed(self, cells: bytes) -> set[int]:
        self.budget.spend(_STEPS_PER_RUN * len(self._lowest))
        runs = enumerate(self.crossword.runs)
        return self._lost | {at for at, run in runs if run.read(cells) != run.read(self._old)}

    def _placings(
        self, grid: Crossword, themes: Sequence[bytes]
    ) -> Iterator[tuple[bytes, tuple[Run, ...]]]:
        """The grid's cells with the theme words, and their runs. A word stays where it was."""
        choices = []
        for word in themes:
            self.budget.spend(_STEPS_PER_RUN * len(grid.runs))
            runs = [run for run in grid.runs if run.fits(word, grid.cells)]
            there = [run for run in runs if word in (run.read(self.near), run.read(grid.cells))]
            choices.append(
                [(sum(map(ne, word, run.read(self.near))), run) for run in there or runs]
            )
        share = int(_MOST_PLACINGS ** (1 / max(sum(len(each) > 1 for each in choices), 1)))
        placings = product(*(sorted(each)[:share] for each in choices))
        for placing in sorted(placings, key=lambda placing: sum(cost for cost, _ in placing)):
            self.budget.spend(_STEPS_PER_RUN * len(themes))
            cells = grid.cells
            for word, (_, run) in zip(themes, placing, strict=True):
                if not run.fits(word, cells):
                    break
                cells = run.written(word, cells)
            else:
                yield cells, tuple(run for _, run in placing)


def blocks_of(crossword: Crossword) -> Crossword:
    return replace(crossword, cells=bytes(BLOCK if c == BLOCK else EMPTY for c in crossword.cells))
