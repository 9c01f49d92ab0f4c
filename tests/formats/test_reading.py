"""Boards, racks and CGPs, in all the ways that they arrive."""

import pytest

from tests.client import CAT, board_with, codes, only
from tilerack.game.alphabet import Alphabet

EMPTY_CGP = "/".join(["15"] * 15)
CAT_CGP = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
SPANISH = {"ruleset": "classic-es", "wordlist": only("CHICHA")}

CAT_FORMS = {
    "lf": "\n".join(CAT),
    "crlf, and a last one": "\r\n".join(CAT) + "\r\n",
    "padded with lines": "\n" + "\n".join(CAT) + "\n\n  ",
    "bom": "\ufeff" + "\n".join(CAT),
    "spaces in one string": "\n".join(CAT).replace(".", " ") + "\n",
    **{f"rows of {mark!r}": [row.replace(".", mark) for row in CAT] for mark in " _-"},
    **{
        f"cells of {empty!r}": [[empty if cell == "." else cell for cell in row] for row in CAT]
        for empty in (None, "", ".", " ")
    },
    "accents": [row.replace("A", "Á") for row in CAT],
    "decomposed accents": [row.replace("A", "A\u0301") for row in CAT],
    "brackets": [row.replace("A", "[A]") for row in CAT],
}


@pytest.mark.parametrize("form", CAT_FORMS)
def test_every_form_of_board(api, form):
    answer = api.post("/board", board=CAT_FORMS[form])
    assert (answer["board"], answer["warnings"]) == (CAT, [])


@pytest.mark.parametrize(
    ("text", "fields", "read", "warnings"),
    [
        ("CAt", {}, "CAt", []),
        ("cat", {}, "CAT", ["lower_case_as_tiles"]),
        ("at", {}, "at", ["lower_case_as_blanks"]),
        ("at", {"lower_case": "tile"}, "AT", []),
        ("cat", {"lower_case": "blank"}, "cat", ["too_many_copies"]),
        ("Cats", {"lower_case": "tile"}, "CATS", []),
        ("ZZ", {}, "ZZ", ["too_many_copies", "phony_on_board"]),
        ("Z", {"rack": "Z"}, "Z", ["too_many_copies"]),
        ("AT.AT", {}, "AT.AT", ["disconnected"]),
    ],
)
def test_case_and_odd_positions(api, text, fields, read, warnings):
    answer = api.post("/board", board=board_with((7, 6, text)), **fields)
    assert (answer["board"], codes(answer)) == (board_with((7, 6, read)), warnings)


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"board": CAT[1:]}, "wrong_size", "14 rows, but the ruleset's board is 15 by 15"),
        ({"board": []}, "wrong_size", "0 rows"),
        ({"board": ""}, "wrong_size", "0 rows"),
        (
            {"board": [*CAT[:3], "." * 14, "." * 16, *CAT[5:]]},
            "wrong_size",
            "Row 4 of the board has 16",
        ),
        (
            {"board": [*CAT[:7], CAT[7][:-1], *CAT[8:]]},
            "wrong_size",
            "Row 7 of the board has 14",
        ),
        ({"board": CAT, "ruleset": "super"}, "wrong_size", "21 by 21"),
        ({"board": board_with((7, 6, "C4T"))}, "unknown_letter", "Row 7, col 7"),
        ({"board": board_with((7, 6, "C?T"))}, "unknown_letter", "needs its letter"),
        ({"board": board_with((7, 6, "Cats"))}, "too_many_blanks", "lower_case"),
        ({"board": board_with((7, 6, "ß")), "ruleset": "classic-de"}, "not_one_tile", "S and S"),
        ({"board": CAT, "ruleset": {"layout": board_with((7, 6, "#"))}}, "blocked_square", "col 6"),
    ],
)
def test_a_bad_board_names_the_cause(api, fields, code, cause):
    problem = api.refused("/solve", rack="A", **fields)
    assert (problem["code"], problem["field"]) == (code, "board")
    assert cause in problem["detail"]


def test_tiles_of_several_letters_on_a_board(api):
    rows = board_with((7, 6, "1I2A"))
    bracketed = [row.replace("1", "[CH]").replace("2", "[ch]") for row in rows]
    cells = [[{"1": "CH", "2": "[?CH]"}.get(cell, cell) for cell in row] for row in rows]
    bare = [row.replace("[CH]", "CH") for row in bracketed]
    for board in (bracketed, cells, bare):
        answer = api.post("/board", board=board, **SPANISH)
        assert answer["board"] == bracketed
        assert [(word["word"], word["valid"]) for word in answer["words"]] == [("CHICHA", True)]
    ambiguous = [*bare[:7], ".....CHICHA.....", *bare[8:]]  # One CH is a tile, but which?
    assert "brackets" in api.refused("/board", board=ambiguous, **SPANISH)["detail"]


@pytest.mark.parametrize(
    "rack",
    ["AEZ?", "zea_", "A E Z *", "a,e, z,.", "Zéa?", ["a", "E", " z", "?"], "[A]EZ[?]"],
    ids=str,
)
def test_every_form_of_rack(api, rack):
    assert api.post("/board", rack=rack)["rack"] == "AEZ?"


@pytest.mark.parametrize(
    ("language", "rack", "read"),
    [
        ("es", "CHñ", "CHÑ"),
        ("es", "[ch]H", "[CH]H"),
        ("es", ["ch", "H"], "[CH]H"),
        ("ca", "nyNl·lqu", "[L·L]N[NY][QU]"),
        ("ca", "ŀl", "[L·L]"),
        ("de", "äßé", "ÄESS"),
        ("fr", "œç", "CEO"),
        ("tr", "iıİI", "IIİİ"),
        ("pl", "łóż", "ŁÓŻ"),
    ],
)
def test_racks_in_other_tiles(api, language, rack, read):
    assert (
        api.post("/board", rack=rack, ruleset=f"classic-{language}", wordlist=only("AS"))["rack"]
        == read
    )


@pytest.mark.parametrize(
    ("rack", "code"),
    [
        ("ABCDEFGH", "rack_too_long"),
        ("???", "too_many_blanks"),
        ("AB1", "unknown_letter"),
        ("[?A]", "unknown_letter"),
        (["AB"], "not_one_tile"),
        ([""], "unknown_letter"),
        ("[AB", "unpaired_bracket"),
    ],
)
def test_a_bad_rack(api, rack, code):
    problem = api.refused("/solve", rack=rack)
    assert (problem["code"], problem["field"]) == (code, "rack")


@pytest.mark.parametrize(
    "tail",
    [
        "S/ 0/8 0",
        "S/AB? 12/-8 3 lex MODERN; gid x; lm 8G.CAT;",
        "s",
        "S/",
        "S//  0/0/0\t0\n",
        "S 0 0",
    ],
)
def test_every_form_of_cgp(api, tail):
    assert api.post("/solve", cgp=f"{CAT_CGP} {tail}") == api.post("/solve", board=CAT, rack="S")


def test_a_cgp_with_no_rack(api):
    assert api.refused("/solve", cgp=f"{CAT_CGP} / 0/0 0")["code"] == "no_rack"
    assert api.moves(cgp=f"{CAT_CGP} Q/ 0/0 0", rack="S") == api.moves(board=CAT, rack="S")
    assert api.refused("/solve", 400, cgp=f"{CAT_CGP} S/", board=CAT)["field"] == "cgp"


@pytest.mark.parametrize(
    ("operations", "fields", "names", "score"),
    [
        ("lex common;", {}, ("common", "classic"), 66),
        ("lex NWL23;", {"wordlist": "family"}, ("family", "classic"), 66),
        ("bb 50; bdn CrosswordGame; ld english; var classic;", {}, ("modern", "classic"), 66),
        ("bb 35;", {}, ("modern", "custom"), 51),
        ("bb 35; var wordsmog;", {"ruleset": "classic"}, ("modern", "classic"), 66),
        ("bb 0;", {"ruleset": {"exchange_min": 1}}, ("modern", "custom"), 16),
        ("ld wwf;", {}, ("modern", "custom"), 70),
        ("ld french;", {}, ("modern", "classic-fr"), 66),
        ("bdn plain;", {}, ("modern", "plain"), 7),
        ("bdn plain; ld wwf; bb 1", {}, ("modern", "custom"), 9),
    ],
)
def test_cgp_operations_are_applied_or_overridden(api, operations, fields, names, score):
    answer = api.post("/solve", cgp=f"{EMPTY_CGP} RETAINS/ 0/0 0 {operations}", **fields)
    assert (answer["wordlist"], answer["ruleset"]) == names
    assert answer["moves"][0]["score"] == score
    assert api.post("/board", **answer["after"])["ruleset"] == names[1]


def test_a_cgp_can_name_the_larger_board(api):
    cgp = "/".join(["21"] * 21) + " AT/ 0/0 0 bdn SuperCrosswordGame; ld english_super;"
    assert api.post("/solve", cgp=cgp)["ruleset"] == "super"


@pytest.mark.parametrize(
    ("cgp", "cause"),
    [
        (f"{CAT_CGP} S/ 0/0 0 lex NWL23;", "Pass wordlist"),
        (f"{CAT_CGP} S/ 0/0 0 var WordSmog;", "'var' 'WordSmog'"),
        (f"{CAT_CGP} S/ 0/0 0 bdn Hexagons;", "'bdn'"),
        (f"{CAT_CGP} S/ 0/0 0 ld klingon;", "'ld'"),
        (f"{CAT_CGP} S/ 0/0 0 bb lots;", "'bb'"),
        (f"{CAT_CGP} S/ 0/0 0 gid 1 BB 35;", "';' is missing"),
        (f"{CAT_CGP} S/ 0/0 0 bb 1; bb 2;", "twice"),
        (f"{CAT_CGP} S/ 0/0 0 7", "not an operation"),
        (f"{CAT_CGP} A E S/ 0/0 0", "not an operation"),
        (f"99/{CAT_CGP} S/", "1 to 32"),
        (f"{CAT_CGP.replace('6CAT6', '6CAT5')} S/", "Row 7"),
        (" ", "empty"),
    ],
)
def test_a_bad_cgp_names_the_cause(api, cgp, cause):
    problem = api.refused("/solve", cgp=cgp)
    assert problem["field"] == "cgp"
    assert cause in problem["detail"]


def test_an_unknown_operation_gets_a_warning(api):
    assert codes(api.post("/solve", cgp=f"{CAT_CGP} S/ 0/0 0 zz 1;")) == ["unknown_operation"]


def test_folding_does_not_depend_on_case(api):
    assert api.words(min=1, ruleset="classic-tr", wordlist=only("millî", "MİLLÎ")) == ["MİLLİ"]
    for name in ("classic", "classic-tr", "classic-de", "classic-pl", "classic-ca"):
        alphabet = Alphabet([tile["letter"] for tile in api.get(f"/rulesets/{name}")["tiles"]])
        for upper in filter(str.isupper, map(chr, range(0x41, 0x180))):
            assert alphabet.fold(upper) == alphabet.fold(alphabet.lower(upper)), (name, upper)


def test_a_layouts_mark_on_a_board_is_explained(api):
    rows = board_with((0, 0, "#"))
    assert "layout" in api.refused("/board", board=rows, ruleset={"layout": rows})["detail"]


def test_an_empty_place_on_a_rack_is_not_taken_for_a_blank(api):
    assert "Write a blank as ?" in api.refused("/solve", rack=["C", "A", ""])["detail"]


@pytest.mark.parametrize(
    "rack", ["AE+INRST", "ae + inrst", "+AEINRST", "AEINRST+", "-AEINRST", " – AEI NRST"]
)
def test_a_rack_as_duplicate_players_write_it(api, rack):
    assert api.post("/board", rack=rack)["rack"] == "AEINRST"
    assert api.post("/board", cgp=f"{CAT_CGP} {rack.replace(' ', '')}/")["rack"] == "AEINRST"
    assert api.words(letters=rack) == api.words(letters="AEINRST")
    assert api.post("/draw", racks=[rack], seed="s")["racks"] == ["AEINRST"]


@pytest.mark.parametrize("rack", ["AEINRST-Q", "-"])
def test_a_dash_elsewhere_on_a_rack_is_refused(api, rack):
    assert api.refused("/solve", rack=rack)["code"] == "unknown_letter"


def test_words_to_judge_as_json_text(api):
    assert api.get("/judge", words='["cat", "dog"]') == api.get("/judge", words="cat,dog")
    for words in "['cat', 'dog']", "[cat, dog]", '["cat", 1]', '["cat"':
        assert "JSON list" in api.refused("/judge", 400, words=words)["detail"]
