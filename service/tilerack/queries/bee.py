"""What spelling bee do these letters, or this seed, make?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, plural, quote, warning
from tilerack.formats.racks import read_named_letters, warn_of_separate_tiles
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet
from tilerack.puzzles.bee.hive import (
    FEWEST_ANSWERS,
    LETTERS,
    MOST_ANSWERS,
    Bee,
    Hive,
    known_rating,
    shown,
)
from tilerack.queries.fields.answers import new_answer
from tilerack.queries.fields.definitions import defined
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import need_ratings, vocabulary
from tilerack.words.writer import bee_points
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def bee(catalog: Catalog, request: checked.BeeRequest, budget: Budget) -> types.BeeAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    _check_choice(request)
    if "min_rating" in request:
        need_ratings(pairing.lexicon, "min_rating")
    elif (known := known_rating(pairing.lexicon)) is not None:
        request["min_rating"] = known
    hive, tile_set = Hive(pairing, request.get("min_rating"), budget), pairing.ruleset.tiles
    chance = SeededRandom("bee", str(request.get("seed", "")))
    with by_tiles(catalog, pairing, request, warnings):
        if "letters" in request:
            puzzle = _of_letters(hive, tile_set, request, chance, warnings)
        else:
            puzzle = _of_level(hive, request, chance)
    answers, spare = puzzle.answers[:MOST_ANSWERS], puzzle.answers[MOST_ANSWERS:]
    if spare:
        detail = (
            f"These letters have {len(puzzle.answers):,} answers. The best known {MOST_ANSWERS}"
            " are in words, and the rest are in bonus."
        )
        warnings.append(warning("too_many_answers", detail))
    text, words = tile_set.alphabet.text, list["types.BeeWord"]()
    for word in sorted(answers, key=lambda word: (len(set(word)) < LETTERS, -len(word), word)):
        is_pangram = len(set(word)) == LETTERS
        points = bee_points(len(word), is_pangram)
        words.append({"word": text(word), "bee": points, "pangram": is_pangram})
    bonus = [text(word) for word in sorted(puzzle.others + spare, key=lambda w: (len(w), w))]
    budget.write(sum(map(len, bonus)))
    answer: types.BeeAnswer = {
        **new_answer(pairing, warnings),
        "letters": tile_set.write(shown(puzzle.letters, pairing)),
        "centre": tile_set.write(puzzle.centre),
        "total": sum(word["bee"] for word in words),
        "words": words,
        "bonus": bonus,
    }
    return defined(answer, request, pairing, budget)


def _check_choice(request: checked.BeeRequest) -> None:
    if "centre" in request and "letters" not in request:
        detail = "centre is one of the letters, so give those too."
        raise TilerackError("invalid_request", detail, "letters")
    if request.keys().isdisjoint(("seed", "letters", "level")):
        raise TilerackError("invalid_request", "Give a seed, a level or the letters.", "seed")
    if "level" in request and "letters" in request:
        detail = "level chooses the letters, so give one or the other."
        raise TilerackError("invalid_request", detail, "level")


def _of_level(hive: Hive, request: checked.BeeRequest, chance: SeededRandom) -> Bee:
    if puzzle := hive.level(request.get("level", 0), chance):
        return puzzle
    detail = (
        f"No {LETTERS} letters make a bee of {FEWEST_ANSWERS} to {MOST_ANSWERS} of this list's"
        " words, with a familiar one that uses every letter."
    )
    raise _no_bee(detail, request, "wordlist")


def _of_letters(
    hive: Hive,
    tile_set: TileSet,
    request: checked.BeeRequest,
    chance: SeededRandom,
    warnings: Warnings,
) -> Bee:
    text, unit = request["letters"], tile_set.alphabet.unit
    letters = bytes(sorted(set(read_named_letters(text, tile_set, "letters"))))
    warn_of_separate_tiles(text, tile_set, "letters", warnings)
    if len(letters) != LETTERS:
        detail = f"A bee takes {LETTERS} different {unit}s, and {quote(text)} has {len(letters)}."
        raise TilerackError("wrong_length", detail, "letters")
    bees = [hive.bee(letters, bytes([centre])) for centre in letters]
    full = [each for each in bees if len(each.answers) >= FEWEST_ANSWERS]
    if "centre" in request:
        puzzle = bees[letters.index(_centre(request["centre"], letters, tile_set))]
    elif fitting := [each for each in full if len(each.answers) <= MOST_ANSWERS]:
        puzzle = fitting[chance.number(0) % len(fitting)]
    else:
        puzzle = (min if full else max)(full or bees, key=lambda each: len(each.answers))
    if not puzzle.has_pangram:
        detail = f"No answer uses every {unit} of {quote(text)}, and a bee needs one that does."
        raise _no_bee(detail, request, "letters")
    if puzzle not in full:
        detail = (
            f"With {tile_set.write(puzzle.centre)} in the centre, {quote(text)} has"
            f" {plural(len(puzzle.answers), 'answer')}, and a bee needs {FEWEST_ANSWERS}."
        )
        if full:
            detail += f" The centre may be {' or '.join(tile_set.write(b.centre) for b in full)}."
        raise _no_bee(detail, request, "centre" if full else "letters")
    return puzzle


def _centre(text: str, letters: bytes, tile_set: TileSet) -> bytes:
    centre = tile_set.alphabet.spell(text.strip(), "centre")
    if len(centre) != 1:
        detail = f"centre takes one {tile_set.alphabet.unit}, and {quote(text)} has {len(centre)}."
        raise TilerackError("not_one_tile", detail, "centre")
    if centre not in letters:
        detail = f"The centre, {quote(text)}, is not among the letters {tile_set.write(letters)}."
        raise TilerackError("invalid_request", detail, "centre")
    return centre


def _no_bee(detail: str, request: checked.BeeRequest, field: str) -> TilerackError:
    if "min_rating" in request:
        detail += f" A lower min_rating than {request['min_rating']:g} allows more words."
    return TilerackError("no_bee", detail, field)
