"""Plays made and taken back inside the kernel, held to positions built afresh and to `Game`."""

import random

import pytest

from tests.whole_games import ENDINGS, Table, catalog, small_game
from tilerack.analysis.playouts.playout import Playout
from tilerack.game.board import Board
from tilerack.game.game import Game
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable, build_table
from tilerack.moves.turns import best_turn


def play_beside_a_game(table, leaves, seed):
    """Returns how many tiles were played."""
    board = Board.empty(table.ruleset.rows, table.ruleset.cols)
    playout = Playout(table.pairing, leaves, board.squares, table.budget)
    empty_lines = playout.lines
    playout.deal(seed)
    _, racks, bag, _ = playout.seen_by_mover

    def shuffle(tiles):
        assert sorted(tiles) == sorted(bag)
        tiles[:] = bag

    game = Game(table.ruleset, board, racks, (0, 0), bag, shuffle)
    while playout.play(1):
        by_equity = EquityContext(leaves, len(game.bag), game.held()[1 - game.to_move])
        squares, racks, bag, lead = playout.seen_by_mover
        game.push(best_turn(table.moves(game, by_equity=by_equity), game))
        mover, other = game.to_move, 1 - game.to_move
        assert (squares, racks) == (game.board.squares, (game.racks[mover], game.racks[other]))
        assert playout.lines == Playout(table.pairing, leaves, squares, table.budget).lines
        if game.countdown.since_a_play >= 12 and not game.outcome():
            break  # The kernel gives up on players who exchange for ever.
        scores = game.outcome().scores if game.outcome() else game.scores
        assert lead == scores[mover] - scores[other]
    assert game.outcome() or game.countdown.since_a_play >= 12
    playout.deal(seed + 1)
    assert playout.lines == empty_lines
    return len(game.board.tiles)


@pytest.mark.parametrize("ending", ENDINGS, ids=str)
def test_small_random_games(ending):
    played = 0
    for seed in range(60):
        seed += 60 * ENDINGS.index(ending)
        table, chance = small_game(seed, ending), random.Random(seed)
        parts = {bytes([tile]): chance.uniform(-3, 3) for tile in set(table.ruleset.tiles.full_bag)}
        leaves = LeaveTable(memoryview(build_table(parts)), True, bytes(range(65)))
        played += play_beside_a_game(table, leaves, seed)
    assert played > 200


@pytest.mark.parametrize("ruleset", ["classic", "wwf", "crossplay", "super"])
def test_real_games(environment, ruleset):
    table = Table(ruleset=ruleset)
    leaves = catalog().leaves.table("english", table.ruleset, [])
    assert all(play_beside_a_game(table, leaves, seed) > 80 for seed in range(3))
