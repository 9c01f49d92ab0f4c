from tilerack.work.budget import Budget

MOST_WORDS: int

def lay_out(
    words: list[bytes], worths: list[int], wanted: int, seed: int, budget: Budget
) -> list[tuple[int, int, int, bool]]: ...
