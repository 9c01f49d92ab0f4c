"""Rates the words of `modern` and `american`."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from scowl import AMERICAN, BRITISH, scowl
from tilerack.languages import usage
from tilerack.languages.ratings import FAMILIAR, RARE, rate

LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text())
# A word that is written less often than this, as DEERS is, is not in general use.
SELDOM = 2e-7
WELL_KNOWN, KNOWN, HALF_KNOWN = 60, 50, 40
# By size in SCOWL, how often a word must be written to be known, and to be half known.
_EVIDENCE = {35: (2e-8, 0), 40: (2e-8, 0), 50: (1.5e-7, 4e-8), 60: (4e-7, 1.5e-7)}
_FORM_SHARE = 1 / 300  # A form that is so much rarer than its base, as OXES is, is contrived.
_NAMELIKE = 6  # A frequent string of up to so many letters that SCOWL thinks rare is a name.


def ratings(bases: dict[str, str], newer: Iterable[str]) -> dict[str, int]:
    """By frequency, which SCOWL's editors overrule, and then the labels."""
    sizes = scowl(f"{AMERICAN} {BRITISH}") | dict.fromkeys(newer, 50)
    rare, half_known, known, familiar = (
        set(LABELS[label].split()) for label in ("rare", "half_known", "known", "familiar")
    )
    frequencies, names = usage.frequencies("en"), usage.name_votes()
    trusted = familiar | {
        word for word, size in sizes.items() if size <= 20 and bases.get(word) == word
    }
    by_use = rate(bases, frequencies, trusted)

    def by_sources(word: str) -> int:
        size, rating, share = sizes.get(word, 100), by_use[word], frequencies.get(word, 0)
        is_written = bases[word] == word or share >= SELDOM
        if size <= 35 and rating >= KNOWN and len(word) > 3 and is_written:
            return max(rating, FAMILIAR)
        rating = rating if rating > 5 else 0
        if size > 60:
            is_name = size > 70 or len(word) <= _NAMELIKE or names[word] > 0
            least = 20 if size <= 70 else 5 * (size < 100)
            return max(least, min(rating, RARE if is_name else HALF_KNOWN))
        least = HALF_KNOWN if size <= 35 else RARE if size <= 50 else 20
        if len(word) > 3 and (size <= 35 or names[word] <= 0):
            for_known, for_half = next(v for most, v in _EVIDENCE.items() if size <= most)
            least = KNOWN if share >= for_known else HALF_KNOWN if share >= for_half else least
        most = 90 if size <= 50 else HALF_KNOWN if names[word] > 0 else WELL_KNOWN
        return max(least, min(rating, most))

    @cache
    def corrected(word: str) -> int:
        rating, base = by_sources(word), bases[word]
        if word in rare or word in half_known:
            return min(rating, RARE) if word in rare else HALF_KNOWN
        if word in known:
            return min(max(rating, KNOWN), WELL_KNOWN)
        if word in familiar:
            return max(rating, FAMILIAR)
        if base == word:
            return rating
        share = frequencies.get(word, 0)
        if base in rare:
            return min(rating, RARE)
        if base in half_known and share <= frequencies.get(base, 0):  # APPALLED outlives APPAL.
            return min(rating, HALF_KNOWN)
        if share < min(SELDOM, _FORM_SHARE * frequencies.get(base, 1)):
            return min(rating, HALF_KNOWN)
        # Whoever knows a word knows the forms of it that are in use.
        is_labelled = base in known or base in familiar
        is_listed = len(word) > 3 and sizes.get(word, 100) <= max(sizes.get(base, 0), 50) <= 60
        if is_labelled or (is_listed and bases.get(base) == base):
            rating = max(rating, min(corrected(base), KNOWN))
        return min(rating, WELL_KNOWN) if base in known else rating

    return {word: corrected(word) for word in by_use}
