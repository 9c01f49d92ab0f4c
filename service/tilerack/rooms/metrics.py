"""Prometheus metrics. Every label comes from a fixed set, so no player can add a series."""

from collections.abc import Callable, Sized

from prometheus_client import CollectorRegistry, Counter, Gauge, generate_latest

from tilerack.rooms.lobby import Lobby


class Metrics:
    def __init__(self, lobby: Lobby, connections: Sized) -> None:
        self._registry = CollectorRegistry()
        self.messages = Counter(
            "tilerack_room_messages", "Messages from players.", ["type"], registry=self._registry
        )
        self.errors = Counter(
            "tilerack_room_errors", "Errors sent to players.", ["code"], registry=self._registry
        )
        self._gauge("tilerack_rooms", "Open rooms.", lambda: len(lobby.rooms))
        self._gauge("tilerack_room_games", "Running games.", lambda: len(lobby.playing))
        self._gauge("tilerack_room_connections", "Open WebSockets.", lambda: len(connections))

    def render(self) -> bytes:
        return generate_latest(self._registry)

    def _gauge(self, name: str, about: str, read: Callable[[], float]) -> None:
        Gauge(name, about, registry=self._registry).set_function(read)
