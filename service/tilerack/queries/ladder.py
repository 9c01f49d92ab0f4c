"""How does one word become another, a letter at a time?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, plural, warning
from tilerack.formats.racks import read_word
from tilerack.puzzles.ladder.chains import shortest_chain
from tilerack.queries.fields.answers import new_answer, rated_word
from tilerack.queries.fields.definitions import defined
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import rated_vocabulary
from tilerack.words.hooks import is_word
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def ladder(catalog: Catalog, request: checked.LadderRequest, budget: Budget) -> types.LadderAnswer:
    warnings: Warnings = []
    pairing = rated_vocabulary(catalog.pairing_for(request, budget), request, warnings)
    tile_set, chain = pairing.ruleset.tiles, []
    with by_tiles(catalog, pairing, request, warnings):
        start, end = (read_word(request[field], tile_set, field) for field in ("start", "end"))
        if len(start) != len(end):
            count = plural(len(start), tile_set.alphabet.unit)
            detail = f"start has {count}, and end has {len(end)}."
            raise TilerackError("wrong_length", detail, "end")
    if phonies := [word for word in dict.fromkeys([start, end]) if not is_word(pairing, word)]:
        names = " or ".join(map(tile_set.alphabet.text, phonies))
        detail = f"There is no ladder, since the word list does not have {names}."
        warnings.append(warning("not_words", detail))
    else:
        chain = shortest_chain(pairing, pairing.to_letters(start), pairing.to_letters(end), budget)
    words = [rated_word(pairing, pairing.to_tiles(word)) for word in chain]
    answer: types.LadderAnswer = {**new_answer(pairing, warnings), "words": words}
    return defined(answer, request, pairing, budget)
