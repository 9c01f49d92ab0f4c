"""Clues from definitions."""

import re
from itertools import product, starmap, takewhile

from tilerack.lexicon.pairing import Pairing

_SENSES = re.compile(" / |\n")
_SHORTEST_PART = 4  # Letters that two words must share to give each other away.


def clue_for(pairing: Pairing, word: bytes) -> str | None:
    """The first sense of its definition that is inoffensive and does not give the word away."""
    lexicon, letters = pairing.lexicon, pairing.to_letters(word)
    answers = [lexicon.alphabet.text(letters), *filter(None, [lexicon.base(letters)])]
    for sense in filter(None, map(str.strip, _SENSES.split(lexicon.definition(letters) or ""))):
        told = re.findall(r"\w+", lexicon.alphabet.fold(sense))
        hints = starmap(_gives_away, product(told, answers))
        if not (answers[0] in "".join(told) or any(hints) or lexicon.offensive_words & {*told}):
            return sense
    return None


def _gives_away(told: str, answer: str) -> bool:
    """As HOUSE does DOGHOUSE, DOG does DOGGY, and BAKING does BAKED."""
    shared = sum(takewhile(bool, map(str.__eq__, told, answer)))
    is_part = told in answer and len(told) >= _SHORTEST_PART
    has_its_stem = shared >= max(min(len(told), len(answer)) - 2, _SHORTEST_PART - 1)
    return answer in told or is_part or has_its_stem or shared > _SHORTEST_PART
