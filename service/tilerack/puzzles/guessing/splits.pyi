from tilerack.work.budget import Budget

def weigh_guesses(
    guesses: bytes, answers: bytes, length: int, budget: Budget
) -> list[tuple[float, int]]: ...
