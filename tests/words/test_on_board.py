"""Words through letters that are on the board, against laying each word tile by tile."""

import random
from itertools import product

import pytest

from tests.client import only
from tests.small_list import LETTERS, VALUES, written

CHOICES = {".": LETTERS, "@": ["A", "E"], "[^@]": ["B", "C", "CH", "H", "Ñ"], "[ab]": ["A", "B"]}


def ways_to_lay(word, pattern):
    """For each way that the word fits, the tiles that are not on the board."""
    if not pattern:
        yield from [] if word else [()]
    elif pattern[0] == "*":
        for size in range(len(word) + 1):
            yield from (word[:size] + rest for rest in ways_to_lay(word[size:], pattern[1:]))
    elif word and word[0] in CHOICES.get(pattern[0], [pattern[0]]):
        laid = word[:1] if pattern[0] in CHOICES else ()
        yield from (laid + rest for rest in ways_to_lay(word[1:], pattern[1:]))


def as_played(word, pattern, rack, repeat):
    laid = next(ways_to_lay(word, pattern), None)
    if not laid:
        return None
    left, blanks = list(rack), []
    for tile in laid:
        if tile not in left:
            blanks.append(tile)
        elif not repeat:
            left.remove(tile)
    if len(blanks) > rack.count("?"):
        return None
    score = sum(map(VALUES.get, word)) - sum(map(VALUES.get, blanks))
    return "".join(word), len(word), score, sorted(blanks, key=LETTERS.index)


@pytest.mark.parametrize(("repeat", "sort"), list(product([False, True], [None, "-score"])))
def test_on_board_equals_laying_each_word(small, repeat, sort):
    tilerack, words = small
    chance, matched = random.Random(f"{repeat} {sort}"), 0
    for _ in range(80):
        pattern = chance.choices([*LETTERS, *CHOICES, *"*****"], k=chance.randint(1, 4))
        rack = chance.choices([*LETTERS, "?", "?"], k=chance.randint(1, 5))
        shortest = chance.choice([1, 1, 4])
        played = (as_played(w, pattern, rack, repeat) for w in words if len(w) >= shortest)
        expected = sorted(filter(None, played), key=lambda word: -word[2 if sort else 1])
        request = {
            "letters": written(rack),
            "pattern": "".join(f"[{each}]" if each in LETTERS else each for each in pattern),
            **{"on_board": True, "repeat": repeat, "min": shortest, "limit": 10_000},
            **({"sort": sort} if sort else {}),
        }
        answer = tilerack.words(wordlist="small", **request)
        found = [(w["word"], w["length"], w["score"], w.get("blanks", [])) for w in answer["words"]]
        assert (found, answer["total"]) == (expected, len(expected)), request
        matched += len(expected)
    assert matched > 500


@pytest.mark.parametrize(
    ("letters", "pattern", "expected"),
    [
        ("aerst", "c*", "CRATES CARS CAR CAT"),
        ("aerst", "C..T*", "CRATES"),
        ("s", "*ar*", "ARS"),
        ("cs", "*ar*", "CARS ARS CAR"),
        ("t", "a*", "AT"),
        ("s", "car*", "CARS"),
        ("s", "car", ""),
        ("t", "c[aeiou].", ""),
        ("at", "c[aeiou].", "CAT"),
        ("tac", "*", "CAT AT"),
    ],
)
def test_starts_with_ends_with_and_contains(api, letters, pattern, expected):
    wordlist = only("at", "ars", "car", "cat", "cars", "crates", "cactus")
    found = api.words(letters=letters, pattern=pattern, on_board=True, wordlist=wordlist)
    assert found == expected.split()


def test_a_blank_is_never_the_letter_on_the_board(api):
    found = api.get("/words?letters=ui?&pattern=*z&on_board=true&include=q")["words"]
    assert [(w["word"], w["score"], w["blanks"]) for w in found] == [("QUIZ", 12, ["Q"])]


@pytest.mark.parametrize("pattern", ["ch*", "[ch]*", "[CH]í*"])
def test_a_tile_of_two_letters_is_on_the_board_however_it_is_written(api, pattern):
    spanish = {"ruleset": "classic-es", "wordlist": only("chica", "chicha")}
    assert api.words(letters="ica", pattern=pattern, on_board=True, **spanish) == ["CHICA"]


@pytest.mark.parametrize(("given", "missing"), [("letters", "pattern"), ("pattern", "letters")])
def test_on_board_needs_a_rack_and_a_pattern(api, given, missing):
    problem = api.refused("/words", 400, on_board=True, **{given: "cat"})
    assert problem["field"] == missing
    assert "on_board" in problem["detail"]
    assert "CAT" in api.words(on_board=False, **{given: "cat"})
