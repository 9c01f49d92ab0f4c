"""The bundled lists never change, and have what a player would expect."""

import hashlib

import pytest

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


@pytest.mark.parametrize(
    ("wordlist", "rated", "daily"),
    [
        ("english", "ff1100e0c3c66ac9", "09158002b7747ede"),
        ("common", "158299f02aca0400", "09158002b7747ede"),
        ("family", "fa1603304689a490", "28e64433be8b64ec"),
        ("modern", "0952e9875ce8df21", "b12d2cdba0785fc3"),
        ("american", "f5d3242fa0ec2fdf", "b12d2cdba0785fc3"),
    ],
)
def test_the_words_their_ratings_and_the_daily_order_stand(tilerack, wordlist, rated, daily):
    """Apps draw their puzzles from these."""
    words = every_word(tilerack, wordlist, sort="alpha")
    assert digest(f"{each['word']} {each.get('rating')}" for each in words) == rated
    recipe = {"min_rating": 65, "inflected": False, "sort": "random", "seed": "daily"}
    assert digest(each["word"] for each in every_word(tilerack, wordlist, **recipe)) == daily


def verdicts(tilerack, words, wordlist):
    return tilerack.judge(words=words.replace(" ", ","), wordlist=wordlist)["words"]


@pytest.mark.parametrize("wordlist", TODAYS)
def test_newer_words_are_in_but_no_names_or_abbreviations(tilerack, wordlist):
    assert all(each["valid"] for each in verdicts(tilerack, NEWER, wordlist))
    others = "cnn usa nasa london obama etc mph pdf dvd lbs"
    assert not any(each["valid"] for each in verdicts(tilerack, others, wordlist))


def test_american_lacks_the_words_of_british_lists(tilerack):
    words = "sharnier zo ch ja"
    assert all(each["valid"] for each in verdicts(tilerack, words, "modern"))
    assert not any(each["valid"] for each in verdicts(tilerack, words, "american"))


@pytest.mark.parametrize("wordlist", TODAYS)
def test_ratings_follow_todays_use(tilerack, wordlist):
    def ratings(words):
        return [tilerack.word(word, wordlist=wordlist)["rating"] for word in words.split()]

    assert min(ratings("app online email selfie cat house")) >= 65
    assert max(ratings("hes wot pis mes ares shes reis sera")) < 50
    assert max(ratings("deers drys hims trued")) < 65 <= min(ratings("dries cats tried"))


@pytest.mark.parametrize("wordlist", ["english", *TODAYS])
def test_offensive_words_are_marked_and_innocent_ones_are_not(tilerack, wordlist):
    rude = "fuck fucked shits bitches squaw squaws gook lynch lynched orgy"
    assert all(each.get("offensive") for each in verdicts(tilerack, rude, wordlist))
    innocent = "assess cocktail peacock title shiitake niggle spice class grape analysis scrap"
    assert not any(each.get("offensive") for each in verdicts(tilerack, innocent, wordlist))


def test_the_switch_mends_family(tilerack):
    def has_it(**fields):
        return tilerack.words(pattern="squaw", wordlist="family", **fields)["total"]

    assert (has_it(), has_it(offensive=False)) == (1, 0)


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
