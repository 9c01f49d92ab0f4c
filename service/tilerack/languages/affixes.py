"""A Hunspell dictionary's prefixes or suffixes, indexed both for adding and for removing."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple


class Affix(NamedTuple):
    flag: str
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]  # Of the affixes that may join it.
    combines: bool  # With an affix at the word's other end.


class Affixes:
    def __init__(
        self,
        affixes: Iterable[Any],
        unused: Collection[str],
        signs: str,
        *,
        are_prefixes: bool,
        aff: Any,
    ) -> None:
        self._are_prefixes = are_prefixes
        self._least_kept = 0 if aff.FULLSTRIP else 1
        self._by_flag: dict[str, dict[re.Pattern[str], list[Affix]]] = {}
        self._by_text: dict[str, dict[str, list[Affix]]] = {}
        self.continuations: dict[str, set[str]] = defaultdict(set)
        self.part_words = False
        for each in affixes:
            if aff.ONLYINCOMPOUND in each.flags:
                continue
            flag, flags = each.flag, frozenset(each.flags)
            affix = Affix(flag, each.strip, each.add, each.cond_regexp, flags, each.crossproduct)
            self._by_text.setdefault(affix.add, {}).setdefault(affix.strip, []).append(affix)
            if not set(signs).isdisjoint(affix.add):
                self.part_words = True
            elif flag not in unused:
                self._by_flag.setdefault(flag, {}).setdefault(affix.condition, []).append(affix)
                self.continuations[flag] |= flags
        self._longest = max(map(len, self._by_text), default=0)

    def added(self, text: str, flags: frozenset[str]) -> Iterator[tuple[str, Affix]]:
        """What the affixes with these flags make of the text."""
        for flag in sorted(flags.intersection(self._by_flag)):
            for condition, affixes in self._by_flag[flag].items():
                for affix in affixes if condition.search(text) else ():
                    if (kept := len(text) - len(affix.strip)) < self._least_kept:
                        continue
                    if not self._are_prefixes:
                        if text.endswith(affix.strip):
                            yield text[:kept] + affix.add, affix
                    elif text.startswith(affix.strip):
                        yield affix.add + text[len(affix.strip) :], affix

    def removed(self, word: str) -> Iterator[tuple[str, list[Affix]]]:
        """What the word may have been made from, by the shortest affixes first.

        Their conditions are still to be tested, since few of these texts lead to a stem.
        """
        for length in range(min(len(word) - self._least_kept, self._longest) + 1):
            if self._are_prefixes:
                for strip, affixes in self._by_text.get(word[:length], {}).items():
                    yield strip + word[length:], affixes
            else:
                cut = len(word) - length
                for strip, affixes in self._by_text.get(word[cut:], {}).items():
                    yield word[:cut] + strip, affixes
