"""Which words meet these conditions, and what is known of this one?"""

from __future__ import annotations

from contextlib import nullcontext
from typing import TYPE_CHECKING, cast

from orjson import Fragment

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.fit import playable
from tilerack.errors import TilerackError, Warnings
from tilerack.formats.racks import (
    read_letters,
    read_named_letters,
    read_word,
    warn_of_separate_tiles,
)
from tilerack.game.alphabet import UnknownLetterError
from tilerack.game.constants import MAX_WORD
from tilerack.game.seeded_random import SeededRandom
from tilerack.game.tiles import TileSet
from tilerack.puzzles.guessing.feedback import keep_to_feedback, read_guesses
from tilerack.queries.fields.answers import briefly, name_word, new_answer, places_of
from tilerack.queries.fields.definitions import defined, items_of, read_extras
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import need_ratings, rated_vocabulary, select, vocabulary
from tilerack.words.anagrams import anagrams_of, find_anagrams
from tilerack.words.conditions import Conditions
from tilerack.words.hooks import hooks, is_word
from tilerack.words.pattern import Pattern, read_shape
from tilerack.words.search import find_words
from tilerack.words.writer import write_words
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_CONDITIONS = (
    *("letters", "pattern", "include", "exclude", "guess", "min", "max"),
    *("length", "shape", "distinct", "min_rating", "max_rating"),
)
_EXTRAS = ("definition", "hooks", "alphagram", "combinations", "bee")
_MOST_JUDGED = 100
_STEPS_PER_JUDGED = 200


def words(catalog: Catalog, request: checked.WordsRequest, budget: Budget) -> types.WordsAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    with by_tiles(catalog, pairing, request, warnings) if "guess" in request else nullcontext():
        conditions = _read_conditions(request, pairing.ruleset.tiles, warnings)
    ratings = request.get("min_rating"), request.get("max_rating")
    select(conditions, pairing.lexicon, *ratings, inflected=request["inflected"])
    # The longest are what a rack is asked for, so they are the ones that outlast the limit.
    sort = request.get("sort", "-length" if "letters" in request else "length")
    offset = request["offset"]
    if sort.endswith("rating"):
        need_ratings(pairing.lexicon, "sort")
    extras = read_extras(request, _EXTRAS)
    if sort.endswith("combinations") or "combinations" in extras:
        playable(pairing.ruleset)
    if "bee" in extras and "letters" not in request:
        detail = "with=bee needs the puzzle's letters, to tell which words use them all."
        raise TilerackError("invalid_request", detail, "letters")
    if sort == "random" and "seed" not in request:
        detail = "A random order needs a seed, so that its pages fit together."
        raise TilerackError("invalid_request", detail, "seed")
    seed = SeededRandom(str(request["seed"])).bits() if "seed" in request else 0
    found = find_words(pairing, conditions, sort, offset + request["limit"], budget, seed)
    listed = Fragment(write_words(found, offset, extras, budget, request["brief"]))
    answer: types.WordsAnswer = {
        **new_answer(pairing, warnings),
        "total": found.total,
        "words": cast("list[types.Word]", listed),
    }
    return briefly(answer, request)


def judge(catalog: Catalog, request: checked.JudgeRequest, budget: Budget) -> types.JudgeAnswer:
    pairing = catalog.pairing_for(request, budget)
    alphabet, written = pairing.ruleset.tiles.alphabet, items_of(request["words"], "words")
    if not 0 < len(written) <= _MOST_JUDGED:
        detail = f"words takes 1 to {_MOST_JUDGED}, with commas between, not {len(written):,}."
        raise TilerackError("invalid_request", detail, "words")
    budget.spend(_STEPS_PER_JUDGED * len(written))

    def verdict(text: str) -> types.JudgedWord:
        try:
            spelled = alphabet.spell(text)
        except UnknownLetterError:
            return {"word": text.upper(), "valid": False}
        return {**name_word(pairing, spelled), "valid": is_word(pairing, spelled)}

    verdicts = list(map(verdict, written))
    answer: types.JudgeAnswer = {
        **new_answer(pairing, []),
        "valid": all(v["valid"] for v in verdicts),
        "words": verdicts,
    }
    return defined(answer, request, pairing, budget)


def word(catalog: Catalog, request: checked.WordRequest, budget: Budget) -> types.WordAnswer:
    warnings: Warnings = []
    pairing = rated_vocabulary(catalog.pairing_for(request, budget), request, warnings)
    tiles, alphabet = pairing.ruleset.tiles, pairing.ruleset.tiles.alphabet
    spelled = read_word(request["word"], tiles, "word")
    letters = pairing.to_letters(spelled)
    answer: types.WordAnswer = {
        **new_answer(pairing, warnings),
        **name_word(pairing, spelled),
        "valid": is_word(pairing, spelled),
        "length": len(spelled),
        "score": sum(tiles.values[tile] for tile in spelled),
        "anagrams": [alphabet.text(other) for other in anagrams_of(pairing, spelled, budget)],
        "front_hooks": alphabet.names(hooks(pairing, b"", spelled)),
        "back_hooks": alphabet.names(hooks(pairing, spelled, b"")),
    }
    if (definition := pairing.lexicon.definition(letters)) is not None:
        answer["definition"] = definition
    if (base := pairing.lexicon.base(letters)) is not None:
        answer["base"] = base
    if (rating := pairing.lexicon.rating(letters)) is not None:
        answer["rating"] = rating
    return answer


def anagrams(
    catalog: Catalog, request: checked.AnagramsRequest, budget: Budget
) -> types.AnagramsAnswer:
    warnings: Warnings = []
    pairing = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    tiles = read_letters(request["letters"], pairing.ruleset.tiles, "letters")
    warn_of_separate_tiles(request["letters"], pairing.ruleset.tiles, "letters", warnings)
    ratings, page = (request.get("min_rating"), request.get("max_rating")), places_of(request)
    each = select(
        Conditions(request["min"]), pairing.lexicon, *ratings, inflected=request["inflected"]
    )
    found, is_complete = find_anagrams(pairing, tiles, request["max_words"], each, page, budget)
    text = pairing.ruleset.tiles.alphabet.text
    phrases = [[text(pairing.to_tiles(word)) for word in phrase] for phrase in found]
    return {**new_answer(pairing, warnings), "anagrams": phrases, "complete": is_complete}


def _read_conditions(
    request: checked.WordsRequest, tile_set: TileSet, warnings: Warnings
) -> Conditions:
    for field in "letters", "pattern":
        if request["on_board"] and field not in request:
            detail = (
                f"on_board needs {field}. Give the rack as letters, and the board's letters in a"
                " pattern, such as c* for a start, *ed for an end or *ar* for anywhere."
            )
            raise TilerackError("invalid_request", detail, field)
    if request.keys().isdisjoint(_CONDITIONS) and request["inflected"]:
        detail = f"Give at least one condition: {', '.join(_CONDITIONS)}."
        raise TilerackError("invalid_request", detail, "letters")
    letters = None
    if "letters" in request:
        letters = read_letters(request["letters"], tile_set, "letters")
    conditions = Conditions(*_read_lengths(request, letters), repeat=request["repeat"])
    conditions.letters, conditions.distinct = letters, request.get("distinct", 0)
    conditions.on_board = request["on_board"]
    if "pattern" in request:
        conditions.pattern = Pattern.from_text(request["pattern"], tile_set, warnings)
    if "shape" in request:
        conditions.shape = read_shape(request["shape"])
    if "include" in request:
        conditions.include(read_named_letters(request["include"], tile_set, "include"))
    if "exclude" in request:
        conditions.exclude(read_named_letters(request["exclude"], tile_set, "exclude"))
    for field in "letters", "include", "exclude":
        if text := request.get(field):
            warn_of_separate_tiles(str(text), tile_set, field, warnings)
    for guess in read_guesses(request.get("guess", ()), tile_set.alphabet):
        keep_to_feedback(conditions, guess)
    return conditions


def _read_lengths(request: checked.WordsRequest, letters: bytes | None) -> tuple[int, int]:
    if length := request.get("length"):
        if not request.get("min", length) <= length <= request.get("max", length):
            detail = f"length is {length}, which min or max rules out. Give length alone."
            raise TilerackError("min_above_max", detail, "length")
        return length, length
    longest = request.get("max", MAX_WORD)
    if "min" not in request:
        has_a_length = not request.keys().isdisjoint(("pattern", "guess", "shape"))
        return min(2 if has_a_length else 3, longest, len(letters or b"") or longest), longest
    if request["min"] > longest:
        detail = f"min is {request['min']}, which is more than max, {longest}."
        raise TilerackError("min_above_max", detail, "min")
    return request["min"], longest
