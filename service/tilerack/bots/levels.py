"""What a bot of each level does. It sees the board, its rack, the scores and the bag's size."""

from collections.abc import Callable

from tilerack.analysis.analyze import analyze
from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.playouts.question import Question
from tilerack.bots.people import Skill, like_a_person
from tilerack.game.game import Turn
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable
from tilerack.moves.search import find_moves
from tilerack.moves.turns import best_turn
from tilerack.records.replay import Replay
from tilerack.records.seen import view_of
from tilerack.work.budget import Budget, check_effort

SKILLS = {
    1: Skill(65, 1, overlooked=0.55),
    2: Skill(65, 2),
    3: Skill(50, 8),
    4: Skill(50, 40),
    5: Skill(50, 300, keeps_good_tiles=True),
    6: Skill(30, 500, keeps_good_tiles=True),
    7: Skill(20, 1000, keeps_good_tiles=True),
}
EFFORTS = {9: 50, 10: 500}

_CHALLENGES_FROM = 5


def would_challenge(level: int, replay: Replay, is_word: Callable[[bytes], bool]) -> bool:
    return level >= _CHALLENGES_FROM and bool(replay.phonies(is_word))


def choose_turn(
    level: int,
    replay: Replay,
    pairing: Pairing,
    budget: Budget,
    *,
    knows_all: bool,
    has_leaves: bool,
    leaves: Callable[[], LeaveTable],
    model: Callable[[], Model],
) -> Turn:
    """`leaves` and `model` may warn or refuse, so only a level that needs one calls it.

    With `knows_all`, the pairing alone decides its vocabulary.
    """
    game = replay.game()
    board, rack, skill = game.board, game.rack, SKILLS.get(level)
    if level in EFFORTS and len(game.racks) == 2:
        check_effort(EFFORTS[level], budget, "action.bot")
        # Inferring the opponent's leave wins no more games, so their last turn is left out.
        view = view_of(replay, game.to_move, rack)._replace(last_turn=None)
        question = Question(pairing, view, budget, EFFORTS[level])
        return analyze(question, model)[1].moves[0].move.turn(board)
    by_equity = None
    if not skill or (skill.keeps_good_tiles and has_leaves):
        by_equity = EquityContext.for_position(leaves(), game.ruleset, board, rack, game.in_bag)
    if skill:
        skill = skill._replace(least_rating=None) if knows_all else skill
        return like_a_person(skill, pairing, board, rack, game.in_bag, by_equity, budget)
    return best_turn(find_moves(pairing, board.squares, rack, 1, budget, by_equity=by_equity), game)
