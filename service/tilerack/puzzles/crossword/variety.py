"""Gives seeds clearly different fills of a small grid.

Such a grid has so few good fills that every search would end at the same one. So a run of seeds
that count up share a series of fills, each with few words of those before it, and take one each.
"""

from collections.abc import Callable

from tilerack.game.seeded_random import SeededRandom, counted
from tilerack.puzzles.crossword.filling import Filler

MOST_CELLS = 49  # That are empty, in a small grid.

_SERIES = 6
_LONGEST_CYCLE = 4  # Of a series that ends early. With 5, it would end on its first fill.
_MOST_SETBACK = 2000  # Two words that nobody knows, for any fill after the second.


def fill_in_turn(
    new_filler: Callable[[int, int], Filler], fill: Callable[[Filler], bool], seed: str, steps: int
) -> tuple[Filler, bool]:
    """The filler of this seed, made from a number and its steps, and whether it has a fill."""
    name, number = counted(seed)
    series, turn = divmod(number - 1, _SERIES)
    chance, share = SeededRandom("fills", f"{name} {series}"), steps // _SERIES
    if not fill(first := new_filler(chance.bits(), steps)):
        return first, False
    first.improve(share)
    fillers, used = [first], first.own_words()
    while len(fillers) <= turn and first.steps_left > 0:
        filler = new_filler(chance.bits(), min(share, first.steps_left))
        filler.avoided = frozenset(used)
        if not fill(filler):
            break
        filler.improve()
        if len(fillers) > 1 and filler.cost() > first.cost() + _MOST_SETBACK:
            break
        fillers.append(filler)
        used |= filler.own_words()
    if turn and len(fillers) == 1:  # Then a small difference is better than none.
        filler = new_filler(SeededRandom("fill", seed).bits(), min(share, first.steps_left))
        if fill(filler):
            filler.improve()
            return filler, True
    return fillers[turn if turn < len(fillers) else turn % min(len(fillers), _LONGEST_CYCLE)], True
