"""A player's place in a room, which outlasts any one connection."""

import secrets
from dataclasses import dataclass, field
from time import monotonic
from typing import Protocol

import orjson

from tilerack.errors import TilerackError
from tilerack.rooms.messages import Message


class Client(Protocol):
    """The connection to one player. Neither method waits."""

    def send(self, text: bytes) -> None: ...

    def hang_up(self, cause: TilerackError) -> None: ...


@dataclass(eq=False)
class Seat:
    name: str
    label: str  # The name, told apart from the others in the room.
    client: Client | None
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    alone_since: float = field(default_factory=monotonic)  # When it last lost its connection.

    @property
    def away(self) -> float:
        """For how many seconds."""
        return 0 if self.client else monotonic() - self.alone_since

    @property
    def identity(self) -> Message:
        return {"id": self.id, "name": self.name, "label": self.label}

    def tell(self, kind: str, fields: Message) -> None:
        if self.client:
            self.client.send(orjson.dumps({"type": kind, **fields}))

    def answers_to(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())
