"""A list and a game for a CGP that a person pasted, where it names none or none that is served."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.choice import choices_of, wordlist_named
from tilerack.catalog.fit import misfit
from tilerack.catalog.official import official_language
from tilerack.catalog.other_names import language_name, meant_by
from tilerack.catalog.served_list import ServedList
from tilerack.errors import TilerackError, Warnings, quote, warning
from tilerack.formats.cgp import RULE_OPERATIONS, Cgp
from tilerack.game.ruleset import Ruleset
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types


def choices_with(
    fallback: types.Fallback, cgp: Cgp, catalog: Catalog, budget: Budget, warnings: Warnings
) -> tuple[types.WordlistChoice, types.RulesetChoice | None]:
    usual = catalog.wordlist(fallback.get("wordlist") or catalog.default_wordlist)
    served = _list_for(cgp, usual, catalog, warnings)
    own = catalog.default_game(served.name)
    games = [own, *sorted(catalog.rulesets.values(), key=lambda game: not _suits(game, served))]
    if (chosen := fallback.get("ruleset")) and not cgp.operations.keys() & {
        "lex",
        *RULE_OPERATIONS,
    }:
        games.insert(0, catalog.named_ruleset(chosen, "fallback.ruleset"))
    game = next((game for game in games if game.rows == len(cgp.rows)), games[0])
    if game is not own and not cgp.operations.keys() & {"ld", "bdn", "var"}:
        if cgp.operations.keys().isdisjoint(RULE_OPERATIONS) and (
            game.name == chosen or _suits(game, served)
        ):
            return served.name, game.name
        cgp = cgp._replace(operations=cgp.operations | {"bdn": game.name})
    return choices_of(cgp, served.name, None, catalog, budget)


def _list_for(cgp: Cgp, usual: ServedList, catalog: Catalog, warnings: Warnings) -> ServedList:
    lex = cgp.operations.get("lex")
    if lex is not None and lex.lower() in map(str.lower, catalog.wordlists):
        return catalog.wordlist(wordlist_named(lex, catalog))
    lists = [usual, catalog.wordlist(catalog.default_wordlist), *catalog.wordlists.values()]
    lists = [each for each in lists if each.ruleset.is_playable]
    tiles = cgp.tiles(catalog.rulesets)
    language = tiles.language if tiles else _language_of(lex or "", catalog)
    if tiles:
        lists = [each for each in lists if _suits(tiles, each)]
    elif language:
        lists = [each for each in lists if each.language == language]
    else:
        lists = [usual]
    if not lists:
        detail = f"The CGP is in {language_name(str(language))}, and no word list here is."
        raise TilerackError("unknown_wordlist", detail, "cgp")
    if lex is not None:
        detail = (
            f"The CGP's word list is not served here, so {lists[0].name} is used for {quote(lex)}."
        )
        warnings.append(warning("other_wordlist", detail))
    elif lists[0] is not usual:
        detail = f"The CGP names no word list, so {lists[0].name} is used, to suit its tiles."
        warnings.append(warning("other_wordlist", detail))
    return lists[0]


def _language_of(lex: str, catalog: Catalog) -> str | None:
    """As far as a list's name tells it."""
    lists = {name: each.ruleset for name, each in catalog.wordlists.items()}
    games = {**catalog.rulesets, **lists}
    meant = (games[name].language_of_tiles for name in meant_by(lex) if name in games)
    return official_language(lex) or next(meant, None)


def _suits(game: Ruleset, served: ServedList) -> bool:
    is_same = game.language_of_tiles == served.language
    return is_same and not misfit(game, served.ruleset.tiles.alphabet)
