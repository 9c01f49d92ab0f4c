"""The players of a match. Each is told only what a player at the table would know."""

import shlex
import subprocess
import time
from functools import cache
from typing import NamedTuple

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.formats.cgp import write_cgp
from tilerack.queries.answers import answer, as_if_sent
from tilerack.settings import Settings

OUTSIDE = "engine:"


class Choice(NamedTuple):
    notation: str
    nanoseconds: int
    win: float | None = None


@cache
def player(style):
    """One for each style in each process, since an outside engine may be slow to start."""
    if style.startswith(OUTSIDE):
        return Outside(style.removeprefix(OUTSIDE))
    fields = (field.split("=") for field in style.split(","))
    return Ours({name: int(value) if value.isdigit() else value for name, value in fields})


def standing(game):
    mover = game.to_move
    return [game.scores[mover], game.scores[1 - mover]], game.countdown.scoreless_turns


class Ours:
    """As a request: `/analyze` if the style has an effort, and otherwise `/solve`."""

    def __init__(self, fields):
        self.fields, self.catalog = fields, Catalog(Settings.load({}))
        self.operation = "analyze" if "effort" in fields else "solve"

    def choose(self, game):
        tiles = game.ruleset.tiles
        request = {"board": game.board.write(tiles), "rack": tiles.write(game.rack), "limit": 1}
        request |= {"ruleset": game.ruleset.name, "bag": len(game.bag), "lower_case": "blank"}
        if self.operation == "analyze":
            request["scores"], request["scoreless_turns"] = standing(game)
            request["turns_left"] = game.countdown.turns_left
        started = time.thread_time_ns()
        found = orjson.loads(
            answer(self.catalog, self.operation, as_if_sent(request | self.fields))
        )
        best = next(iter(found["moves"]), {"notation": "-"})
        return Choice(best["notation"], time.thread_time_ns() - started, best.get("win"))


class Outside:
    """docs/performance.md has the protocol. The engine ends when this process closes its input."""

    def __init__(self, command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.engine = subprocess.Popen([*shlex.split(command), "play"], **pipes)

    def choose(self, game):
        tiles, ((mine, theirs), scoreless) = game.ruleset.tiles, standing(game)
        other = "" if game.bag else tiles.write(game.racks[1 - game.to_move])
        cgp = write_cgp(game.board, game.rack, tiles, f"/{other} {mine}/{theirs} {scoreless}")
        print(cgp, file=self.engine.stdin, flush=True)
        nanoseconds, _, notation = self.engine.stdout.readline().strip().partition(" ")
        if not notation:
            raise RuntimeError(f"The engine gave no move for {cgp}")
        return Choice(notation, int(nanoseconds))
