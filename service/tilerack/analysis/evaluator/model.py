"""What self-play has learned of a list and a ruleset, for an analysis while the bag has tiles."""

from typing import NamedTuple

from tilerack.analysis.evaluator.files import Evaluator
from tilerack.analysis.evaluator.network import Network
from tilerack.analysis.evaluator.win_model import WinModel
from tilerack.analysis.playouts.tuning import Tuning
from tilerack.moves.leaves import LeaveTable


class Model(NamedTuple):
    table: LeaveTable
    win_model: WinModel
    network: Network | None = None
    tuning: Tuning = Tuning()

    def with_evaluator(self, evaluator: Evaluator) -> "Model":
        network, edges, steadiness = evaluator
        win_model = self.win_model._replace(edges=edges, steadiness=steadiness)
        return self._replace(win_model=win_model, network=network)
