"""One game: a grid for each player, and the blocks that they all get. It keeps no time."""

import secrets
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.puzzles.blocks.grid import DEFAULT_SIZE
from tilerack.queries.answers import answer
from tilerack.rooms.messages import Message

_DEALT_AT_ONCE = 50
_HINTS = 5


@dataclass
class PlayerGame:
    """One player's game so far."""

    identity: Message
    board: list[str] = field(default_factory=lambda: ["." * DEFAULT_SIZE[1]] * DEFAULT_SIZE[0])
    entry: int = (DEFAULT_SIZE[1] - 1) // 2  # The column where the next block comes in.
    turn: int = 0
    score: int = 0
    scored_at: int = 0
    is_out: bool = False
    has_left: bool = False

    @property
    def rank(self) -> tuple[int, bool, int]:
        """Of equal scores, the one that was reached first wins, unless its player has left."""
        return -self.score, self.has_left, self.scored_at


class Match:
    def __init__(self, catalog: Catalog, players: list[Message], rules: Message) -> None:
        """Each player has an `id`, and `rules` has the `wordlist`, `min` and `gravity`."""
        self.rules, self.runs = rules, {player["id"]: PlayerGame(player) for player in players}
        self.seed = secrets.token_hex(16)  # Secret until the end, or a player could look ahead.
        self._catalog, self._moves = catalog, count(1)
        self._blocks: list[str] = []

    @property
    def is_decided(self) -> bool:
        """When all are out, or the last one standing already leads."""
        standing = [run.score for run in self.runs.values() if not run.is_out]
        others = [run.score for run in self.runs.values() if run.is_out]
        return not standing or (len(standing) == 1 and bool(others) and standing[0] > max(others))

    def block(self, turn: int) -> str:
        while turn >= len(self._blocks):
            page = {"offset": len(self._blocks), "count": _DEALT_AT_ONCE}
            dealt = self._ask("gridBlocks", seed=self.seed, wordlist=self.rules["wordlist"], **page)
            self._blocks += dealt["blocks"]
        return self._blocks[turn]

    def place(self, run: PlayerGame, col: int, is_down: bool) -> list[str]:
        """The words that it clears. A drop that does not fit raises, and changes nothing."""
        drop = {"col": col, "direction": "down" if is_down else "across"}
        placed = self._ask_of(run, "gridPlace", next_block=self.block(run.turn + 1), **drop)
        run.board, run.turn = placed["grid"], run.turn + 1
        run.entry, run.is_out = placed["entry"], placed["entry"] is None
        if placed["score"]:
            run.score, run.scored_at = run.score + placed["score"], next(self._moves)
        return [word["word"] for word in placed["words"]]

    def hints(self, run: PlayerGame) -> list[Message]:
        moves: list[Message] = self._ask_of(run, "gridSolve", limit=_HINTS)["moves"]
        return moves

    def standings(self) -> list[Message]:
        ranked = sorted(self.runs.values(), key=lambda run: run.rank)
        return [run.identity | {"score": run.score, "left": run.has_left} for run in ranked]

    def _ask_of(self, run: PlayerGame, operation: str, **more: object) -> Any:
        return self._ask(
            operation, grid=run.board, block=self.block(run.turn), **self.rules, **more
        )

    def _ask(self, operation: str, **request: object) -> Any:
        return orjson.loads(answer(self._catalog, operation, request))
