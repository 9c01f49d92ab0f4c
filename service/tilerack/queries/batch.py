"""Many positions for the price of one request."""

from collections.abc import Mapping
from typing import Any

from tilerack.catalog.catalog import Catalog
from tilerack.contract import openapi
from tilerack.contract.problems import problem
from tilerack.errors import TilerackError
from tilerack.queries.solve import solve
from tilerack.work.budget import Budget

_STEPS_TO_READ_ONE = 5000


def solve_batch(catalog: Catalog, request: Mapping[str, Any], budget: Budget) -> object:
    schema = openapi.schema_of("solve")
    results: list[object] = []
    for given in request["requests"]:
        try:
            budget.spend(0)  # Once it is spent, the rest are not even read.
            budget.elapse(_STEPS_TO_READ_ONE)
            checked = schema.check(given)
            if "notation" not in given:
                checked["notation"] = request["notation"]
            results.append(solve(catalog, checked, budget))
        except TilerackError as error:
            results.append(problem(error))
    return {"results": results, "warnings": []}
