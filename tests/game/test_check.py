import pytest

from tests.client import CAT, board_with, codes, only

BLOCKED = {"layout": board_with((7, 9, "#"))}


def tiles(*placed):
    return {"tiles": [{"row": row, "col": col, "letter": x} for row, col, x in placed]}


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("off_board", {"play": "8N CAT"}),
        ("off_board", {"play": "0H CAT"}),
        ("off_board", {"play": tiles((-1, 7, "A"))}),
        ("occupied", {"board": CAT, "play": "8G DOGS"}),
        ("occupied", {"board": CAT, "play": tiles((7, 7, "A"), (8, 7, "T"))}),
        ("occupied", {"play": tiles((7, 7, "A"), (7, 7, "T"))}),
        ("blocked", {"ruleset": BLOCKED, "play": "8H CAT"}),
        ("not_in_line", {"play": tiles((7, 7, "A"), (8, 8, "T"))}),
        ("gap", {"play": tiles((7, 7, "A"), (7, 9, "T"))}),
        ("gap", {"play": "8G C.T"}),
        ("gap", {"play": "8G C(A)T"}),
        ("no_tiles", {"board": CAT, "play": "8G CAT"}),
        ("no_tiles", {"play": tiles()}),
        ("too_short", {"play": "8H A"}),
        ("misses_start", {"play": "8A CAT"}),
        ("not_connected", {"board": CAT, "play": "1A DOG"}),
        ("not_on_rack", {"rack": "CA?", "play": "8G CAT"}),
        ("not_on_rack", {"rack": "CAT", "play": "8G CAt"}),
        ("not_on_rack", {"rack": "", "play": "8G CAT"}),
        ("not_on_rack", {"play": "8A CATAPULT"}),
        ("invalid_words", {"play": "8G TCA"}),
    ],
)
def test_each_way_to_be_illegal(api, code, fields):
    answer = api.post("/check", **fields)
    assert (answer["legal"], answer["reason"]["code"]) == (False, code)
    assert ("after" in answer) == (code == "invalid_words")


def test_cross_words_are_checked(api):
    answer = api.post("/check", board=CAT, play="J8 SO", wordlist=only("CAT", "SO"))
    assert (answer["invalid_words"], answer["move"]["score"]) == (["CATS"], 8)
    answer = api.post("/check", board=CAT, play="J8 SO", wordlist=only("CAT", "SO", "CATS"))
    assert (answer["legal"], answer["move"]["score"]) == (True, 8)
    assert answer["move"]["leave"] is answer["after"]["rack"] is None
    assert api.post("/check", **answer["after"], play="J8 SO")["reason"]["code"] == "no_tiles"


@pytest.mark.parametrize(
    ("fields", "score"),
    [
        ({"play": "8D QUITE"}, 48),
        ({"play": "8H QUITE"}, 30),
        ({"play": "8G (zA)P", "board": board_with((7, 6, "zA"))}, 4),
        ({"play": "8G ZAP", "board": board_with((7, 6, "zA"))}, 4),
        ({"play": "8G CAT", "ruleset": "wwf"}, 6),
        ({"play": "8G CAT", "ruleset": "wordfeud"}, 6),
        ({"play": "8G CAT", "ruleset": "crossplay"}, 5),
    ],
)
def test_premiums(api, fields, score):
    assert api.post("/check", **fields)["move"]["score"] == score


@pytest.mark.parametrize(
    "play",
    [
        *["8G (CAT)S", "8G ...S", "8G CATS", "8g CATS", " 8G  CATS ", "8J S", "J8 S", "8I TS"],
        {"word": "CATS", "row": 7, "col": 6, "direction": "across"},
        {"word": "S", "row": 7.0, "col": 9, "direction": "down"},
        tiles((7, 9, "S")),
        {"tiles": [{"row": 7, "col": 9, "letter": "s", "blank": False}]},
    ],
    ids=str,
)
def test_every_form_comes_down_to_its_new_tiles(api, play):
    answer = api.post("/check", board=CAT, rack="S?", play=play)
    assert (answer["move"]["notation"], answer["move"]["leave"]) == ("8G (CAT)S", "?")
    assert answer["warnings"] == []


@pytest.mark.parametrize(
    ("fields", "notation", "warnings"),
    [
        ({"play": "8G cat"}, "8G CAT", ["lower_case_as_tiles"]),
        ({"play": "8G at"}, "8G at", ["lower_case_as_blanks"]),
        ({"play": "8G fuß"}, "8G FUSS", ["lower_case_as_tiles"]),
        ({"play": "8G FUß"}, "8G FUSS", []),
        ({"play": "8G at", "lower_case": "tile"}, "8G AT", []),
        ({"play": "8G [?C]AT", "lower_case": "tile"}, "8G cAT", []),
        ({"play": "j8 so", "board": board_with((7, 6, "cat"))}, "J8 SO", ["lower_case_as_tiles"]),
    ],
)
def test_lower_case_in_a_play(api, fields, notation, warnings):
    answer = api.post("/check", **fields)
    assert (answer["move"]["notation"], codes(answer)) == (notation, warnings)


@pytest.mark.parametrize("play", ["CAT", "8G", "88 CAT", "8G C(AT", "8G C[AT", "8G CA?", "8G Cats"])
def test_a_play_that_cannot_be_read_is_an_error(api, play):
    assert api.refused("/check", play=play)["field"] == "play"


def test_words_in_a_play_are_split_by_longest_match(api):
    spanish = {"ruleset": "classic-es", "wordlist": only("CHICHA")}
    move = api.post("/check", play="8G CHIchA", rack="[CH]IA?", **spanish)["move"]
    assert (move["notation"], move["score"]) == ("8G [CH]I[ch]A", 14)
    assert api.post("/check", play="8G [C]HI[CH]A", **spanish)["invalid_words"] == ["CHICHA"]


def test_a_blank_that_was_read_as_a_tile_is_explained(api):
    position = {"board": CAT, "rack": "?", "lower_case": "tile"}
    assert "[?A]" in api.post("/check", **position, play="8G CATs")["reason"]["detail"]
    assert api.post("/check", **position, play="8G CAT[?S]")["legal"]


def test_two_tiles_posing_as_one_are_explained(api):
    spanish = {"ruleset": "classic-es", "wordlist": only("chico")}
    assert "as one tile" in api.post("/check", **spanish, play="8H [C][H]ICO")["reason"]["detail"]
    assert "as one tile" not in api.post("/check", **spanish, play="8H CHICA")["reason"]["detail"]
