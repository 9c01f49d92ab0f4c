"""Many positions for the price of one request."""

from collections.abc import Mapping

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.errors import TilerackError
from tilerack.operations import contract
from tilerack.operations.problems import problem
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.solve import solve

_STEPS_TO_READ_ONE = 5000


def solve_batch(catalog: Catalog, request: Mapping[str, list[object]], budget: Budget) -> object:
    schema = contract.schema_of("solve")
    results: list[object] = []
    for given in request["requests"]:
        try:
            budget.spend(0)  # Once it is spent, the rest are not even read.
            budget.elapse(_STEPS_TO_READ_ONE)
            asked = schema.check(given)
            position = read_any_position(catalog, asked, budget)
            results.append(solve(catalog, position, asked, budget))
        except TilerackError as error:
            results.append(problem(error))
    return {"results": results, "warnings": []}
