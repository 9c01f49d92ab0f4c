from collections.abc import Collection

from tilerack.engine.budget import Budget
from tilerack.engine.words.search import Words

def write_words(
    words: Words, offset: int, extras: Collection[str], budget: Budget, is_brief: bool = False
) -> bytes: ...
