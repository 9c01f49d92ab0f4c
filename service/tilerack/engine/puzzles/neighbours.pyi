from tilerack.engine.budget import Budget
from tilerack.engine.pairing import Pairing

def neighbours(pairing: Pairing, word: bytes, budget: Budget) -> list[bytes]: ...
