"""Spells out the words of a Hunspell dictionary, which holds stems and the affixes that they take.

Compounds can only be looked up, since there is no end to them.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from spylls.hunspell import Dictionary

from tilerack.files.text import bad_file, read_bytes

_UNDECODED = re.compile("[\udc80-\udcff]")  # What spylls makes of a byte that it cannot read.


class Stem(NamedTuple):
    text: str
    flags: frozenset[str]


class _Affix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]  # Of the affixes that may join it.
    combines: bool  # With an affix at the word's other end.


_Rules: TypeAlias = list[tuple[re.Pattern[str], list[_Affix]]]  # Grouped by their condition.


class Hunspell:
    def __init__(self, path: Path, unused_flags: Collection[str] = ()) -> None:
        self._dictionary = _read(path)
        aff, entries = self._dictionary.aff, self._dictionary.dic.words
        self._circumfix, self._in_compounds = aff.CIRCUMFIX, aff.ONLYINCOMPOUND
        self._incomplete = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND}
        self._suffixes = self._rules(aff.SFX, unused_flags)
        self._prefixes = self._rules(aff.PFX, unused_flags)

        def having(flag: str | None) -> set[str]:
            return {entry.stem for entry in entries if flag in entry.flags}

        self._misspelt = having(aff.FORBIDDENWORD)
        self.in_compounds = having(aff.ONLYINCOMPOUND)
        self.never_suggested = " ".join(filter(str.isalpha, having(aff.NOSUGGEST))).lower()
        # One that keeps its case is a symbol, such as km.
        no_word = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, aff.KEEPCASE}
        self.stems = [
            Stem(entry.stem, frozenset(entry.flags))
            for entry in entries
            if no_word.isdisjoint(entry.flags)
        ]

    def _rules(self, by_flag: Mapping[str, Any], unused: Collection[str]) -> dict[str, _Rules]:
        """An elision or a hyphen makes two words, so those are left out."""
        rules = {}
        for flag in by_flag.keys() - set(unused):
            groups = defaultdict(list)
            for each in by_flag[flag]:
                if not set(each.add) & set("'’-.") and self._in_compounds not in each.flags:
                    affix = _Affix(each.strip, each.add, frozenset(each.flags), each.crossproduct)
                    groups[each.cond_regexp].append(affix)
            rules[flag] = list(groups.items())
        return rules

    def forms(self, stem: Stem) -> dict[str, str]:
        """Each word with its base, which keeps any prefix: REDOES has REDO."""
        forms = {}
        for word, flags, combines in [(stem.text, stem.flags, True), *self._suffixed(*stem)]:
            if self._incomplete.isdisjoint(flags) and self._circumfix not in flags:
                forms[word] = stem.text
            for prefix in _matching(
                self._prefixes, flags | stem.flags if combines else flags, word
            ):
                if word.startswith(prefix.strip) and (prefix.combines or word == stem.text):
                    cut = len(prefix.strip)
                    whole, base = prefix.add + word[cut:], prefix.add + stem.text[cut:]
                    if self._incomplete.isdisjoint(prefix.flags):
                        forms[whole] = base
                    if word == stem.text:
                        forms |= {form: base for form, *_ in self._suffixed(whole, prefix.flags)}
        return {word: base for word, base in forms.items() if word not in self._misspelt}

    def stem_of(self, word: str) -> str | None:
        """The other way round, for a language that has too many forms to spell out."""
        lookup = self._dictionary.lookuper
        readings = lookup.good_forms(word, capitalization=False, compound_forms=False)
        return next((reading.stem for reading in readings), None)

    def base_of_compound(self, word: str) -> str | None:
        """It inflects as its last part does."""
        lookup = self._dictionary.lookuper
        for reading in lookup.good_forms(word, capitalization=False, affix_forms=False):
            last = reading.parts[-1]
            return str(word.removesuffix(last.text) + last.stem)
        return None

    def _suffixed(
        self, text: str, flags: frozenset[str], depth: int = 2
    ) -> Iterator[tuple[str, frozenset[str], bool]]:
        for suffix in _matching(self._suffixes, flags, text):
            if text.endswith(suffix.strip):
                word = text[: len(text) - len(suffix.strip)] + suffix.add
                yield word, suffix.flags, suffix.combines
                if suffix.flags and depth > 1:
                    yield from self._suffixed(word, suffix.flags, depth - 1)


def _matching(rules: dict[str, _Rules], flags: frozenset[str], text: str) -> list[_Affix]:
    return [
        affix
        for flag in sorted(flags & rules.keys())
        for condition, affixes in rules[flag]
        if condition.search(text)
        for affix in affixes
    ]


def _read(path: Path) -> Any:
    affixes = path.with_suffix(".aff")
    if path.suffix != ".dic":
        raise bad_file(path, "a Hunspell dictionary is a .dic file, with its .aff beside it.")
    for file in path, affixes:
        if b"\0" in read_bytes(file):
            raise bad_file(file, "it has zero bytes. Hunspell reads neither UTF-16 nor archives.")
    try:
        dictionary = Dictionary.from_files(str(path.with_suffix("")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, re.error) as error:
        raise bad_file(
            path, f"it and {affixes.name} cannot be read as Hunspell: {error}."
        ) from None
    stated, data = dictionary.aff.SET, read_bytes(path)
    is_utf_8 = not data.isascii() and "\ufffd" not in data.decode(errors="replace")
    is_garbled = any(_UNDECODED.search(entry.stem) for entry in dictionary.dic.words)
    if is_garbled or (is_utf_8 and stated.upper() != "UTF-8"):
        detail = f"it is not in {stated}. Give its encoding in the SET line of {affixes.name}."
        raise bad_file(path, detail)
    return dictionary
