"""Guessing games: what does this guess get, and what should be guessed next?"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.fit import pair
from tilerack.errors import TilerackError, Warnings, plural
from tilerack.formats.racks import read_word
from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.guessing.best_guesses import best_guesses, words_of_one_length
from tilerack.puzzles.guessing.feedback import (
    feedback_on,
    keep_to_feedback,
    keep_to_hints,
    read_guesses,
)
from tilerack.queries.fields.answers import name_word, new_answer
from tilerack.queries.fields.letters import by_tiles
from tilerack.queries.fields.selection import select, vocabulary
from tilerack.words.conditions import Conditions
from tilerack.words.hooks import is_word
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_FEEDBACK_STEPS = 1000


def feedback(
    catalog: Catalog, request: checked.FeedbackRequest, budget: Budget
) -> types.FeedbackAnswer:
    pairing = catalog.pairing_for(request, budget)
    budget.spend(_FEEDBACK_STEPS)
    warnings: Warnings = []
    with by_tiles(catalog, pairing, request, warnings):
        guess = read_word(request["guess"], pairing.ruleset.tiles, "guess")
        hidden = read_word(request["answer"], pairing.ruleset.tiles, "answer")
        if len(guess) != len(hidden):
            count = plural(len(guess), pairing.ruleset.tiles.alphabet.unit)
            detail = f"The guess has {count}, and the answer {len(hidden)}."
            raise TilerackError("wrong_length", detail, "guess")
    return {
        **new_answer(pairing, warnings),
        "guess": pairing.ruleset.tiles.alphabet.text(guess),
        "feedback": feedback_on(guess, hidden),
        "valid": is_word(pairing, guess),
    }


def guesses(
    catalog: Catalog, request: checked.GuessesRequest, budget: Budget
) -> types.GuessesAnswer:
    warnings: Warnings = []
    pairing = hiding = vocabulary(catalog.pairing_for(request, budget), request, warnings)
    if request.get("answers", pairing.lexicon.name) != pairing.lexicon.name:
        hiding = vocabulary(_answer_list(catalog, request, pairing, budget), request, warnings)
    alphabet = pairing.ruleset.tiles.alphabet
    with by_tiles(catalog, pairing, request, warnings):
        made = read_guesses(request.get("guess", ()), alphabet)
        length = request.get("length", len(made[0].word) if made else request["usual_length"])
        if made and len(made[0].word) != length:
            count = plural(len(made[0].word), alphabet.unit)
            detail = f"The guesses have {count}, and length is {length}."
            raise TilerackError("invalid_guess", detail, "guess")
    is_answer = select(
        Conditions(length, length),
        hiding.lexicon,
        request.get("min_rating"),
        request.get("max_rating"),
        inflected=request["inflected"],
    )
    is_allowed = Conditions(length, length)
    for guess in made:
        keep_to_feedback(is_answer, guess)
        if request["hard"]:
            keep_to_hints(is_allowed, guess)
    answers = words_of_one_length(hiding, is_answer, budget)
    allowed = words_of_one_length(pairing, is_allowed, budget)
    try:
        best = best_guesses(allowed, answers, request["offset"] + request["limit"], budget)
    except TilerackError as error:
        if error.code != "over_budget":
            raise
        detail = (
            f"Weighing {len(allowed):,} guesses against {len(answers):,} answers is over the work"
            " budget. Keep to fewer answers with min_rating or answers, or use a smaller wordlist."
        )
        raise TilerackError("over_budget", detail) from None
    return {
        **new_answer(pairing, warnings),
        "remaining": len(answers),
        "guesses": [
            {**name_word(pairing, word), "bits": bits, "worst": worst, "possible": is_possible}
            for word, bits, worst, is_possible in best[request["offset"] :]
        ],
    }


def _answer_list(
    catalog: Catalog, request: checked.GuessesRequest, pairing: Pairing, budget: Budget
) -> Pairing:
    try:
        if not isinstance(choice := request["answers"], str) and "base" not in choice:
            return catalog.inline_list(choice, pairing.ruleset, budget)
        return pair(pairing.ruleset, catalog.pairing(choice, None, budget).lexicon)
    except TilerackError as error:
        raise TilerackError(error.code, error.detail, "answers") from None
