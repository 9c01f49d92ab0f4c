"""Word lists as people really keep them."""

import gzip
import json
import unicodedata

import pytest

from tests.client import Client
from tilerack import Tilerack, TilerackError
from tilerack.files import text
from tilerack.lexicon.reading import word_list

MAC_WORDS = ["café", "école", "über", "canción", "niño", "cœur", "can’t"]
WORDS = ["AA", "CAFE", "CAT", "DOG", "WORD"]
CLEAN = "aa\ncafé\ncat\ndog\nword\n"
PET = "a pet, or a whip; [n -S]"
DEFINED = f"AA rough lava\nCAFE a bar, small; cheap\nCAT {PET}\nDOG to follow\nWORD a term\n"
TABLE = f'aa,lava,1\ncafe,"a ""bar""",2\ncat,"{PET}",50\ndog,"two\nlines",4\nword,,\n'


def serve(folder, content, name="mine.txt", options=None):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    if options:
        (folder / "mine.toml").write_text(options)
    return Tilerack(wordlists=folder)


def words_of(tilerack):
    return [w["word"] for w in tilerack.words(wordlist="mine", min=1, sort="alpha")["words"]]


def summary_of(tilerack):
    """As /wordlists has it, without loading every other list."""
    return tilerack._catalog.wordlist("mine").describe()


SAME_WORDS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no bom": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "upper case": CLEAN.upper(),
    "title case": CLEAN.title(),
    "padded": CLEAN.replace("\n", " \t\n\u00a0"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "an empty line after the first": CLEAN.replace("\n", "\n\n", 1),
    "unsorted duplicates": "word\ndog\n" + CLEAN.upper() + CLEAN,
    "comments": "# my list, v2\n" + CLEAN.replace("cat", "cat  # a pet") + "#end",
    "no last newline": CLEAN.strip(),
    "gzip": gzip.compress(CLEAN.encode()),
    "tournament title": "Collins Scrabble Words (2019). 279,496 words.\n\n" + CLEAN.upper(),
    "an underlined title": "Glossary\n========\n\n" + CLEAN,
    "dashes in windows-1252": DEFINED.replace(", or a", "–a").encode("cp1252"),
    "two-word title": "My vocabulary\n\n" + CLEAN,
    "a first word that looks unlike the rest": "Word\n\naa\ncafe\ncat\ndog\n",
    "a first rating that looks unlike the rest": "Word;1\n\naa;2\ncafe;3\ncat;4\ndog;5\n",
    "a number and a slash at the top": "2\nand/or\n" + CLEAN,
    "counts first": "".join(f"  {900 - n} {word}\n" for n, word in enumerate(WORDS)),
    "numbered lines": "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS, 1)),
    "json": json.dumps(CLEAN.split(), indent=1),
    "title above definitions": "Collins Scrabble Words with definitions.\r\n\r\n" + DEFINED,
    "capital title above definitions": "OFFICIAL WORD LIST\n\n" + DEFINED,
    "an empty line after the first definition": DEFINED.replace("\n", "\n\n", 1),
    "lower-case definitions": DEFINED.lower(),
    "a phrase among words": CLEAN + "heart attack\n",
    "quoted": "".join(f'"{word}"\n' for word in WORDS),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "counts": CLEAN.replace("\n", " 120\n"),
    "crossword list with digits": CLEAN.replace("\n", ";50\n") + "R2D2;40\nICE CREAM;60\n",
    "header in another language": "Begriff;Punkte\n" + CLEAN.replace("\n", ";1,5\n"),
    "numbered rows": "id,word\n" + "".join(f"{n},{word}\n" for n, word in enumerate(WORDS)),
    "title above a header": "My words,,\n,,\nWord,Meaning,Score\n" + TABLE,
    "two rows of header": "Entries,,Values\nword,meaning,score\n" + TABLE,
    "a total row": "word;score\n" + CLEAN.replace("\n", ";3\n") + "Total;15\n",
    "the word in the second column": "".join(f"some meaning\t{word}\n" for word in WORDS),
    "a stray number among words": CLEAN + "type 2 diabetes\ncatch 22\n",
    "a stray comma among words": CLEAN + "arthritis, rheumatoid\n",
    "a stray quote between tabs": 'aa\t"as they say\ncafe\tbar\ncat\tpet\ndog\t12"\nword\tterm\n',
    "rows numbered under #": "#,Kind,Word\n" + "".join(f"1,noun,{word}\n" for word in WORDS),
    "the exact heading": "Root word,Word\n" + "".join(f"root,{word}\n" for word in WORDS),
    "unknown headings": "Name,What it is\n" + CLEAN.replace("\n", ",a thing\n"),
    "excel's sep line": "sep=;\nword;score\n" + CLEAN.replace("\n", ";1\n"),
}


@pytest.mark.parametrize("kind", SAME_WORDS)
def test_every_kind_of_file_gives_the_same_words(tmp_path, kind):
    assert words_of(serve(tmp_path, SAME_WORDS[kind])) == WORDS


def test_one_column_from_a_spreadsheet_loses_its_header(tmp_path):
    assert words_of(serve(tmp_path, "Word\ncat\ndog\n", "mine.csv")) == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("content", "shape", "definition", "rating"),
    [
        (DEFINED, "definitions", PET, None),
        (
            "".join(line.replace(" ", "\t", 1) for line in DEFINED.splitlines(True)),
            "definitions",
            PET,
            None,
        ),
        ('AA\t"rough" lava\nCAT\t6" long\n', "definitions", '6" long', None),
        ("AA\nCAT a pet\nDOG\nWORD\n", "definitions", "a pet", None),
        ("CAT a pet\nCAT a whip\n", "definitions", "a pet / a whip", None),
        ("AA;25\nCAT;50\nCAT;10\nDOG\n", "rated", None, 50),
        ("word,definition\ncat,small, furry\n", "table", "small, furry", None),
        ("Word,Notes,Definition\ncat,none,a pet\n", "table", "a pet", None),
        ("ANSWER\treply\nCAT\tfeline\nDO\tmusical note\n", "definitions", "feline", None),
        ("aa\n" * 9 + "cat a small pet\n", "definitions", "a small pet", None),
        ("AA;2,5\nCAT;0,25\n", "rated", None, 0.25),
        ("the 500\ncat 30\n", "rated", None, 30),
        ("900 CAT\n450 QAT\n", "rated", None, 900),
        ("900\tCAT\n450\tQAT\n", "rated", None, 900),
        ("1 the 500\n2 cat 30\n3 dog 9\n", "rated", None, 30),
        ("1,cat\n2,dog\n3,emu\n", "words", None, None),
        ("1 cat\n2 dog\n3 emu\n", "words", None, None),
        ('"cat"\n"dog"\n', "words", None, None),
        ("AA;25;lava\nCAT;50;a pet; a whip\n", "rated", "a pet; a whip", 50),
        ("word,definition,rating\n" + TABLE, "table", PET, 50),
        ('"Rating";"Word"\n"50";"cat"\n', "table", None, 50),
    ],
)
def test_definitions_and_ratings_are_kept(tmp_path, content, shape, definition, rating):
    tilerack = serve(tmp_path, content)
    cat = tilerack.word("cat", wordlist="mine")
    assert (cat["valid"], cat.get("definition"), cat.get("rating")) == (True, definition, rating)
    assert summary_of(tilerack)["report"]["shape"] == shape


def test_the_report_accounts_for_every_line(tmp_path):
    content = "Aaron\nAaron's\ncat\ncat's\nCAT\ncafé\nx-ray\nb2b\nкот\n" + "a" * 64
    report = summary_of(serve(tmp_path, content))["report"]
    assert (report["kept"], report["folded"], report["skipped"]) == (3, 1, 7)
    assert {entry["reason"]: entry["count"] for entry in report["skipped_by_reason"]} == {
        **{"apostrophe": 2, "duplicate": 1, "hyphen": 1},
        **{"digit": 1, "unknown_letter": 1, "too_long": 1},
    }
    assert report["folded_by_reason"][0]["examples"] == [{"line": 6, "text": "café"}]
    assert "alphabet = " in report["notes"][0]
    assert 'capitalised = "skip"' in report["notes"][1]


def test_phrases_that_might_be_definitions_get_a_note_and_an_option(tmp_path):
    phrases = "deep vein thrombosis\nasthma\nacute renal failure\n"
    assert 'shape = "words"' in summary_of(serve(tmp_path, phrases))["report"]["notes"][0]
    assert words_of(serve(tmp_path, phrases, options='shape = "words"')) == ["ASTHMA"]


@pytest.mark.parametrize(
    ("first", "is_doubted"),
    [("animal,colour", True), ("word,colour", False), ("ant,a small insect", False)],
)
def test_an_entry_that_might_be_a_header_gets_a_note(tmp_path, first, is_doubted):
    tilerack = serve(tmp_path, f"{first}\ncat,black\ndog,brown\n", "mine.csv")
    assert ("If it is a header" in str(summary_of(tilerack)["report"]["notes"])) == is_doubted


@pytest.mark.parametrize(("other", "is_doubted"), [("50", True), ("2.5", False), ("3.125", False)])
def test_a_point_that_might_mark_thousands_gets_a_note(tmp_path, other, is_doubted):
    notes = summary_of(serve(tmp_path, f"cat;1.200\ndog;{other}\n"))["report"]["notes"]
    assert ("1.200 was read as a decimal" in str(notes)) == is_doubted


def test_options_with_no_list_of_their_name_are_pointed_out(tmp_path, caplog):
    (tmp_path / "Mine.toml").write_text('language = "fr"')
    serve(tmp_path, CLEAN, "yours.txt")
    assert "Mine.toml: nothing beside it has the name 'Mine'" in caplog.text


def test_one_plain_word_is_never_a_title_and_a_first_group_is_kept(tmp_path):
    fruit = ["APPLE", "BANANA", "CHERRY", "ZEBRA"]
    assert words_of(serve(tmp_path, "Zebra\n\napple\nbanana\ncherry")) == fruit
    assert words_of(serve(tmp_path, "heart attack\nstroke\n\nasthma\nflu")) == [
        "ASTHMA",
        "FLU",
        "STROKE",
    ]


def test_capitalised_words_can_be_skipped(tmp_path):
    tilerack = serve(tmp_path, "Aaron\nBill\nbill\n", options='capitalised = "skip"')
    assert words_of(tilerack) == ["BILL"]


def test_a_language_brings_its_alphabet_and_ruleset(tmp_path):
    tilerack = serve(tmp_path, "año\nchorro\ncamión\nkilo\n", options='language = "es"')
    answer = tilerack.words(wordlist="mine", min=1)
    assert answer["ruleset"] == "classic-es"
    assert [(w["word"], w["length"]) for w in answer["words"]] == [
        ("AÑO", 3),
        ("CHORRO", 4),
        ("CAMION", 6),
    ]
    assert summary_of(tilerack)["report"]["notes"] == []


def test_an_encoding_can_be_named(tmp_path):
    options = 'language = "pl"\nencoding = "cp1250"'
    assert words_of(serve(tmp_path, "żółć\n".encode("cp1250"), options=options)) == ["ŻÓŁĆ"]


def test_a_named_encoding_beats_a_guess_but_not_a_byte_order_mark(tmp_path):
    for encoding in ("mac-roman", "utf-8-sig", "utf-16"):
        tilerack = serve(tmp_path, CLEAN.encode(encoding), options='encoding = "mac-roman"')
        assert words_of(tilerack) == WORDS


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "windows-1252"]
)
@pytest.mark.parametrize(
    "content",
    [
        "été\n",
        "krónur",
        "ERSCHÖPFUNGEN;50\nFRÜH;50\n",
        "cœur\t“a” heart – €5\n",
        "# coding: cp1252\ncafé\n",
        ".......É.......\n" * 15,
        "cat\n" * 5000 + "café\n",
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_short_or_messy_text_is_read_in_its_own_encoding(tmp_path, content, encoding):
    assert text.decode(content.encode(encoding), tmp_path) == (content, encoding)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("3\ncat/S\ndog/SM\nthe\n", None, "line 1: this is a Hunspell"),
        ("", None, "no words"),
        ("# nothing\n", None, "no words"),
        ("кот\nпёс\n", None, 'line 1.*alphabet = "копстё"'),
        ("cat\ndog\nbi\0rd\n" + CLEAN * 9, None, "line 3: there is a zero byte"),
        ("café\nnaïve\nsoufflé\n".encode() + b"caf\xe9\n", None, "line 1: it is not UTF-8"),
        (b"cat\n" * 5000 + "café\n".encode() + b"caf\xe9\n", None, "line 5001: it is not UTF-8"),
        ("cat\n".encode("utf-8-sig") + b"\xe9t\xe9\n", None, "line 1: it is not UTF-8"),
        (CLEAN.encode("mac-roman"), None, "line 2: .*give its encoding"),
        ("crème\n".encode("mac-roman"), None, "line 1: .*give its encoding"),
        ("żółć\n".encode("cp1250"), 'language = "pl"', "give its encoding"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], None, "gzip data is damaged"),
        (b"PK\x03\x04....", None, "spreadsheet"),
        ('["cat",\n"dog"', None, "line 2: this is not JSON"),
        ("1,234,567 the\n45,678 of\n9 cat\n", None, "line 1: the rating '1,234,567'"),
        ('["cat", 7]', None, "entry 2"),
        *[(word.encode("mac-roman"), None, "give its encoding") for word in MAC_WORDS],
        ("cat, dog, bird, fish", None, "several words on a line"),
        ("cat dog bird fish", None, "several words on a line"),
        ("AA AB AD\nAE AG AH\n", None, "several words on a line"),
        ("cat/SM\ndog/SM\nthe\n", None, "Hunspell"),
        ("English,French\ncat,chat\ndog,chien\n", None, "line 1: .*'English' or 'French'"),
        ("word,meaning,kind\ncat,small, furry,noun\n", None, "line 2: there are more cells"),
        (CLEAN, 'shape = "round"', "'words' or 'definitions'"),
        ("AA;1\nCAT;50\nDOG;high\nWORD;3\n", None, "line 3: the rating 'high'"),
        ("AA;n/a\nCAT;50\nDOG;2\n", None, "line 1: the rating 'n/a'"),
        ("AA;2,5\nCAT;1.200\n", None, "line 2: .*points and commas"),
        ("AA;1\nCAT;1,234\n", None, "line 2: the rating '1,234'"),
        ('word,meaning\ncat,"a pet\ndog,a friend\n', None, "line 2: a quote"),
        (CLEAN, "language = fr", "not TOML.*line 1"),
        (CLEAN, 'langauge = "fr"', "Did you mean 'language'"),
        (CLEAN, 'language = "xx"', "no ruleset has the language.*alphabet"),
        (CLEAN, 'ruleset = "xx"', "unknown"),
        (CLEAN, "capitalised = true", "text in quotes"),
        (CLEAN, 'encoding = "rot13"', "not a text encoding"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, content, options, cause):
    with pytest.raises(TilerackError, match=rf"mine\.(txt|toml).*{cause}"):
        words_of(serve(tmp_path, content, options=options))


def test_a_list_over_a_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(word_list, "MAX_LINES", 4)
    with pytest.raises(TilerackError, match="the limit is 4"):
        words_of(serve(tmp_path, CLEAN + "limit\n"))
    tilerack = serve(tmp_path, gzip.compress(b"a\n" * 2**20))
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 2**20)
    with pytest.raises(TilerackError, match="limit of 1 MiB"):
        words_of(tilerack)


def test_two_files_cannot_share_a_name(tmp_path):
    (tmp_path / "mine.csv").write_text(CLEAN)
    with pytest.raises(TilerackError, match="has the name 'mine' too"):
        serve(tmp_path, CLEAN)


def test_the_folder_is_never_written_to(tmp_path):
    words_of(serve(tmp_path, CLEAN.upper()))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "mine.txt": CLEAN.upper()
    }


def test_english_is_the_published_list():
    listed = Client().get("/wordlists")["wordlists"]
    (english,) = (each for each in listed if each["name"] == "english")
    assert (english["words"], english["checksum"][:16]) == (274_932, "5d142fd5ceb30027")


def test_text_that_is_composed_in_pieces_is_as_if_composed_whole():
    words = ["café", "Việt", "한국어" * 11, "ΐ", "a"]
    whole = "\n".join(words[at * at % 7 % 5] + "é" * (at % 9) for at in range(3000))
    assert text.composed(unicodedata.normalize("NFD", whole)) == whole
