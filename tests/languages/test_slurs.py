"""A list that `tilerack add` makes has no slur, and has lost no innocent word."""

from types import SimpleNamespace

import pytest

from tilerack import Tilerack
from tilerack.game.alphabet import Alphabet
from tilerack.languages.entries import entries
from tilerack.languages.language import known
from tilerack.languages.left_out import LeftOut


def made(add, folder, name, *stems):
    (folder / f"{name}.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "utf-8")
    (folder / f"{name}.dic").write_text("\n".join([str(len(stems)), *stems, ""]), "utf-8")
    add("--hunspell", folder / f"{name}.dic", "--wordlists", folder / "lists")
    return folder / "lists"


def marks(folder, wordlist):
    found = Tilerack(wordlists=folder).words(pattern="*", wordlist=wordlist)["words"]
    return {each["word"]: "offensive" in each for each in found}


def test_an_english_dictionary_loses_its_slurs_which_are_marked_if_added_back(add, tmp_path):
    folder = made(add, tmp_path, "en_GB", "kike/S", "kite/S", "shit")
    assert marks(folder, "en_GB") == {"KITE": False, "KITES": False, "SHIT": True}
    (folder / "whole.txt").write_text("kikes\n")
    (folder / "whole.toml").write_text('base = "en_GB"\n')
    assert marks(folder, "whole")["KIKES"]


def test_a_word_with_a_slurs_tiles_stays_and_is_not_marked():
    bases = {"checca": "checca", "checche": "checca", "checché": "checché"}
    vocabulary = SimpleNamespace(bases=bases, frequencies={}, left_out=LeftOut())
    found, left_out = entries(known()["italian"], vocabulary, Alphabet.of_any_case(list("aceh")))
    assert [(entry.word, entry.is_offensive) for entry in found] == [("checché", False)]
    assert left_out == ["checca"]


# A form is followed by its base.
@pytest.mark.parametrize(
    ("name", "slurs", "innocent"),
    [
        ("catalan", "maricó xarnegues:xarnego", "negre marieta"),
        ("danish", "neger negerbolle perkeren:perker", "negere negerer:negere bøsse"),
        ("dutch", "neger negers:neger spleetoog", "negeren negerend:negeren negerij mof"),
        ("finnish", "neekeri neekerin:neekeri ryssä", "ryssiä lepakko manna"),
        ("french", "nègre négresses:nègre pédé", "pédale bicoque raton"),
        ("german", "neger negerkuss schwuchteln:schwuchtel", "tunten:tunen kameltreiber"),
        ("italian", "negri:negro frocio", "negrezza finocchio"),
        ("norwegian", "neger negerkonge pakkis", "negere negerer:negere soper"),
        ("polish", "czarnuch czarnuchy:czarnuch ciota", "czarnuszka ciocie:ciota pedał"),
        ("portuguese", "boiola traveco", "negro veado bicha"),
        ("spanish", "maricón maricones:maricón sudaca", "negro moro tortillera"),
        ("swedish", "neger negerboll blatte", "negera negerar:negera lapp"),
        ("turkish", "ibne ibneler:ibne", "top kırmızı"),
    ],
)
def test_each_language_tells_its_slurs_from_words_like_them(name, slurs, innocent):
    dropped, kept = (
        {form.split(":")[0]: form.split(":")[-1] for form in forms.split()}
        for forms in (slurs, innocent)
    )
    bases = {base: base for base in kept.values()} | dropped | kept
    vocabulary = SimpleNamespace(bases=bases, frequencies={}, left_out=LeftOut())
    alphabet = Alphabet.of_any_case(sorted({*"".join(bases)}))
    found, left_out = entries(known()[name], vocabulary, alphabet)
    assert set(left_out) == set(dropped)
    assert {entry.word for entry in found} >= set(kept)
    assert {entry.base for entry in found}.isdisjoint(dropped)
