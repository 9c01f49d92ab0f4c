"""Many positions for the price of one request."""

from tilerack.engine.budget import Budget
from tilerack.errors import TilerackError
from tilerack.queries import Answer, Request
from tilerack.queries.catalog import Catalog
from tilerack.queries.solve import solve
from tilerack.web import contract
from tilerack.web.problems import problem


def solve_batch(catalog: Catalog, request: Request, budget: Budget) -> Answer:
    shape = contract.shape_of("solve")
    results = []
    for given in request["requests"]:
        try:
            results.append(solve(catalog, shape.check(given), budget))
        except TilerackError as error:
            results.append(problem(error))
    return {"results": results, "warnings": []}
