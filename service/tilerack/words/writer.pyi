from collections.abc import Collection

from tilerack.words.search import Words
from tilerack.work.budget import Budget

def write_words(
    words: Words, offset: int, extras: Collection[str], budget: Budget, is_brief: bool = False
) -> bytes: ...
def bee_points(length: int, is_pangram: bool) -> int: ...
