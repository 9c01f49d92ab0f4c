"""What level do these letters, or this seed, make?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, quote
from tilerack.formats.racks import read_named_letters, warn_of_separate_tiles
from tilerack.game.seeded_random import SeededRandom
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.wheel.levels import FEWEST_WORDS, LENGTHS, Placed, Wheel, grid_of, shuffled
from tilerack.queries.fields.answers import name_word, new_answer
from tilerack.queries.fields.definitions import defined
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import select, vocabulary
from tilerack.words.conditions import Conditions
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def wheel(catalog: Catalog, request: checked.WheelRequest, budget: Budget) -> types.WheelAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    if request.keys().isdisjoint(("seed", "letters", "level")):
        raise TilerackError("invalid_request", "Give a seed, a level or the letters.", "seed")
    if "level" in request and "letters" in request:
        detail = "level chooses the letters, so give one or the other."
        raise TilerackError("invalid_request", detail, "level")
    if familiar := pairing.lexicon.familiar:
        request.setdefault("min_rating", familiar)
    chance, tile_set = SeededRandom("wheel", str(request.get("seed", ""))), pairing.ruleset.tiles
    known = select(Conditions(), pairing.lexicon, request.get("min_rating"))
    maker = Wheel(pairing, known, chance, budget)
    with by_tiles(catalog, pairing, request, warnings):
        level = _level(maker, pairing, request, warnings)
    in_order = sorted(level, key=lambda placed: placed[1:])
    answer: types.WheelAnswer = {
        **new_answer(pairing, warnings),
        "letters": tile_set.write(shuffled(level, pairing, chance)),
        "grid": grid_of(level).write(tile_set),
        "words": [
            {**name_word(pairing, word), "row": row, "col": col, "direction": direction.value}
            for word, row, col, direction in in_order
        ],
        "bonus": list(map(tile_set.alphabet.text, maker.bonus(level))),
    }
    return defined(answer, request, pairing, budget)


def _level(
    maker: Wheel, pairing: Pairing, request: checked.WheelRequest, warnings: Warnings
) -> list[Placed]:
    if "letters" in request:
        text, field = request["letters"], "letters"
        tiles = read_named_letters(text, pairing.ruleset.tiles, field)
        warn_of_separate_tiles(text, pairing.ruleset.tiles, field, warnings)
        if len(tiles) not in LENGTHS or request.get("length", len(tiles)) != len(tiles):
            wanted = request.get("length", f"{LENGTHS[0]} to {LENGTHS[-1]}")
            unit = pairing.ruleset.tiles.alphabet.unit
            detail = f"The wheel takes {wanted} {unit}s, and {quote(text)} has {len(tiles)}."
            raise TilerackError("wrong_length", detail, field)
        level, cause = maker.level_of(tiles), f"{quote(text)} makes no"
    else:
        length, field = request.get("length", request["usual_length"]), "length"
        number, cause = request.get("level"), f"No {length} letters make a"
        level = maker.level_of_length(length) if number is None else maker.level(number, length)
    if not level:
        detail = f"{cause} crossword of {FEWEST_WORDS} words, with one that uses every letter."
        if "min_rating" in request:
            detail += f" A lower min_rating than {request['min_rating']} allows more words."
        raise TilerackError("no_wheel", detail, field)
    return level
