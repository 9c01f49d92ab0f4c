"""ipuz and .puz files, with their clues."""

import json
import subprocess
import sys
from base64 import b64decode

import puz
import pytest

from tests.client import only

ROWS = ["CAT", "O#O", "WEB"]
CLUES = {"CAT": "Tom & <b>", "COW": "Café au lait source", "TOB": "Made up", "WEB": "Net"}
ABOUT = {"title": "R&D", "author": "Zoë", "copyright": "© Me", "notes": "One\ntwo"}
IPUZ = {"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1, 0, 0, 2, 0, 0]]}


def as_puz(**changes):
    puzzle = puz.Puzzle()
    puzzle.width, puzzle.height, puzzle.clues = 3, 3, list(CLUES.values())
    puzzle.solution, puzzle.fill = "CATO.OWEB", "----.----"
    vars(puzzle).update(changes)
    return puzzle


@pytest.fixture
def fill(run, tmp_path):
    def from_file(content, *flags, status=0):
        content = content.tobytes() if isinstance(content, puz.Puzzle) else content
        content = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / "a").write_bytes(content if isinstance(content, bytes) else content.encode())
        printed = run("fill", tmp_path / "a", "--json", *flags, status=status)
        return printed.err if status else json.loads(printed.out)

    return from_file


def clues_of(answer):
    return {word["word"]: word.get("clue") for word in answer["words"]}


@pytest.mark.parametrize("clue", ["Plain", "It’s 猫", "<script>&amp;"])
def test_text_comes_back_from_both_formats_as_it_was(api, fill, clue):
    clues, files = CLUES | {"WEB": clue}, {"with_ipuz": True, "with_puz": True}
    saved = api.post("/fill", grid=ROWS, clues=clues, **ABOUT, **files)
    assert clues_of(saved) == clues
    assert saved["ipuz"]["clues"]["Across"][0] == [1, "Tom &amp; &lt;b&gt;"]
    for content in saved["ipuz"], b64decode(saved["puz"]):
        assert fill(content, "--with-ipuz", "--with-puz") == saved


def test_a_clue_is_for_a_word_however_it_is_written(api):
    answer = api.post(
        "/fill", grid="ICECREAM#CAT", clues={"ice créam": "Cone", "cat": "", "x": "y"}
    )
    assert clues_of(answer) == {"ICECREAM": "Cone", "CAT": None}
    assert (
        "two for 'CAT'"
        in api.refused("/fill", 400, grid="CAT", clues={"cat": "a", "CAT": "b"})["detail"]
    )


def test_the_command_prints_a_puz_with_the_clues_of_the_words_that_stay(tmp_path):
    as_puz(title="Mine").save(tmp_path / "old.puz")
    command = [sys.executable, "-c", "from tilerack.cli import main; main()", "fill", "-", "--puz"]
    printed = subprocess.check_output(
        [*command, "--near", tmp_path / "old.puz"], input=b"..T/.#./..B"
    )
    found = puz.load(printed)
    assert (found.title, found.solution[:3], found.clues[0]) == ("Mine", "CAT", CLUES["CAT"])
    assert CLUES["TOB"] not in found.clues


def test_kinds_of_puz(fill):
    diagramless = as_puz(puzzletype=puz.PuzzleType.Diagramless, solution="CATO:OWEB")
    assert clues_of(fill(diagramless)) == CLUES
    assert clues_of(fill(as_puz(clues=["It\x92s"] * 4)))["CAT"] == "It’s"
    unsolved = as_puz(solution_state=puz.SolutionState.NotProvided, solution="XXXX.XXXX")
    assert fill(unsolved)["grid"] == fill("...\n.#.\n...")["grid"]


def test_a_puz_that_cannot_be_filled_is_refused(fill):
    (scrambled := as_puz()).lock_solution(1234)
    (rebus := as_puz()).rebus().add_rebus_squares(1, "ARA")
    assert "scrambled" in fill(scrambled, status=1)
    assert "col 1 of the grid has 3 letters, not one. A rebus" in fill(rebus, status=1)
    assert "1 clue for its 4 runs" in fill(as_puz(clues=["a"]), status=1)
    whole = as_puz().tobytes()
    for length in range(14, len(whole) - 2, 7):
        assert "damaged" in fill(whole[:length], status=1)


def test_curly_quotes_are_straightened_for_the_version_that_all_apps_read(api):
    answer = api.post("/fill", grid="CAT", clues={"CAT": "“It’s Tom…”"}, with_puz=True)
    found = puz.load(b64decode(answer["puz"]))
    assert (found.version, found.clues) == (b"1.3", ['"It\'s Tom..."'])


def test_a_tile_of_two_letters_is_a_rebus(small):
    answer = small[0].fill(grid=["[CH]..", "...", "..#"], wordlist="small", with_puz=True)
    assert puz.load(b64decode(answer["puz"])).rebus().get_rebus_solution(0) == "CH"


@pytest.mark.parametrize(
    ("word", "clue", "cause"),
    [("ДА", "Yes", "cannot hold Д"), ("ÑU", "♥", "both Ñ"), ("NU", "a\0b", "U+0000")],
)
def test_what_a_puz_cannot_hold_is_named(api, word, clue, cause):
    tiles = [{"letter": letter, "count": 9, "value": 1} for letter in word]
    fields = {"wordlist": only(word), "ruleset": {"tiles": tiles}, "clues": {word: clue}}
    assert cause in api.refused("/fill", 422, grid=word, with_puz=True, **fields)["detail"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            IPUZ | {"puzzle": [[1, 0, {"cell": 2, "style": {"barred": "L"}}, 0]]},
            "bar at row 0, col 2",
        ),
        (IPUZ | {"puzzle": [[1, {"style": "b"}]], "styles": {"b": {"barred": "R"}}}, "barred"),
        (IPUZ | {"kind": ["http://ipuz.org/sudoku#1"]}, "sudoku#1', and not a crossword"),
        ({"kind": ["http://ipuz.org/wordsearch#1"]}, "not a crossword"),
        (IPUZ | {"clues": {"Diagonal": [[1, "a"]]}}, "clues for 'Diagonal'"),
        (IPUZ | {"puzzle": [[1, 0], [0]]}, "rectangle"),
        ("<ACROSS PUZZLE V2>\n<GRID>\n\tCAT", "Across Lite's text format, which is not read"),
        ("Title: A\n\n\nCAT\n\n\nA1. Pet ~ CAT\n", ".xd format, which is not read"),
        (
            {"size": {"rows": 1, "cols": 2}, "grid": ["A", "T"]},
            ".xw or the like, which is not read",
        ),
    ],
)
def test_other_kinds_of_puzzle_are_refused_by_name(fill, content, cause):
    assert cause in fill(content, status=1)


def test_ipuz_clues_follow_the_files_own_numbers(fill):
    clues = {"Across:Horizontal": [{"number": "7", "clue": "<i>Cats</i> star"}, [9, "Lost"]]}
    puzzle = {"puzzle": [[7, 0, 0, "#", 9, 0]], "solution": [[*"cat#", 0, 0]], "clues": clues}
    found = clues_of(fill(IPUZ | puzzle))
    assert (found["CAT"], "Lost" in found.values()) == ("Cats star", False)


def test_what_an_ipuz_says_of_itself_is_kept(run, fill, tmp_path):
    said = {"editor": "Ed", "publisher": "A &amp; B", "date": "01/02/2024", "intro": "<b>Hi</b>"}
    said |= {"difficulty": "Easy", "url": "https://example.org/1"}
    own_marks = {"puzzle": [[1, 0, 0, "*"]], "solution": [[*"CAT*"]], "block": "*"}
    written = fill(IPUZ | own_marks | said, "--ipuz")["ipuz"]
    assert written == fill("CAT#", "--ipuz")["ipuz"] | said
    (path := tmp_path / "said.ipuz").write_text(json.dumps(written))
    assert json.loads(run("fill", "--near", path, "--ipuz").out) == written
    assert "left out: 'editor, publisher" in run("fill", path, "--with-puz", "--json").err


def test_clues_with_no_numbers_go_in_order_if_there_is_one_for_each_run(run, fill, tmp_path):
    puzzle = IPUZ | {"puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]], "solution": [*map(list, ROWS)]}
    clues = {"Across": ["Tom", "<i>Net</i>"], "Down": [{"clue": "Moo"}, [2, "Made up"]]}
    found = clues_of(fill(puzzle | {"clues": clues}))
    assert found == {"CAT": "Tom", "WEB": "Net", "COW": "Moo", "TOB": "Made up"}
    (path := tmp_path / "few.ipuz").write_text(json.dumps(puzzle | {"clues": {"Down": ["Moo?"]}}))
    printed = run("fill", path)
    assert "1 clue will be left out. Clues with no numbers must be as many" in printed.err
    assert "Moo?" not in printed.out


def test_an_earlier_fill_alone_is_enough(run, tmp_path):
    as_puz(solution="CATO.OWEE").save(path := tmp_path / "old.puz")
    assert json.loads(run("fill", "--near", path, "--json").out)["grid"] == ["CAT", "O#O", "WEE"]
    assert "options: CAT(0) CUT(0)" in run("fill", "--near", path, "--at", "1a").out
