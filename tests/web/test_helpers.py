"""Requests as a helper site's users type them, and answers as an agent wants them."""

import pytest

from tests.client import CAT, board_with, codes
from tests.records import SAVED
from tilerack import Tilerack, TilerackError

BOARD = board_with((0, 0, "AX"), (1, 1, "I"), (7, 6, "CaT"), (14, 12, "DOG"))
ROWS = [*enumerate(BOARD, 1)]
TYPED = {
    "spaced out": [" ".join(row) for row in BOARD],
    "spaced out, in one string": "\n".join(" ".join(row) + " " for row in BOARD) + "\n",
    "with tabs": "\r\n".join("\t".join(row) for row in BOARD),
    "spaced out with no dots": [" ".join(row.replace(".", " ")) for row in BOARD],
    "cut short": [row.rstrip(".") for row in BOARD],
    "cut short, in one string": "\n".join(row.rstrip(".") for row in BOARD) + "\n",
    "cut short, with spaces": [row.replace(".", " ").rstrip() for row in BOARD],
    "cut short to one dot": [row.rstrip(".") or "." for row in BOARD],
    "cut short and spaced out": [" ".join(row.rstrip(".")) for row in BOARD],
    "numbered": ["   ABCDEFGHIJKLMNO", *(f"{n:>2} {row}" for n, row in enumerate(BOARD, 1))],
    "in a frame": [f"{n:>2}|{' '.join(row).replace('.', ' ')}|" for n, row in enumerate(BOARD, 1)],
    **{
        f"cut short and spaced out, with {mark!r}": [
            " ".join(row.rstrip(".").replace(".", mark)) for row in BOARD
        ]
        for mark in "-_ "
    },
    **{
        f"{name}, numbered as {label!r}": [label.format(n) + form(row) for n, row in ROWS]
        for label in ("{:2} ", "{:<3}", "{}. ", "{:2}) ", "{}: ", "{} | ", "{}\t")
        for name, form in {
            "whole": str,
            "spaced out": " ".join,
            "cut short": lambda row: row.rstrip("."),
            "cut short and spaced out": lambda row: " ".join(row.rstrip(".")),
        }.items()
    },
    "spaced out, hard by the numbers": [f"{n}{' '.join(row)}" for n, row in ROWS],
    "a Markdown table": [f"| {n} | {' | '.join(row)} |" for n, row in enumerate(BOARD, 1)],
}


@pytest.mark.parametrize("form", TYPED)
def test_a_typed_board_is_the_board(api, form):
    assert api.post("/board", board=TYPED[form]) == api.post("/board", board=BOARD)


@pytest.mark.parametrize("ruleset", ["classic", "super", "wwf-11", "classic-es"])
def test_a_drawing_is_the_board(api, ruleset):
    game = {"ruleset": ruleset, "wordlist": {"words": ["chat"]}}
    rack = "[CH]A?" if ruleset == "classic-es" else "CHA?"
    after = api.post("/solve", rack=rack, **game)["after"]
    drawn = api.send("POST", "/board", json=after, headers={"Accept": "text/plain"}).text
    assert api.post("/board", board=drawn, **game)["board"] == after["board"]


def test_a_row_that_may_have_lost_a_square(api):
    assert "Row 7" in api.refused("/board", board=[*CAT[:7], CAT[7][1:], *CAT[8:]])["detail"]
    answer = api.post("/board", board=[*CAT[:8], "......O", *CAT[9:]])
    assert "short_row" in codes(answer)
    padded = "\n" + "\n".join(row.rstrip(".") for row in CAT) + "\n"
    assert api.refused("/board", board=padded)["code"] == "wrong_size"


def test_a_short_row_among_empty_ones_in_full(api):
    assert "short_row" in codes(api.post("/board", board=[*CAT[:7], "." * 11 + "CAT", *CAT[8:]]))


@pytest.mark.parametrize(
    "board",
    [
        "\n".join(CAT[1:]) + "\n",
        "\n" + "\n".join(CAT[1:]),
        "\r\n".join(CAT[1:]) + "\r\n ",
        "\n".join(CAT[1:]).replace(".", " ") + "\n",
        "".join(" ".join(row) + "\n" for row in CAT[1:]),
        "".join((row.rstrip(".") or ".") + "\n" for row in CAT[1:]),
        ".......A.......\n" * 14,
        [*CAT[1:], ""],
    ],
)
def test_an_empty_line_does_not_stand_in_for_a_missing_row(api, board):
    problem = api.refused("/board", board=board)
    assert (problem["code"], "has 14 rows" in problem["detail"]) == ("wrong_size", True)


@pytest.mark.parametrize(
    ("rows", "plays"),
    [
        (["       C" + " " * 22, "       A", "       T"], [(6, 7, "C"), (7, 7, "A"), (8, 7, "T")]),
        (["", "- - - C A T", ""], [(7, 3, "CAT")]),
        (["", "_ _ _ _ _ C A T", ""], [(7, 5, "CAT")]),
        (["", ". C A T", ""], [(7, 1, "CAT")]),
        (["", "......CAT......", ""], [(7, 6, "CAT")]),
        (["", "            C A T", "              T"], [(7, 6, "CAT"), (8, 7, "T")]),
        (["", ". . . C A T", "        T"], [(7, 3, "CAT"), (8, 4, "T")]),
    ],
)
def test_a_few_rows_among_empty_lines(api, rows, plays):
    assert api.post("/board", board=[""] * 6 + rows + [""] * 6)["board"] == board_with(*plays)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([f"{n:2} {row.replace('.', ' ')}" for n, row in enumerate(CAT, 1)], "spaces in row 7"),
        ([""] * 7 + [". . . C A T", "       T"] + [""] * 6, "spaces in row 8"),
        ([""] * 7 + ["      A".ljust(29), "      T"] + [""] * 6, "Row 7 of the board has 29"),
        ([f"{n}. {row.replace('.C', 'C')}" for n, row in enumerate(CAT, 1)], "Row 7"),
    ],
)
def test_rows_that_leave_a_tiles_square_in_doubt(api, board, cause):
    assert cause in api.refused("/board", board=board)["detail"]


@pytest.mark.parametrize("path", ["/solve", "/analyze", "/board", "/check"])
def test_a_typo_on_the_board_is_named(api, path):
    more = {"/check": {"play": "-"}, "/analyze": {"effort": 1}}.get(path, {})
    (notice,) = api.post(path, board=board_with((7, 6, "HELLQ")), rack="AEINRST", **more)[
        "warnings"
    ]
    assert (notice["code"], "HELLQ" in notice["detail"]) == ("phony_on_board", True)


@pytest.mark.parametrize(
    ("word", "fields", "is_warned"),
    [
        ("Cat", {}, True),
        ("At", {}, True),
        ("CAt", {}, False),
        ("Cat", {"lower_case": "blank"}, False),
    ],
)
def test_blanks_that_a_phone_made(api, word, fields, is_warned):
    answer = api.post("/board", board=board_with((7, 6, word)), **fields)
    assert codes(answer) == ["lower_case_as_blanks"] * is_warned


@pytest.mark.parametrize(
    ("field", "name", "meant"),
    [
        ("ruleset", "words with friends", "wwf"),
        ("ruleset", "WordsWithFriends 11", "wwf-11"),
        ("ruleset", "scrabble", "classic"),
        ("ruleset", "Super Scrabble", "super"),
        ("ruleset", "French Scrabble", "classic-fr"),
        ("ruleset", "wordfeud_dutch", "wordfeud-nl"),
        ("wordlist", "NWL2023", "american"),
    ],
)
def test_a_games_own_name_leads_to_ours(api, field, name, meant):
    assert f"Did you mean '{meant}'?" in api.refused("/solve", rack="A", **{field: name})["detail"]


@pytest.mark.parametrize(
    ("grid", "advice"),
    [
        ("catsredonilapemb", ['["CATS", "REDO", "NILA", "PEMB"]']),
        (["QI", "TE"], ["[QU]"]),
        (["QI", "TU"], []),
    ],
)
def test_slips_in_a_boggle_grid(api, grid, advice):
    notices = api.post("/grid/trace", grid=grid)["warnings"]
    assert all(text in notice["detail"] for text, notice in zip(advice, notices, strict=True))


@pytest.mark.parametrize(
    "marks", ["GBYBB", "🟩⬛🟨⬛⬛", "🟩⬜️🟨⬜️⬜️", "🟧⬛🟦⬛⬛", "20100", "g x y x x"]
)
def test_every_way_to_write_feedback(api, marks):
    assert api.words(guess=f"crane:{marks}") == api.words(guess="crane:g.y..") != []


def test_digits_in_a_pattern_lead_to_shape(api):
    assert "use shape" in api.get("/words", pattern="12331", limit=1)["warnings"][0]["detail"]


@pytest.mark.parametrize(
    ("language", "words", "guess", "answer"),
    [("es", "perro\nplaya", "perro", "playa"), ("ca", "il·lès\nmanya", "illes", "manya")],
)
def test_puzzles_can_go_by_letters(environment, tmp_path, language, words, guess, answer):
    (tmp_path / "mine.txt").write_text(words + "\nastre", "utf-8")
    (tmp_path / "mine.toml").write_text(f'language = "{language}"')
    tilerack = Tilerack(wordlists=tmp_path)
    with pytest.raises(TilerackError, match="use the wordlist 'mine-letters'"):
        tilerack.feedback(guess=words.split()[0], answer="astre", wordlist="mine")
    marked = tilerack.feedback(guess=guess, answer=answer, wordlist="mine-letters")
    assert (marked["valid"], len(marked["feedback"]), marked["warnings"]) == (True, 5, [])
    assert tilerack.words(length=5, wordlist="mine-letters")["total"] == 3
    assert codes(tilerack.grid_trace(grid=["ab"], wordlist="mine")) == ["by_tiles"]
    assert (
        codes(tilerack.grid_trace(grid="ab", wordlist="mine", ruleset=f"classic-{language}")) == []
    )


@pytest.mark.parametrize(
    ("route", "fields", "count"),
    [
        ("feedback", {"guess": "perro", "answer": "playa"}, "The guess has 4 tiles"),
        ("ladder", {"start": "perro", "end": "playa"}, "start has 4 tiles"),
        ("words", {"guess": "perro:g...."}, "4 tiles and 5 marks"),
        ("guesses", {"guess": ["playa:g....", "perro:g..."]}, "has 4 tiles"),
        ("guesses", {"guess": "perro:g...", "length": 5}, "have 4 tiles"),
        ("fill", {"size": 4, "theme": "allo,lle"}, "LLE has 2 tiles"),
    ],
)
def test_a_miscount_names_the_tiles_of_several_letters(tilerack, route, fields, count):
    game = {"ruleset": "classic-es", "wordlist": {"words": ["perro", "playa"]}}
    with pytest.raises(TilerackError, match=f"{count}.* each of CH, LL, RR is one tile"):
        getattr(tilerack, route)(**fields, **game)


def test_leave_values_of_single_tiles_are_added_up(environment, tmp_path):
    (tmp_path / "english.classic.csv").write_text("Q -12\nV -6\n")
    move = Tilerack(leaves=tmp_path).check(rack="ATQVV", play="8G AT", rank_by="equity")["move"]
    assert move["equity"] == move["score"] - 24


def test_a_compiled_list_is_called_binary(environment, tmp_path):
    (tmp_path / "nwl.txt").write_bytes(bytes([0x84, 0, 0x40, 3, 0x81, 0x8D, 0]) * 999)
    with pytest.raises(TilerackError, match="binary"):
        Tilerack(wordlists=tmp_path).words(letters="cat", wordlist="nwl")


@pytest.mark.parametrize(
    ("path", "fields", "kept"),
    [
        ("/solve", {}, []),
        ("/solve", {"rank_by": "equity"}, ["equity"]),
        ("/analyze", {"effort": 2}, ["win", "win_error", "spread"]),
    ],
)
def test_brief_moves(api, path, fields, kept):
    request = {"board": CAT, "rack": "EIUUVW?", "limit": 10, **fields}
    response = api.send("POST", path, json=request | {"brief": True})
    names = ["notation", "score", "leave", *kept]
    full = api.post(path, **request)["moves"]
    assert response.json["moves"] == [{name: move[name] for name in names} for move in full]
    assert "after" not in response.json
    assert path == "/analyze" or len(response.data) < 1000


def test_brief_words(api):
    assert api.get("/words", letters="eeexys", brief="true")["words"] == api.words(letters="eeexys")
    assert (
        api.refused("/words", 400, letters="a", brief=True, **{"with": "hooks"})["field"] == "with"
    )


@pytest.mark.parametrize(
    ("path", "fields", "find"),
    [
        ("/solve", {"rack": "CATS", "min_rating": 80}, lambda found: found["moves"][0]["words"][0]),
        ("/check", {"play": "8G CATS"}, lambda found: found["move"]),
        ("/judge", {"words": ["cats"]}, lambda found: found["words"][0]),
        ("/ladder", {"start": "cats", "end": "bats"}, lambda found: found["words"][0]),
        ("/grid/trace", {"grid": ["CATS"]}, lambda found: found["words"][0]),
    ],
)
def test_definitions_are_those_of_the_word(api, path, fields, find):
    entry = find(api.post(path, **fields, **{"with": "definition"}))
    known = api.get(f"/words/{entry['word']}")
    assert (entry["definition"], entry.get("base")) == (known["definition"], known.get("base"))


def test_a_game_stands_for_a_position(api):
    state = api.post("/game", game=SAVED)
    from_cgp = api.post("/solve", cgp=state["cgp"], rank_by="equity", bag=state["bag"])
    assert api.post("/solve", game=SAVED, rank_by="equity")["moves"] == from_cgp["moves"]
