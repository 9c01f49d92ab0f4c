from collections import Counter

import pytest

from tests.client import CAT, codes


def test_the_tiles_dealt_never_change(api):
    """Callers replay games from their seeds, so this must hold in every release."""
    assert api.post("/draw", seed="table-7", board=CAT, racks=["AE", ""]) == {
        **{"wordlist": "modern", "ruleset": "classic", "warnings": []},
        **{"racks": ["AEMOPRT", "BEINOUW"], "bag": 83},
    }


def test_the_deal_depends_on_the_position_but_not_on_how_it_is_written(api):
    dealt = api.post("/draw", seed="7", board=CAT, racks=["AE"])
    assert dealt == api.post("/draw", seed=7, board="\n".join(CAT), racks=[["e", "a"]])
    assert dealt["racks"] != api.post("/draw", seed="7", racks=["AE"])["racks"]
    assert dealt["racks"] != api.post("/draw", seed="8", board=CAT, racks=["AE"])["racks"]


def test_tiles_come_in_proportion(tilerack):
    deals = (tilerack.draw(seed=seed, racks=[""] * 8)["racks"] for seed in range(300))
    counts = Counter(tile for racks in deals for rack in racks for tile in rack)
    assert counts["E"] / counts.total() == pytest.approx(0.12, abs=0.006)
    assert counts["?"] / counts.total() == pytest.approx(0.02, abs=0.003)


def test_tiles_set_aside_are_not_drawn_but_count_afterwards(api):
    tiles = [{"letter": "A", "count": 7, "value": 1}, {"letter": "Q", "count": 3, "value": 9}]
    ruleset = {"tiles": tiles, "blanks": 0}
    answer = api.post("/draw", seed="x", racks=["AAAA"], set_aside="QQQ", ruleset=ruleset)
    assert (answer["racks"], answer["bag"]) == (["AAAAAAA"], 3)
    assert codes(answer) == ["exchange_not_allowed"]
    short = api.post("/draw", seed="x", racks=["", "", ""], ruleset=ruleset)
    assert ([len(rack) for rack in short["racks"]], short["bag"]) == ([7, 3, 0], 0)


def test_drawing_needs_no_word_list_in_the_language(api):
    assert api.post("/draw", seed="x", racks=["[CH]"], ruleset="classic-es")["bag"] == 93


@pytest.mark.parametrize("racks", ["QZ/", "/QZ", "Q/Z", "//Q/Z"])
def test_racks_override_a_cgps_with_a_warning(api, racks):
    cgp = "/".join(["15"] * 15) + f" {racks} 0/0 0"
    assert codes(api.post("/draw", seed="x", cgp=cgp, racks=[""])) == ["cgp_racks_ignored"]
    assert codes(api.post("/draw", seed="x", cgp=cgp, racks=["ZQ"])) == []


def test_a_bad_rack_is_named(api):
    assert api.refused("/draw", seed="x", racks=["A", "1"])["field"] == "racks[1]"
    assert api.refused("/draw", 400, seed="x", racks=[""] * 9)["field"] == "racks"


def test_a_four_player_game_loses_and_gains_no_tile(api):
    rules = api.get("/rulesets/classic")
    full = Counter({tile["letter"]: tile["count"] for tile in rules["tiles"]} | {"?": 2})
    board, passes, turn = ["." * 15] * 15, 0, 0
    dealt = api.post("/draw", seed="four", racks=[""] * 4)
    while all(dealt["racks"]) and passes < 4:
        racks, player, extra = dealt["racks"], turn % 4, {}
        position = {"board": board, "rack": racks[player]}
        moves = api.moves(**position, limit=1)
        passes = 0 if moves else passes + 1
        if turn % 7 == 5 and dealt["bag"] >= 7:
            extra["set_aside"], racks[player] = racks[player][:3], racks[player][3:]
        elif moves:
            checked = api.post("/check", **position, play=moves[0]["notation"])
            assert checked["move"] == moves[0]
            board, racks[player] = checked["after"]["board"], checked["after"]["rack"]
        dealt = api.post("/draw", seed="four", board=board, racks=racks, **extra)
        played = ["?" if tile.islower() else tile for tile in "".join(board) if tile != "."]
        in_sight = Counter(played) + Counter("".join(dealt["racks"]))
        assert in_sight <= full
        assert in_sight.total() + dealt["bag"] == 100
        assert dealt["warnings"] == []
        turn += 1
    assert (dealt["bag"], in_sight) == (0, full)
