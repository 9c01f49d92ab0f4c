"""Opponents that play as people do: they know some words, and notice some of the moves."""

from math import inf
from random import Random
from typing import NamedTuple

from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.game import Turn
from tilerack.game.move import PASS, Exchange, Move
from tilerack.game.tiles import TileSet
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.search import Moves, find_moves
from tilerack.work.budget import Budget


class Skill(NamedTuple):
    least_rating: int | None  # Of the words that it knows, on the scale of the bundled lists.
    noticed: int  # It takes the best of so many moves, picked at random,
    overlooked: float = 0  # from those below this share of the best.
    keeps_good_tiles: bool = False


_FAMILIAR = 65
# Where nobody has said what a rating means, so many of the best rated words stand for each.
_WORDS_KNOWN = {65: 30_000, 50: 60_000, 30: 100_000, 20: 200_000}
_MOST_MOVES = 4000
_MOST_LOOKED_AT = 200  # Down the list from the move that it first sees, and failing that up it.
_LATE_RACKS, _AWKWARD = 4, 4
_STEPS_PER_LOOK = 3000
_WORTH_A_BLANK = 12  # Times the mean value of a tile.


def like_a_person(
    skill: Skill,
    pairing: Pairing,
    board: Board,
    rack: bytes,
    in_bag: int,
    by_equity: EquityContext | None,
    budget: Budget,
) -> Turn:
    """The same board and rack always give the same turn."""
    chance = Random(b"%d %s %s" % (skill.noticed, board.squares, rack))
    moves = find_moves(pairing, board.squares, rack, _MOST_MOVES, budget, by_equity=by_equity)
    lowest = 1 - chance.random() ** (1 / skill.noticed)
    first = int(len(moves) * (skill.overlooked + (1 - skill.overlooked) * lowest))
    tiles = pairing.ruleset.tiles
    a_blank = (
        _WORTH_A_BLANK * sum(map(tiles.values.__getitem__, tiles.full_bag)) / (tiles.total or 1)
    )
    order = [*range(first, len(moves))[:_MOST_LOOKED_AT], *range(first)[::-1][:_MOST_LOOKED_AT]]
    if 0 < in_bag <= _LATE_RACKS * pairing.ruleset.rack_size and not by_equity:
        order = [*_shedding(rack, tiles, moves, first, budget), *order]
    last_resort: Turn | None = None
    for at in order:
        budget.spend(_STEPS_PER_LOOK)
        turn = moves[at].turn(board)
        if isinstance(turn, Exchange):
            return turn
        if _knows(turn, skill, pairing):
            if not in_bag or turn.score >= a_blank * turn.used.count(BLANK):
                return turn
            last_resort = last_resort or turn
    kept = rack.replace(bytes([BLANK]), b"")[:in_bag]
    may_exchange = kept and in_bag >= pairing.ruleset.exchange_min and chance.random() < 0.9
    return Exchange(kept) if may_exchange else last_resort or PASS


def _shedding(rack: bytes, tiles: TileSet, moves: Moves, first: int, budget: Budget) -> list[int]:
    """Even a beginner gets rid of an awkward tile before the end. The nearest such moves."""
    dearest = max(rack, key=tiles.values.__getitem__, default=0)
    if tiles.values[dearest] < _AWKWARD:
        return []
    budget.spend(60 * len(moves))
    shed = [at for at in range(len(moves)) if dearest not in moves.outcome(at)[1]]
    return sorted(shed, key=lambda at: abs(at - first))[:_MOST_LOOKED_AT]


def _knows(play: Move, skill: Skill, pairing: Pairing) -> bool:
    """In a list with no ratings, all words are known."""
    lexicon = pairing.lexicon
    if not lexicon.has_ratings or skill.least_rating is None:
        return True
    if lexicon.familiar is None:
        least = lexicon.rating_at(_WORDS_KNOWN[skill.least_rating])
    else:
        least = skill.least_rating * lexicon.familiar / _FAMILIAR
    ratings = (lexicon.rating(pairing.to_letters(word.letters)) for word in play.words)
    return all((-inf if rating is None else rating) >= least for rating in ratings)
