from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

def trace_words(
    pairing: Pairing, grid: list[list[bytes]], shortest: int, page: range, budget: Budget
) -> tuple[bytes, int, int]: ...
