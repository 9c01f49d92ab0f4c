"""Writes each word's row of the table of definitions."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from agreement import Agreement
from senses import define, rank_senses
from tilerack.languages import usage
from wordnet import LONGEST, Sense, shorten

# A later sense such as "to fasten with one" means nothing without the first.
_LOOKS_BACK = re.compile(r"\b(one(?!')|such|it|its|this|these|them|there|so|that \w+$)\b")


def definition_rows(
    bases: dict[str, str],
    senses: dict[str, list[Sense]],
    newer: dict[str, str],
    meanings: dict[str, str],
    in_use: set[str],
) -> Iterator[str]:
    """A rare inflection has no definition of its own, unless its base's would be the wrong one."""
    ranked = rank_senses({w: senses[w] for w in senses.keys() & bases}, usage.frequencies("en"))
    agreement, written = Agreement(set(bases), senses), newer | meanings

    def of_inflection(word: str, base: str) -> str:
        first, *later = written.get(base, "").split(" / ")
        alone = filter(None, [first, *filterfalse(_LOOKS_BACK.search, later)])
        shown = [(_part_of(text), text) for text in alone]
        known = shown + [(sense.part, shorten(sense.gloss)) for _, sense in ranked.get(base, [])]
        parts = agreement.parts(word, base)
        fitting = [(part, text) for part, text in known if part in parts]
        if not fitting:
            return ""
        # ARES is the plural of the unit, whatever ARE is a form of, and DUCKED is not of the bird.
        misleads = fitting[0] != known[0] or bases[base] != base
        if shown and word.endswith("s") and known[0][0] == "adj" and bases[base] == base:
            return ""  # The first sense may be a noun with no article, as SOUND's is.
        if not (misleads or word in in_use):
            return ""
        # A later sense is a rarer one, so it never stands in for the first.
        if agreeing := agreement.agreeing(word, *fitting[0]):
            others = (agreement.agreeing(word, *sense) for sense in fitting[1:] if sense in shown)
            every = " / ".join(dict.fromkeys([agreeing, *filter(None, others)]))
            return next((text for text in (every, agreeing) if len(text) <= LONGEST), "")
        return shorten(f"a form of {base}: {fitting[0][1]}") if misleads else ""

    for word, base in sorted(bases.items()):
        if word in meanings:
            text = ""
        elif word in newer:
            text = newer[word]
        elif word == base:
            text = define(ranked[word]) if word in ranked else ""
        else:
            text = of_inflection(word, base)
        if text or word != base:
            yield f"{word}\t{base * (word != base)}\t{text}".rstrip()


def _part_of(sense: str) -> str:
    """As our own definitions show it."""
    first = sense.split()[0]
    return "verb" if first == "to" else "noun" if first in ("a", "an", "the") else "adj"
