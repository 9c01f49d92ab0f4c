"""A room: who is in it, who is host, its rules, and its game."""

import logging
from time import monotonic

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.rooms.limits import SEATS, Limits
from tilerack.rooms.live_game import LiveGame
from tilerack.rooms.match import Match
from tilerack.rooms.messages import USUAL_RULES, Message, RoomError
from tilerack.rooms.names import label_for, read_name
from tilerack.rooms.seat import Client, Seat

log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, wordlist: str, limits: Limits) -> None:
        self.code = code
        self._rules: Message = {"wordlist": wordlist, **USUAL_RULES}
        self.seats: list[Seat] = []
        self.game: LiveGame | None = None
        self._limits = limits
        self._result: Message | None = None  # Of the last game, for one who was away at its end.
        self._idle_since = monotonic()

    @property
    def host(self) -> Seat | None:
        """The earliest to join who is connected, so the role comes back after a reload."""
        return next((seat for seat in self.seats if seat.client), None)

    def admit(self, client: Client, message: Message, greeting: str) -> Seat:
        token = message.get("token")
        seat = self._resume(client, token) if token else self._seat(client, message)
        own = {"room_code": self.code, "your_id": seat.id, "token": seat.token}
        about = {"wordlist": self._rules["wordlist"], "rules": self._rules}
        about |= self._company(with_boards=True)
        playing = self.game.match.rules | self.game.view_of(seat) if self.game else {}
        result = {"last_game": self._result} if self._result else {}
        seat.tell(greeting, own | about | playing | result)
        self._announce("players", self._company(), but=seat)
        return seat

    def set_rules(self, seat: Seat, message: Message, catalog: Catalog) -> None:
        self._take_rules(seat, message, catalog)
        self._announce("rules", {"rules": self._rules})

    def start(self, seat: Seat, message: Message, catalog: Catalog) -> None:
        self._take_rules(seat, message, catalog)
        for absent in [each for each in self.seats if each.away > self._kept_for(each)]:
            self.leave(absent)
        rules = {name: self._rules[name] for name in ("wordlist", "min", "gravity")}
        match = Match(catalog, [each.identity for each in self.seats], rules)
        timing = self._rules["seconds"], self._limits
        self.game = LiveGame(match, self.seats, *timing, self._announce, self._finish)
        self._result = None
        about = {"rules": self._rules} | self._company(with_boards=True)
        self._announce("game_started", rules | about | self.game.view_of(seat))
        log.info("Room %s started a game of %d", self.code, len(self.seats))

    def running_game(self) -> LiveGame:
        if not self.game:
            raise RoomError("no_game", "No game is running.")
        return self.game

    def leave(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self._announce("players", self._company())
        if self.game:
            self.game.retire(seat)

    def disconnect(self, seat: Seat) -> None:
        seat.client, seat.alone_since = None, monotonic()
        self._announce("players", self._company())

    def sweep(self) -> None:
        """Frees the seats of those who have not come back, or all if nothing has happened."""
        if self.game:
            return
        now = monotonic()
        for seat in self.seats[:]:
            away = min(seat.away, now - self._idle_since)
            if now - self._idle_since > self._limits.idle_room:
                self.seats.remove(seat)
                if seat.client:
                    seat.client.hang_up(RoomError("idle", "The room was closed, as nobody played."))
            elif away > self._kept_for(seat):
                self.leave(seat)

    def _kept_for(self, seat: Seat) -> float:
        """The first seat is the host's, even while another stands in."""
        return self._limits.host_kept if seat is self.seats[0] else self._limits.seat_kept

    def _take_rules(self, seat: Seat, message: Message, catalog: Catalog) -> None:
        if seat is not self.host:
            raise RoomError("not_host", "Only the host sets the rules and starts a game.")
        if self.game:
            raise RoomError("game_running", "A game is already running.")
        wordlist = catalog.wordlist((self._rules | message)["wordlist"]).name
        self._rules = {"wordlist": wordlist} | {name: message[name] for name in USUAL_RULES}

    def _seat(self, client: Client, message: Message) -> Seat:
        name = read_name(message)
        if len(self.seats) == SEATS:  # First, or a newcomer would wait out a game for nothing.
            raise RoomError("room_full", f"A room has at most {SEATS} players.")
        if self.game:
            raise RoomError("game_running", "A game is running there. Join when it has ended.")
        self.seats.append(Seat(name, label_for(name, (each.label for each in self.seats)), client))
        self._idle_since = monotonic()
        return self.seats[-1]

    def _resume(self, client: Client, token: str) -> Seat:
        if not (seat := next((each for each in self.seats if each.answers_to(token)), None)):
            raise RoomError("invalid_token", "No seat in that room has this token.")
        earlier, seat.client = seat.client, client
        if earlier:
            earlier.hang_up(RoomError("seat_resumed", "Your seat was resumed somewhere else."))
        return seat

    def _finish(self, result: Message) -> None:
        self.game, self._result, self._idle_since = None, result, monotonic()
        self._announce("game_over", result)
        log.info("Room %s ended a game", self.code)

    def _company(self, *, with_boards: bool = False) -> Message:
        """Those who have left a game can still win it. Clients take `players` for the seats."""
        seated = {seat.id for seat in self.seats}
        left = [
            player.identity | {"score": player.score, "board": player.board}
            for player in (self.game.match.players.values() if self.game else ())
            if player.identity["id"] not in seated
        ]
        return {"players": self._players(with_boards)} | ({"departed": left} if left else {})

    def _players(self, with_boards: bool) -> list[Message]:
        players = []
        for seat in self.seats:
            player = seat.identity | {"host": seat is self.host}
            player["connected"] = seat.client is not None
            if self.game:
                own = self.game.match.players[seat.id]
                player |= {"score": own.score, "out": own.is_out}
                player |= {"board": own.board} if with_boards else {}
            players.append(player)
        return players

    def _announce(self, kind: str, fields: Message, but: Seat | None = None) -> None:
        text = orjson.dumps({"type": kind, **fields})
        for seat in self.seats:
            if seat.client and seat is not but:
                seat.client.send(text)
