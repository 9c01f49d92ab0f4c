"""Which words meet these conditions, and what is known of this one?"""

from orjson import Fragment

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.engine.words.anagrams import anagrams_of, find_anagrams
from tilerack.engine.words.conditions import Conditions
from tilerack.engine.words.hooks import hooks, is_word
from tilerack.engine.words.pattern import Pattern
from tilerack.engine.words.search import find_words
from tilerack.engine.words.writer import write_words
from tilerack.errors import TilerackError, Warnings
from tilerack.game.constants import MAX_WORD
from tilerack.game.rack import (
    check_length,
    read_letters,
    read_named_letters,
    warn_of_separate_tiles,
)
from tilerack.game.tiles import TileSet
from tilerack.queries import Answer, Request, new_answer

_CONDITIONS = ("letters", "pattern", "include", "exclude", "guess", "min", "max")


def words(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    warnings: Warnings = []
    pairing = catalog.pairing_for(request, budget)
    conditions = _read_conditions(request, pairing.ruleset.tiles, warnings)
    sort, offset = request["sort"], request["offset"]
    if sort.endswith("rating") and not pairing.lexicon.has_ratings:
        detail = f"The word list '{pairing.lexicon.name}' has no ratings to sort by."
        raise TilerackError("no_ratings", detail, "sort")
    found = find_words(pairing, conditions, sort, offset + request["limit"], budget)
    answer = new_answer(pairing, warnings)
    answer["total"] = found.total
    answer["words"] = Fragment(write_words(found, offset, budget))
    return answer


def word(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    pairing = catalog.pairing_for(request, budget)
    tiles, alphabet = pairing.ruleset.tiles, pairing.ruleset.tiles.alphabet
    spelled = alphabet.spell(request["word"].strip(), "word")
    check_length(spelled, request["word"], "word")
    letters = pairing.to_letters(spelled)
    known = {
        "definition": pairing.lexicon.definition(letters),
        "rating": pairing.lexicon.rating(letters),
    }
    return new_answer(pairing, []) | {
        "word": alphabet.text(spelled),
        "valid": is_word(pairing, spelled),
        "length": len(spelled),
        "score": sum(tiles.values[tile] for tile in spelled),
        "anagrams": [alphabet.text(other) for other in anagrams_of(pairing, spelled, budget)],
        "front_hooks": alphabet.names(hooks(pairing, b"", spelled)),
        "back_hooks": alphabet.names(hooks(pairing, spelled, b"")),
        **{field: value for field, value in known.items() if value is not None},
    }


def anagrams(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    warnings: Warnings = []
    pairing = catalog.pairing_for(request, budget)
    tiles = read_letters(request["letters"], pairing.ruleset.tiles, "letters")
    warn_of_separate_tiles(request["letters"], pairing.ruleset.tiles, "letters", warnings)
    page = range(request["offset"], request["offset"] + request["limit"])
    found, is_complete = find_anagrams(
        pairing, tiles, request["max_words"], request["min"], page, budget
    )
    text = pairing.ruleset.tiles.alphabet.text
    phrases = [[text(pairing.to_tiles(word)) for word in phrase] for phrase in found]
    return new_answer(pairing, warnings) | {"anagrams": phrases, "complete": is_complete}


def _read_conditions(request: Request, tile_set: TileSet, warnings: Warnings) -> Conditions:
    if request.keys().isdisjoint(_CONDITIONS):
        detail = f"Give at least one condition: {', '.join(_CONDITIONS)}."
        raise TilerackError("invalid_request", detail, "letters")
    conditions = Conditions(*_read_lengths(request), repeat=request["repeat"])
    if "letters" in request:
        conditions.letters = read_letters(request["letters"], tile_set, "letters")
    if "pattern" in request:
        conditions.pattern = Pattern.from_text(request["pattern"], tile_set, warnings)
    if "include" in request:
        conditions.include(read_named_letters(request["include"], tile_set, "include"))
    if "exclude" in request:
        conditions.exclude(read_named_letters(request["exclude"], tile_set, "exclude"))
    for field in filter(request.get, ("letters", "include", "exclude")):
        warn_of_separate_tiles(request[field], tile_set, field, warnings)
    guesses = request.get("guess", ())
    for guess in [guesses] if isinstance(guesses, str) else guesses:
        conditions.add_guess(guess, tile_set.alphabet)
    return conditions


def _read_lengths(request: Request) -> tuple[int, int]:
    longest = request.get("max", MAX_WORD)
    if "min" not in request:
        return min(2 if "pattern" in request or "guess" in request else 3, longest), longest
    if request["min"] > longest:
        detail = f"min is {request['min']}, which is more than max, {longest}."
        raise TilerackError("min_above_max", detail, "min")
    return request["min"], longest
