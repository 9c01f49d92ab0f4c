"""`tilerack add --hunspell`, on dictionaries that are small enough to spell out by hand."""

import signal
import subprocess
import sys

import pytest

from tilerack import Tilerack

AFFIXES = """\
# Copyright nobody.
SET {}
NEEDAFFIX N
FORBIDDENWORD F
KEEPCASE K
NOSUGGEST R
ONLYINCOMPOUND C

PFX M Y 2
PFX M 0 mal .
PFX M 0 l' .

SFX J Y 2
SFX J 0 j/A [oa]
SFX J 0 -ĉi .

SFX A Y 1
SFX A 0 n .

SFX V N 2
SFX V i as i
SFX V i is i
"""
STEMS = "10\nĉevalo/J\nbona/JM\niri/VM\nŝajn/NA\nmalbonaj/F\nkm/K\nParizo/J\nfeko/JR\nej/C\nUNO\n"
WORDS = """ĉevalo ĉevaloj ĉevalojn bona bonaj bonajn malbona malbonajn iri iras iris maliri ŝajnn
feko fekoj fekojn"""


def save(folder, name="eo", encoding="UTF-8", stated=None, stems=STEMS, ending="\n"):
    for suffix, text in (".aff", AFFIXES.format(stated or encoding)), (".dic", stems):
        (folder / f"{name}{suffix}").write_text(text, encoding, newline=ending)
    return folder / f"{name}.dic"


@pytest.mark.parametrize(
    ("encoding", "stated", "ending"),
    [("UTF-8", None, "\n"), ("utf-8-sig", "UTF-8", "\r\n"), ("ISO8859-3", None, "\n")],
)
def test_a_language_with_no_ruleset(add, tmp_path, encoding, stated, ending):
    dictionary, folder = save(tmp_path, "eo", encoding, stated, ending=ending), tmp_path / "lists"
    printed = add("--hunspell", dictionary, "--wordlists", folder)
    assert "has no ratings" in printed
    assert "never suggests" in printed
    assert "nobody" in (folder / "esperanto/licences/eo.aff.txt").read_text()
    tilerack = Tilerack(wordlists=folder, default_wordlist="esperanto")
    found = tilerack.words(pattern="*")["words"]
    assert {each["word"] for each in found} == set(WORDS.upper().split())
    assert [each["word"] for each in found if "offensive" in each] == ["FEKO", "FEKOJ", "FEKOJN"]
    assert tilerack.word("malbonajn")["base"] == "MALBONA"


@pytest.mark.parametrize(
    ("name", "given", "made"),
    [("cs_CZ", [], "czech"), ("index", ["Welsh"], "welsh"), ("en_GB", [], "en_GB")],
)
def test_the_list_takes_its_languages_name(add, tmp_path, name, given, made):
    add(*given, "--hunspell", save(tmp_path, name), "--wordlists", tmp_path / "lists")
    assert Tilerack(wordlists=tmp_path / "lists").word("iras", wordlist=made)["valid"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"name": "index"}, "does not give a language"),
        ({"encoding": "ISO8859-3", "stated": "UTF-8"}, "is not in UTF-8"),
        ({"stated": "ISO8859-3"}, "is not in ISO8859-3"),
        ({"encoding": "utf-16"}, "zero bytes"),
        ({"stated": "KLINGON"}, "cannot be read as Hunspell"),
        ({"stated": "UTF-8\nSFX Q Y 1\nSFX Q 0 s " + "(" * 5000}, "cannot be read as Hunspell"),
        ({"stems": "1\nParizo\n"}, "no words but names"),
    ],
)
def test_a_bad_dictionary_leaves_nothing(add, tmp_path, saved, cause):
    folder = tmp_path / "lists"
    assert cause in add("--hunspell", save(tmp_path, **saved), "--wordlists", folder, status=1)
    assert list(folder.iterdir()) == []


def test_the_affixes_are_needed(add, tmp_path):
    save(tmp_path).with_suffix(".aff").unlink()
    argv = "--hunspell", tmp_path / "eo.dic", "--wordlists", tmp_path / "lists"
    assert "eo.aff: cannot be read" in add(*argv, status=1)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_half_written_list_is_served(environment, tmp_path, ending):
    command = [sys.executable, "-m", "tilerack", "add", "spanish", "--wordlists", tmp_path]
    # A shell's background job would pass on its deafness to SIGINT.
    command = ["env", "--default-signal=INT", *command]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as adding:
        assert b"spanish" in adding.stderr.read(10)  # Its progress.
        adding.send_signal(ending)
        adding.communicate()
    assert [path for path in tmp_path.iterdir() if not path.name.startswith(".")] == []
