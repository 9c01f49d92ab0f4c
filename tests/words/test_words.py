"""Every condition, alone and combined, against a brute-force filter."""

import random
import re
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from tests.client import codes, only
from tests.small_list import LETTERS, RULESET, VALUES, feedback, random_word, written
from tilerack import Tilerack
from tilerack.bundled import WORDLISTS

CONDITIONS = ["letters", "pattern", "repeat", "include", "exclude", "guess", "min", "max"]
CONDITIONS += ["min_rating", "max_rating", "inflected", "distinct"]


def random_pattern(chance):
    """The pattern, and a regular expression over one digit a letter."""
    digits = {letter: str(n) for n, letter in enumerate(LETTERS)}
    parts = [(f"[{letter}]", digit) for letter, digit in digits.items()]
    parts += [("*", ".*")] * 5 + [(".", "."), ("?", "."), ("_", "."), ("a", "0"), ("ñ", "6")]
    parts += [("@", "[04]"), ("[^@]", "[^04]"), ("[b-e]", "[1-4]"), ("[^chb]", "[^31]")]
    chosen = chance.choices(parts, k=chance.randint(1, 5))
    regex = re.compile("".join(part for _, part in chosen))
    return "".join(text for text, _ in chosen), lambda w: regex.fullmatch(
        "".join(map(digits.get, w))
    )


def random_selection(chance, names, known):
    request, tests = {}, []
    if "min_rating" in names:
        request["min_rating"] = lowest = chance.choice([-5, 0, 1, 1.5])
        tests.append(lambda w: known[w].rating is not None and known[w].rating >= lowest)
    if "max_rating" in names:
        request["max_rating"] = highest = chance.choice([1.5, 7, 49])
        tests.append(lambda w: known[w].rating is not None and known[w].rating <= highest)
    if "inflected" in names:
        request["inflected"] = False
        tests.append(lambda w: not known[w].base)
    if "distinct" in names:
        request["distinct"] = distinct = chance.randint(1, 5)
        tests.append(lambda w: len(set(w)) == distinct)
    return request, tests


def random_query(chance, names, words):
    request, tests = random_selection(chance, names, words)
    supply = None
    if "letters" in names or "repeat" in names:
        tiles = chance.choices([*LETTERS, "?"], k=chance.randint(2, 4 if "repeat" in names else 9))
        request |= {"letters": written(tiles), "repeat": "repeat" in names}
        supply = Counter(tile for tile in tiles * (99 if "repeat" in names else 1) if tile != "?")
        tests.append(lambda w: (Counter(w) - supply).total() <= tiles.count("?"))
    if "pattern" in names:
        request["pattern"], matches = random_pattern(chance)
        tests.append(matches)
    if "include" in names:
        included = chance.choices(LETTERS, k=chance.randint(1, 3))
        request["include"] = written(included)
        tests.append(lambda w: Counter(included) <= Counter(w))
    if "exclude" in names:
        excluded = chance.sample(LETTERS, chance.randint(1, 2))
        request["exclude"] = written(excluded)
        tests.append(lambda w: not set(w) & set(excluded))
    if "guess" in names:
        secret = chance.choice([word for word in words if len(word) > 2])
        guesses = chance.sample([w for w in words if len(w) == len(secret)], chance.randint(1, 2))
        request["guess"] = [f"{''.join(g)}:{feedback(g, secret)}" for g in guesses]
        tests.append(lambda w: len(w) == len(secret))
        tests.append(lambda w: all(feedback(g, w) == feedback(g, secret) for g in guesses))
    shortest, longest = 2 if "pattern" in names else 3, 99
    shortest = shortest if supply is None else min(shortest, len(tiles))
    if "min" in names:
        request["min"] = shortest = chance.randint(1, 4)
    if "max" in names:
        request["max"] = longest = chance.randint(4, 6)
    matching = [w for w in words if shortest <= len(w) <= longest and all(t(w) for t in tests)]
    return request, matching, supply


def describe(word, supply, rating):
    blanks = Counter(word) - supply if supply is not None else Counter()
    described = {
        "word": "".join(word),
        "length": len(word),
        "score": sum(VALUES[tile] for tile in (Counter(word) - blanks).elements()),
        "blanks": sorted(blanks.elements(), key=LETTERS.index) or None,
        "rating": rating,
    }
    return {field: value for field, value in described.items() if value is not None}


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_conditions_equal_a_brute_force_filter(small, size):
    tilerack, words = small
    chance, matched = random.Random(size), 0
    for names in chance.sample(list(combinations(CONDITIONS, size)) * 8, 90):
        request, matching, supply = random_query(chance, names, words)
        expected = [describe(word, supply, words[word].rating) for word in matching]
        sign, field = chance.choice([1, -1]), chance.choice(["length", "alpha", "score", "rating"])
        if field == "alpha":
            expected = expected[::sign]
        else:
            expected.sort(key=lambda word: (field not in word, sign * word.get(field, 0)))
        limit, offset = chance.choice([(10_000, 0), (3, 0), (20, 7)])
        request |= {"sort": "-" * (sign < 0) + field, "limit": limit, "offset": offset}
        answer = tilerack.words(wordlist="small", **request)
        assert answer["total"] == len(expected), request
        assert answer["words"] == expected[offset : offset + limit], request
        matched += len(expected)
    assert matched > 20


@pytest.mark.parametrize("length", range(1, 9))
def test_all_the_words_of_one_length_equal_a_brute_force_filter(small, length):
    tilerack, words = small
    chance = random.Random(length)
    for size in range(5):
        request, tests = random_selection(chance, chance.sample(CONDITIONS[-4:], size), words)
        matching = [w for w in words if len(w) == length and all(test(w) for test in tests)]
        request |= {"min": length, "max": length, "limit": 10_000, "wordlist": "small"}
        expected = [describe(word, None, words[word].rating) for word in matching]
        assert tilerack.words(**request)["words"] == expected, request
        without_b = {"tiles": [tile for tile in RULESET["tiles"] if tile["letter"] != "B"]}
        playable = [word for word in expected if "B" not in word["word"]]
        assert tilerack.words(**request, ruleset=without_b)["words"] == playable, request


@pytest.mark.parametrize("seed", range(25))
def test_anagrams_equal_a_brute_force_search(tilerack, seed):
    chance = random.Random(seed)
    words = {random_word(chance, chance.randint(1, 4)) for _ in range(22)}
    tiles = [tile for word in chance.choices(sorted(words), k=3) for tile in word]
    tiles[: seed % 3] = "?" * (seed % 3)
    most, shortest = chance.randint(2, 4), chance.randint(1, 2)
    usable = [word for word in words if len(word) >= shortest]
    usable.sort(key=lambda word: (-len(word), [*map(LETTERS.index, word)]))
    expected = [
        ["".join(word) for word in phrase]
        for count in range(1, most + 1)
        for phrase in combinations_with_replacement(usable, count)
        if sum(map(len, phrase)) == len(tiles)
        and (Counter(sum(phrase, ())) - Counter(tiles)).total() == tiles.count("?")
    ]
    request = {"letters": written(tiles), "max_words": most, "min": shortest, "ruleset": RULESET}
    request["wordlist"] = only(*map("".join, words))
    answer = tilerack.anagrams(**request, limit=10_000)
    assert (answer["anagrams"], answer["complete"]) == (expected, True)
    cut = tilerack.anagrams(**request, limit=2, offset=1)
    assert (cut["anagrams"], cut["complete"]) == (expected[1:3], len(expected) <= 3)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("letters=eeexys&min=3", "YEXES EXES EYES SEXY EYE SEE SEX SEY SYE YES YEX"),
        ("wordlist=common&letters=eeexys&min=3", "EXES EYES SEXY EYE SEE SEX YES"),
        ("wordlist=common&letters=APORRATL&pattern=P...A.", "PORTAL"),
        ("wordlist=common&letters=abcdef&pattern=..a.", "BEAD DEAF"),
        ("wordlist=common&pattern=.h", "AH EH OH SH UH"),
        ("wordlist=common&letters=ox&max=2", "OX"),
        ("wordlist=common&guess=speed:..y.y&guess=abode:gg.gg", "ABIDE"),
        ("letters=q+u%2Ci,z&min=4", "QUIZ"),
    ],
)
def test_known_answers(api, query, expected):
    assert [word["word"] for word in api.get(f"/words?{query}")["words"]] == expected.split()


def test_two_tiles_cannot_pose_as_one(api):
    spanish = {"ruleset": "classic-es", "wordlist": only("CHICHA")}
    assert api.words(letters="[CH]ICHA", **spanish) == []
    found = api.post("/words", letters="[CH]I?A", **spanish)["words"]
    assert found == [{"word": "CHICHA", "length": 4, "score": 7, "blanks": ["CH"]}]
    assert api.words(pattern="ch.[chñ]a", **spanish) == ["CHICHA"]


@pytest.mark.parametrize(
    ("letters", "word", "score"), [("kir", "KİR", 3), ("kır", "KIR", 4), ("KIR", "KIR", 4)]
)
def test_turkish_keeps_its_two_i(api, letters, word, score):
    found = api.post("/words", letters=letters, ruleset="classic-tr", wordlist=only("kır", "kir"))
    assert found["words"] == [{"word": word, "length": 3, "score": score}]


def test_sharp_s_is_two_tiles(api):
    found = api.post("/words", letters="strasse", ruleset="classic-de", wordlist=only("Straße"))
    assert [(word["word"], word["length"]) for word in found["words"]] == [("STRASSE", 7)]


def test_a_repeated_letter_in_a_guess(api):
    assert api.words(guess="speed:..y.y", wordlist=only("ABIDE", "ELUDE", "CRANE")) == ["ABIDE"]


def test_fifteen_blanks_get_one_page_and_the_true_total(api):
    answer = api.get("/words", letters="?" * 15)
    words = (WORDLISTS / "modern.txt").read_text().split()
    assert answer["total"] == sum(3 <= len(word) <= 15 for word in words)
    assert len(answer["words"]) == 1000


def test_a_pattern_that_would_make_a_regex_backtrack_fits_a_small_budget():
    frugal = Tilerack(work_budget=1_000_000)
    assert frugal.words(pattern="*a" * 20 + "*b", wordlist=only("a" * 60))["total"] == 0
    assert frugal.words(pattern="*." * 25)["total"] > 0


def test_a_word_with_a_letter_that_the_ruleset_lacks_is_left_out(api):
    assert api.words(pattern="[^a-z]uiz", ruleset="classic") == []
    assert api.words(pattern=".uiz", ruleset="classic-pl") == []
    assert api.words(pattern="f.z", ruleset="classic-pl") == ["FEZ", "FIZ"]
    assert api.words(pattern="f.z", include="ż", ruleset="classic-pl") == []


def test_padding_round_a_pattern_is_dropped_with_a_warning(api):
    assert codes(api.get("/words?pattern=ca+")) == ["pattern_trimmed"]


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"pattern": "c t"}, "pattern", "white space"),
        ({"pattern": "c#t"}, "pattern", "#"),
        ({"pattern": "c[at"}, "pattern", "brackets"),
        ({"pattern": "c[]t"}, "pattern", "empty"),
        ({"pattern": "[z-a]"}, "pattern", "backwards"),
        ({"pattern": "[a.]"}, "pattern", "'.'"),
        ({"pattern": "жук"}, "pattern", "'Ж'"),
        ({"pattern": "." * 64}, "pattern", "63"),
        ({"letters": "ab3"}, "letters", "'3'"),
        ({"letters": " , "}, "letters", "has 0"),
        ({"letters": "a" * 64}, "letters", "has 64"),
        ({"include": "a?"}, "include", "blank"),
        ({"guess": "speed"}, "guess", "colon"),
        ({"guess": "speed:..y"}, "guess", "5 letters and 3 marks"),
        ({"guess": ["speed:.....", "cat:..."]}, "guess", "earlier guess"),
        ({"letters": "abc", "min": 5, "max": 4}, "min", "more than max"),
        (
            {"letters": "abc", "sort": "rating", "wordlist": only("cab")},
            "sort",
            "no ratings",
        ),
    ],
)
def test_impossible_conditions_name_the_cause(api, fields, field, cause):
    problem = api.refused("/words", **fields)
    assert problem["field"] == field
    assert cause in problem["detail"]


def test_one_word(api):
    found = api.get("/words/Care", wordlist="common")
    assert found.pop("definition").startswith("to feel concern")
    assert found == {
        **{"wordlist": "common", "ruleset": "classic", "warnings": []},
        **{"word": "CARE", "valid": True, "length": 4, "score": 6, "anagrams": ["ACRE", "RACE"]},
        **{"front_hooks": ["S"], "back_hooks": ["D", "S", "T"], "rating": 90},
    }
    unknown = api.get("/words/quz")
    assert (unknown["valid"], unknown["score"]) == (False, 21)


def test_phrases(api):
    answer = api.get("/anagrams?letters=dirty+room&max_words=2&wordlist=common")
    assert answer["anagrams"][:3] == [["DORMITORY"], ["DIRTY", "MOOR"], ["DIRTY", "ROOM"]]
    assert answer["complete"]
    assert api.get("/anagrams?letters=dirty+room")["anagrams"] == [["DORMITORY"]]


def test_the_budget_cuts_phrases_short_and_says_so(tilerack):
    request = {"letters": "the quick brown fox", "max_words": 4, "limit": 10_000}
    cut = Tilerack(work_budget=300_000).anagrams(**request)
    assert not cut["complete"]
    assert 0 < len(cut["anagrams"]) < len(whole := tilerack.anagrams(**request)["anagrams"])
    assert cut["anagrams"] == whole[: len(cut["anagrams"])]


@pytest.mark.parametrize(
    ("path", "field"),
    [("/words", "letters"), ("/words", "include"), ("/words", "exclude"), ("/anagrams", "letters")],
)
def test_bare_letters_that_might_be_one_tile_get_a_warning(api, path, field):
    spanish = {"ruleset": "classic-es", "wordlist": only("calle", "cal")}
    assert codes(api.post(path, **spanish, **{field: "calle"})) == ["separate_tiles"]
    for clear in ("ca[ll]e", "cal le", "lacel"):
        assert codes(api.post(path, **spanish, **{field: clear})) == []


def test_a_tile_that_cannot_be_two_gets_no_warning(api):
    assert codes(api.post("/words", letters="any", ruleset="classic-ca", wordlist=only("a"))) == []


@pytest.mark.parametrize("pattern", ["@*", "[^@]*"])
def test_a_pattern_cannot_ask_for_vowels_where_there_are_none(api, pattern):
    ruleset = {"tiles": [{"letter": letter, "count": 4, "value": 1} for letter in "АД"]}
    asked = {"pattern": pattern, "wordlist": only("ад", "да")}
    assert "no vowels" in api.refused("/words", **asked, ruleset=ruleset)["detail"]
    assert len(api.words(**asked, ruleset=ruleset | {"vowels": ["А"]})) == 1


@pytest.mark.parametrize("shape", ["ABCCA", "abba", "12331", "7, 12, 4, 4, 7", "XYZ", "aa"])
def test_letters_repeat_as_in_the_shape(small, shape):
    tilerack, known = small
    symbols = shape.split(", ") if "," in shape else shape
    alike = [word for word in known if [*map(word.index, word)] == [*map(symbols.index, symbols)]]
    found = tilerack.words(shape=shape, wordlist="small", sort="alpha")["words"]
    assert [word["word"] for word in found] == list(map("".join, alike)) != []


def test_a_shape_with_known_letters_and_a_length(api):
    assert api.words(shape="ABCCA", pattern="s...s", min_rating=80) == ["SELLS"]
    assert api.words(letters="cats", length=2) == api.words(letters="cats", min=2, max=2)
    assert api.refused("/words", shape="A..A")["field"] == "shape"
    assert api.refused("/words", length=5, max=4)["field"] == "length"


def test_bee_scores(api):
    wordlist = {"words": ["hole", "hello", "horrible"]}
    request = {"letters": "horible", "repeat": True, "with": "bee", "wordlist": wordlist}
    scores = [(word["bee"], word["pangram"]) for word in api.post("/words", **request)["words"]]
    assert scores == [(15, True), (5, False), (1, False)]
    assert api.refused("/words", 400, pattern="h*", **{"with": "bee"})["field"] == "letters"
