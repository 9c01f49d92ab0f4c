"""Rulesets small enough for whole games and plain searches, and what is needed to play them."""

import random
from functools import cache

import pytest

from tests.random_games import random_game
from tilerack.catalog.catalog import Catalog
from tilerack.formats.play import read_exchange, read_play
from tilerack.game.game import Game
from tilerack.moves.equity import EquityContext
from tilerack.moves.search import find_moves
from tilerack.moves.turns import best_turn, turn_of
from tilerack.settings import Settings
from tilerack.work.budget import Budget

ENDINGS = [
    {"scoreless_turns": 6, "passes": None, "leftovers": "doubled"},
    {"scoreless_turns": None, "passes": 3, "leftovers": "transferred"},
    {"scoreless_turns": 2, "passes": 4, "leftovers": "ignored"},
    {"scoreless_turns": 1, "leftovers": "doubled"},
    {"leftovers": "ignored", "last_turns": True},
    {"leftovers": "doubled", "last_turns": True},
    {"scoreless_turns": 3, "passes": 4, "exchanges_are_scoreless": False},
    {"scoreless_turns": 3, "passes": 2, "withdrawals_are_passes": True, "stalls_at_zero": False},
]
CHALLENGE_RULES = ["void", "single", "double", "five_point", "ten_point", "triple"]


def endings(*quick):
    """As a test's parameters. All but those at these places are slow."""
    return [
        pytest.param(ending, id=str(ending), marks=() if at in quick else pytest.mark.slow)
        for at, ending in enumerate(ENDINGS)
    ]


@cache
def catalog():
    return Catalog(Settings.load({}))


class Table:
    """The word list and ruleset that some fields of a request name."""

    def __init__(self, **fields):
        self.fields, self.budget = fields, Budget(10**15)
        self.pairing = catalog().pairing_for(fields, self.budget)
        self.ruleset = self.pairing.ruleset

    def moves(self, game, keep=5001, **options):
        return find_moves(self.pairing, game.board.squares, game.rack, keep, self.budget, **options)

    def plays(self, game):
        """Every one, the highest score first."""
        moves = self.moves(game)
        assert len(moves) <= 5000
        return [turn_of(moves, at, game) for at in range(len(moves))]


def small_game(seed, ending, rack_size=None):
    game, chance = random_game(seed), random.Random(seed)
    rack_size = rack_size or chance.randint(2, 4)
    ruleset = game.ruleset | {
        "tiles": [tile | {"count": chance.randint(2, 7)} for tile in game.ruleset["tiles"]],
        "blanks": chance.choice([0, 1, 2]),
        "rack_size": rack_size,
        "bingo": {str(rack_size): chance.randint(0, 20)},
        "exchange_min": chance.randint(0, 5),
        "ending": ending,
    }
    return Table(ruleset=ruleset, wordlist=game.request()["wordlist"])


def take(game, notation):
    tiles = game.ruleset.tiles
    game.push(
        game.judge(read_exchange(notation, tiles) or read_play(notation, tiles, "blank", False, []))
    )


def between_bots(tilerack, levels, seed):
    state = tilerack.game(players=["A", "B"], seed=seed)
    while not state["over"]:
        state = tilerack.game(game=state["game"], action={"bot": levels[state["to_move"]]})
    return state


def top_turn(table, game, by_equity=True):
    """By equity, or else by score."""
    leaves = catalog().leaves.table("english", table.ruleset, [])
    context = EquityContext(leaves, len(game.bag), game.held()[1 - game.to_move])
    return best_turn(table.moves(game, 1, by_equity=context if by_equity else None), game)


def play_out(table, game, by_equity=(True, True)):
    """The first player's final lead, when each always takes their top turn."""
    while not game.outcome():
        game.push(top_turn(table, game, by_equity[game.to_move]))
    first, second = game.outcome().scores
    return first - second


def by_equity_until(table, seed, in_bag):
    """A game at its first turn with no more than so many tiles in the bag."""
    game = Game.deal(table.ruleset, 2, random.Random(seed).shuffle)
    while len(game.bag) > in_bag:
        game.push(top_turn(table, game))
    return game


def real_request(game, **fields):
    """For `/analyze`, under a named ruleset."""
    tiles, mover = game.ruleset.tiles, game.to_move
    position = {"board": game.board.write(tiles), "rack": tiles.write(game.rack)}
    position |= {
        "ruleset": game.ruleset.name,
        "scores": [game.scores[mover], game.scores[1 - mover]],
    }
    return (
        position
        | ({"turns_left": game.countdown.turns_left} if game.countdown.turns_left else {})
        | fields
    )
