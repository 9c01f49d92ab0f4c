"""The fields that keep a search to familiar or inoffensive words, or to uninflected ones."""

from math import inf
from typing import TypedDict, cast

from tilerack.errors import TilerackError, Warnings, warning
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.pairing import Pairing
from tilerack.words.conditions import Conditions


class Guarded(TypedDict):
    offensive: bool


def vocabulary(pairing: Pairing, request: Guarded, warnings: Warnings) -> Pairing:
    """The pairing to search, which finds no offensive words if the request wants none."""
    if request["offensive"]:
        return pairing
    if not pairing.lexicon.has_offensive_marks:
        detail = (
            f"The word list '{pairing.lexicon.base_name}' does not say which words are offensive,"
            ' so none were left out. A served list can, with offensive = "FILE" in its .toml.'
        )
        warnings.append(warning("no_offensive_marks", detail))
    return pairing.without_offensive()


def rated_vocabulary(pairing: Pairing, request: Guarded, warnings: Warnings) -> Pairing:
    """The same, and it keeps to the request's `min_rating`."""
    min_rating = cast("float | None", request.get("min_rating"))
    return from_rating(vocabulary(pairing, request, warnings), min_rating)


def from_rating(pairing: Pairing, min_rating: float | None, field: str = "min_rating") -> Pairing:
    if min_rating is None:
        return pairing
    need_ratings(pairing.lexicon, field)
    return pairing.from_rating(min_rating)


def select(
    conditions: Conditions,
    lexicon: Lexicon,
    min_rating: float | None,
    max_rating: float | None = None,
    *,
    inflected: bool = True,
) -> Conditions:
    if min_rating is not None or max_rating is not None:
        need_ratings(lexicon, "max_rating" if min_rating is None else "min_rating")
        lowest = -inf if min_rating is None else min_rating
        highest = inf if max_rating is None else max_rating
        if lowest > highest:
            detail = f"min_rating is {lowest}, which is more than max_rating, {highest}."
            raise TilerackError("min_above_max", detail, "min_rating")
        conditions.ratings = lowest, highest
    conditions.inflected = inflected
    if not (inflected or lexicon.has_bases):
        detail = f"The word list '{lexicon.name}' does not say which words are inflections."
        raise TilerackError("no_bases", detail, "inflected")
    return conditions


def need_ratings(lexicon: Lexicon, field: str) -> None:
    if not lexicon.has_ratings:
        detail = f"The word list '{lexicon.name}' has no ratings for {field} to go by."
        raise TilerackError("no_ratings", detail, field)
