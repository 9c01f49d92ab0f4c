"""The moves that a search finds, as turns that a `Game` can take."""

from tilerack.game.game import Game, Turn
from tilerack.game.move import PASS
from tilerack.moves.search import Moves


def best_turn(moves: Moves, game: Game) -> Turn:
    """With no move to make, the turn is a pass."""
    return turn_of(moves, 0, game) if len(moves) else PASS


def turn_of(moves: Moves, index: int, game: Game) -> Turn:
    """`moves` were found for the game's mover."""
    return moves[index].turn(game.board)
