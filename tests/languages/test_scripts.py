"""No word is lost or merged in silence, whatever its script."""

from unicodedata import normalize

import pytest

from tilerack import Tilerack
from tilerack.errors import TilerackError
from tilerack.game.alphabet import Alphabet
from tilerack.languages.letters import alphabet_of

VIETNAMESE = [
    f"s{normalize('NFC', vowel + tone)}a"
    for vowel in "aăâeêioôơuưy"
    for tone in ("", *"\u0300\u0301\u0303\u0309\u0323")
]
KOREAN = [f"{chr(0xAC00 + 28 * at)}다" for at in range(70)]


def save(folder, code, words, affixes=""):
    (folder / f"{code}.aff").write_text(f"SET UTF-8\n{affixes}", "utf-8")
    (folder / f"{code}.dic").write_text("\n".join([str(len(words)), *words]), "utf-8")
    return "--hunspell", folder / f"{code}.dic", "--wordlists", folder / "lists"


@pytest.fixture
def made(add, tmp_path):
    def made(code, words, affixes=""):
        printed = add(*save(tmp_path, code, words.split(), affixes))
        name = printed.partition(":")[0]
        return Tilerack(wordlists=tmp_path / "lists", default_wordlist=name), printed

    return made


def all_words(tilerack):
    return {each["word"] for each in tilerack.words(pattern="*")["words"]}


@pytest.mark.parametrize(
    ("code", "words"),
    [("hi", "घर पानी किताब कम काम क्या \u095bरा"), ("th", "น้ำ บ้าน ข้าว ข่าว"), ("eo", "c\u0302evalo")],
)
def test_words_with_marks_are_kept(made, code, words):
    tilerack, printed = made(code, words)
    assert all_words(tilerack) == set(normalize("NFC", words).upper().split())
    assert tilerack.judge(words=words.split())["valid"]
    assert "left out" not in printed


def test_greek_has_no_accented_letters(made):
    tilerack, printed = made("el", "καλός νερό πότε ποτέ μαΐστρος")
    assert all_words(tilerack) == {"ΚΑΛΟΣ", "ΝΕΡΟ", "ΠΟΤΕ", "ΜΑΙΣΤΡΟΣ"}
    assert tilerack.judge(words="ΚΑΛΟΣ,καλός,Καλος,ΝΕΡΌ,μαΐστρος,ΜΑΪΣΤΡΟΣ")["valid"]
    assert "which stands for both: 1 (" in printed


def test_a_hebrew_final_form_is_the_same_letter(made):
    tilerack, _ = made("he", "שלום מלכה מֶלֶךְ")
    assert tilerack.feedback(guess="שלום", answer="מלכה")["feedback"] == ".g.y"
    assert tilerack.judge(words="שָׁלוֹם,מלך")["valid"]


@pytest.mark.parametrize("words", ["țară tară și", "ţară tară şi", "țară ţară tară şi"])
def test_a_romanian_cedilla_is_a_comma(made, words):
    tilerack, _ = made("ro", words)
    assert all_words(tilerack) == {"ȚARĂ", "TARĂ", "ȘI"}
    assert [tilerack.word(word)["word"] for word in ("ţară", "ȚARĂ", "Şi")] == ["ȚARĂ"] * 2 + ["ȘI"]


@pytest.mark.parametrize(("letters", "read"), [("STŞŢ", "ŞŢŞŢ"), ("ȘȚŞŢ", "ȘȚŞŢ"), ("ST", "STST")])
def test_commas_and_cedillas_in_any_tiles(letters, read):
    assert Alphabet(letters).fold("șțşţ") == read


@pytest.mark.parametrize(
    ("code", "words"),
    [("vi", VIETNAMESE), ("ko", KOREAN), ("ko", [normalize("NFD", word) for word in KOREAN])],
)
def test_too_many_letters_are_refused(add, tmp_path, code, words):
    assert "a list can have 63 at most" in add(*save(tmp_path, code, words), status=1)
    assert list((tmp_path / "lists").iterdir()) == []


def test_a_rare_letter_is_kept_and_a_rare_accent_is_not(tmp_path):
    assert alphabet_of([*["ab"] * 3000, "qa", "bá", "aβ"], "cs", tmp_path) == ["a", "b", "q"]


def test_the_rarest_letter_gives_way_unless_it_would_be_read_as_another(tmp_path):
    words = [chr(0x4E00 + at) for at in range(63)] * 10
    assert alphabet_of([*words, "龍"], "zh", tmp_path) == words[:63]
    with pytest.raises(TilerackError, match="64 letters"):
        alphabet_of([*words, "ữ"], "vi", tmp_path)


def test_all_that_is_left_out_is_counted_and_named(made, tmp_path):
    tilerack, printed = made("eo", f"domo Parizo UNO e-poŝto a {'la' * 40}")
    assert all_words(tilerack) == {"DOMO"}
    assert "or a symbol: 2 ('Parizo', 'UNO')" in printed
    assert "another sign: 1 ('e-poŝto')" in printed
    assert "too long: 2 (" in printed
    assert len((tmp_path / "lists/esperanto/left-out.txt").read_text("utf-8").splitlines()) == 6


def test_endless_inflections_give_way_to_those_in_use(made):
    fillers = [a + b + c for a in "bcdfghjklm" for b in "npqrstvwxz" for c in "bcdfghjklm"]
    tables = {"SFX A": ["ak/B", *(f"{f}/B" for f in fillers)], "SFX B": ["ban", *fillers]}
    tables["PFX C"] = fillers
    affixes = "".join(
        f"{table} Y {len(adds)}\n" + "".join(f"{table} 0 {text} .\n" for text in adds)
        for table, adds in tables.items()
    )
    tilerack, printed = made("hu", "ház/AC asztal/NB", f"NEEDAFFIX N\n{affixes}")
    assert all_words(tilerack) == {"HÁZ", "HÁZAK", "HÁZAKBAN", "ASZTALBAN"}
    assert "too many inflections" in printed


@pytest.mark.parametrize(
    ("tables", "stems", "words"),
    [
        ("ICONV 1\nICONV x ks", "taksi", "TAKSI TAXI"),
        ("ICONV 1\nICONV w v", "vino wato", "VINO WINO"),
        ("ICONV 1\nICONV ĉ 1", "1evalo", "ĈEVALO"),
        ("ICONV 1\nICONV ĉ cx\nOCONV 1\nOCONV cx ĉ", "cxevalo", "ĈEVALO"),
        ("ICONV 2\nICONV ﬁ fi\nICONV ’ '", "fino l'akvo", "FINO"),
    ],
)
def test_words_are_as_people_write_them(made, tables, stems, words):
    tilerack, printed = made("eo", stems, tables)
    assert all_words(tilerack) == set(words.split())
    assert ("ICONV table: 1 ('wato')" in printed) == ("wato" in stems)


def test_a_stem_with_a_hyphen_may_make_a_word(made):
    tilerack, _ = made("ro", "web-ul/A", "SFX A Y 1\nSFX A -ul 0 -ul")
    assert all_words(tilerack) == {"WEB"}


def test_persian_is_one_spelling_however_it_is_typed(made):
    joined, book, arabic_book = "می\u200cروم", "\u06a9تاب", "\u0643تاب"
    tilerack, _ = made("fa", f"{joined} {arabic_book} \u064a\u06a9 س\u0640ل\xadام")
    assert all_words(tilerack) == {"میروم", book, "\u06cc\u06a9", "سلام"}
    typed = [joined, book, arabic_book, "\u064a\u0643", "سل\u0640ام", "س\xadل\u200dام\u200f"]
    assert tilerack.judge(words=typed)["valid"]


def test_every_ukrainian_apostrophe_is_one_letter(made):
    tilerack, printed = made("uk", "пʼять м'ясо сім’я бити/A", "SFX A Y 1\nSFX A ити 'ю ити")
    assert all_words(tilerack) == {"ПʼЯТЬ", "МʼЯСО", "СІМʼЯ", "БИТИ", "БʼЮ"}
    assert tilerack.judge(words=[f"п{mark}ять" for mark in "'’ʼ"])["valid"]
    assert tilerack.word("м'ясо")["rating"] > 50
    assert "left out" not in printed
    (word,) = tilerack.fill(grid=".....", theme="м'ясо", clues={"м’ясо": "Їжа"})["words"]
    assert (word["word"], word["clue"]) == ("МʼЯСО", "Їжа")


def test_elsewhere_every_apostrophe_parts_two_words(made):
    assert all_words(made("eo", "domo l'akvo l’akvo lʼakvo")[0]) == {"DOMO"}


def test_a_list_that_has_such_signs_as_letters_keeps_them_apart(tmp_path):
    words = {"\u064a\u0643", "\u06cc\u06a9", "\u06cc\u0640\u06a9", "\u06cc\u02bc\u06a9"}
    (tmp_path / "old.txt").write_text("\n".join(words), "utf-8")
    (tmp_path / "old.toml").write_text(f'alphabet = "{" ".join({*"".join(words)})}"', "utf-8")
    assert all_words(Tilerack(wordlists=tmp_path, default_wordlist="old")) == words
