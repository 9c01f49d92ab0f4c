"""A word ladder: a shortest chain from one word to another, with one letter changed at a time."""

from collections import defaultdict
from math import inf

from tilerack.lexicon.pairing import Pairing
from tilerack.puzzles.ladder.neighbours import neighbours
from tilerack.work.budget import Budget

_STEPS_PER_WORD = 60
_STEPS_PER_LINK = 15
_STEPS_PER_RUNG = 200


def shortest_chain(pairing: Pairing, start: bytes, end: bytes, budget: Budget) -> list[bytes]:
    """In the lexicon's letters, and empty if there is none. The pairing may leave out the ends."""
    if not (rungs := _shortest_ways(pairing, start, end, budget)):
        return []
    budget.spend(_STEPS_PER_RUNG * len(rungs))
    ranks = {word: pairing.lexicon.rank(word) for word in rungs} | dict.fromkeys([start, end], inf)
    # Of the shortest chains, those whose rarest word is best, and then the best rated in all.
    rarest = {end: inf}
    for word in reversed(list(rungs)[:-1]):
        rarest[word] = min(ranks[word], max(map(rarest.__getitem__, rungs[word])))
    best = {end: (0.0, [end])}
    for word in reversed(list(rungs)[:-1]):
        if ranks[word] >= rarest[start] and (onward := [best[w] for w in rungs[word] if w in best]):
            lost, chain = min(onward)
            best[word] = lost - (pairing.lexicon.rating(word) or 0), [word, *chain]
    return best[start][1]


def _shortest_ways(
    pairing: Pairing, start: bytes, end: bytes, budget: Budget
) -> dict[bytes, list[bytes]]:
    """Each word on a shortest chain, and those that may follow it, from `start` on to `end`."""
    beside_start = set(neighbours(pairing, start, budget))
    is_one_step = sum(a != b for a, b in zip(start, end, strict=True)) == 1
    beside_start |= {end} if is_one_step else set()
    onward: dict[bytes, list[bytes]] = {end: []}
    layer = [end]
    while layer and start not in onward:
        if last := [word for word in layer if word in beside_start]:
            onward[start] = last
            break
        found = defaultdict(list)
        for word in layer:
            near = neighbours(pairing, word, budget)
            budget.spend(_STEPS_PER_WORD + _STEPS_PER_LINK * len(near))
            for other in near:
                if other not in onward:
                    found[other].append(word)
        onward |= found
        layer = list(found)
    ways: dict[bytes, list[bytes]] = {}
    layer = [start] * (start in onward)
    while layer:
        ways |= {word: onward[word] for word in layer}
        layer = list(dict.fromkeys(other for word in layer for other in onward[word]))
    return ways
