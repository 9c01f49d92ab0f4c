"""The moves that a search finds, as turns that a `Game` can take."""

from tilerack.engine.moves.search import Moves
from tilerack.game.game import Game, Turn
from tilerack.game.move import PASS, Exchange, Move
from tilerack.game.rack import without


def best_turn(moves: Moves, game: Game) -> Turn:
    """`moves` were found for the game's mover. With none, the turn is a pass."""
    if not len(moves):
        return PASS
    (squares, leave), board = moves.outcome(0), game.board
    tiles = {divmod(at, board.cols): t for at, t in enumerate(squares) if t != board.squares[at]}
    return (
        Move.from_tiles(tiles, board, game.ruleset)
        if tiles
        else Exchange(without(game.rack, leave))
    )
