"""Each answer here is that of Hunspell 1.7."""

from itertools import product

import pytest

from tilerack.languages.hunspell import Hunspell
from tilerack.languages.hunspell_files import HunspellFiles

FLAGS = "NEEDAFFIX N\nCIRCUMFIX X\nFORBIDDENWORD F\n"
TRIED = [*map("".join, product(["", "un"], ["", "re"], ["do"], ["", "er"], ["", "s"]))]
# The affixes, the stems, and the words that they make.
CASES = {
    "a circumfix takes no ordinary prefix": ("P re,A er/X", "do/PA", "do redo"),
    "nor an ordinary suffix": ("P re/X,A er/PX,B s", "do/AB", "do redoer dos"),
    "a circumfix with a second suffix": ("P re/X,A er/PXB,B s", "do/A", "do redoer redoers"),
    "a suffix completes a prefix": ("P re/N,A er", "do/PA", "do doer redoer"),
    "a prefix completes a suffix": ("P re,A er/N", "do/PA", "do redo redoer"),
    "two that both need another": ("P re/N,A er/N", "do/PA", "do"),
    "a third completes them": ("P re/N,A er/NB,B s", "do/PA", "do doers redoers"),
    "a stem that needs one": ("P re,A er", "do/NPA", "redo doer redoer"),
    "a prefix that allows a suffix": ("P re/A,A er", "do/P", "do redo redoer"),
    "a forbidden stem's forms": ("A er/B,B s", "do/A doer/FB", "do"),
    "but not one that is listed": ("B s", "doer/FB doers", "doers"),
    "two prefixes": ("P re/Q,Q un,B s", "do/PB", "do redo unredo dos redos unredos"),
}


@pytest.mark.parametrize(("affixes", "stems", "words"), CASES.values(), ids=CASES)
def test_spelling_out_and_looking_up_agree_with_hunspell(tmp_path, affixes, stems, words):
    lines = [FLAGS, "COMPLEXPREFIXES" * ("Q" in affixes)]
    for flag, text in map(str.split, affixes.split(",")):
        kind = "PFX" if flag in "PQ" else "SFX"
        lines += [f"{kind} {flag} Y 1", f"{kind} {flag} 0 {text} ."]
    (tmp_path / "en.aff").write_text("\n".join(lines))
    (tmp_path / "en.dic").write_text("\n".join(["2", *stems.split()]))
    hunspell = Hunspell(HunspellFiles(tmp_path / "en.dic"))
    assert {word for stem in hunspell.stems for word in hunspell.forms(stem)} == set(words.split())
    assert set(filter(hunspell.stem_of, TRIED)) == set(words.split())


@pytest.mark.parametrize(
    ("stated", "encoding", "word"),
    [("microsoft-cp1251", "cp1251", "дом"), ("TIS620-2533", "tis-620", "บ้าน")],
)
def test_hunspells_own_names_for_encodings(tmp_path, stated, encoding, word):
    (tmp_path / "x.aff").write_text(f"SET {stated}\nSFX A Y 1\nSFX A 0 {word[0]} .", encoding)
    (tmp_path / "x.dic").write_text(f"1\n{word}/A\n", encoding)
    hunspell = Hunspell(HunspellFiles(tmp_path / "x.dic"))
    assert list(hunspell.forms(*hunspell.stems)) == [word, word + word[0]]
