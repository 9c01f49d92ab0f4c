"""Many positions for the price of one request."""

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.errors import TilerackError
from tilerack.operations import contract
from tilerack.operations.problems import problem
from tilerack.queries import Answer, Request
from tilerack.queries.position import read_position
from tilerack.queries.solve import solve


def solve_batch(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    schema = contract.schema_of("solve")
    results = []
    for given in request["requests"]:
        try:
            asked = schema.check(given)
            results.append(solve(catalog, read_position(catalog, asked, budget), asked, budget))
        except TilerackError as error:
            results.append(problem(error))
    return {"results": results, "warnings": []}
