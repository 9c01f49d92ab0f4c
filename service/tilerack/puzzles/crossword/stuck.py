"""Says which runs of a crossword are most to blame that it has no fill."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import Crossword, Run
from tilerack.puzzles.crossword.layouts import CELLS_A_BLOCK
from tilerack.puzzles.crossword.themes import SHORTEST_RUN
from tilerack.words.conditions import Conditions
from tilerack.words.pattern import ANY_LETTER, Pattern
from tilerack.words.search import find_words
from tilerack.work.budget import Budget

_MOST_BLAMED = 5
_LEAST_SHARE = 0.25  # Of the dead ends of the worst run.
_STEPS_PER_SEARCH = 1500


def has_too_few_words(
    grid: Crossword | int,
    themes: Sequence[bytes],
    pairing: Pairing,
    known: Conditions,
    budget: Budget,
) -> bool:
    """Whether counting shows that a grid, or any of a size, has no fill wherever the themes go."""

    def supply(length: int) -> int:
        budget.spend(_STEPS_PER_SEARCH)
        conditions = replace(known, shortest=length, longest=length)
        listed = find_words(pairing, conditions, "alpha", 1, budget).total
        return listed + sum(len(word) == length for word in themes)

    if isinstance(grid, Crossword):
        wanted = Counter(len(run.cells) for run in grid.runs if not all(run.read(grid.cells)))
        return any(supply(length) < count for length, count in wanted.items())
    letters = 2 * (grid**2 - grid**2 // CELLS_A_BLOCK)  # Each cell is in two words.
    for length in range(SHORTEST_RUN, grid + 1):
        if (letters := letters - length * supply(length)) <= 0:
            return False
    return True


def runs_to_blame(filler: Filler, pairing: Pairing, known: Conditions) -> list[tuple[Run, str]]:
    """Each with a sentence. `known` are the words that the filler had."""
    crossword, write = filler.crossword, pairing.ruleset.tiles.write
    rated = " that is rated so high" * bool(known.ratings)

    @cache
    def fitting(cells: bytes) -> int:
        filler.budget.spend(_STEPS_PER_SEARCH)
        conditions = replace(known, shortest=len(cells), longest=len(cells))
        if any(cells):
            conditions.pattern = Pattern([1 << tile if tile else ANY_LETTER for tile in cells], 0)
        return find_words(pairing, conditions, "alpha", 1, filler.budget).total

    def blame(run: Run) -> tuple[Run, str]:
        cells = run.read(crossword.cells)
        shape = write(cells).replace(".", "_") if any(cells) else f"the {len(cells)} cells"
        if not (count := fitting(cells)):
            return run, f"No word in the list{rated} fits {shape} at {run}."
        fit = "1 word fits" if count == 1 else f"{count:,} words fit"
        return run, f"{fit} {shape} at {run}, but the runs nearby keep coming to dead ends."

    if twice := crossword.repeats(filler.as_given):
        places = defaultdict(list)
        for run in twice:
            places[write(run.read(crossword.cells))].append(run)
        return [(runs[-1], _repeated(word, runs)) for word, runs in places.items()]
    free = {at: run for at, run in enumerate(crossword.runs) if run not in filler.as_given}
    counts = {at: fitting(run.read(crossword.cells)) for at, run in free.items()}
    if empty := [free[at] for at in free if not counts[at]]:
        return list(map(blame, empty))
    weights, crossings = filler.weights, crossword.crossings()
    worst = sorted(free, key=lambda at: (-weights[at], counts[at]))[:_MOST_BLAMED]
    blamed = [at for at in worst if weights[at] >= _LEAST_SHARE * weights[worst[0]]]
    if len(blamed) == 1:  # It failed at once, and so did what narrowed it down.
        blamed += sorted(free.keys() & crossings[blamed[0]], key=counts.__getitem__)[:2]
    return [blame(free[at]) for at in blamed]


def _repeated(word: str, runs: list[Run]) -> str:
    times = "twice" if len(runs) == 2 else f"{len(runs)} times"
    return f"{word} comes {times}, at {', '.join(map(str, runs[:-1]))} and {runs[-1]}."
