from tilerack.engine.budget import Budget
from tilerack.engine.pairing import Pairing

def trace_words(
    pairing: Pairing, grid: list[list[bytes]], shortest: int, page: range, budget: Budget
) -> tuple[bytes, int, int]: ...
