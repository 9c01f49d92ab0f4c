from tilerack.engine.budget import Budget
from tilerack.engine.rules import Rules
from tilerack.engine.words.conditions import Conditions

class Words:
    @property
    def total(self) -> int: ...
    def spellings(self) -> list[bytes]: ...

def find_words(
    rules: Rules, conditions: Conditions, sort: str, keep: int, budget: Budget
) -> Words: ...
