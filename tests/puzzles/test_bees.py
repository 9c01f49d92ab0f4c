"""Spelling bees, against a plain search of each list's words."""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests.random_games import split
from tests.small_list import LETTERS, written
from tilerack import Tilerack, TilerackError

HORRIBLE = {"letters": "horrible", "centre": "l"}


def points(word):
    return (1 if len(word) == 4 else len(word)) + 7 * (len(set(word)) == 7)


def answers_of(bee):
    return [each["word"] for each in bee["words"]]


def assert_is_a_bee(bee, words, spell=tuple):
    letters, centre = set(spell(bee["letters"])), spell(bee["centre"])[0]
    answers = list(map(spell, answers_of(bee)))
    valid = [w for w in map(tuple, words) if len(w) > 3 and centre in w and letters.issuperset(w)]
    assert len(spell(bee["letters"])) == len(letters) == 7
    assert sorted([*answers, *map(spell, bee["bonus"])]) == sorted(valid)
    assert 20 <= len(answers) <= 70
    assert set(answers[0]) == letters
    scores = [(each["bee"], each["pangram"]) for each in bee["words"]]
    assert scores == [(points(word), set(word) == letters) for word in answers]
    assert bee["total"] == sum(map(points, answers))


def refusal(tilerack, **fields):
    with pytest.raises(TilerackError) as raised:
        tilerack.bee(**fields)
    return raised.value


@cache
def random_words():
    chance = random.Random(0)
    drawn = ("".join(chance.choices("ABCFHJKLS", k=chance.randint(3, 9))) for _ in range(420))
    return {word: chance.choice([10, 50, 50, 65]) for word in drawn}


@pytest.mark.parametrize("wordlist", ["modern", "american", "english", "common", "family"])
def test_every_bundled_list_makes_bees(tilerack, wordlist):
    for level in 0, 1, 999, 1_000_000:
        bee = tilerack.bee(seed="test", level=level, wordlist=wordlist)
        request = {"letters": bee["letters"], "repeat": True, "wordlist": wordlist}
        found = tilerack.words(**request, offensive=False, limit=10_000)["words"]
        ratings = {each["word"]: each["rating"] for each in found}
        assert_is_a_bee(bee, ratings)
        assert min(map(ratings.get, answers_of(bee))) >= 50
        assert all(ratings[word] < 50 for word in bee["bonus"])
        assert max(ratings[each["word"]] for each in bee["words"] if each["pangram"]) >= 65
        assert bee == tilerack.bee(letters=bee["letters"], centre=bee["centre"], wordlist=wordlist)


@pytest.mark.slow
@pytest.mark.parametrize("wordlist", ["modern", "family"])
def test_a_thousand_levels_have_different_letters_and_keep_the_customs(tilerack, wordlist):
    bees = [tilerack.bee(seed="test", level=500 + n, wordlist=wordlist) for n in range(1000)]
    assert len({frozenset(bee["letters"]) for bee in bees}) == 1000
    assert not any("S" in bee["letters"] for bee in bees)
    words = [word for bee in bees for word in answers_of(bee)]
    assert sum(word.endswith(("ING", "ED")) for word in words) < len(words) / 10


def test_every_bee_of_a_list_has_its_turn_and_the_letters_come_round_last(tmp_path):
    rated = random_words()
    (tmp_path / "mine.txt").write_text("".join(f"{w};{r}\n" for w, r in rated.items()))
    (tmp_path / "mine.toml").write_text("familiar = 65")
    tilerack, possible = Tilerack(wordlists=tmp_path), set()
    for letters in map(frozenset, combinations("ABCFHJKLS", 7)):
        known = [w for w, r in rated.items() if r >= 50 and len(w) > 3 and letters.issuperset(w)]
        if any(set(word) == letters and rated[word] == 65 for word in known):
            counts = Counter(letter for word in known for letter in set(word))
            possible |= {(letters, centre) for centre, n in counts.items() if 20 <= n <= 70}

    def levels(seed):
        bees = [tilerack.bee(seed=seed, level=n, wordlist="mine") for n in range(len(possible) + 2)]
        for bee in bees:
            assert_is_a_bee(bee, rated)
        return [(frozenset(bee["letters"]), bee["centre"]) for bee in bees]

    found, sets = levels("one"), {letters for letters, _ in possible}
    assert len(possible) > len(sets) > 3
    assert (set(found[:-2]), found[-2:]) == (possible, found[:2])
    assert {letters for letters, _ in found[: len(sets)]} == sets
    has_s = ["S" in letters for letters, _ in found[: len(sets)]]
    assert has_s == sorted(has_s)
    assert found != levels("two")


def test_a_list_with_no_ratings_has_no_bonus(tilerack):
    bee = tilerack.bee(seed=1, wordlist={"words": list(random_words())})
    assert_is_a_bee(bee, random_words())
    assert bee["bonus"] == []
    mine = {"words": ["cat", "horrible"]}
    assert refusal(tilerack, seed=1, wordlist=mine).code == "no_bee"
    assert refusal(tilerack, seed=1, wordlist=mine, min_rating=5).code == "no_ratings"


def test_a_bee_in_another_script(tmp_path):
    cyrillic = str.maketrans("ABCFHJKLS", "АБВГДЖЗИК")
    words = [word.translate(cyrillic) for word in random_words()]
    (tmp_path / "mine.txt").write_text("\n".join(words))
    (tmp_path / "mine.toml").write_text('alphabet = "АБВГДЖЗИК"')
    assert_is_a_bee(Tilerack(wordlists=tmp_path).bee(seed=1, wordlist="mine"), words)


def test_a_bee_takes_tiles_of_several_letters_and_keeps_the_best_known_answers(small):
    tilerack, known = small
    bee = tilerack.bee(letters=written(LETTERS), centre="ch", wordlist="small")
    assert (bee["letters"], bee["centre"]) == ("ABC[CH]EHÑ", "[CH]")
    assert_is_a_bee(bee, known, lambda text: split(text.translate({91: "", 93: ""}), LETTERS))
    assert "too_many_answers" in [each["code"] for each in bee["warnings"]]
    others = [each["word"] for each in bee["words"] if not each["pangram"]]
    assert {known[split(word, LETTERS)].rating for word in others} == {50}


def test_a_bee_of_given_letters(api):
    bee = api.get("/bee", **HORRIBLE)
    assert (bee["letters"], bee["centre"]) == ("BEHILOR", "L")
    assert bee["words"][0] == {"word": "HORRIBLE", "bee": 15, "pangram": True}
    assert "BIRL" in bee["bonus"]
    assert bee == api.post("/bee", letters="b e h i l o r", centre=" L")
    assert "definition" in api.get("/bee", **HORRIBLE, **{"with": "definition"})["words"][0]
    chosen = api.get("/bee", letters="horrible")
    assert chosen == api.get("/bee", letters="horrible", centre=chosen["centre"])


def test_a_changed_list_changes_the_bee(tilerack):
    first = tilerack.bee(seed="test")
    pangrams = [each["word"] for each in first["words"] if each["pangram"]]
    changed = tilerack.bee(seed="test", wordlist={"base": "modern", "remove": pangrams})
    assert changed["letters"] != first["letters"]
    added = {"base": "modern", "words": ["lollb"]}
    assert "LOLLB" in tilerack.bee(**HORRIBLE, wordlist=added)["bonus"]


def test_a_marked_word_is_never_an_answer_and_a_bonus_only_if_asked(tilerack):
    request = {"letters": "bewitch", "centre": "t", "min_rating": 0}
    plain, asked = tilerack.bee(**request), tilerack.bee(**request, offensive=True)
    assert "BITCH" not in answers_of(plain) + plain["bonus"]
    assert (asked["words"], "BITCH" in asked["bonus"]) == (plain["words"], True)


@pytest.mark.parametrize(("extra", "marked"), [("ABCFHJK", "LLLL"), ("KJHFCBA", "BCF")])
def test_the_letters_spell_no_pangram_and_nothing_rude(tmp_path, extra, marked):
    (tmp_path / "rude").write_text(marked)
    (tmp_path / "mine.txt").write_text("\n".join([*random_words(), extra, marked]))
    (tmp_path / "mine.toml").write_text('offensive = "rude"')
    letters = Tilerack(wordlists=tmp_path).bee(letters=extra, wordlist="mine")["letters"]
    assert sorted(letters) == list("ABCFHJK") != list(letters)
    assert marked not in letters


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({}, "invalid_request", "seed"),
        ({"seed": 1, "centre": "l"}, "invalid_request", "letters"),
        ({"letters": "horrible", "level": 1}, "invalid_request", "level"),
        ({"letters": "garden"}, "wrong_length", "letters"),
        ({"letters": "garden?"}, "unknown_letter", "letters"),
        ({"letters": "horrible", "centre": "z"}, "invalid_request", "centre"),
        ({"letters": "horrible", "centre": "ho"}, "not_one_tile", "centre"),
        ({"letters": "aeiouyt", "centre": "t"}, "no_bee", "letters"),
        ({"letters": "exactly", "centre": "x"}, "no_bee", "centre"),
        ({"seed": 1, "min_rating": 99}, "no_bee", "wordlist"),
    ],
)
def test_a_bee_that_cannot_be_made(tilerack, fields, code, field):
    error = refusal(tilerack, **fields)
    assert (error.code, error.field) == (code, field)


def test_a_level_spends_the_budget(environment):
    assert refusal(Tilerack(work_budget=100_000), seed=1).code == "over_budget"


@pytest.mark.parametrize("wordlist", ["modern", "american"])
def test_ratings_follow_what_people_know(tilerack, wordlist):
    def ratings(words):
        return [tilerack.word(word, wordlist=wordlist)["rating"] for word in words.split()]

    assert min(ratings("octet oolong winnow vintner broiler marmot latke")) >= 50
    assert max(ratings("titi lati dato bott")) < 40
    assert max(ratings("oxes hayed")) < 50


def test_of_too_many_answers_only_one_pangram_goes_before_better_known_words(tilerack):
    bee = tilerack.bee(letters="aeinrst", centre="e")
    assert (len(bee["words"]), bee["words"][0]["pangram"]) == (70, True)
    assert "SISTER" in answers_of(bee)
    assert "ITINERANTS" in bee["bonus"]
