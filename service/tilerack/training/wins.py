"""Learns the chances of winning by self-play. The evaluator's `win_model` says what they are."""

from collections.abc import Iterator
from random import Random

from tilerack.analysis.endgame.deepening import solve_endgame
from tilerack.analysis.evaluator.win_model import WinModel, fit
from tilerack.analysis.playouts.playout import Playout
from tilerack.analysis.playouts.question import Question
from tilerack.game.constants import LONGEST_STALL
from tilerack.game.game import Game, Turn
from tilerack.game.view import PlayerView
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable
from tilerack.moves.search import find_moves
from tilerack.moves.turns import best_turn
from tilerack.training.self_play import play_all
from tilerack.work.budget import ENDLESS, Budget
from tilerack.work.progress import Progress

_ENDGAME_EFFORT = 5


def learn_win_model(
    pairing: Pairing, table: LeaveTable, games: int, seed: int, processes: int, progress: Progress
) -> WinModel:
    """Games by equity are quick and solved endgames slow, so there are more of the one."""

    def turns() -> Iterator[tuple[int, float]]:
        for stage, play, count in (
            ("leads", _leads, 5 * games),
            ("endgames", _solver_gains, games // 20),
        ):
            seeds = [f"{stage} {seed} {game}" for game in range(count + 1)]
            for played, results in enumerate(play_all(play, pairing, table, seeds, processes), 1):
                progress(stage, played / len(seeds))
                yield from results

    return fit(turns())


def _leads(pairing: Pairing, table: LeaveTable, seed: str) -> list[tuple[int, float]]:
    squares = bytes(pairing.ruleset.rows * pairing.ruleset.cols)
    playout = Playout(pairing, table, squares, Budget(ENDLESS))
    playout.deal(Random(seed).getrandbits(64))
    return playout.leads()


def _solver_gains(pairing: Pairing, table: LeaveTable, seed: str) -> list[tuple[int, float]]:
    """What each player in turn gains by solving one endgame."""
    budget, game = Budget(ENDLESS), Game.deal(pairing.ruleset, 2, Random(seed).shuffle)

    def is_on() -> bool:
        return not game.outcome() and game.countdown.since_a_play < LONGEST_STALL

    def choose(solver: int | None) -> Turn:
        if game.to_move == solver:
            question = Question(pairing, PlayerView.of_mover(game), budget, _ENDGAME_EFFORT)
            return solve_endgame(question).moves[0].move.turn(game.board)
        by_equity = EquityContext(table, len(game.bag), game.held()[1 - game.to_move])
        moves = find_moves(pairing, game.board.squares, game.rack, 1, budget, by_equity=by_equity)
        return best_turn(moves, game)

    def spread(solver: int | None) -> int:
        turns = 0
        while is_on():
            game.push(choose(solver))
            turns += 1
        first, second = game.settled_scores()
        for _ in range(turns):
            game.pop()
        return first - second

    while game.bag and is_on():
        game.push(choose(None))
    plain = spread(None)
    return [(0, spread(0) - plain), (0, plain - spread(1))]
