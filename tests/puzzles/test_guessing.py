"""Guessing games, against brute force."""

import random
from collections import Counter
from math import log2

import pytest

from tests.random_games import split
from tests.small_list import LETTERS, feedback, random_word, written
from tilerack import Tilerack, TilerackError


def weighed(guess, answers):
    sizes = Counter(feedback(guess, answer) for answer in answers).values()
    bits = sum(size / len(answers) * log2(len(answers) / size) for size in sizes)
    return pytest.approx(bits, abs=1e-5), max(sizes), guess in answers


def uses_the_hints(word, guess, marks):
    found = Counter(tile for tile, mark in zip(guess, marks, strict=True) if mark != ".")
    in_place = all(a == b for a, b, mark in zip(word, guess, marks, strict=True) if mark == "g")
    return in_place and found <= Counter(word)


@pytest.mark.parametrize("length", range(2, 8))
@pytest.mark.parametrize(("made", "hard"), [(0, False), (1, False), (1, True)])
def test_guesses_equal_brute_force(small, length, made, hard):
    tilerack, known = small
    chance, words = random.Random(length), [word for word in known if len(word) == length]
    answers = [word for word in words if not (hard and known[word].base)]
    secret, guesses = chance.choice(answers), chance.sample(words, made)
    marks = {guess: feedback(guess, secret) for guess in guesses}
    answers = [word for word in answers if all(feedback(g, word) == marks[g] for g in guesses)]
    allowed = [w for w in words if not hard or all(uses_the_hints(w, g, marks[g]) for g in guesses)]
    request = {"length": length, "hard": hard, "inflected": not hard, "limit": 10_000}
    request["guess"] = [f"{written(guess)}:{marks[guess]}" for guess in guesses] or None
    found = tilerack.guesses(wordlist="small", **request)
    listed = {split(each["word"], LETTERS): each for each in found["guesses"]}
    assert (found["remaining"], listed.keys()) == (len(answers), set(allowed))
    for word in list(listed)[:: len(listed) // 40 + 1]:
        assert [listed[word][f] for f in ("bits", "worst", "possible")] == [*weighed(word, answers)]
    order = [(-each["bits"], not each["possible"]) for each in found["guesses"]]
    assert order == sorted(order)


@pytest.mark.parametrize(("length", "count"), [(6, 700), (7, 1500), (11, 60), (45, 30)])
def test_guesses_of_many_or_long_words_equal_brute_force(tmp_path, length, count):
    chance = random.Random(length)
    words = {"".join(chance.choices("ABCDE", k=length)) for _ in range(count)}
    (tmp_path / "long.txt").write_text("\n".join(words))
    found = Tilerack(wordlists=tmp_path).guesses(wordlist="long", length=length, limit=count)
    for each in found["guesses"][:: count // 10]:
        assert (each["bits"], each["worst"], each["possible"]) == weighed(each["word"], words)


def test_answers_may_come_from_another_list(api):
    found = api.get("/guesses", answers="common", guess="speed:..y.y", limit=50)
    left = api.words(wordlist="common", guess=["speed:..y.y"])
    assert found["remaining"] == len(left)
    assert all(each["possible"] == (each["word"] in left) for each in found["guesses"])
    assert not api.get("/judge", words=found["guesses"][0]["word"], wordlist="common")["valid"]


def test_too_many_pairs_are_refused_with_a_way_out(tilerack):
    with pytest.raises(TilerackError, match="min_rating") as refusal:
        tilerack.guesses(length=9)
    assert refusal.value.code == "over_budget"


def test_feedback_equals_the_game(small):
    tilerack, known = small
    chance = random.Random(3)
    for _ in range(300):
        guess, secret = (random_word(chance, 5) for _ in range(2))
        request = {"guess": "".join(guess), "answer": "".join(secret), "wordlist": "small"}
        if len(guess) == len(secret):
            found = tilerack.feedback(**request)
            assert (found["feedback"], found["valid"]) == (feedback(guess, secret), guess in known)
        else:
            with pytest.raises(TilerackError, match=r"tiles, and the answer.* CH is one tile"):
                tilerack.feedback(**request)
