"""Spells out the words of a Hunspell dictionary, which holds stems and the affixes that they take.

A word has up to two suffixes, an inner and an outer, and one prefix. Under COMPLEXPREFIXES the two
ends change places. Compounds can only be looked up, since there is no end to them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from tilerack.game.alphabet import APOSTROPHES
from tilerack.languages.affixes import Affix, Affixes
from tilerack.languages.conversions import Conversions
from tilerack.languages.hunspell_files import HunspellFiles
from tilerack.languages.letters import is_word, spelling

_MOST_FORMS = 200_000  # Of one stem. A Hungarian one has millions.


class TooManyFormsError(Exception):
    pass


class Stem(NamedTuple):
    text: str
    flags: frozenset[str]


class Hunspell:
    def __init__(
        self, files: HunspellFiles, unused_flags: Collection[str] = (), has_apostrophe: bool = False
    ) -> None:
        self._spylls = files.parse()
        aff, entries = self._spylls.aff, self._spylls.dic.words
        self._circumfix, self._needs_affix = aff.CIRCUMFIX, aff.NEEDAFFIX
        self._forbidden = aff.FORBIDDENWORD
        # An elision or a hyphen makes two words.
        signs = '"-.' if has_apostrophe else f'"-.{APOSTROPHES}'
        prefixes, suffixes = (
            Affixes(
                chain(*table.values()), unused_flags, signs, are_prefixes=table is aff.PFX, aff=aff
            )
            for table in (aff.PFX, aff.SFX)
        )
        self._is_mirrored = aff.COMPLEXPREFIXES
        self._prefixes, self._suffixes = (
            (suffixes, prefixes) if self._is_mirrored else (prefixes, suffixes)
        )
        self._outer_flags = set().union(*self._suffixes.continuations.values())
        self.parts_words = prefixes.part_words or suffixes.part_words
        self.has_compounds = bool(aff.COMPOUNDFLAG or aff.COMPOUNDBEGIN)
        self.conversions = Conversions(aff, files.stems)

        def having(flag: str | None) -> set[str]:
            return {entry.stem for entry in entries if flag in entry.flags}

        self.in_compounds = having(aff.ONLYINCOMPOUND)
        never_suggested = map(spelling, map(self.conversions.written, having(aff.NOSUGGEST)))
        self.never_suggested = " ".join(filter(is_word, never_suggested)).lower()
        self.symbols = having(aff.KEEPCASE)  # One that keeps its case is such as km.
        self._misspelt = having(aff.FORBIDDENWORD)
        self._homonyms: dict[str, list[Stem]] = defaultdict(list)
        self.stems = []
        for entry in entries:
            if aff.ONLYINCOMPOUND not in entry.flags:
                self._homonyms[entry.stem].append(stem := Stem(entry.stem, frozenset(entry.flags)))
                if stem.flags.isdisjoint((aff.FORBIDDENWORD, aff.KEEPCASE)):
                    self.stems.append(stem)

    def forms(self, stem: Stem) -> dict[str, str]:
        """Each word with its base, which keeps any prefix: REDOES has REDO."""
        forms = self._forms(stem)
        for word in self._doubtful.intersection(forms):
            if not self.stem_of(word):
                del forms[word]
        return forms

    def stem_of(self, word: str) -> str | None:
        """The other way round. As in Hunspell, the first reading says whether it is forbidden."""
        stem = None if word in self._misspelt else next(self._readings(word), None)
        return stem.text if stem and self._forbidden not in stem.flags else None

    def base_of_compound(self, word: str) -> str | None:
        """It inflects as its last part does."""
        for reading in self._spylls.good_forms(word, capitalization=False, affix_forms=False):
            last = reading.parts[-1]
            return str(word.removesuffix(last.text) + last.stem)
        return None

    @cached_property
    def _doubtful(self) -> set[str]:
        """The forms of the forbidden stems, which another stem may have as well."""
        stems = (stem for text in self._misspelt for stem in self._homonyms.get(text, ()))
        forbidden = (stem for stem in stems if self._forbidden in stem.flags)
        return self._misspelt.union(chain.from_iterable(map(self._forms, forbidden)))

    def _forms(self, stem: Stem) -> dict[str, str]:
        found = self._derived(stem)
        forms = dict(islice(found, _MOST_FORMS))
        if next(found, None):
            raise TooManyFormsError
        return forms

    def _derived(self, stem: Stem) -> Iterator[tuple[str, str]]:
        text, flags = stem
        for word, inner, outer in self._suffixed(stem):
            if self._allows(flags, None, inner, outer):
                yield word, text
            offered = flags.union(*(suffix.flags for suffix in (inner, outer) if suffix))
            for whole, prefix in self._prefixes.added(word, offered):
                if self._allows(flags, prefix, inner, outer):
                    yield whole, whole if self._is_mirrored else _prefixed(prefix, text)

    def _suffixed(self, stem: Stem) -> Iterator[tuple[str, Affix | None, Affix | None]]:
        """With the suffixes that only a prefix allows."""
        yield stem.text, None, None
        opened = (self._prefixes.continuations.get(flag, ()) for flag in stem.flags)
        for word, inner in self._suffixes.added(stem.text, stem.flags.union(*opened)):
            yield word, inner, None
            if inner.flags:
                for longer, outer in self._suffixes.added(word, inner.flags):
                    yield longer, inner, outer

    def _readings(self, word: str) -> Iterator[Stem]:
        """In the order in which Hunspell tries them."""
        yield from self._stems_of(word, None)
        unprefixed = [
            (rest, prefix)
            for rest, prefixes in self._prefixes.removed(word)
            for prefix in prefixes
            if prefix.condition.search(rest)
        ]
        for rest, prefix in unprefixed:
            yield from self._stems_of(rest, prefix)
            yield from self._unsuffixed(rest, prefix, [None])
        yield from self._unsuffixed(word, None, [None])
        for rest, joined in (word, None), *unprefixed:
            for shorter, suffixes in self._suffixes.removed(rest):
                if outers := [suffix for suffix in suffixes if suffix.flag in self._outer_flags]:
                    yield from self._unsuffixed(shorter, joined, outers)

    def _stems_of(self, text: str, prefix: Affix | None) -> Iterator[Stem]:
        stems = self._homonyms.get(text, ())
        return (stem for stem in stems if self._allows(stem.flags, prefix, None, None))

    def _unsuffixed(
        self, word: str, prefix: Affix | None, outers: Collection[Affix | None]
    ) -> Iterator[Stem]:
        for text, inners in self._suffixes.removed(word):
            for stem in self._homonyms.get(text, ()):
                offered = stem.flags | prefix.flags if prefix else stem.flags
                if any(
                    self._allows(stem.flags, prefix, inner, outer)
                    and (not outer or outer.condition.search(word))
                    for inner in inners
                    if inner.flag in offered and inner.condition.search(text)
                    for outer in outers
                ):
                    yield stem

    def _allows(
        self, flags: frozenset[str], prefix: Affix | None, inner: Affix | None, outer: Affix | None
    ) -> bool:
        """Whether a stem with these flags takes these affixes together.

        Hunspell heeds neither NEEDAFFIX nor CIRCUMFIX on an outer suffix, nor CIRCUMFIX on a
        prefix that has no suffix, and dictionaries are written to suit it.
        """
        if not inner:
            if prefix:
                return prefix.flag in flags and self._needs_affix not in prefix.flags
            return self._needs_affix not in flags
        if outer:
            if outer.flag not in inner.flags:
                return False
            if prefix and not (prefix.combines and outer.combines):
                return False
            if prefix and prefix.flag in outer.flags:
                prefix = None
        elif self._needs_affix in inner.flags and (not prefix or self._needs_affix in prefix.flags):
            return False
        if not prefix:
            return inner.flag in flags and self._circumfix not in inner.flags
        return (
            prefix.combines
            and inner.combines
            and (self._circumfix in prefix.flags) == (self._circumfix in inner.flags)
            and (inner.flag in flags or inner.flag in prefix.flags)
            and (prefix.flag in flags or prefix.flag in inner.flags)
        )


def _prefixed(prefix: Affix, text: str) -> str:
    return prefix.add + text[len(prefix.strip) :]
