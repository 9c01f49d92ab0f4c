"""The bounds on rooms, connections and time. The manual states each."""

from dataclasses import dataclass

SEATS = 8


@dataclass(frozen=True)
class Limits:
    rooms: int = 1000
    connections: int = 4000
    message_bytes: int = 2048
    frame_bytes: int = 2**18  # A larger one is not even read.
    messages_a_second: float = 30
    burst: int = 120
    backlog: int = 500  # Messages that wait for a client to read them.
    # The rest are in seconds.
    heartbeat: float = 20
    unseated: float = 30
    seat_kept: float = 60  # For one who has lost the connection, once no game is running.
    host_kept: float = 600  # A phone drops the connection while its owner sends the link.
    idle_room: float = 1800
    sweep: float = 1
    first_fall: float = 8
    shortest_fall: float = 1.5
    half_fall: float = 120  # The time to place a block halves in so long.

    def fall_after(self, seconds: float) -> float:
        return max(float(self.first_fall * 0.5 ** (seconds / self.half_fall)), self.shortest_fall)
