"""What each of a player's messages does."""

import asyncio

from tilerack.rooms.lobby import Lobby
from tilerack.rooms.messages import Message, RoomError
from tilerack.rooms.names import read_name
from tilerack.rooms.room import Room
from tilerack.rooms.seat import Client, Seat
from tilerack.web.keys import Keys


class Player:
    """Whoever is at the other end of one connection. `code` and `authorization` came with it."""

    def __init__(
        self, client: Client, lobby: Lobby, keys: Keys, code: str | None, authorization: str
    ) -> None:
        self._client, self._lobby, self._keys = client, lobby, keys
        self._code, self._authorization = code, authorization
        self._place: tuple[Room, Seat] | None = None

    @property
    def place(self) -> tuple[Room, Seat] | None:
        """None too once the seat has been resumed elsewhere, or freed."""
        if self._place and self._place[1].client is self._client:
            return self._place if self._place[1] in self._place[0].seats else None
        return None

    async def prepare(self, message: Message) -> None:
        """Waits for a list that is still being compiled, while the other rooms go on."""
        served = self._lobby.catalog.wordlists.get(message.get("wordlist", ""))
        is_needed = message["type"] != "set_rules"  # That only names the list.
        if is_needed and served and not served.is_loaded:
            await asyncio.to_thread(served.load)

    def act(self, message: Message) -> None:
        if message["type"] == "ping":  # A page cannot send the WebSocket's own.
            return self._client.send(b'{"type":"pong"}')
        if message["type"] in ("create_room", "join_room"):
            return self._enter(message)
        if not self.place:
            raise RoomError("not_in_room", "Create or join a room first.")
        room, seat = self.place
        match message["type"]:
            case "set_rules":
                room.set_rules(seat, message, self._lobby.catalog)
            case "start_game":
                self._lobby.check_open()
                room.start(seat, message, self._lobby.catalog)
            case "place_block":
                room.running_game().place(seat, message)
            case "hint":
                room.running_game().hint(seat)
            case "leave_room":
                room.leave(seat)
                self._lobby.close_if_empty(room)
        return None

    def disconnect(self) -> None:
        if self.place:
            room, seat = self.place
            room.disconnect(seat)

    def _enter(self, message: Message) -> None:
        if self.place:
            raise RoomError("already_in_room", "Leave your room first.")
        if message["type"] == "join_room":
            room, greeting = self._lobby.find(message["room_code"]), "room_joined"
        else:
            offered = (
                f"Bearer {message['api_key']}" if "api_key" in message else self._authorization
            )
            if not self._keys.admit(offered):
                raise RoomError("unauthorized", "Making a room here needs a valid API key.")
            read_name(message)  # So that a bad name leaves no empty room.
            room = self._lobby.open_room(self._code, message.get("wordlist"))
            greeting = "room_created"
        self._place = room, room.admit(self._client, message, greeting)
