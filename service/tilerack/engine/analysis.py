"""Which way to look ahead, by how many tiles are in the bag."""

from collections.abc import Callable
from typing import Literal

from tilerack.engine.budget import pace
from tilerack.engine.endgame.deepening import solve_endgame
from tilerack.engine.endgame.pre_endgame import weigh_draws
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.simulation.chances import Chances
from tilerack.engine.simulation.race import simulate
from tilerack.engine.trees.question import Findings, Question

Method = Literal["endgame", "pre_endgame", "simulation"]

_MOST_IN_A_PRE_ENDGAME = 7


def analyze(
    question: Question, learned: Callable[[], tuple[LeaveTable, Chances]]
) -> tuple[Method, Findings]:
    """An endgame needs nothing that was `learned`, so it is not asked for."""
    sight = question.sight
    pace(question.steps)
    if not sight.in_bag:
        return "endgame", solve_endgame(question)
    if sight.in_bag <= min(sight.ruleset.rack_size, _MOST_IN_A_PRE_ENDGAME):
        return "pre_endgame", weigh_draws(question, *learned())
    return "simulation", simulate(question, *learned())
