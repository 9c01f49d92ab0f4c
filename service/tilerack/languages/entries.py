"""A language's words as a list has them: one for each run of tiles, rated and marked."""

from collections.abc import Mapping
from typing import NamedTuple

from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.game.constants import MAX_WORD
from tilerack.languages.language import Language, one_of
from tilerack.languages.left_out import LENGTH, MERGED, NO_TILE, SLUR
from tilerack.languages.ratings import FAMILIAR, RARE, rate
from tilerack.languages.vocabulary import Vocabulary


class ListedWord(NamedTuple):
    word: str
    rating: int
    base: str
    is_offensive: bool


def entries(
    language: Language, vocabulary: Vocabulary, alphabet: Alphabet
) -> tuple[list[ListedWord], list[str]]:
    """The list's words, and the slurs that are left out of it.

    Where spellings differ only by accents, as CÔTÉ and COTE do, the most familiar stands.
    """
    bases, left_out = vocabulary.bases, vocabulary.left_out
    ratings = rate(bases, vocabulary.frequencies, trusted=language.familiar.split())
    for word in filter(one_of(language.rare).fullmatch, bases):
        ratings[word] = min(ratings[word], RARE)
    for word in language.familiar.split():
        ratings[word] = max(ratings.get(word, 0), FAMILIAR)
    slurs = _caught(language.slurs, language, bases)
    offensive = _caught(language.offensive, language, bases)
    dropped = []
    chosen: dict[bytes, ListedWord] = {}
    for word, base in sorted(bases.items()):
        try:
            tiles = alphabet.spell(word)
        except UnknownLetterError:
            left_out.add(NO_TILE, word)
            continue
        if word in slurs:
            left_out.add(SLUR, word)
            dropped.append((word, tiles))
        elif len(word) > 1 and 1 < len(tiles) <= MAX_WORD:
            entry = ListedWord(
                word, ratings[word], word if base in slurs else base, word in offensive
            )
            if rival := chosen.get(tiles):
                entry, merged = sorted([rival, entry], key=_claim, reverse=True)
                left_out.add(MERGED, merged.word)
            chosen[tiles] = entry
        else:
            left_out.add(LENGTH, word)
    return list(chosen.values()), [word for word, tiles in dropped if tiles not in chosen]


def _caught(patterns: str, language: Language, bases: Mapping[str, str]) -> set[str]:
    """The words that match and their inflections, but for the innocent."""
    named = set(filter(one_of(patterns).fullmatch, bases))
    is_innocent = one_of(language.innocent).fullmatch
    return {
        word
        for word, base in bases.items()
        if word in named or (base in named and not language.names_every_form)
        if not (is_innocent(word) or is_innocent(base))
    }


def _claim(entry: ListedWord) -> tuple[int, bool, bool]:
    return entry.rating, entry.is_offensive, entry.word == entry.base
