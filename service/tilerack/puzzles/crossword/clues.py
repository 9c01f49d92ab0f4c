"""A word's clue."""

import re
from collections.abc import Iterator
from itertools import product, starmap, takewhile

from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.pairing import Pairing

_SENSES = re.compile(" / |\n")
_ASIDE = re.compile(r" ?\([^)]*\)")
_SHORTEST_PART = 4  # Letters that two words must share to give each other away.


def clue_for(pairing: Pairing, word: bytes) -> str | None:
    """The list's own, or else one from the word's definition."""
    lexicon, letters = pairing.lexicon, pairing.to_letters(word)
    if clue := lexicon.clue(letters):
        return clue
    sense = next(_fair_senses(lexicon, letters), None)
    if sense and lexicon.has_clues:  # So that it looks like the others.
        sense = _ASIDE.sub("", sense).strip() or sense
        return sense[0].upper() + sense[1:]
    return sense


def _fair_senses(lexicon: Lexicon, word: bytes) -> Iterator[str]:
    """Those that are inoffensive, agree with the word, and do not give it away."""
    definition, answers = lexicon.definition(word) or "", [lexicon.alphabet.text(word)]
    if base := lexicon.base(word):
        answers.append(base)
        of_base = map(lexicon.definition, lexicon.alphabet.spell_lines(base))
        if next(of_base, None) in (definition, None):
            return  # A borrowed definition is in the wrong tense or number.
    for sense in filter(None, map(str.strip, _SENSES.split(definition))):
        told = re.findall(r"\w+", lexicon.alphabet.fold(sense))
        hints = starmap(_gives_away, product(told, answers))
        if not (answers[0] in "".join(told) or any(hints) or lexicon.offensive_words & {*told}):
            yield sense


def _gives_away(told: str, answer: str) -> bool:
    """As HOUSE does DOGHOUSE, DOG does DOGGY, and BAKING does BAKED."""
    shared = sum(takewhile(bool, map(str.__eq__, told, answer)))
    is_part = told in answer and len(told) >= _SHORTEST_PART
    has_its_stem = shared >= max(min(len(told), len(answer)) - 2, _SHORTEST_PART - 1)
    return answer in told or is_part or has_its_stem or shared > _SHORTEST_PART
