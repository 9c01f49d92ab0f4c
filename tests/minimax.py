"""Endgames by plain minimax over `Game`, with no pruning: the oracle for the solver."""

import random

from tests.whole_games import small_game
from tilerack.game.ending import Countdown
from tilerack.game.game import Game
from tilerack.game.move import PASS


def lead(game, scores=None):
    scores = scores or game.scores
    return scores[game.to_move] - scores[1 - game.to_move]


class Minimax:
    def __init__(self, table):
        self.table, self.gains = table, {}

    def spread_after(self, game, turn):
        """The final lead of the player who takes the turn, under best play by both."""
        game.push(turn)
        outcome = game.outcome()
        spread = lead(game, outcome.scores) if outcome else lead(game) + self._gain(game)
        game.pop()
        return -spread

    def spreads(self, game):
        """By notation."""
        plays = {play.notation: self.spread_after(game, play) for play in self.table.plays(game)}
        return plays | {"-": self.spread_after(game, PASS)}

    def _gain(self, game):
        key = (
            game.board,
            game.racks,
            game.to_move,
            game.countdown.scoreless_turns,
            game.countdown.turns_left,
        )
        if key not in self.gains:
            self.gains[key] = max(self.spreads(game).values()) - lead(game)
        return self.gains[key]


def late_game(seed, ending, in_bag):
    """A small game after some random plays, with so many tiles in the bag. None if it ended."""
    chance = random.Random(seed)
    table = small_game(seed, ending, rack_size=chance.choice([2, 3, 3]))
    game = Game.deal(table.ruleset, 2, chance.shuffle)
    for _ in range(chance.randint(1, 8)):
        if len(game.bag) >= in_bag + table.ruleset.rack_size and (plays := table.plays(game)):
            game.push(chance.choice(plays))
    if len(game.bag) < in_bag or not all(len(rack) == len(game.rack) for rack in game.racks):
        return table, None
    racks = [rack[: chance.choice([1, 2, 3, 3]) if not in_bag else 3] for rack in game.racks]
    scoreless = 0 if in_bag else chance.choice([0, 0, 1, 2, 4, 5])
    late = Game(
        table.ruleset,
        game.board,
        tuple(racks),
        (chance.randrange(30), chance.randrange(30)),
        game.bag[:in_bag],
        countdown=Countdown(scoreless, scoreless),
    )
    if late.countdown.turns_left:
        late.countdown = late.countdown._replace(turns_left=chance.choice([1, 2, 2]))
    return table, None if late.outcome() else late


def request_for(table, game):
    """With a ruleset whose tiles are just those of this game."""
    tiles, names = table.ruleset.tiles, table.ruleset.tiles.alphabet.numbers
    in_play = game.board.tiles + b"".join(game.racks) + game.bag
    ruleset = table.fields["ruleset"]
    counted = [kind | {"count": in_play.count(names[kind["letter"]])} for kind in ruleset["tiles"]]
    blanks = len(in_play) - sum(kind["count"] for kind in counted)
    return table.fields | {
        "ruleset": ruleset | {"tiles": counted, "blanks": blanks},
        "board": game.board.write(tiles),
        "lower_case": "blank",
        "rack": tiles.write(game.rack),
        "scores": [game.scores[game.to_move], game.scores[1 - game.to_move]],
        "scoreless_turns": game.countdown.scoreless_turns,
        "turns_left": game.countdown.turns_left,
    }
