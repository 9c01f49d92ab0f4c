"""Opponents that play as people do: they know some words, and notice some of the moves."""

from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import NamedTuple

from tilerack.engine.budget import Budget
from tilerack.engine.leaves.outlook import Outlook
from tilerack.engine.moves.search import Moves, find_moves
from tilerack.engine.pairing import Pairing
from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.game import Turn
from tilerack.game.move import PASS, Exchange, Move


class Skill(NamedTuple):
    vocabulary: int  # It knows so many of the best rated words, and any that are rated the same.
    noticed: int  # It takes the best of so many moves, picked at random,
    overlooked: float = 0  # from those below this share of the best.
    keeps_good_tiles: bool = False


SKILLS = {
    1: Skill(10_000, 1, overlooked=0.55),
    2: Skill(10_000, 1, overlooked=0.05),
    3: Skill(30_000, 4),
    4: Skill(30_000, 20),
    5: Skill(60_000, 60, keeps_good_tiles=True),
    6: Skill(100_000, 300, keeps_good_tiles=True),
    7: Skill(200_000, 1000, keeps_good_tiles=True),
}
EFFORTS = {9: 50, 10: 500}
CHALLENGES_FROM = 5

_MOST_MOVES = 4000
_MOST_LOOKED_AT = 400
_STEPS_PER_LOOK = 3000
_WORTH_A_BLANK = 12  # Times the mean value of a tile.


def like_a_person(
    skill: Skill,
    pairing: Pairing,
    board: Board,
    rack: bytes,
    in_bag: int,
    outlook: Callable[[], Outlook | None],
    budget: Budget,
) -> Turn:
    """The same board and rack always give the same turn."""
    chance = Random(b"%d %s %s" % (skill.noticed, board.squares, rack))
    by_equity = outlook() if skill.keeps_good_tiles else None
    moves = find_moves(pairing, board.squares, rack, _MOST_MOVES, budget, outlook=by_equity)
    lowest = 1 - chance.random() ** (1 / skill.noticed)
    first = int(len(moves) * (skill.overlooked + (1 - skill.overlooked) * lowest))
    tiles = pairing.ruleset.tiles
    a_blank = (
        _WORTH_A_BLANK * sum(map(tiles.values.__getitem__, tiles.full_bag)) / (tiles.total or 1)
    )
    last_resort: Turn | None = None
    for turn in _from(first, moves, board, budget):
        if isinstance(turn, Exchange):
            return turn
        if _knows(turn, skill, pairing):
            if not in_bag or turn.score >= a_blank * turn.used.count(BLANK):
                return turn
            last_resort = last_resort or turn
    kept = rack.replace(bytes([BLANK]), b"")[:in_bag]
    may_exchange = kept and in_bag >= pairing.ruleset.exchange_min and chance.random() < 0.9
    return Exchange(kept) if may_exchange else last_resort or PASS


def _from(first: int, moves: Moves, board: Board, budget: Budget) -> Iterator[Turn]:
    """Down the list, and failing that up it."""
    half = _MOST_LOOKED_AT // 2
    for at in [*range(first, len(moves))[:half], *range(first - 1, -1, -1)[:half]]:
        budget.spend(_STEPS_PER_LOOK)
        yield moves[at].turn(board)


def _knows(play: Move, skill: Skill, pairing: Pairing) -> bool:
    """In a list with no ratings, all words are known."""
    lexicon = pairing.lexicon
    if not lexicon.has_ratings:
        return True
    least = lexicon.rating_at(skill.vocabulary)
    ratings = (lexicon.rating(pairing.to_letters(word.letters)) for word in play.words)
    return all((-inf if rating is None else rating) >= least for rating in ratings)
