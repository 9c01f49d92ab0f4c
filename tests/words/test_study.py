"""Orders and extras for study, what the bundled lists know of their words, and the judge."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tests.client import codes, only
from tests.small_list import LETTERS, VALUES, in_order
from tilerack import TilerackError


@pytest.mark.parametrize("blanks", [0, 1, 2, 4])
def test_combinations_equal_a_count_of_every_draw(small, blanks):
    tilerack, known = small
    counts = dict(zip(LETTERS, [3, 1, 2, 1, 4, 2, 1], strict=True))
    tiles = [{"letter": x, "count": counts[x], "value": VALUES[x]} for x in LETTERS]
    bag = [*Counter(counts).elements(), *"?" * blanks]
    draws = {n: Counter(combinations(bag, n)) for n in range(1, 5)}

    def ways(word):
        fits = (n for draw, n in draws[len(word)].items() if Counter(draw) - Counter(word) <= wild)
        return sum(fits)

    wild = Counter("?" * blanks)
    expected = [("".join(word), ways(word)) for word in known if len(word) <= 4][::7]
    request = {"min": 1, "max": 4, "with_": "combinations", "limit": 10_000, "wordlist": "small"}
    request["ruleset"] = {"tiles": tiles, "blanks": blanks}
    listed = [
        (w["word"], w["combinations"]) for w in tilerack.words(**request, sort="alpha")["words"]
    ]
    assert listed[::7] == expected
    for sort, sign in ("combinations", 1), ("-combinations", -1):
        page = tilerack.words(**request | {"limit": 30}, offset=5, sort=sort)["words"]
        ranked = sorted(listed, key=lambda each: sign * each[1])
        assert [(word["word"], word["combinations"]) for word in page] == ranked[5:35]


@pytest.mark.parametrize(("word", "count"), [("retains", 3_006_072), ("see", 508)])
def test_known_combinations(api, word, count):
    (found,) = api.get("/words", pattern=word, **{"with": "combinations"})["words"]
    assert found["combinations"] == count


def test_hooks_and_alphagrams_equal_a_look_at_the_list(small):
    tilerack, known = small
    request = {"min": 1, "sort": "alpha", "limit": 10_000, "with_": "hooks, alphagram"}
    found = tilerack.words(wordlist="small", **request)["words"]
    for word, each in zip(known, found, strict=True):
        assert each["front_hooks"] == [x for x in LETTERS if (x, *word) in known]
        assert each["back_hooks"] == [x for x in LETTERS if (*word, x) in known]
        alphagram = "".join(tile for (tile,) in in_order(zip(word)))
        assert each["alphagram"].replace("[", "").replace("]", "") == alphagram


def test_a_random_order_is_one_shuffle_that_pages(api):
    def page(**fields):
        return api.words(letters="retains", sort="random", **fields)

    whole = page(seed="a")
    assert sorted(whole) == api.words(letters="retains", sort="alpha") != whole
    assert [
        word for at in range(0, 400, 50) for word in page(seed="a", offset=at, limit=50)
    ] == whole
    assert page(seed="b") != whole
    assert page(seed=7) == page(seed="7")
    assert api.refused("/words", 400, letters="retains", sort="random")["field"] == "seed"


def test_a_random_order_favours_no_word(tilerack):
    request = {"letters": "eeexys", "sort": "random", "limit": 1}
    firsts = Counter(tilerack.words(**request, seed=n)["words"][0]["word"] for n in range(1100))
    assert len(firsts) == 11
    assert all(60 < count < 140 for count in firsts.values())


@pytest.mark.parametrize(
    ("word", "base", "definition"),
    [
        ("cats", "CAT", "pets"),
        ("walked", "WALK", "went on foot"),
        ("geese", "GOOSE", "birds"),
        ("aardwolves", "AARDWOLF", "hyena"),
        ("news", None, "events"),
        ("cat", None, "pet "),
    ],
)
def test_an_inflection_has_its_base_and_a_definition(api, word, base, definition):
    found = api.get(f"/words/{word}")
    assert found.get("base") == base
    assert definition in found["definition"]


def test_familiar_words_rate_higher(api):
    ratings = [api.get(f"/words/{word}")["rating"] for word in ("house", "ladle", "notaire")]
    assert ratings[0] == 90 > ratings[1] > ratings[2]


def test_definitions_come_with_a_search(api):
    found = api.get("/words", pattern="cat", **{"with": "definition"})["words"]
    assert "purrs" in found[0]["definition"]
    assert "definition" not in api.get("/words", pattern="cat")["words"][0]
    assert "hooks" in api.refused("/words", 400, pattern="cat", **{"with": "hook"})["detail"]


def test_anagrams_keep_to_a_rating(api):
    every = api.get("/anagrams", letters="dormitory", max_words=2)["anagrams"]
    familiar = [p for p in every if all(api.get(f"/words/{w}")["rating"] >= 65 for w in p)]
    assert 1 < len(familiar) < len(every)
    found = api.get("/anagrams", letters="dormitory", max_words=2, min_rating=65)
    assert found["anagrams"] == familiar


@pytest.mark.parametrize(
    ("fields", "code"), [({"min_rating": 1}, "no_ratings"), ({"inflected": False}, "no_bases")]
)
def test_a_list_that_does_not_know_says_so(api, fields, code):
    assert api.refused("/words", letters="cat", wordlist=only("cat"), **fields)["code"] == code


def test_a_regular_expression_is_warned_of(api):
    found = api.get("/words", pattern="^ca.$", wordlist="common")
    assert codes(found) == ["not_a_regex"]
    assert found["words"] == api.get("/words", pattern=".ca..", wordlist="common")["words"]
    assert codes(api.get("/words", pattern="[^a]at")) == []


def test_the_judge_equals_a_look_at_the_list(small):
    tilerack, known = small
    chance, spelled = random.Random(1), {"".join(word) for word in known}
    for _ in range(50):
        words = ["".join(chance.choices(LETTERS, k=chance.randint(1, 4))) for _ in range(2)]
        answer = tilerack.judge(words=", ".join(words).lower(), wordlist="small")
        assert answer["words"] == [{"word": word, "valid": word in spelled} for word in words]
        assert answer["valid"] == spelled.issuperset(words)


def test_the_judge_refuses_only_too_many_words_or_none(api, tilerack):
    verdicts = api.get("/judge", words="qi,can't,кот")["words"]
    assert [each["valid"] for each in verdicts] == [True, False, False]
    for words in " , ", ",".join(["cat"] * 101):
        with pytest.raises(TilerackError, match="1 to 100"):
            tilerack.judge(words=words)
