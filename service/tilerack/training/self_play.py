"""Games against oneself, which stop at each position to try racks dealt at random.

As the racks are random, any few tiles of one are a leave followed by an honest draw. The racks that
a game really deals would not do: they are what earlier moves chose to keep.
"""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TypeVar

from tilerack.game.constants import LONGEST_STALL
from tilerack.game.game import Game
from tilerack.game.move import Move
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.leaves import LeaveTable
from tilerack.moves.search import Moves, find_moves
from tilerack.moves.turns import best_turn
from tilerack.work.budget import ENDLESS, Budget
from tilerack.work.pool import in_processes

TRIAL_RACKS = 16

T = TypeVar("T")


def play_all(
    play: Callable[[Pairing, LeaveTable, str], Iterable[T]],
    pairing: Pairing,
    table: LeaveTable,
    seeds: list[str],
    processes: int,
) -> Iterator[list[T]]:
    """What each game gave, in the order of the seeds."""
    return in_processes(lambda seed: [*play(pairing, table, seed)], seeds, processes, 10)


def trials(pairing: Pairing, table: LeaveTable, seed: str) -> Iterator[tuple[bytes, int]]:
    """From one game: racks, and the thousandths by which each beat the others tried with it."""
    chance, budget = Random(seed), Budget(ENDLESS)
    game = Game.deal(pairing.ruleset, 2, chance.shuffle)

    def best(rack: bytes) -> Moves:
        by_equity = EquityContext(table, len(game.bag))
        return find_moves(pairing, game.board.squares, rack, 1, budget, by_equity=by_equity)

    while game.bag and not game.outcome() and game.countdown.since_a_play < LONGEST_STALL:
        turn = best_turn(best(game.rack), game)
        game.push(turn)
        if game.bag and isinstance(turn, Move):
            unplayed = [*game.bag, *game.rack, *game.racks[1 - game.to_move]]
            size = pairing.ruleset.rack_size
            tried = [bytes(sorted(chance.sample(unplayed, size))) for _ in range(TRIAL_RACKS)]
            equities = [moves.rank(0) if len(moves) else 0 for moves in map(best, tried)]
            total = sum(equities)
            for rack, equity in zip(tried, equities, strict=True):
                yield rack, round(1000 * (equity - (total - equity) / (TRIAL_RACKS - 1)))
