import random
from itertools import pairwise

import pytest

from tests.client import codes


def is_step(one, other):
    return len(one) == len(other) and sum(a != b for a, b in zip(one, other, strict=True)) == 1


def shortest_chains(start, end, words):
    chains, left = [[start]], {word for word in [*words, end] if len(word) == len(start)} - {start}
    while chains and not any(chain[-1] == end for chain in chains):
        chains = [[*chain, word] for chain in chains for word in left if is_step(chain[-1], word)]
        left -= {chain[-1] for chain in chains}
    return [chain for chain in chains if chain[-1] == end]


@pytest.mark.parametrize("min_rating", [None, 0, 7])
def test_ladders_are_the_shortest_and_then_the_most_familiar(small, min_rating):
    tilerack, known = small
    ratings = {word: -99 if about.rating is None else about.rating for word, about in known.items()}
    allowed = [word for word in known if min_rating is None or ratings[word] >= min_rating]
    chance, lengths = random.Random(min_rating or 1), set()
    for _ in range(25):
        length = chance.randint(2, 4)
        start, end = chance.choices([word for word in known if len(word) == length], k=2)
        ends = {"start": "".join(start), "end": "".join(end)}
        found = tilerack.ladder(**ends, wordlist="small", min_rating=min_rating)["words"]
        merits = {
            tuple(map("".join, chain)): (
                min(map(ratings.get, chain[1:-1]), default=0),
                sum(known[word].rating or 0 for word in chain[1:-1]),
            )
            for chain in shortest_chains(start, end, allowed)
        }
        assert merits.get(tuple(w["word"] for w in found)) == max(merits.values(), default=None)
        assert bool(found) == bool(merits)
        lengths.add(len(found))
    assert len(lengths) > 3


def test_a_ladder_in_english(api):
    words = [word["word"] for word in api.get("/ladder", start="Head", end="tail")["words"]]
    assert (words[0], words[-1], len(words)) == ("HEAD", "TAIL", 5)
    assert all(is_step(*pair) for pair in pairwise(words))


def test_ends_that_make_no_ladder(api):
    answer = api.get("/ladder", start="cold", end="wxrm")
    assert (answer["words"], codes(answer)) == ([], ["not_words"])
    assert api.send("GET", "/ladder?start=cold&end=hot").json["code"] == "wrong_length"
