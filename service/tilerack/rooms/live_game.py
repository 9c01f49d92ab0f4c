"""A match in real time: its clocks, and what each player is told of it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from tilerack.errors import TilerackError
from tilerack.rooms.limits import Limits
from tilerack.rooms.match import Match, PlayerGame
from tilerack.rooms.messages import Message, RoomError
from tilerack.rooms.seat import Seat


class Announce(Protocol):
    def __call__(self, kind: str, fields: Message, but: Seat | None = None) -> None: ...


class LiveGame:
    def __init__(
        self,
        match: Match,
        seats: list[Seat],
        seconds: int,
        limits: Limits,
        announce: Announce,
        on_end: Callable[[Message], None],
    ) -> None:
        self.match, self._limits = match, limits
        self._announce, self._on_end = announce, on_end
        self._loop = asyncio.get_running_loop()
        self._started, self._limit = self._loop.time(), self._loop.call_later(seconds, self.end)
        self._falls: dict[str, asyncio.TimerHandle] = {}
        for seat in seats:
            self._let_fall(seat)

    def view_of(self, seat: Seat) -> Message:
        """All that a player needs to go on."""
        player, now = self.match.players[seat.id], self._loop.time()
        is_in = seat.id in self._falls
        return {
            "board": player.board,
            "score": player.score,
            "turn": player.turn,
            "next_block": self.match.block(player.turn) if is_in else None,
            "following_block": self.match.block(player.turn + 1) if is_in else None,
            "drops_in": round(max(self._falls[seat.id].when() - now, 0), 2) if is_in else None,
            "ends_in": round(max(self._limit.when() - now, 0), 2),
        }

    def place(self, seat: Seat, message: Message) -> None:
        player = self._still_in(seat)
        if message.get("turn", player.turn) != player.turn:
            reason = "That block has already dropped."
            return seat.tell("block_rejected", {"code": "wrong_turn", "reason": reason})
        try:
            words = self.match.place(player, message["x"], message["rotated"])
        except TilerackError as error:
            return seat.tell("block_rejected", {"code": error.code, "reason": error.detail})
        return self._placed(seat, words)

    def hint(self, seat: Seat) -> None:
        player = self._still_in(seat)
        seat.tell("hints", {"hints": self.match.hints(player), "turn": player.turn})

    def retire(self, seat: Seat) -> None:
        """One who leaves is out, with the score that they have."""
        player = self.match.players[seat.id]
        player.has_left = True
        if not player.is_out:
            player.is_out = True
            self._falls.pop(seat.id).cancel()
            self._announce("player_finished", {"player_id": seat.id, "score": player.score})
            if self.match.is_decided:
                self.end()

    def end(self) -> None:
        for timer in self._limit, *self._falls.values():
            timer.cancel()
        standings = self.match.standings()
        self._on_end(
            {"winner": standings[0]["id"], "standings": standings, "seed": self.match.seed}
        )

    def _still_in(self, seat: Seat) -> PlayerGame:
        if (player := self.match.players[seat.id]).is_out:
            raise RoomError("player_out", "You are out of this game.")
        return player

    def _let_fall(self, seat: Seat) -> None:
        seconds = self._limits.fall_after(self._loop.time() - self._started)
        self._falls[seat.id] = self._loop.call_later(seconds, self._drop_by_itself, seat)

    def _drop_by_itself(self, seat: Seat) -> None:
        player = self.match.players[seat.id]
        self._placed(seat, self.match.place(player, player.entry, is_down=False))

    def _placed(self, seat: Seat, words: list[str]) -> None:
        player = self.match.players[seat.id]
        self._falls.pop(seat.id).cancel()
        if not player.is_out:
            self._let_fall(seat)
        # One who is out still sees the block that could not come in.
        upcoming = {"words_removed": words, "next_block": self.match.block(player.turn)}
        seat.tell("block_placed", self.view_of(seat) | upcoming)
        standing = {"player_id": seat.id, "score": player.score}
        self._announce("player_moved", standing | {"board": player.board}, but=seat)
        if player.is_out:
            seat.tell("board_full", {"score": player.score})
            self._announce("player_finished", standing)
        if self.match.is_decided:
            self.end()
