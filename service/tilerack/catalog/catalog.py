"""All that is loaded, and how a request's `wordlist` and `ruleset` are found in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import orjson

from tilerack import bundled
from tilerack.catalog.fit import pair, playable
from tilerack.catalog.leaves import Leaves
from tilerack.catalog.list_files import find_lists
from tilerack.catalog.other_names import meant_by
from tilerack.catalog.ruleset_files import DEFAULT_RULESET, bundled_rulesets, read_rulesets
from tilerack.catalog.served_list import ServedList
from tilerack.errors import TilerackError, quote, suggest
from tilerack.game.ruleset import CUSTOM, Ruleset
from tilerack.lexicon.changed import ChangedLexicon
from tilerack.lexicon.graph_builder import GraphTooLargeError
from tilerack.lexicon.inline import MAX_CELLS
from tilerack.lexicon.lexicon import Lexicon
from tilerack.lexicon.pairing import Pairing
from tilerack.settings import Settings
from tilerack.work.budget import Budget, pace

if TYPE_CHECKING:
    from tilerack import types

# What comes with a request is kept for a while, since a game sends the same on every turn. It is
# paid for each time all the same, so that whether a request fits its budget never varies.
_KEPT_RULESETS = 64
_KEPT_WORDLISTS = 8
_RULESET_STEPS = 200_000
_STEPS_PER_WORD = 150
_STEPS_PER_CELL = 4  # Of its graph, which is large only if the words have little in common.
_MOST_BYTES_KEPT = 4 * 2**20  # For each list.


class Catalog:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.rulesets = bundled_rulesets()
        if settings.rulesets:
            self.rulesets = read_rulesets(settings.rulesets, self.rulesets)
        folders = filter(None, [bundled.WORDLISTS, settings.wordlists])
        self.wordlists = find_lists(folders, self.rulesets, settings.cache)
        self.default_wordlist = default = settings.default_wordlist
        if default not in self.wordlists:
            detail = f"The default word list {quote(default)} is not served."
            raise TilerackError("invalid_setting", f"{detail} {suggest(default, self.wordlists)}")
        self.leaves = Leaves(settings, self.wordlists, self.rulesets)
        self._named_pairs: dict[tuple[str, Ruleset], Pairing] = {}
        self._inline_ruleset = lru_cache(_KEPT_RULESETS)(self._read_inline_ruleset)
        self._inline_pair = lru_cache(_KEPT_RULESETS)(pair)
        self._kept_lists: dict[tuple[bytes, object], Pairing] = {}  # The last used comes last.

    def new_budget(self) -> Budget:
        return Budget(self.settings.work_budget)

    def wordlist(self, name: str) -> ServedList:
        if name not in self.wordlists:
            raise _unknown("wordlist", name, self.wordlists, "wordlist")
        return self.wordlists[name]

    def named_ruleset(self, name: str, field: str = "ruleset") -> Ruleset:
        if name not in self.rulesets:
            raise _unknown("ruleset", name, self.rulesets, field)
        return self.rulesets[name]

    def ruleset(
        self, wordlist: types.WordlistChoice, ruleset: types.RulesetChoice | None, budget: Budget
    ) -> Ruleset:
        own = self._own_ruleset(wordlist)
        if ruleset is None or ruleset == own.name:
            return own
        if isinstance(ruleset, str):
            return self.named_ruleset(ruleset)
        if not ruleset.keys() & {"extends", "tiles"}:
            playable(own)
        budget.spend(_RULESET_STEPS)
        extended = self.default_game(wordlist).name
        return self._inline_ruleset(orjson.dumps({"extends": extended, **ruleset}))

    def default_game(self, wordlist: types.WordlistChoice) -> Ruleset:
        """What a ruleset extends if it does not say."""
        own = self._own_ruleset(wordlist)
        # A copy, so that a CGP names even the classic game for a list that has none of its own.
        return own if own.is_playable else replace(self.rulesets[DEFAULT_RULESET])

    def _own_ruleset(self, wordlist: types.WordlistChoice) -> Ruleset:
        base = self.base_of(wordlist)
        return self.rulesets[DEFAULT_RULESET] if base is None else self.wordlist(base).ruleset

    @staticmethod
    def base_of(wordlist: types.WordlistChoice) -> str | None:
        """The name of the served list that it is, or that it changes."""
        return wordlist if isinstance(wordlist, str) else wordlist.get("base")

    def pairing(
        self, wordlist: types.WordlistChoice, ruleset: types.RulesetChoice | None, budget: Budget
    ) -> Pairing:
        return self.paired(wordlist, self.ruleset(wordlist, ruleset, budget), budget)

    def paired(self, wordlist: types.WordlistChoice, ruleset: Ruleset, budget: Budget) -> Pairing:
        if not isinstance(wordlist, str):
            if "base" not in wordlist:
                return self.inline_list(wordlist, ruleset, budget)
            whole = self.paired(wordlist["base"], ruleset, budget)
            return self._custom_list(wordlist, whole, budget)
        if pairing := self._named_pairs.get((wordlist, ruleset)):
            return pairing
        lexicon = self._lexicon(wordlist, ruleset)
        if ruleset.name == CUSTOM and ruleset is not self.wordlist(wordlist).ruleset:
            return self._inline_pair(ruleset, lexicon)
        return self._named_pairs.setdefault((wordlist, ruleset), pair(ruleset, lexicon))

    def _lexicon(self, name: str, ruleset: Ruleset) -> Lexicon:
        """A saved game may have played a list such as FILE2017 with English tiles."""
        served = self.wordlist(name)
        if served.is_official and served.by_letters and not ruleset.tiles.alphabet.compounds:
            served = self.wordlist(served.by_letters)
        return served.load()

    def inline_list(
        self, wordlist: types.InlineWordlist, ruleset: Ruleset, budget: Budget
    ) -> Pairing:
        """One that has no base, and so is read in the ruleset's tiles."""
        if "remove" in wordlist or not wordlist.get("words"):
            detail = "wordlist needs some words, or a base: the served list that it changes."
            field = "wordlist.base" if "remove" in wordlist else "wordlist.words"
            raise TilerackError("invalid_request", detail, field)
        return self._custom_list(wordlist, ruleset, budget)

    def _custom_list(
        self, wordlist: types.InlineWordlist, on: Pairing | Ruleset, budget: Budget
    ) -> Pairing:
        """It changes the list of a pairing, or is whole and is read in a ruleset's tiles."""
        words, removed = wordlist.get("words", []), wordlist.get("remove", [])
        steps = _STEPS_PER_WORD * (len(words) + len(removed))
        budget.spend(steps + sum(3 * len(word) ** 2 for word in words))
        key, kept = (orjson.dumps([words, removed]), on), self._kept_lists
        try:
            pairing = kept.pop(key, None) or _pair_custom_list(words, removed, on)
        except GraphTooLargeError:
            budget.charge(_STEPS_PER_CELL * MAX_CELLS)  # The rest of a batch has that much less.
            detail = "The word list is too intricate for one request. Send fewer or shorter words."
            raise TilerackError("over_budget", detail, "wordlist") from None
        budget.spend(_STEPS_PER_CELL * pairing.lexicon.own_cells)
        if len(key[0]) + pairing.lexicon.own_bytes <= _MOST_BYTES_KEPT:
            kept[key] = pairing
            for oldest in list(kept)[:-_KEPT_WORDLISTS]:
                kept.pop(oldest, None)
        return pairing

    def pairing_for(self, request: Mapping[str, Any], budget: Budget) -> Pairing:
        wordlist = request.get("wordlist", self.default_wordlist)
        return self.pairing(wordlist, request.get("ruleset"), budget)

    def _read_inline_ruleset(self, text: bytes) -> Ruleset:
        document = orjson.loads(text)
        base = self.named_ruleset(document["extends"], "ruleset.extends")
        return Ruleset.from_document(CUSTOM, document, base)


def _pair_custom_list(
    words: Sequence[str], removed: Sequence[str], on: Pairing | Ruleset
) -> Pairing:
    if isinstance(on, Pairing):
        return Pairing(on.ruleset, ChangedLexicon(on.lexicon, words, removed, pace), on)
    return Pairing(on, Lexicon.from_words(words, on.tiles.alphabet, on.language_of_tiles, pace))


def _unknown(kind: str, name: str, known: Mapping[str, object], field: str) -> TilerackError:
    advice = f" Send the {kind} itself again." if name == CUSTOM else ""
    detail = f"There is no {kind} {quote(name)}.{advice} {suggest(name, known, meant_by(name))}"
    return TilerackError(
        "unknown_wordlist" if kind == "wordlist" else "unknown_ruleset", detail, field
    )
