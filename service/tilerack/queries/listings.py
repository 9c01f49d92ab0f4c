"""What is served here?"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from tilerack.catalog.catalog import Catalog
from tilerack.queries.fields.answers import page_of
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def wordlists(
    catalog: Catalog, request: checked.WordlistsRequest, budget: Budget
) -> types.WordlistsAnswer:
    described = [served.describe() for served in page_of(list(catalog.wordlists.values()), request)]
    return {"wordlists": described, "default": catalog.default_wordlist, "warnings": []}


def rulesets(
    catalog: Catalog, request: checked.RulesetsRequest, budget: Budget
) -> types.RulesetsAnswer:
    described: list[types.RulesetSummary] = [
        {
            "name": ruleset.name,
            "description": ruleset.description,
            "language": ruleset.language,
            "rows": ruleset.rows,
            "cols": ruleset.cols,
            "rack_size": ruleset.rack_size,
            "tile_count": ruleset.tiles.total,
        }
        for ruleset in page_of(list(catalog.rulesets.values()), request)
    ]
    return {"rulesets": described, "warnings": []}


def ruleset(catalog: Catalog, request: checked.RulesetRequest, budget: Budget) -> types.Ruleset:
    return cast("types.Ruleset", catalog.named_ruleset(request["name"], "name").document())
