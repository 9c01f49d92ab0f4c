"""Crossword clues: the bundled ones, those from definitions, and a list's own."""

import csv
import re

import pytest

from tilerack import Tilerack, TilerackError, bundled


def clues(tilerack, words, wordlist="modern"):
    fills = (tilerack.fill(grid=[word], wordlist=wordlist) for word in words.split())
    return [fill["words"][0].get("clue") for fill in fills]


def serve(folder, files):
    for name, content in files.items():
        (folder / name).write_text(content)
    return Tilerack(wordlists=folder)


def test_a_clue_uses_no_offensive_word(tmp_path):
    tilerack = serve(tmp_path, {"few.txt": "snafu\tall fucked up / a muddle\n"})
    assert clues(tilerack, "snafu", "few") == ["a muddle"]


def test_a_clue_is_a_sense_that_keeps_the_secret(tmp_path):
    entries = {
        "doghouse": "a house for a pet / a kennel",
        "baked": "done by baking",
        "cab": "a taxicab / a <taxi> & driver",
    }
    (tmp_path / "few.txt").write_text("".join(f"{w}\t{text}\n" for w, text in entries.items()))
    tilerack = Tilerack(wordlists=tmp_path)
    answer = tilerack.fill(grid="." * 8 + "#.....#...", wordlist="few", with_ipuz=True)
    assert [word.get("clue") for word in answer["words"]] == ["a kennel", None, "a <taxi> & driver"]
    assert answer["ipuz"]["clues"]["Across"][2] == [3, "a &lt;taxi&gt; &amp; driver"]


def test_a_borrowed_definition_is_no_clue(tmp_path):
    table = "word,base,definition\nrun,,to go fast\nran,run,went fast\nruns,run,\n"
    tilerack = serve(tmp_path, {"few.csv": table})
    assert clues(tilerack, "run ran runs", "few") == ["to go fast", "went fast", None]


@pytest.mark.parametrize(
    "files",
    [
        {"few.csv": "word,definition,clue\ncat,a pet,Tom, or a ___nap\ndog,a hound (male),\n"},
        {"few.csv": 'Clue;Answer;Meaning\n"Tom, or a ___nap";CAT;a pet\n;DOG;a hound (male)\n'},
        {
            "few.json": '[{"word": "cat", "definition": "a pet", "clue": "Tom, or a ___nap"},'
            ' {"word": "dog", "definition": "a hound (male)"}]'
        },
        {
            "few.txt": "cat\ta pet\ndog\ta hound (male)\n",
            "few.toml": 'clues = "hints.txt"',
            "hints.txt": "CAT\tTom, or a ___nap\nEMU\tBig bird\n",
        },
    ],
)
def test_a_list_brings_its_own_clues(tmp_path, files):
    tilerack = serve(tmp_path, files)
    assert clues(tilerack, "cat dog", "few") == ["Tom, or a ___nap", "A hound"]
    assert tilerack.word("cat", wordlist="few")["definition"] == "a pet"


def test_a_lists_own_clue_is_never_cut_or_dropped(tmp_path):
    tilerack = serve(tmp_path, {"few.csv": "word,clue\ncat,Wildcat / bobcat (ending)\n"})
    assert clues(tilerack, "cat", "few") == ["Wildcat / bobcat (ending)"]


def test_a_file_of_clues_is_taken_at_its_word(tmp_path):
    hints = 'Cow\tMooer\ncow\tOther\nice cream\tTreat\nORE\t1849\nwet\t"Ugh!"\n'
    files = {"few.txt": "cow\nore\nwet\n", "few.toml": 'clues = "hints.txt"', "hints.txt": hints}
    assert clues(serve(tmp_path, files), "cow ore wet", "few") == ["Mooer", "1849", '"Ugh!"']


def test_a_word_that_is_defined_anew_loses_its_bases_clue(tmp_path):
    files = {
        "old.csv": "word,clue\ncat,Mouser\ndog,Barker\n",
        "new.txt": "cat\ta jazz fan\n",
        "new.toml": 'base = "old"',
    }
    assert clues(serve(tmp_path, files), "cat dog", "new") == ["A jazz fan", "Barker"]


def test_a_file_of_clues_must_have_some(tmp_path):
    files = {"few.txt": "cat\n", "few.toml": 'clues = "hints.txt"', "hints.txt": "cat\n"}
    with pytest.raises(TilerackError, match="a clue for none"):
        clues(serve(tmp_path, files), "cat", "few")


@pytest.mark.parametrize("wordlist", ["modern", "american", "common"])
def test_every_short_familiar_word_has_a_written_clue(tilerack, wordlist):
    with (bundled.WORDLISTS / "data/clues.tsv").open() as file:
        written = {
            row["word"].upper(): row["clue"] for row in csv.DictReader(file, dialect="excel-tab")
        }
    found = tilerack.words(wordlist=wordlist, min=3, max=5, min_rating=65, limit=10_000)["words"]
    assert len(found) > 4000
    assert [each["word"] for each in found if each["word"] not in written] == []
    for each in found:
        told = re.findall(r"\w+", written[each["word"]].upper())
        assert each["word"] not in told
        assert len(written[each["word"]]) <= 50


@pytest.mark.parametrize(
    ("word", "clue", "definition"),
    [
        ("lager", "beer", "beer"),
        ("pants", "slacks", "^trousers / breathes"),
        ("leaves", "rake", "plants / goes away"),
        ("cricket", "Sport", "^a game"),
        ("sped", "^Drove", "^moved quickly"),
        ("clued", "informed", "^informed"),
        ("za", "pie", "pizza"),
        ("xu", "Vietnam", "Vietnam"),
        ("pasteurizing", "^Heating", "^heating"),
        ("lagers", "eers|rews", "^light, fizzy kinds"),
        ("quatrains", "^Stanzas", "^stanzas"),
    ],
)
def test_a_word_is_told_in_its_everyday_sense_and_its_own_form(tilerack, word, clue, definition):
    assert re.search(clue, clues(tilerack, word)[0] or "")
    assert re.search(definition, tilerack.word(word)["definition"])


def test_a_new_grid_passes_the_breakfast_test(tilerack):
    def words(**fields):
        fills = (tilerack.fill(size=5, seed=day, min_rating=65, **fields) for day in range(150))
        return {each["word"] for fill in fills for each in fill["words"]}

    unpleasant = {"ENEMA", "URINE", "SPERM", "SNOT", "NUDES", "ULCER", "MORON", "PEES", "OPIUM"}
    assert unpleasant & words(offensive=True)
    assert not unpleasant & words()
    assert (
        tilerack.fill(grid=["ENEM."], at={"row": 0, "col": 0, "direction": "across"})["options"][1][
            "word"
        ]
        == "ENEMA"
    )
