from collections.abc import Collection

from tilerack.game.board import Square

CELLS_A_BLOCK: int

def most_words(size: int) -> int: ...
def is_possible(size: int, blocks: Collection[Square], letters: Collection[Square]) -> bool: ...
