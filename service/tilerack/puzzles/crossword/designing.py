"""Finds a grid that can be filled: a new one of some size, or a given one with theme words."""

from tilerack.errors import TilerackError, plural
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import Crossword
from tilerack.puzzles.crossword.themes import SHORTEST_RUN, new_grids, themed_grids
from tilerack.work.budget import STEPS_PER_EFFORT

_STEPS_TO_FIT_THEME = 40 * STEPS_PER_EFFORT
_STEPS_PER_CELL = 3500  # For each try at a grid that may be swapped for another.
_TRIES_TO_DOUBLE = 8


def fill_any(
    filler: Filler, given: Crossword | None, themes: list[bytes], size: int, seed: str
) -> bool:
    """Tries one grid after another, since a new one is often easier than the rest of a search."""
    tiles = filler.pairing.ruleset.tiles
    for word in themes:
        if given and not any(run.fits(word, given.cells) for run in given.runs):
            raise misfit(f"No run of the grid fits {tiles.alphabet.text(word)}.")
        if not given and not SHORTEST_RUN <= len(word) <= size:
            raise misfit(
                f"{tiles.alphabet.text(word)} has {plural(len(word), tiles.alphabet.unit)}, and the"
                f" words of this grid have {SHORTEST_RUN} to {size}."
            )
    grids = themed_grids(given, themes, filler) if given else new_grids(size, themes, seed, filler)
    whole_runs = given.whole_runs if given else []
    tries, last_step, half = 0, filler.steps_left - _STEPS_TO_FIT_THEME, filler.steps_left // 2
    while not tries or filler.steps_left > 0:
        if themed := next(grids):
            crossword, as_given = themed.crossword, themed.themes + whole_runs
            steps = _STEPS_PER_CELL * len(crossword.cells) * (1 + tries // _TRIES_TO_DOUBLE)
            # While there is time, another grid is better than a pair such as EAT and EATS.
            if filler.fill(crossword, as_given, steps, relatives=filler.steps_left <= half):
                return True
            tries += 1
        elif not tries and filler.steps_left < last_step:
            advice = "fewer words" if given else "fewer words or a larger size"
            raise misfit(f"No way was found to put the theme words in one grid. Try {advice}.")
    return False


def misfit(detail: str) -> TilerackError:
    return TilerackError("theme_does_not_fit", detail, "theme")
