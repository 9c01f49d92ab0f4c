"""The fields that many answers have."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict, TypeVar, cast

from tilerack.catalog.choice import Choice
from tilerack.errors import Warnings, warning
from tilerack.game.bag import unseen
from tilerack.game.constants import BLANK
from tilerack.game.ruleset import CUSTOM, Ruleset
from tilerack.game.tiles import TileSet
from tilerack.lexicon.pairing import Pairing

if TYPE_CHECKING:
    from tilerack import types

T = TypeVar("T")


class NamedWord(TypedDict):
    word: str
    offensive: NotRequired[bool]


class Brevity(TypedDict):
    brief: bool


class Paged(TypedDict):
    offset: int
    limit: int


def new_answer(pairing: Pairing, warnings: Warnings) -> types.Answer:
    """The fields that every answer starts with."""
    return _opening(pairing.lexicon.name, pairing.lexicon.language, pairing.ruleset, warnings)


def answer_naming(choice: Choice, warnings: Warnings) -> types.Answer:
    """The same, where the list need not be loaded."""
    catalog, wordlist = choice.catalog, choice.wordlist
    base = catalog.base_of(wordlist)
    language = None if base is None else catalog.wordlist(base).language
    name = wordlist if isinstance(wordlist, str) else CUSTOM
    return _opening(name, language, choice.ruleset, warnings)


def _opening(name: str, language: str | None, ruleset: Ruleset, warnings: Warnings) -> types.Answer:
    if language and ruleset.language_of_tiles not in (language, None):
        detail = (
            f"The word list '{name}' is in the language '{language}', but the tiles of"
            f" '{ruleset.name}' are for '{ruleset.language}'. Their values and letters may not suit"
            " it, and a letter with no tile loses its accent."
        )
        warnings.append(warning("other_language", detail))
    return {"wordlist": name, "ruleset": ruleset.name, "warnings": warnings}


def briefly(answer: T, request: Brevity) -> T:
    """If the request asks, the answer says that it is brief, and has no position."""
    if not request["brief"]:
        return answer
    fields = cast("dict[str, object]", answer).items()
    return cast("T", {**{name: value for name, value in fields if name != "after"}, "brief": True})


def name_unseen(tiles: TileSet, in_sight: bytes) -> dict[str, int]:
    return {name_tile(tiles, tile): count for tile, count in unseen(tiles, in_sight).items()}


def name_tile(tiles: TileSet, tile: int) -> str:
    return "?" if tile == BLANK else tiles.alphabet.name(tile)


def name_word(pairing: Pairing, tiles: bytes) -> NamedWord:
    """The fields that every word in an answer starts with."""
    named = NamedWord(word=pairing.ruleset.tiles.alphabet.text(tiles))
    if pairing.lexicon.is_offensive(pairing.to_letters(tiles)):
        named["offensive"] = True
    return named


def rated_word(pairing: Pairing, tiles: bytes) -> types.RatedWord:
    rated: types.RatedWord = {**name_word(pairing, tiles)}
    if (rating := pairing.lexicon.rating(pairing.to_letters(tiles))) is not None:
        rated["rating"] = rating
    return rated


def page_of(items: list[T], request: Paged) -> list[T]:
    return items[request["offset"] :][: request["limit"]]


def places_of(request: Paged) -> range:
    return range(request["offset"], request["offset"] + request["limit"])
