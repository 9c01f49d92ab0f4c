"""The bundled lists have what a player would expect, and `english` never changes."""

import gzip
import hashlib
import re
from pathlib import Path

import pytest

LISTS = Path(__file__).parents[2] / "wordlists"
SLURS = set((LISTS / "data/slurs.txt").read_text().split())
MARKED = set((LISTS / "data/offensive.txt").read_text().split())
NEWER = "ok ew zen emoji emojis selfie selfies blog podcast hashtag smartphone"
TODAYS = ["modern", "american"]


def every_word(tilerack, wordlist, **fields):
    words = []
    while page := tilerack.words(
        pattern="*", wordlist=wordlist, limit=10_000, offset=len(words), **fields
    )["words"]:
        words += page
    return words


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def words_in(wordlist):
    return set((LISTS / f"{wordlist}.txt").read_text().split())


def test_english_its_ratings_and_its_daily_order_stand(tilerack):
    words = every_word(tilerack, "english", sort="alpha")
    assert digest(f"{each['word']} {each.get('rating')}" for each in words) == "ff1100e0c3c66ac9"
    recipe = {"min_rating": 65, "inflected": False, "sort": "random", "seed": "daily"}
    words = every_word(tilerack, "english", **recipe)
    assert digest(each["word"] for each in words) == "09158002b7747ede"


@pytest.mark.parametrize(
    ("seed", "days"), [("daily", "23c1f0d38c6c73c0"), ("another seed", "856fcfd21136d5a7")]
)
def test_the_daily_guessing_recipe_gives_the_same_days(tilerack, seed, days):
    """Apps are part way through it, and one new mark, rating or base would move every day."""
    recipe = {"offensive": False, "min": 5, "max": 5, "min_rating": 65, "inflected": False}
    answer = tilerack.words(wordlist="modern", sort="random", seed=seed, limit=10_000, **recipe)
    assert (answer["total"], digest(each["word"] for each in answer["words"])) == (1720, days)


@pytest.mark.parametrize("wordlist", [*TODAYS, "common", "family"])
def test_no_slur_is_a_word_a_base_or_in_a_definition(wordlist):
    words = words_in(wordlist)
    assert not words & SLURS
    table = gzip.decompress((LISTS / "data/definitions.tsv.gz").read_bytes()).decode()
    if wordlist in TODAYS:
        table += (LISTS / "data/bases.tsv").read_text()
    rows = dict(line.split("\t", 1) for line in table.splitlines())
    served = " ".join(rows[word] for word in words & rows.keys())
    assert not SLURS.intersection(re.findall("[a-z]+", served.lower()))


def test_every_slur_is_marked_and_family_has_no_marked_word():
    assert {"nigger", "kike", "faggy", "squaws"} < SLURS < MARKED
    assert not words_in("family") & MARKED


def verdicts(tilerack, words, wordlist):
    return tilerack.judge(words=words.replace(" ", ","), wordlist=wordlist)["words"]


@pytest.mark.parametrize("wordlist", TODAYS)
def test_newer_words_are_in_but_no_names_or_abbreviations(tilerack, wordlist):
    assert all(each["valid"] for each in verdicts(tilerack, NEWER, wordlist))
    others = "cnn usa nasa london obama etc mph pdf dvd lbs"
    assert not any(each["valid"] for each in verdicts(tilerack, others, wordlist))


@pytest.mark.parametrize("wordlist", TODAYS)
def test_the_short_words_are_those_that_players_know(tilerack, wordlist):
    assert all(each["valid"] for each in verdicts(tilerack, "qi za da grr org zag", wordlist))
    assert not any(each["valid"] for each in verdicts(tilerack, "sj ua uk ao oks", wordlist))


@pytest.mark.parametrize("wordlist", TODAYS)
def test_a_word_with_an_everyday_sense_stays_valid_and_is_marked(tilerack, wordlist):
    for each in verdicts(tilerack, "chink dyke retard mammy", wordlist):
        assert (each["valid"], each["offensive"]) == (True, True)


def test_american_lacks_the_words_of_british_lists(tilerack):
    words = "sharnier zo ch ja ze zati yarr tyg oner euge crine"
    assert all(each["valid"] for each in verdicts(tilerack, words, "modern"))
    assert not any(each["valid"] for each in verdicts(tilerack, words, "american"))


@pytest.mark.parametrize("wordlist", TODAYS)
def test_ratings_follow_todays_use(tilerack, wordlist):
    def ratings(words):
        return [tilerack.word(word, wordlist=wordlist)["rating"] for word in words.split()]

    assert min(ratings("app online email selfie cat house")) >= 65
    assert max(ratings("hes wot pis mes ares shes reis sera")) < 50
    assert max(ratings("deers drys trued")) < 65 <= min(ratings("dries cats tried"))


@pytest.mark.parametrize("wordlist", ["english", *TODAYS])
def test_offensive_words_are_marked_and_innocent_ones_are_not(tilerack, wordlist):
    rude = "fuck fucked shits bitches gook lynch lynched orgy"
    assert all(each.get("offensive") for each in verdicts(tilerack, rude, wordlist))
    innocent = "assess cocktail peacock title shiitake niggle spice class grape analysis scrap"
    assert not any(each.get("offensive") for each in verdicts(tilerack, innocent, wordlist))


@pytest.mark.parametrize(
    ("word", "sense"),
    [("plunger", "suction"), ("ares", "square meters"), ("mouse", "rodent"), ("selfie", "photo")],
)
def test_the_common_sense_comes_first(tilerack, word, sense):
    assert sense in tilerack.word(word, wordlist="modern")["definition"].split(" / ")[0]


def test_every_list_credits_its_sources(tilerack):
    credits = {
        each["name"]: " ".join(each["credits"]) for each in tilerack.wordlists()["wordlists"]
    }
    assert all("SCOWL" in text and "WordNet" in text for text in credits.values())
    assert [name for name, text in credits.items() if "wordfreq" in text] == sorted(TODAYS)


def test_the_ratings_carry_wordfreqs_notice():
    lines = gzip.decompress((LISTS / "data/today.csv.gz").read_bytes()).decode().splitlines()
    notice = " ".join(line[1:] for line in lines if line.startswith("#"))
    assert "Copyright 2022 Robyn Speer" in notice
    assert notice.split() == (LISTS / "licences/wordfreq").read_text().split()


@pytest.mark.parametrize("wordlist", TODAYS)
def test_every_short_word_has_a_definition(tilerack, wordlist):
    found = tilerack.words(wordlist=wordlist, min=2, max=3, limit=2000, with_="definition")
    meanings = {each["word"]: each.get("definition") for each in found["words"]}
    assert len(meanings) == found["total"] > 1000
    assert [word for word, meaning in meanings.items() if not meaning] == []
    assert ("pizza" in meanings["ZA"], "sweetheart" in meanings["JO"]) == (True, True)
