"""Rates the words of `modern` and `american`."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

from scowl import AMERICAN, BRITISH, scowl
from tilerack.languages import usage
from tilerack.languages.ratings import FAMILIAR, RARE, rate

LABELS = tomllib.loads(Path(__file__).with_name("labels.toml").read_text())
# A word that is written less often than this, as DEERS is, is not in general use.
SELDOM = 2e-7


def ratings(bases: dict[str, str], newer: Iterable[str]) -> dict[str, int]:
    """By frequency, which SCOWL's editors overrule where a string is seldom used as the word."""
    sizes = scowl(f"{AMERICAN} {BRITISH}") | dict.fromkeys(newer, 50)
    rare, familiar = set(LABELS["rare"].split()), set(LABELS["familiar"].split())
    frequencies = usage.frequencies("en")

    def corrected(word: str, rating: int) -> int:
        size = sizes.get(word, 100)
        if word in rare or bases[word] in rare:
            return min(rating, RARE)
        is_written = bases[word] == word or frequencies.get(word, 0) >= SELDOM
        if word in familiar or (size <= 35 and rating >= 50 and len(word) > 3 and is_written):
            return max(rating, FAMILIAR)
        if bases[word] in familiar:
            return max(rating, 50)
        least = 40 if size <= 35 else RARE if size <= 50 else 20 if size <= 70 else 5 * (size < 100)
        most = 90 if size <= 50 else 60 if size <= 60 else 45 if size <= 70 else RARE
        return max(least, min(rating if rating > 5 else 0, most))

    trusted = familiar | {
        word for word, size in sizes.items() if size <= 20 and bases.get(word) == word
    }
    by_use = rate(bases, frequencies, trusted)
    return {word: corrected(word, rating) for word, rating in by_use.items()}
