"""Finds a grid that can be filled: a new one of some size, or a given one with theme words."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from tilerack.errors import TilerackError, plural
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.grid import Crossword
from tilerack.puzzles.crossword.themes import SHORTEST_RUN, Themed, new_grids, themed_grids
from tilerack.work.budget import STEPS_PER_EFFORT

_STEPS_TO_FIT_THEME = 40 * STEPS_PER_EFFORT
_STEPS_PER_CELL = 3500  # For each try at a grid that may be swapped for another.
_TRIES_TO_DOUBLE = 12
_STEPS_KEPT_PER_CELL = 25_000  # To fill a new grid with any words, and to make those familiar.


def fill_any(
    filler: Filler, given: Crossword | None, themes: list[bytes], size: int, seed: str
) -> bool:
    """Tries one grid after another, since a new one is often easier than the rest of a search.

    New grids are first tried with only familiar words, and then the easiest with all of them.
    """
    tiles = filler.pairing.ruleset.tiles
    for word in themes:
        if given and not any(run.fits(word, given.cells) for run in given.runs):
            raise misfit(f"No run of the grid fits {tiles.alphabet.text(word)}.")
        if not given and not SHORTEST_RUN <= len(word) <= size:
            raise misfit(
                f"{tiles.alphabet.text(word)} has {plural(len(word), tiles.alphabet.unit)}, and the"
                f" words of this grid have {SHORTEST_RUN} to {size}."
            )
    tried = themed_grids(given, themes, filler) if given else new_grids(size, themes, seed, filler)
    grids = _fitted(tried, filler, "fewer words" if given else "fewer words or a larger size")
    failed = list[Themed]()
    if not given and filler.familiar_rank > filler.lowest_rank:
        kept = max(filler.steps_left // 2, _STEPS_KEPT_PER_CELL * size**2)
        while filler.steps_left > kept and (themed := next(grids, None)):
            if themed.is_last_resort:  # A rare word is better than that.
                grids = chain([themed], grids)
                break
            if filler.fill_familiar(themed.crossword, themed.themes, _steps(themed, len(failed))):
                return True
            failed.append(themed)
    whole_runs, half = given.whole_runs if given else [], filler.steps_left // 2
    failed.sort(key=lambda themed: themed.cost)
    easiest = takewhile(lambda _: filler.steps_left >= half, failed)
    for tries, themed in enumerate(chain(easiest, grids)):
        as_given, steps = themed.themes + whole_runs, _steps(themed, tries)
        # While there is time, another grid is better than a pair such as EAT and EATS.
        if filler.fill(themed.crossword, as_given, steps, relatives=filler.steps_left <= half):
            return True
        if filler.steps_left <= 0:
            break
    return False


def _fitted(grids: Iterable[Themed | None], filler: Filler, advice: str) -> Iterator[Themed]:
    """Those that the theme fits, for as long as there are steps."""
    has_fitted, last_step = False, filler.steps_left - _STEPS_TO_FIT_THEME
    for themed in grids:
        if themed:
            has_fitted = True
            yield themed
        elif has_fitted and filler.steps_left <= 0:
            return
        elif not has_fitted and filler.steps_left < last_step:
            raise misfit(f"No way was found to put the theme words in one grid. Try {advice}.")


def _steps(themed: Themed, tries: int) -> int:
    return _STEPS_PER_CELL * len(themed.crossword.cells) * (1 + tries // _TRIES_TO_DOUBLE)


def misfit(detail: str) -> TilerackError:
    return TilerackError("theme_does_not_fit", detail, "theme")
