"""From the operations of a CGP, or the pragmas of a record, to a list and a ruleset, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.fit import playable
from tilerack.errors import TilerackError, Warnings, quote, suggest, warning
from tilerack.formats.cgp import RULE_OPERATIONS, Cgp
from tilerack.formats.cgp_operations import operations_for
from tilerack.settings import Settings
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types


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


def operations_naming(
    catalog: Catalog,
    wordlist: types.WordlistChoice,
    choice: types.RulesetChoice | None,
    budget: Budget,
) -> tuple[dict[str, str], bool]:
    """Those that differ from the defaults, and whether they say all."""
    is_served = isinstance(wordlist, str)
    default = catalog.default_game(wordlist)
    base = choice if choice is None or isinstance(choice, str) else choice.get("extends")
    operations, is_whole = operations_for(
        catalog.ruleset(wordlist, choice, budget),
        catalog.named_ruleset(base) if base else catalog.default_game(wordlist),
        default,
        catalog.rulesets,
    )
    # Any server reads a CGP with no lex as the usual list, unless it has another default.
    if is_served and not wordlist == catalog.default_wordlist == Settings.default_wordlist:
        operations = {"lex": str(wordlist)} | operations
    plain = {code: value for code, value in operations.items() if ";" not in value}
    return plain, is_whole and is_served and plain == operations


def warn_of_loss(is_whole: bool, warnings: Warnings) -> None:
    if not is_whole:
        detail = "A CGP cannot hold this list or ruleset, so send that again along with the cgp."
        warnings.append(warning("incomplete_cgp", detail))
