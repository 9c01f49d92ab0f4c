from xml.etree import ElementTree

import pytest

from tests.client import CAT, board_with, only


def test_words_anchors_and_unseen_tiles(api):
    board = board_with((7, 6, "CAt"), (8, 6, "X"))
    answer = api.post("/board", board=board, rack="Z?", wordlist=only("CAT", "CATS", "AT", "XI"))
    assert answer["words"] == [
        {"word": "CAT", "row": 7, "col": 6, "direction": "across", "valid": True},
        {"word": "CX", "row": 7, "col": 6, "direction": "down", "valid": False},
    ]
    anchors = {(a["row"], a["col"]): (a["across"], a["down"]) for a in answer["anchors"]}
    assert len(anchors) == 9
    assert anchors[8, 7] == (["T"], ["I"])
    assert (len(anchors[7, 9][0]), anchors[7, 9][1]) == (26, ["S"])
    unseen = answer["unseen"]
    assert [unseen[tile] for tile in "CATXZ?"] == [1, 8, 6, 0, 0, 0]
    assert sum(unseen.values()) == 94
    assert answer["cgp"] == "15/15/15/15/15/15/15/6CAt6/6X8/15/15/15/15/15/15 Z?/ 0/0 0"


def test_an_empty_board_has_one_anchor(api):
    assert [(a["row"], a["col"]) for a in api.post("/board")["anchors"]] == [(7, 7)]


def test_a_cgp_keeps_its_scores_and_operations(api):
    cgp = "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 AB/CD 10/8 2 lex common;"
    assert api.post("/board", cgp=cgp)["cgp"] == cgp
    assert api.post("/board", cgp=cgp, wordlist="family")["cgp"] == cgp.replace("common", "family")


def test_digits_as_tiles_survive_a_cgp(api):
    game = {"ruleset": {"tiles": [{"letter": "7", "count": 9, "value": 1}]}, "wordlist": only("77")}
    described = api.post("/board", board=board_with((7, 7, "77")), rack="77", **game)
    assert api.post("/board", cgp=described["cgp"], **game) == described


def drawn(api, accept, **body):
    return api.send("POST", "/board", json=body, headers={"Accept": accept})


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("*/*", "application/json"),
        ("application/json, text/plain, */*", "application/json"),
        ("text/html", "application/json"),
        ("text/plain; charset=utf-8", "text/plain"),
        ("text/plain, */*", "text/plain"),
        ("image/*", "image/svg+xml"),
        ("text/plain;q=0.5, image/svg+xml", "image/svg+xml"),
    ],
)
def test_accept_chooses_the_form(api, accept, media_type):
    assert drawn(api, accept).mimetype == media_type


def test_the_text_drawing(api):
    lines = drawn(api, "text/plain", board=CAT).text.splitlines()
    assert lines[0].split() == list("ABCDEFGHIJKLMNO")
    assert lines[8] == " 8  =  .  .  '  .  .  C  A  T  .  .  '  .  .  ="


def test_a_tile_stays_text_in_svg(api):
    ruleset = {"tiles": [{"letter": x, "count": 9, "value": 1} for x in ("<B>", "&", '"')]}
    board = [[None] * 15 for _ in range(15)]
    board[7][6:9] = "<B>", "&", '"'
    svg = ElementTree.fromstring(drawn(api, "image/svg+xml", board=board, ruleset=ruleset).text)
    assert {"<B>", "&", '"', "3W", "O", "15"} <= {element.text for element in svg}
    assert {element.tag.partition("}")[2] for element in svg.iter()} == {"svg", "rect", "text"}


@pytest.mark.parametrize("ruleset", [{"blanks": 3}, {"extends": "wwf"}, "wwf"])
def test_the_cgp_keeps_the_operations_that_were_applied(api, ruleset):
    sent = "/".join(["15"] * 15) + " RETAINS/ 0/0 0 bb 3; ld french;"
    returned = api.post("/board", cgp=sent, ruleset=ruleset)["cgp"]
    assert ("bb 3" in returned) == (ruleset == {"blanks": 3})
    assert api.moves(cgp=returned, ruleset=ruleset) == api.moves(cgp=sent, ruleset=ruleset)
