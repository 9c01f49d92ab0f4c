"""What self-play has learned of a list and a ruleset, for an analysis while the bag has tiles."""

from typing import NamedTuple

from tilerack.analysis.evaluator.files import Evaluator
from tilerack.analysis.evaluator.network import Network
from tilerack.analysis.evaluator.win_model import WinModel
from tilerack.moves.leaves import LeaveTable


class Model(NamedTuple):
    table: LeaveTable
    win_model: WinModel
    network: Network | None = None

    def with_evaluator(self, evaluator: Evaluator) -> "Model":
        network, endgame_scale, deviation_scale = evaluator
        win_model = self.win_model._replace(
            endgame_scale=endgame_scale, deviation_scale=deviation_scale
        )
        return self._replace(win_model=win_model, network=network)
