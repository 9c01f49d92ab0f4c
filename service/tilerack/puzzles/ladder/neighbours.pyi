from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

def neighbours(pairing: Pairing, word: bytes, budget: Budget) -> list[bytes]: ...
