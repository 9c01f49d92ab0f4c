from tilerack.engine.budget import Budget
from tilerack.engine.pairing import Pairing
from tilerack.engine.words.conditions import Conditions

class Words:
    @property
    def total(self) -> int: ...
    def spellings(self) -> list[bytes]: ...

def find_words(
    pairing: Pairing, conditions: Conditions, sort: str, keep: int, budget: Budget
) -> Words: ...
