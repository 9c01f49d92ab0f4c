"""A list that does not say which of its words are offensive takes the marks of its language."""

import pytest

from tests.client import CAT, codes, only
from tilerack import Tilerack, bundled
from tilerack.lexicon.reading import marks


def serve(folder, words, options=""):
    (folder / "mine.txt").write_text("\n".join(words.split()), "utf-8")
    (folder / "mine.toml").write_text(options, "utf-8")
    return Tilerack(wordlists=folder)


def marked(tilerack, wordlist="mine", **fields):
    found = tilerack.words(wordlist=wordlist, min=1, sort="alpha", **fields)["words"]
    return " ".join(word["word"] for word in found if word.get("offensive"))


@pytest.mark.parametrize(
    ("language", "words", "expected"),
    [
        ("en", "fork fucked shits cocktail spices", "FUCKED SHITS"),
        (
            "fr",
            "pédés PEDE putes niquait cône violes enculées",
            "ENCULEES NIQUAIT PEDE PEDES PUTES",
        ),
        ("es", "cabrones coño cono pollo chingaron jota", "CABRONES COÑO CHINGARON"),
        ("de", "Scheiße Mösen Moses Barsche Nutten", "MÖSEN NUTTEN SCHEISSE"),
        ("pl", "kurwami kura gównem", "GÓWNEM KURWAMI"),
        ("tr", "sik sık piçler", "PİÇLER SİK"),
    ],
)
def test_served_and_inline_lists(tmp_path, language, words, expected):
    tilerack = serve(tmp_path, words, f'language = "{language}"')
    ruleset = tilerack.words(wordlist="mine", min=1)["ruleset"]
    assert marked(tilerack) == expected
    assert marked(tilerack, only(*words.split()), ruleset=ruleset) == expected
    assert tilerack.judge(wordlist="mine", words=words.split())["valid"]


def test_a_scored_list_fills_with_the_inoffensive_word(tmp_path):
    answer = serve(tmp_path, "fuck;50 fork;25").fill(grid=["F..."], wordlist="mine")
    assert (answer["grid"], codes(answer)) == (["FORK"], [])


def test_a_file_of_marks_takes_the_place_of_the_languages_but_for_added_words(tmp_path):
    (tmp_path / "rude.txt").write_text("cat\nyak\n")
    (tmp_path / "more.txt").write_text("fuck\nfork\n")
    (tmp_path / "more.toml").write_text('base = "mine"')
    tilerack = serve(tmp_path, "cat shit", 'offensive = "rude.txt"')
    assert (marked(tilerack), marked(tilerack, "more")) == ("CAT", "CAT FUCK")
    changed = {"base": "mine", "words": ["fuck", "fork", "shit", "yak"]}
    assert marked(tilerack, changed) == "CAT FUCK YAK"


def test_a_language_with_no_marks_says_so(tmp_path):
    tilerack = serve(tmp_path, "cat shit", 'language = "cy"\nalphabet = "achist"')
    answer = tilerack.words(wordlist="mine", min=1, offensive=False)
    assert (answer["total"], codes(answer)) == (2, ["no_offensive_marks"])


@pytest.mark.parametrize(
    ("method", "fields"),
    [
        ("words", {"letters": "shit"}),
        ("words", {"pattern": "sh.t"}),
        ("anagrams", {"letters": "this"}),
        ("grid_trace", {"grid": ["SH", "IT"]}),
        ("grid_scan", {"grid": ["SHIT"]}),
        ("solve", {"rack": "SHIT", "limit": 100}),
        ("solve", {"board": CAT, "rack": "SHI", "limit": 100}),
        ("fill", {"grid": ["SHI."], "at": {"row": 0, "col": 0, "direction": "across"}}),
    ],
)
def test_an_added_word_is_marked_or_left_out(tilerack, method, fields):
    wordlist = {"base": "family", "words": ["HIST", "SHIB", "SHIT", "SHIZ", "TISH"]}

    def ask(offensive):
        answer = getattr(tilerack, method)(**fields, wordlist=wordlist, offensive=offensive)
        return str({name: answer[name] for name in answer.keys() - {"after"}})

    assert "SHIT" in ask(True)
    assert "SHIT" not in ask(False)
    assert "'offensive': True" in ask(True) or method in ("anagrams", "fill")


def test_new_marks_compile_the_list_again(tmp_path, monkeypatch):
    assert marked(serve(tmp_path, "cat shit")) == "SHIT"
    (other := tmp_path / "other.md").write_text("cat\n")
    monkeypatch.setattr(bundled, "OFFENSIVE", other)
    monkeypatch.setattr(marks, "_known", marks._known.__wrapped__)
    monkeypatch.setattr(marks, "_marks", marks._marks.__wrapped__)
    assert marked(serve(tmp_path, "cat shit")) == "CAT"
