"""Finds a fill, and then makes it as familiar as the effort allows."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice
from math import inf
from random import Random

from tilerack.game.constants import BLANK
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.crossword.grid import BLOCK, Crossword, Run
from tilerack.puzzles.crossword.search import FillSearch
from tilerack.words.conditions import Conditions
from tilerack.words.search import find_words
from tilerack.work.budget import ENDLESS, Budget

_STEPS_PER_RUN = 400  # To set a grid up.
_FIRST_TRY = 3000  # Steps for each cell, before the search stops caring what the words are.
_OPTION_STEPS = 800  # For each cell, in the first round of trying a run's words.
_FAMILIAR_SHARE = 7  # One word in so many is familiar, in a list that does not say which.
_AVOIDED_SHARE = 0.4
# A region is a few runs that are filled afresh.
_SMALLEST_REGION, _LARGEST_REGION = 7, 40
_REGION_GROWTH = 3  # For each try that a run has had.
_STEPS_PER_REGION_RUN = 9000
_LEAP_CHANCE = 0.1  # Of asking for a familiar word, rather than for any better one.
_SHIFT_CHANCE, _SHIFTS = 0.7, 6  # Of letting so many other runs be as rare as this one is now.
_SETBACK = 0.6  # How much worse a fill may get on the way, as a share of the cost of the run.


class Filler:
    """Works on one grid at a time, with the words from `lowest_rank` up, for so many `steps`."""

    def __init__(
        self, pairing: Pairing, lowest_rank: int, seed: int, budget: Budget, steps: int
    ) -> None:
        self.pairing, self.lowest_rank, self.budget = pairing, lowest_rank, budget
        self._last_step, self.chance = budget.steps - steps, Random(seed)
        lexicon = pairing.lexicon
        self._familiar = lowest_rank
        if lexicon.has_ratings:
            usual = lexicon.rating_at(len(lexicon) // _FAMILIAR_SHARE)
            ranks = lexicon.ranks_between(usual if lexicon.familiar is None else lexicon.familiar)
            self._familiar = min(max(ranks.start, lowest_rank), ranks.stop - 1)
        self.avoided = frozenset[bytes]()  # Words of `own_words`, of which a fill may have few.
        self._lowest: list[int | None] = []  # The rank that each run needs, unless it is given.
        self._solver = FillSearch(pairing, self._familiar, seed, budget)

    @property
    def steps_left(self) -> int:
        return self.budget.steps - self._last_step

    @property
    def familiar_rank(self) -> int:
        return self._familiar

    def familiar_words(self, length: int, seed: int) -> list[bytes]:
        """In the ruleset's tiles, in an order that only the seed decides."""
        known = Conditions(length, length)
        if self._familiar:
            known.ratings = self.pairing.lexicon.sections["ratings"].cast("d")[self._familiar], inf
        tiles = find_words(self.pairing, known, "random", ENDLESS, self.budget, seed).tiles()
        return [tiles[at : at + length] for at in range(0, len(tiles), length)]

    def fill(
        self, crossword: Crossword, as_given: Collection[Run], steps: int, *, relatives: bool
    ) -> bool:
        """Whether it found a fill. The runs `as_given` are whole, and need not be words.

        With `relatives`, a pair such as EAT and EATS is a last resort. A hard grid is searched with
        them from the start, since a proof that there is no fill must allow them.
        """
        return self._set_up(crossword, as_given) and self._find(steps, relatives=relatives)

    def fill_familiar(self, crossword: Crossword, as_given: Collection[Run], steps: int) -> bool:
        """The same, with only familiar words and no relatives."""
        if not self._set_up(crossword, as_given):
            return False
        self._lowest = [None if rank is None else self._familiar for rank in self._lowest]
        return self._find(steps, relatives=False)

    def _set_up(self, crossword: Crossword, as_given: Collection[Run]) -> bool:
        self.crossword, self.as_given, runs = crossword, set(as_given), crossword.runs
        if crossword.repeats(self.as_given):
            self.proven, self.weights = True, [0.0] * len(runs)
            return False
        self.budget.spend(_STEPS_PER_RUN * len(runs))
        self._solver.set_runs([run.cells for run in runs], len(crossword.cells))
        self._given = self._to_letters(crossword.cells)
        self._lowest = [None if run in self.as_given else self.lowest_rank for run in runs]
        if self.avoided:
            self._solver.avoid(self.avoided, int(_AVOIDED_SHARE * (len(runs) - len(self.as_given))))
        return True

    def _find(self, steps: int, *, relatives: bool) -> bool:
        last_step = self.budget.steps - min(steps, self.steps_left)
        first_try = min(_FIRST_TRY * len(self._given), steps // 4)
        search, start = self._solver.search, (self._given, self._lowest)
        found = search(*start, first_try, variety=True)
        relatives = relatives and not self.avoided  # Variety is not worth them.
        is_hard = not (found or self._solver.proven)
        if is_hard or (relatives and not found):
            steps = self.budget.steps - last_step
            found = search(*start, steps, relatives=relatives, familiar=not is_hard)
        self.proven, self.weights = self._solver.proven, self._solver.weights
        self._cells, self._ranks = found or self._given, self._solver.ranks
        if found and is_hard and relatives:
            unrelated = search(*start, self.steps_left, hints=found, familiar=False)
            if unrelated:
                self._cells, self._ranks = unrelated, self._solver.ranks
        self.budget.spend(0)
        return found is not None

    def filled(self) -> Crossword:
        pairs = zip(self.crossword.cells, self.pairing.to_tiles(self._cells), strict=True)
        return replace(self.crossword, cells=bytes(given or found for given, found in pairs))

    def own_words(self) -> set[bytes]:
        """After a fill: those that were not given, in the list's letters."""
        return {run.read(self._cells) for run in self.crossword.runs if run not in self.as_given}

    def cost(self) -> int:
        return sum(self._costs(self._ranks))

    def options(self, run: Run, wanted: int) -> tuple[list[bytes], bool]:
        """After a fill: the best words that the run has in some fill, and whether that is all."""
        words = self._solver.words_for(self.crossword.runs.index(run), self._given, self._lowest)
        verdicts: dict[bytes, bool | None] = {}  # The best first. None is not yet known.
        steps, possible = _OPTION_STEPS * len(self._given), 0
        for word in words:
            verdicts[word] = self._is_possible(run, word, steps)
            possible += verdicts[word] is True
            if possible >= wanted or self.steps_left <= 0:
                break
        while None in verdicts.values() and self.steps_left > 0:
            steps *= 4
            for word in [word for word, verdict in verdicts.items() if verdict is None]:
                verdicts[word] = self._is_possible(run, word, steps)
        is_whole = None not in verdicts.values() and next(words, None) is None
        in_the_fill = run.read(self._cells)
        verdicts.setdefault(in_the_fill, True)
        found = [self.pairing.to_tiles(word) for word, verdict in verdicts.items() if verdict]
        return found[:wanted], is_whole and len(found) <= wanted

    def _is_possible(self, run: Run, word: bytes, steps: int) -> bool | None:
        if word == run.read(self._cells):
            return True
        if (steps := min(steps, self.steps_left)) <= 0:
            return None
        given, hints = run.written(word, self._given), self._cells
        found = self._solver.search(
            given, self._lowest, steps, hints=hints, relatives=True, familiar=False
        )
        return True if found else False if self._solver.proven else None

    def improve(self, steps: int = ENDLESS) -> None:
        """After a fill: fill regions round its rarest words again, until all are familiar."""
        runs, tries = self.crossword.runs, [0] * len(self.crossword.runs)
        crossings = self.crossword.crossings()
        costs = self._costs(self._ranks)
        lowest_cost, best = sum(costs), (self._cells, self._ranks)
        last_step = self.budget.steps - min(steps, self.steps_left)
        while lowest_cost and self.budget.steps > last_step:
            urges = [cost / (1 + tried) for cost, tried in zip(costs, tries, strict=True)]
            (rare,) = self.chance.choices(range(len(runs)), urges)
            largest = min(2 * _SMALLEST_REGION + _REGION_GROWTH * tries[rare], _LARGEST_REGION)
            size = self.chance.randint(_SMALLEST_REGION, largest)
            region = list(islice(self._outward(rare, crossings), size))
            tries[rare] += 1
            if found := self._refill(region, crossings):
                ranks = self._solver.ranks
                if sum(changed := self._costs(ranks)) <= sum(costs) + _SETBACK * costs[rare]:
                    self._cells, self._ranks, costs = found, ranks, changed
                    if sum(costs) < lowest_cost:
                        lowest_cost, best = sum(costs), (found, ranks)
        self._cells, self._ranks = best
        self.budget.spend(0)

    def _outward(self, first: int, crossings: list[list[int]]) -> Iterator[int]:
        """Runs that join up with the first, and mostly the nearer ones sooner."""
        seen, frontier = set(), [first]
        while frontier:
            place = self.chance.random()
            if (run := frontier.pop(int(len(frontier) * place * place))) not in seen:
                seen.add(run)
                frontier += crossings[run]
                yield run

    def _refill(self, region: list[int], crossings: list[list[int]]) -> bytes | None:
        """With a better word in the region's first run."""
        rare, cells = self._ranks[region[0]], bytearray(self._cells)
        is_leap = self.chance.random() < _LEAP_CHANCE
        goal = self._familiar if is_leap else self.chance.randint(rare + 1, self._familiar)
        shifted = self.chance.choices(region, k=_SHIFTS * (self.chance.random() < _SHIFT_CHANCE))
        lowest: list[int | None] = [None] * len(self._lowest)
        for run in region:
            for cell in self.crossword.runs[run].cells:
                cells[cell] = self._given[cell]
        for run in {*region}.union(*map(crossings.__getitem__, region)):
            if self._lowest[run] is not None:
                lowest[run] = min(self._ranks[run], rare if run in shifted else goal)
        lowest[region[0]] = goal
        steps = min(_STEPS_PER_REGION_RUN * len(region), self.steps_left)
        return self._solver.search(bytes(cells), lowest, steps)

    def _costs(self, ranks: list[int]) -> list[int]:
        return [
            0 if lowest is None or rank >= self._familiar else self._cost(rank)
            for rank, lowest in zip(ranks, self._lowest, strict=True)
        ]

    def _cost(self, rank: int) -> int:
        """About the chance, in thousandths, that a solver has never met a word of this rank."""
        counts = self.pairing.lexicon.words_from_rank
        rarer, familiar = counts[rank] - counts[self._familiar], counts[self._familiar]
        return 1 + 900 * rarer**3 // (rarer**3 + familiar**3) + 100 * rarer // counts[0]

    def _to_letters(self, tiles: bytes) -> bytes:
        """A tile that the list lacks becomes a letter that no word has."""
        letters = self.pairing.to_letters(tiles)
        return bytes(
            0 if tile in (0, BLOCK) else letter or BLANK | tile
            for tile, letter in zip(tiles, letters, strict=True)
        )
