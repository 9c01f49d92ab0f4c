"""One match: a grid for each player, and the blocks that they all get. It keeps no time."""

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
        self.rules, self.players = rules, {player["id"]: PlayerGame(player) for player in players}
        self.seed = secrets.token_hex(16)  # Secret until the end, or a player could look ahead.
        self._catalog, self._moves = catalog, count(1)
        self._blocks: list[str] = []

    @property
    def is_decided(self) -> bool:
        """When all are out, or the last one standing already leads."""
        standing = [player.score for player in self.players.values() if not player.is_out]
        others = [player.score for player in self.players.values() if player.is_out]
        return not standing or (len(standing) == 1 and bool(others) and standing[0] > max(others))

    def block(self, turn: int) -> str:
        while turn >= len(self._blocks):
            page = {"offset": len(self._blocks), "count": _DEALT_AT_ONCE}
            dealt = self._ask("gridBlocks", seed=self.seed, wordlist=self.rules["wordlist"], **page)
            self._blocks += dealt["blocks"]
        return self._blocks[turn]

    def place(self, player: PlayerGame, col: int, is_down: bool) -> list[str]:
        """The words that it clears. A drop that does not fit raises, and changes nothing."""
        drop = {"col": col, "direction": "down" if is_down else "across"}
        placed = self._ask_of(player, "gridPlace", next_block=self.block(player.turn + 1), **drop)
        player.board, player.turn = placed["grid"], player.turn + 1
        player.entry, player.is_out = placed["entry"], placed["entry"] is None
        if placed["score"]:
            player.score, player.scored_at = player.score + placed["score"], next(self._moves)
        return [word["word"] for word in placed["words"]]

    def hints(self, player: PlayerGame) -> list[Message]:
        moves: list[Message] = self._ask_of(player, "gridSolve", limit=_HINTS)["moves"]
        return moves

    def standings(self) -> list[Message]:
        ranked = sorted(self.players.values(), key=lambda player: player.rank)
        return [
            player.identity | {"score": player.score, "left": player.has_left} for player in ranked
        ]

    def _ask_of(self, player: PlayerGame, operation: str, **more: object) -> Any:
        return self._ask(
            operation, grid=player.board, block=self.block(player.turn), **self.rules, **more
        )

    def _ask(self, operation: str, **request: object) -> Any:
        return orjson.loads(answer(self._catalog, operation, request))
