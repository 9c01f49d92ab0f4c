from tilerack.lexicon.pairing import Pairing
from tilerack.moves.equity import EquityContext
from tilerack.moves.packed import Packed
from tilerack.work.budget import Budget

class Moves:
    @property
    def total(self) -> int: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int) -> Packed: ...
    def rank(self, index: int) -> float: ...
    def outcome(self, index: int) -> tuple[bytes, bytes]: ...

def find_moves(
    pairing: Pairing,
    squares: bytes,
    rack: bytes,
    keep: int,
    budget: Budget,
    *,
    count_all: bool = False,
    unique: bool = False,
    max_score: int | None = None,
    at: tuple[int, int, bool, bool] | None = None,
    by_equity: EquityContext | None = None,
) -> Moves: ...
def rate(
    pairing: Pairing,
    squares: bytes,
    rack: bytes,
    budget: Budget,
    by_equity: EquityContext | None,
    leave: bytes,
    score: int,
) -> tuple[float, int]: ...
