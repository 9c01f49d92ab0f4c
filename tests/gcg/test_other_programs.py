"""Positions, files and requests as other programs write them."""

import gzip
import json

import pytest

from tests.client import CAT, board_with, codes, only
from tilerack import Tilerack, TilerackError
from tilerack.cli import main

EMPTY = "/".join(["15"] * 15)


def cgp_with(row, tail):
    return "/".join(["15"] * 7 + [row] + ["15"] * 7) + f" {tail}"


@pytest.mark.parametrize("operations", ["ld english_super;", "lex english; ld english_super"])
def test_a_cgp_of_21_rows_needs_no_bdn(api, operations):
    cgp = "/".join(["21"] * 21) + f" CAT/ 0/0 0 {operations}"
    assert api.post("/solve", cgp=cgp)["ruleset"] == "super"


@pytest.mark.parametrize(
    ("tiles", "bare", "bracketed"),
    [
        ("catalan", "7ANY6", "7A[NY]6"),
        ("catalan", "5QUIL·LAny5", "5[QU]I[L·L]A[ny]5"),
        ("spanish", "6CHORRO5", "6[CH]O[RR]O5"),
        ("spanish", "6CHORRO3", "6CHORRO3"),
    ],
)
def test_bare_tiles_of_several_letters_are_told_by_the_width(api, tiles, bare, bracketed):
    read = api.post("/board", cgp=cgp_with(bare, f"/ 0/0 0 ld {tiles};"), wordlist=only("a"))
    assert read["cgp"].split("/")[7] == bracketed


def test_a_row_with_two_readings_is_refused(api):
    cgp = cgp_with("6CHORRO4", "/ 0/0 0 ld spanish;")
    assert "more than one way" in api.refused("/board", cgp=cgp, wordlist=only("a"))["detail"]


@pytest.mark.parametrize(
    "operations",
    [
        "-lex common",
        "-lex common;",
        "-ld english -lex common -bdn standard15",
        "bb 50; bdn standard15; l1 common; l2 common; ld english; var classic;",
        "-l1 common -l2 common",
    ],
)
def test_operations_as_magpie_writes_them(api, operations):
    cgp = f"{EMPTY} CAT/ 0/0 0 {operations}"
    solved = api.post("/solve", cgp=cgp)
    assert (solved["wordlist"], solved["ruleset"], solved["warnings"]) == ("common", "classic", [])
    elsewhere = cgp.replace("common", "NWL20")
    assert api.refused("/solve", cgp=elsewhere)["code"] == "unknown_wordlist"
    again = api.post("/board", cgp=elsewhere, wordlist="family")["cgp"]
    assert api.post("/solve", cgp=again)["wordlist"] == "family"


def test_magpie_settings_and_a_second_list_are_warned_of(api):
    solved = api.post("/solve", cgp=f"{EMPTY} CAT/ 0/0 0 -l2 english -l1 common -s1 equity")
    assert solved["wordlist"] == "common"
    assert codes(solved) == ["unknown_operation", "unreadable_operation"]


def test_upper_case_can_mark_the_blank(api):
    position = {"board": board_with((7, 6, "haZe")), "rack": "s"}
    advice = api.refused("/solve", **position)["detail"]
    assert "upper_case" in advice
    assert "lower_case" in advice
    position["upper_case"] = "blank"
    assert {m["word"]: m["score"] for m in api.moves(**position)}["HAZES"] == 7
    tile = {"row": 7, "col": 10, "letter": "S", "blank": False}
    for play in "8G haZes", {"tiles": [tile]}:
        verdict = api.post("/check", play=play, **position)
        assert (verdict["move"]["score"], verdict["after"]["board"][7][6:11]) == (7, "HAzES")
    assert api.refused("/solve", 400, lower_case="blank", **position)["field"] == "upper_case"


@pytest.mark.parametrize(("empty", "ending"), [("", ","), ("", ",,,"), (".", ",")])
def test_a_board_csv_may_have_trailing_commas(tmp_path, capsys, api, empty, ending):
    rows = [",".join(row).replace(".", empty) + ending for row in CAT]
    (tmp_path / "board.csv").write_text("\n".join(rows + [",,,"] * bool(empty)))
    assert main(["solve", "S", "--board", str(tmp_path / "board.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == api.post("/solve", board=CAT, rack="S")


def test_an_after_can_be_sent_to_draw(api):
    after = api.post("/solve", rack="CATQQVV")["after"]
    drawn = api.post("/draw", seed=1, **after)
    assert drawn == api.post("/draw", seed=1, board=after["board"], racks=[after["rack"]])
    assert len(drawn["racks"][0]) == 7
    assert api.refused("/draw", 400, seed=1, racks=[""], **after)["field"] == "racks"
    assert api.refused("/draw", 400, seed=1)["field"] == "racks"


@pytest.mark.parametrize(
    "content",
    [
        "Q -7.5\n? 24\n",
        "Q   -7,5\n?\t24\n",
        "leave value\nQ -7.5\n? 24\n",
        "leave,value,note\nQ,-7.5,bad\n?,24,\n",
        ",leave,count,value\n0,Q,900,-7.5\n1,?,400,24\n",
        "value,leave\n-7.5,Q\n24,?\n",
        "Equity;Rack\n-7,5;Q\n24;?\n",
    ],
)
def test_leave_values_as_other_programs_write_them(tmp_path, content):
    (tmp_path / "english.classic.CSV").write_text(content)
    tilerack = Tilerack(leaves=tmp_path)
    worths = [tilerack.check(rack=rack, play="-", rank_by="equity")["equity"] for rack in "Q?"]
    assert worths == [-7.5, 24]


def test_swapped_leave_values_need_their_header(tmp_path):
    (tmp_path / "english.classic.csv").write_text("-7.5,Q\n")
    with pytest.raises(TilerackError, match=r"line 1: .* is not a leave and a value"):
        Tilerack(leaves=tmp_path).solve(rack="Q", rank_by="equity")


def test_a_suffix_may_be_in_any_case(tmp_path):
    (tmp_path / "house.TOML").write_text("blanks = 5")
    assert Tilerack(rulesets=tmp_path).ruleset("house")["blanks"] == 5


def test_a_compressed_body_is_refused_by_name(api):
    body, headers = b'{"rack": "CAT"}', {"Content-Encoding": "gzip"}
    refusal = api.send("POST", "/solve", data=gzip.compress(body), headers=headers)
    assert (refusal.status_code, refusal.json["code"]) == (415, "unsupported_encoding")
    assert "gzip" in refusal.json["detail"]
    assert api.send("POST", "/solve", data=body, headers=headers).status_code == 200


def test_a_seed_for_blocks_may_be_a_number(tilerack):
    assert tilerack.grid_blocks(seed=42) == tilerack.grid_blocks(seed="42")
