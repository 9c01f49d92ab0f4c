"""A request's word list and ruleset, settled once, and how a CGP or a record names them."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.fit import playable
from tilerack.errors import TilerackError, Warnings, quote, suggest, warning
from tilerack.formats.cgp import RULE_OPERATIONS, Cgp
from tilerack.formats.cgp_operations import operations_for
from tilerack.lexicon.pairing import Pairing
from tilerack.settings import Settings
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types


class Choice:
    """For play on a board. The list is loaded only if `pairing` is asked for."""

    def __init__(
        self,
        catalog: Catalog,
        wordlist: types.WordlistChoice,
        rules: types.RulesetChoice | None,
        budget: Budget,
    ) -> None:
        self.catalog, self._budget = catalog, budget
        self.wordlist = wordlist
        self.ruleset = playable(catalog.ruleset(wordlist, rules, budget))
        self.rules = self.ruleset.name if rules is None else rules  # As a request would give it.
        self._pairing: Pairing | None = None

    @property
    def pairing(self) -> Pairing:
        if not self._pairing:  # Python 3.11's cached_property would hold a lock while it loads.
            self._pairing = self.catalog.paired(self.wordlist, self.ruleset, self._budget)
        return self._pairing

    def spell_out(self) -> types.RulesetChoice:
        """The rules for a saved game, which no later default can change."""
        if not isinstance(self.rules, str) and "extends" not in self.rules:
            self.rules = {"extends": self.catalog.default_game(self.wordlist).name, **self.rules}
        return self.rules

    @cached_property
    def operations(self) -> tuple[dict[str, str], bool]:
        """Those of a CGP that differ from the defaults, and whether they say all."""
        catalog, wordlist = self.catalog, self.wordlist
        is_served = isinstance(wordlist, str)
        name = self.rules if isinstance(self.rules, str) else self.rules.get("extends")
        base = catalog.named_ruleset(name) if name else catalog.default_game(wordlist)
        default = catalog.default_game(wordlist)
        operations, is_whole = operations_for(self.ruleset, base, default, catalog.rulesets)
        # Any server reads a CGP with no lex as the usual list, unless it has another default.
        if is_served and not wordlist == catalog.default_wordlist == Settings.default_wordlist:
            operations = {"lex": str(wordlist)} | operations
        plain = {code: value for code, value in operations.items() if ";" not in value}
        return plain, is_whole and is_served and plain == operations

    def warn_of_loss(self, warnings: Warnings) -> None:
        if not self.operations[1]:
            detail = (
                "A CGP cannot hold this list or ruleset, so send that again along with the cgp."
            )
            warnings.append(warning("incomplete_cgp", detail))


def choices_of(
    cgp: Cgp,
    wordlist: types.WordlistChoice | None,
    given: types.RulesetChoice | None,
    catalog: Catalog,
    budget: Budget,
    field: str = "cgp",
) -> tuple[types.WordlistChoice, types.RulesetChoice | None]:
    """A list or a ruleset that the request gives overrides the operations."""
    if wordlist is None:
        wordlist = wordlist_named(cgp.operations.get("lex"), catalog, field)
    if names_a_ruleset(given) or not cgp.operations.keys() & RULE_OPERATIONS:
        return wordlist, given
    if "ld" not in cgp.operations and "tiles" not in (given or ()):
        playable(catalog.ruleset(wordlist, None, budget))
    asked = cgp.ruleset(catalog.default_game(wordlist), catalog.rulesets, field)
    if not isinstance(given, dict):
        return wordlist, asked
    changed: types.Ruleset = {"extends": asked} if isinstance(asked, str) else asked
    return wordlist, changed | given


def wordlist_named(lex: str | None, catalog: Catalog, field: str = "cgp") -> str:
    if lex is None:
        return catalog.default_wordlist
    by_lower = {name.lower(): name for name in catalog.wordlists}
    if wordlist := lex if lex in catalog.wordlists else by_lower.get(lex.lower()):
        return wordlist
    asker = "CGP asks for 'lex'" if field == "cgp" else "record asks for #lexicon"
    detail = (
        f"The {asker} {quote(lex)}, which is not served here. Pass wordlist to"
        f" override it. {suggest(lex, catalog.wordlists)}"
    )
    raise TilerackError("unknown_wordlist", detail, field)


def names_a_ruleset(choice: types.RulesetChoice | None) -> bool:
    return choice is not None and (isinstance(choice, str) or "extends" in choice)
