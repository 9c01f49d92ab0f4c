"""Puzzles that people play by letters, asked of a list that has tiles such as CH."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, warning
from tilerack.lexicon.pairing import Pairing

_MISCOUNTS = ("wrong_length", "invalid_guess", "theme_does_not_fit", "no_wheel", "no_bee")


@contextmanager
def by_tiles(
    catalog: Catalog, pairing: Pairing, request: Mapping[str, Any], warnings: Warnings
) -> Iterator[None]:
    """Says how to go by letters, in a warning or in the error. Naming a ruleset chooses tiles."""
    if not (compounds := sorted(pairing.ruleset.tiles.alphabet.compounds)):
        yield
        return
    fact = "each of " * (len(compounds) > 1) + f"{', '.join(compounds)} is one tile"
    name = catalog.base_of(request.get("wordlist", catalog.default_wordlist))
    served = catalog.wordlists.get(name or "")
    if served and served.by_letters and "ruleset" not in request:
        advice = (
            f"In the word list '{name}', {fact}. To go by letters, use the"
            f" wordlist '{served.by_letters}'."
        )
        warnings.append(warning("by_tiles", f"{advice} To keep to tiles, name the ruleset."))
    else:
        way = "a ruleset that has no such tiles"
        if served and served.by_letters:
            way = f"the wordlist '{served.by_letters}', and name no ruleset"
        advice = f"In this ruleset, {fact}. To go by letters, use {way}."
    try:
        yield
    except TilerackError as error:
        if error.code not in _MISCOUNTS:
            raise
        raise TilerackError(error.code, f"{error.detail} {advice}", error.field) from None
