"""Which way to look ahead, by how many tiles are in the bag."""

import operator
from collections.abc import Callable
from typing import Literal

from tilerack.analysis.endgame.deepening import solve_endgame
from tilerack.analysis.endgame.pre_endgame import weigh_draws
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.inference.inference import Inference, infer
from tilerack.analysis.playouts.question import Evaluation, Findings, Question, in_order
from tilerack.analysis.simulation.race import simulate
from tilerack.game.move import PASS
from tilerack.game.rack import without
from tilerack.moves.packed import Packed
from tilerack.work.budget import pace

Method = Literal["endgame", "pre_endgame", "simulation"]

_MOST_IN_A_PRE_ENDGAME = 7


def analyze(question: Question, model: Callable[[], Model]) -> tuple[Method, Findings]:
    """An endgame needs nothing from the `model`, so it is not asked for."""
    view = question.view
    pace(question.steps)
    if not view.in_bag:
        return "endgame", _with_plays(solve_endgame(question), question, operator.add)
    known = model()
    if view.last_turn and not question.opponent_leaves:
        infer_leaves(question, known)
    if view.in_bag <= min(view.ruleset.rack_size, _MOST_IN_A_PRE_ENDGAME):
        findings = weigh_draws(question, known)
        return "pre_endgame", _with_plays(findings, question, known.win_model.utility)
    return "simulation", _with_plays(simulate(question, known), question, known.win_model.utility)


def infer_leaves(question: Question, model: Model) -> Inference:
    """The question's deals will then follow it."""
    view = question.view
    assert view.last_turn
    found = infer(question, view.last_turn, model.table)
    for leave, chance in found.leaves.items():
        # Tiles that the caller says are on the rack may have been kept, or drawn since.
        rest = without(leave, without(view.known, found.certain))
        rest = rest if len(rest) <= view.unknown else b""
        question.opponent_leaves[rest] = question.opponent_leaves.get(rest, 0) + chance
    return found


def _with_plays(
    findings: Findings, question: Question, utility: Callable[[float, float], float]
) -> Findings:
    """A move that was asked about may turn out better than those that the search had found."""
    a_pass, moves = Packed(PASS, question.pairing), {each.move: each for each in findings.moves}
    for each in findings.plays:
        if each.move not in (a_pass, *question.ruled_out):
            moves.setdefault(each.move, each)
    best, *rest = in_order([*moves.values()], utility)
    listed = [best, *(each for each in rest if each.move != a_pass)][: question.limit]

    def capped(play: Evaluation) -> Evaluation:
        """If a pass were the better, the opponent would pass too, and leave the mover to play."""
        is_too_good = play.move == a_pass and in_order([best, play], utility)[0] is play
        return best._replace(move=a_pass) if is_too_good and not play.line else play

    return Findings(listed, [*map(capped, findings.plays)], findings.is_proven)
