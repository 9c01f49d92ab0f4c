"""What self-play has learned of a list and a ruleset, for an analysis while the bag has tiles."""

from typing import NamedTuple

from tilerack.engine.evaluator.files import Evaluator
from tilerack.engine.evaluator.network import Network
from tilerack.engine.leaves.worth import LeaveTable
from tilerack.engine.simulation.win_model import WinModel
from tilerack.engine.tuning import Tuning


class Learned(NamedTuple):
    table: LeaveTable
    win_model: WinModel
    network: Network | None = None
    tuning: Tuning = Tuning()

    def with_evaluator(self, evaluator: Evaluator) -> "Learned":
        network, edges, steadiness = evaluator
        win_model = self.win_model._replace(edges=edges, steadiness=steadiness)
        return self._replace(win_model=win_model, network=network)
