from tilerack.engine.budget import Budget

def weigh_guesses(
    guesses: bytes, answers: bytes, length: int, budget: Budget
) -> list[tuple[float, int]]: ...
