"""`/fill`, against a plain exhaustive search and against the rules of a grid."""

import random
import re
from itertools import product

import ipuz
import orjson
import pytest

from tests.client import codes, only
from tilerack import Tilerack

MINI = ["#....", ".....", ".....", ".....", "....#"]
OPEN = "....#...../....#...../........../##...#..../....#...##/........../.....#..../.....#...."


def runs_of(grid):
    """Each run's cells, in the order of its number."""
    lines = [[(r, c) for c in range(len(grid[0]))] for r in range(len(grid))]
    runs = [
        line[slice(*match.span())]
        for line in [*lines, *map(list, zip(*lines, strict=True))]
        for match in re.finditer("[^#]{2,}", "".join(grid[r][c] for r, c in line))
    ]
    return sorted(runs, key=lambda run: run[0])


def read(grid, run):
    return "".join(grid[row][col] for row, col in run)


def every_fill(grid, words):
    """As lists of words, by run."""
    runs = runs_of(grid)

    def fills(letters, used):
        if len(used) == len(runs):
            yield used
            return
        run = runs[len(used)]
        for word in words if "." in read(grid, run) else [read(grid, run)]:
            laid = dict(zip(run, word, strict=False))
            fits = all(letters.get(cell, letter) == letter for cell, letter in laid.items())
            if fits and len(word) == len(run) and word not in used:
                yield from fills(letters | laid, [*used, word])

    given = {cell: read(grid, [cell]) for run in runs for cell in run if read(grid, [cell]) != "."}
    return list(fills(given, []))


def place_of(run):
    direction = "across" if run[0][0] == run[1][0] else "down"
    return {"row": run[0][0], "col": run[0][1], "direction": direction}


def words_of(answer):
    return [word["word"] for word in answer["words"]]


def test_small_grids_agree_with_a_plain_search(tilerack):
    filled = 0
    for seed in range(150):
        chance = random.Random(seed)
        rows, cols = chance.choice([(1, 4), (2, 3), (2, 4), (3, 3), (3, 3), (4, 3)])
        grid = ["".join(chance.choices(".#ABD", [14, 3, 1, 1, 0.2], k=cols)) for _ in range(rows)]
        spellings = ["".join(word) for n in (2, 3, 4) for word in product("ABC", repeat=n)]
        words = [word for word in spellings if chance.random() < 1.1 - len(word) / 4.5]
        if not (runs := runs_of(grid)):
            continue
        at, fills = chance.randrange(len(runs)), every_fill(grid, words)
        answer = tilerack.fill(grid=grid, wordlist=only(*words), at=place_of(runs[at]), seed=seed)
        assert (answer["filled"], answer["proven"]) == (bool(fills), not fills), seed
        options = sorted(option["word"] for option in answer["options"])
        assert (options, answer["complete"]) == (sorted({fill[at] for fill in fills}), True), seed
        if fills:
            assert words_of(answer) == [read(answer["grid"], run) for run in runs]
            assert words_of(answer) in fills
        else:
            assert (answer["grid"], bool(answer["stuck"])) == (grid, True)
        filled += bool(fills)
    assert 40 < filled < 125


def test_words_are_numbered_as_in_print(api):
    words = api.post("/fill", grid=MINI)["words"]
    assert [f"{w['number']}{w['direction'][0]}" for w in words] == (
        ["1a", "1d", "2d", "3d", "4d", "5a", "5d", "6a", "7a", "8a"]
    )
    assert [{key: w[key] for key in ("row", "col", "direction")} for w in words] == [
        place_of(run) for run in runs_of(MINI)
    ]


def test_effort_makes_a_fill_familiar(tilerack):
    def rare(effort):
        fills = [tilerack.fill(grid=OPEN, effort=effort, seed=seed) for seed in range(3)]
        assert all(fill["filled"] for fill in fills)
        return sum(word["rating"] < 50 for fill in fills for word in fill["words"])

    assert rare(400) < rare(12) / 2


def test_a_fill_keeps_to_its_words_and_its_seed(api):
    request = {"grid": OPEN, "min_rating": 30, "effort": 40}
    answer = api.post("/fill", **request)
    assert api.get("/judge", words=",".join(words_of(answer)))["valid"]
    assert min(word["rating"] for word in answer["words"]) >= 30
    assert api.post("/fill", **request) == answer != api.post("/fill", **request, seed=2)


def test_offensive_words_come_only_if_asked(api):
    assert api.post("/fill", grid=["LYNC."])["proven"]
    assert api.post("/fill", grid=["LYNC."], offensive=True)["words"][0]["offensive"]


@pytest.mark.parametrize(
    ("grid", "word"), [("EAT#EAT.", "EATH"), ("SWIM#SW.M", "SWAM"), ("MICE#.OUSE", "HOUSE")]
)
def test_forms_of_one_word_come_together_only_if_they_must(tmp_path, grid, word):
    bases = {"EATS": "EAT", "EATH": "", "SWAM": "SWIM", "SWIM": "", "MICE": "MOUSE", "MOUSE": ""}
    rows = "".join(f"{word},{base}\n" for word, base in (bases | {"HOUSE": ""}).items())
    (tmp_path / "few.csv").write_text("word,base\n" + rows)
    tilerack = Tilerack(wordlists=tmp_path)
    found = {words_of(tilerack.fill(grid=grid, wordlist="few", seed=n))[1] for n in range(20)}
    assert found == ({word, "EATS"} if word == "EATH" else {word})


def test_a_theme_that_needs_forms_of_one_word_gets_them(tmp_path):
    (tmp_path / "few.txt").write_text("eats\n")
    answer = Tilerack(wordlists=tmp_path).fill(grid="...#....", theme=["eat"], wordlist="few")
    assert answer["grid"] == ["EAT#EATS"]


def test_a_scored_list_of_phrases(tmp_path):
    (tmp_path / "mine.dict").write_text("ice cream;60\nICEBERGS;20\nI do;50\nink;10\n")
    (tmp_path / "mine.toml").write_text('phrases = "join"')
    grid = ["........", ".#######", ".#######"]
    tilerack = Tilerack(wordlists=tmp_path)
    assert words_of(tilerack.fill(grid=grid, wordlist="mine")) == ["ICECREAM", "IDO"]


def test_any_alphabet(small):
    tilerack, known = small
    answer = tilerack.fill(grid=["[CH]..", "...", "..#"], wordlist="small")
    assert answer["grid"][0].startswith("[CH]")
    assert set(words_of(answer)) <= set(map("".join, known))


def test_options_are_best_first_and_each_can_be_filled(tilerack):
    at = {"row": 2, "col": 3, "direction": "across"}
    every = tilerack.fill(grid=MINI, at=at, wordlist="common", limit=30)
    ratings = [option["rating"] for option in every["options"]]
    assert (len(ratings), every["complete"]) == (30, False)
    assert ratings == sorted(ratings, reverse=True)
    for option in every["options"]:
        grid = [*MINI[:2], option["word"], *MINI[3:]]
        assert tilerack.fill(grid=grid, wordlist="common", effort=20)["filled"]
    page = tilerack.fill(grid=MINI, at=at, wordlist="common", limit=5, offset=3)
    assert page["options"] == every["options"][3:8]


def test_a_theme_goes_into_a_given_grid(api):
    answer = api.post("/fill", grid=MINI, theme="Heart, ice it")
    assert {"HEART", "ICEIT"} <= set(words_of(answer)) or not answer["filled"]
    assert "HEART" in words_of(api.post("/fill", grid=MINI, theme=["heart"]))


@pytest.mark.parametrize(
    ("grid", "details"),
    [
        (["." * 30], ["No word in the list fits the 30 cells at 1 Across."]),
        (["Q.Z..", "....."], ["No word in the list fits Q_Z__ at 1 Across."]),
        (
            ["CAT", "A#O", "TOP"],
            [
                "CAT comes twice, at 1 Across and 1 Down.",
                "TOP comes twice, at 2 Down and 3 Across.",
            ],
        ),
        (["CAT", "###", "CAT"], ["CAT comes twice, at 1 Across and 2 Across."]),
    ],
)
def test_why_a_grid_is_stuck(api, grid, details):
    answer = api.post("/fill", grid=grid, effort=1)
    assert (answer["proven"], [run["detail"] for run in answer["stuck"]]) == (True, details)


def test_the_corner_that_is_stuck_is_the_one_named(api):
    grid = ["....#.....", "....#.....", "....#JUDGE"]
    answer = api.post("/fill", grid=[*grid, "....#FIZZY", "....#....."], min_rating=50)
    assert answer["proven"]
    assert min(run["col"] for run in answer["stuck"]) == 5


@pytest.mark.parametrize(
    "fields",
    [
        {"size": 5, "min_rating": 100},
        {"size": 5, "min_rating": 100, "theme": "heart"},
        {"size": 4, "wordlist": only("cat", "dog", "bird")},
        {"grid": MINI, "min_rating": 100, "theme": "heart"},
    ],
)
def test_too_few_words_prove_that_there_is_no_fill(api, fields):
    answer = api.post("/fill", **fields, effort=20)
    assert (answer["filled"], answer["proven"]) == (False, True)


@pytest.mark.parametrize("fields", [{"size": 15}, {"grid": ["." * 7] * 7, "theme": "zzzzzzz"}])
def test_the_grids_that_were_tried_prove_nothing_of_the_others(api, fields):
    answer = api.post("/fill", **fields, effort=1)
    assert (answer["filled"], answer["proven"]) == (False, False)


def test_running_out_of_effort_proves_nothing(api):
    answer = api.post("/fill", grid=["." * 9] * 9, effort=5)
    assert (answer["filled"], answer["proven"], len(answer["stuck"]) > 0) == (False, False, True)


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({}, "invalid_request", "Give a grid or a size."),
        ({"grid": MINI, "size": 5}, "invalid_request", "not both"),
        ({"grid": ["...", "....", "..."]}, "wrong_size", "Row 1 of the grid has 4 cells"),
        ({"grid": ["." * 33]}, "wrong_size", "1 to 32"),
        ({"grid": [".*."]}, "unknown_letter", "Write # for a block"),
        ({"grid": ["--.", "---"]}, "unknown_letter", "either might be its blocks"),
        ({"grid": ".... \n.....\nHEART\n.....\n ...."}, "unknown_letter", "both . and spaces"),
        ({"grid": ["... ", " ..."]}, "unknown_letter", "both . and spaces"),
        ({"grid": [".. ..", ".. .."]}, "unknown_letter", "both . and spaces"),
        ({"grid": ["._", "__"]}, "unknown_letter", "both _ and ."),
        ({"grid": ".\t\t\n\t\t\n\t\t."}, "unknown_letter", "both . and blank cells"),
        ({"grid": "<ACROSS PUZZLE>\n<GRID>\nCAT"}, "unknown_letter", "Across Lite's text"),
        ({"grid": 'ipuz({"puzzle": []})'}, "unknown_letter", "such as ipuz"),
        ({"grid": ["[QU].."]}, "not_one_tile", "Row 0, col 0"),
        ({"grid": [".#", "#."]}, "no_run", "no two cells"),
        ({"grid": MINI, "at": {"row": 0, "col": 0, "direction": "down"}}, "no_run", "row 0, col 0"),
        ({"size": 5, "theme": ["banana"]}, "theme_does_not_fit", "BANANA has 6 letters"),
        ({"size": 5, "theme": ["!!"]}, "theme_does_not_fit", "'!!' has no letters"),
        ({"size": 5, "theme": "ox"}, "theme_does_not_fit", "3 to 5"),
        ({"size": 4, "theme": "aaa,bbb,ccc,ddd,eee"}, "theme_does_not_fit", "a larger size"),
        ({"grid": MINI, "theme": "cat"}, "theme_does_not_fit", "CAT has 3 letters, and no run"),
        ({"grid": MINI, "effort": 10**6}, "over_budget", "allows an effort of"),
        ({"grid": MINI, "min_rating": 1, "wordlist": only("a")}, "no_ratings", "min_rating"),
    ],
)
def test_a_bad_request_names_the_cause(api, body, code, cause):
    problem = api.refused("/fill", 400 if code == "invalid_request" else 422, **body)
    assert (problem["code"], cause in problem["detail"]) == (code, True), problem


@pytest.mark.parametrize(
    "grid",
    [
        "#ca.\n....\n...#\n",
        "#CA./..../...#",
        " # C A . \r\n . . . . \r\n\r\n . . . # ",
        ["■CA_", "____", "___■"],
        ["#CA?", "????", "???#"],
        ["#CA.", "….", "…#"],
        ["#CA ", "    ", "   #"],
        "#\tC\tA\t\n\t\t\t\n\t\t\t#\n",
        "\t#\tC\tA\t.\t\n\t.\t.\t.\t.\t\n\t.\t.\t.\t#\t",
        "\t#CA.\n\t....\n\t...#",
        ["#,C,A,", ",,,", ",,,#"],
        [["#", "C", "A", None], ["", "", "", ""], [".", " ", "", "#"]],
    ],
)
def test_every_way_to_type_a_grid(api, grid):
    assert api.post("/fill", grid=grid) == api.post("/fill", grid=["#CA.", "....", "...#"])


@pytest.mark.parametrize(
    "grid",
    [
        ["S   T", " # # ", "     ", " # # ", "T   S"],
        ["C T", "   ", "D G"],
        ["#   #", "     ", "     ", "     ", "#   #"],
        ["C  T", "A  O"],
        ["A T ", " A E"],
    ],
)
def test_spaces_for_empty_cells_are_not_taken_for_gaps(api, grid):
    dotted = [row.replace(" ", ".") for row in grid]
    assert api.post("/fill", grid=grid, effort=5) == api.post("/fill", grid=dotted, effort=5)


def test_a_whole_grid_may_be_spaced_out(api):
    assert api.post("/fill", grid=" C A T \n\n A # O\n B # P")["grid"] == ["CAT", "A#O", "B#P"]


def test_a_cell_in_no_run_is_pointed_out(api):
    answer = api.post("/fill", grid=["...#."])
    assert (answer["grid"][0][3:], codes(answer)) == ("#.", ["disconnected"])


def test_another_program_reads_the_ipuz(api):
    answer = api.post("/fill", grid=["#...", "....", "...#"], with_ipuz=True)
    puzzle = ipuz.read(orjson.dumps(answer["ipuz"]).decode())
    assert puzzle["puzzle"] == [["#", 1, 2, 3], [4, 0, 0, 0], [5, 0, 0, "#"]]
    assert list(map("".join, puzzle["solution"])) == answer["grid"]
    assert [number for number, _ in puzzle["clues"]["Down"]] == [1, 2, 3, 4]
