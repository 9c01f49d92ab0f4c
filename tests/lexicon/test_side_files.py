"""Ratings and definitions that a list's `.toml` attaches."""

import pytest

from tilerack import Tilerack, TilerackError


def serve(folder, options, **files):
    (folder / "mine.txt").write_text("cat\ncats\ndog\nemu\n")
    (folder / "mine.toml").write_text(options)
    for name, content in files.items():
        (folder / name.replace("_", ".")).write_text(content)
    return Tilerack(wordlists=folder)


def known(tilerack, field):
    found = tilerack.words(wordlist="mine", min=1, sort="alpha", with_="definition")["words"]
    return {word["word"]: word.get(field) for word in found}


@pytest.mark.parametrize(
    "content", ["cat,9\ndog,4\nyak,1\n", "Word;Frequency\nYak;1\nCAT;9\nDog;4", "dog 4\ncat 9\n"]
)
def test_ratings_add_no_word_and_no_list(tmp_path, content):
    tilerack = serve(tmp_path, 'ratings = "counts.csv"', counts_csv=content)
    assert known(tilerack, "rating") == {"CAT": 9, "CATS": None, "DOG": 4, "EMU": None}
    assert "counts" not in [each["name"] for each in tilerack.wordlists()["wordlists"]]


def test_a_changed_side_file_is_read_again(tmp_path):
    for rating in 1, 2:
        tilerack = serve(tmp_path, 'ratings = "r.csv"\nunrated = 0', r_csv=f"cat,{rating}")
        assert known(tilerack, "rating") == {"CAT": rating, "CATS": 0, "DOG": 0, "EMU": 0}


def test_an_inflection_takes_the_definition_of_its_base(tmp_path):
    table = "word\tbase\tdefinition\ncat\t\ta pet\ncats\tcat\t\ndog\t\tto follow\n"
    tilerack = serve(tmp_path, 'definitions = "d.tsv"', d_tsv=table)
    meanings = {"CAT": "a pet", "CATS": "a pet", "DOG": "to follow", "EMU": None}
    assert known(tilerack, "definition") == meanings
    assert tilerack.words(wordlist="mine", inflected=False)["total"] == 3


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ('ratings = "other.txt"', "rates none"),
        ('definitions = "other.txt"', "defines none"),
        ('ratings = "missing.csv"', "missing.csv: cannot be read"),
        ("familiar = 5", "has no ratings"),
        ("base_words = false", "needs a base"),
        ('base_words = "no"', "must be true or false"),
        ("familiar = 0", "above 0"),
        ('credits = "Me"', "a list of sentences"),
    ],
)
def test_a_side_file_that_adds_nothing_is_refused(tmp_path, option, cause):
    with pytest.raises(TilerackError, match=cause):
        serve(tmp_path, option, other_txt="cat\ndog\n").words(wordlist="mine", min=1)


def marked(tilerack, wordlist="mine"):
    found = tilerack.words(wordlist=wordlist, min=1, sort="alpha")["words"]
    return [word["word"] for word in found if word.get("offensive")]


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        ("cat\nyak\n", ["CAT", "CATS", "CATTED"]),
        ("cat\ncats\n", ["CAT", "CATS"]),
        ("# Rude\r\nCats \r\n\r\nhot dog\r\nEMU\r\n", ["CATS", "EMU"]),
    ],
)
def test_inflections_are_offensive_too_unless_the_file_picks_among_them(tmp_path, named, expected):
    options, bases = 'definitions = "d.csv"\noffensive = "o.txt"', "word,base\ncats,cat\ncatted,cat"
    words = "cat\ncats\ncatted\ndog\nemu\n"
    tilerack = serve(tmp_path, options, d_csv=bases, o_txt=named, mine_txt=words)
    assert marked(tilerack) == expected
    assert "o" not in [each["name"] for each in tilerack.wordlists()["wordlists"]]


def test_a_list_takes_the_marks_and_credits_of_its_base(tmp_path):
    ours = 'offensive = "o.txt"\ncredits = ["One."]\nratings = "r.csv"\nfamiliar = 4'
    theirs = 'base = "mine"\noffensive = "p.txt"\ncredits = ["Two."]'
    files = {"o_txt": "cat", "p_txt": "emu", "r_csv": "dog,4", "more_toml": theirs}
    tilerack = serve(tmp_path, ours, **files)
    assert marked(tilerack, "more") == ["CAT", "EMU"]
    (more,) = [each for each in tilerack.wordlists()["wordlists"] if each["name"] == "more"]
    assert (more["credits"], more["familiar"]) == (["One.", "Two."], 4)


def test_a_later_file_of_definitions_overrules_an_earlier(tmp_path):
    files = {"d_csv": "word,base\ncats,cat\nemu,dog", "e_csv": "word,base\nemu,emu"}
    tilerack = serve(tmp_path, 'definitions = ["d.csv", "e.csv"]', **files)
    assert known(tilerack, "base") == {"CAT": None, "CATS": "CAT", "DOG": None, "EMU": None}


def test_a_list_can_take_what_its_base_knows_without_its_words(tmp_path):
    (tmp_path / "theirs.tsv").write_text(
        "word\tbase\trating\tdefinition\ncat\t\t9\ta pet\ncats\tcat\t8\t\nyak\t\t1\tan ox\n"
    )
    tilerack = serve(tmp_path, 'base = "theirs"\nbase_words = false')
    assert known(tilerack, "rating") == {"CAT": 9, "CATS": 8, "DOG": None, "EMU": None}
    assert known(tilerack, "definition")["CATS"] == "a pet"
    assert known(tilerack, "base")["CATS"] == "CAT"
