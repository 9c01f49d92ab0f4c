from collections.abc import Sequence

from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

class Levels:
    def __init__(
        self,
        pairing: Pairing,
        known_rank: int,
        familiar_rank: int,
        endings: Sequence[bytes],
        budget: Budget,
    ) -> None: ...
    def level(
        self, number: int, fewest: int, most: int, avoided: bytes, seed: int
    ) -> tuple[bytes, bytes] | None: ...
