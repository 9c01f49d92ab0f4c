"""Puzzles made of loose letters: a grid to trace words in, a ladder, and a wheel."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from orjson import Fragment

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.engine.pairing import Pairing
from tilerack.engine.puzzles.ladder import shortest_chain
from tilerack.engine.puzzles.tracing import trace_words
from tilerack.engine.puzzles.wheel import FEWEST_WORDS, LENGTHS, Placed, Wheel, grid_of, shuffled
from tilerack.engine.words.conditions import Conditions
from tilerack.engine.words.hooks import is_word
from tilerack.errors import TilerackError, Warnings, plural, quote, warning
from tilerack.game.positions.board import read_cells
from tilerack.game.positions.rack import read_named_letters, read_word, warn_of_separate_tiles
from tilerack.game.puzzles.tray import check_tray
from tilerack.game.seeded_random import SeededRandom
from tilerack.queries.fields.answers import name_word, new_answer, places_of, rated_word
from tilerack.queries.fields.definitions import defined
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import rated_vocabulary, select, vocabulary

if TYPE_CHECKING:
    from tilerack import checked, types

_STEPS_PER_CELL = 100


def trace(
    catalog: Catalog, request: checked.GridTraceRequest, budget: Budget
) -> types.GridTraceAnswer:
    warnings: Warnings = []
    pairing = rated_vocabulary(catalog.pairing_for(request, budget), request, warnings)
    with by_tiles(catalog, pairing, request, warnings):
        grid = read_cells(request["grid"], pairing.ruleset.tiles, "grid")
    budget.spend(_STEPS_PER_CELL * len(grid) * len(grid[0]))
    check_tray(grid, pairing.ruleset.tiles.alphabet, warnings)
    words, total, score = trace_words(pairing, grid, request["min"], places_of(request), budget)
    answer: types.GridTraceAnswer = {
        **new_answer(pairing, warnings),
        "total": total,
        "score": score,
        "words": cast("list[types.TracedWord]", Fragment(words)),
    }
    return defined(answer, request, pairing, budget)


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
