"""The fields that keep a search to familiar words, or to words in their own right."""

from math import inf

from tilerack.engine.words.conditions import Conditions
from tilerack.errors import TilerackError
from tilerack.lexicon.lexicon import Lexicon
from tilerack.queries import Request


def select(conditions: Conditions, request: Request, lexicon: Lexicon) -> Conditions:
    if "min_rating" in request or "max_rating" in request:
        need_ratings(lexicon, "min_rating" if "min_rating" in request else "max_rating")
        lowest, highest = request.get("min_rating", -inf), request.get("max_rating", inf)
        if lowest > highest:
            detail = f"min_rating is {lowest}, which is more than max_rating, {highest}."
            raise TilerackError("min_above_max", detail, "min_rating")
        conditions.ratings = lowest, highest
    conditions.inflected = request.get("inflected", True)
    if not (conditions.inflected or lexicon.has_bases):
        detail = f"The word list '{lexicon.name}' does not say which words are inflections."
        raise TilerackError("no_bases", detail, "inflected")
    return conditions


def need_ratings(lexicon: Lexicon, field: str) -> None:
    if not lexicon.has_ratings:
        detail = f"The word list '{lexicon.name}' has no ratings for {field} to go by."
        raise TilerackError("no_ratings", detail, field)
