"""GCG in and out, and `/check`'s ranks."""

import io

import pytest

from tests.client import CAT, codes
from tests.records import PINNED, RECORD
from tilerack.cli import main


@pytest.mark.parametrize("text", [RECORD, "\ufeff" + RECORD.replace("\n", " \r\n")])
def test_a_record_with_traps_loads_and_loads_again(api, text):
    state = api.post("/game", gcg=text, with_gcg=True)
    assert (state["scores"], state["racks"], state["to_move"]) == ([0, 20], ["DGOQ", "R"], 0)
    assert [row[6:10] for row in state["board"][6:10]] == ["....", "CATS", "U...", "E..."]
    assert codes(state) == ["misscored"] * 2
    assert state["game"]["turns"][0]["note"] == "One line,\n> and a quotation."
    again = api.post("/game", gcg=state["gcg"], with_gcg=True)
    assert (again["gcg"], again["racks"]) == (state["gcg"], state["racks"])
    assert "#title A title that runs on" in state["gcg"].split("\n")
    assert again["game"]["turns"][3]["pragmas"] == ["#mine kept as it is"]


def test_an_imported_game_can_be_played_on(api):
    state = api.post("/game", gcg=RECORD, seed=1, action={"bot": 8})
    assert "racks_dealt" in codes(state)
    assert {*"DGOQ"} <= {*state["last"]["rack"]}
    assert api.post("/game", game=state["game"])["racks"] == state["racks"]


@pytest.mark.parametrize("action", [{"bot": 8}, {"play": "-"}, {"resign": True}], ids=str)
def test_playing_on_needs_a_seed_that_the_record_does_not_give(api, action):
    opened = api.post("/game", gcg=RECORD, with_gcg=True)
    assert "seed" not in opened["gcg"]
    for source in {"gcg": RECORD}, {"game": opened["game"]}, {"gcg": opened["gcg"]}:
        assert api.refused("/game", 400, **source, action=action)["field"] == "seed"
        one, other = (api.post("/game", **source, action=action, seed=seed) for seed in "12")
        assert one["racks"] != other["racks"]
        assert api.post("/game", game=one["game"])["racks"] == one["racks"]
        assert api.refused("/game", 400, game=one["game"], seed=2)["field"] == "seed"


def test_the_terminal_plays_on_in_a_record_with_a_secret_seed(tmp_path, monkeypatch, tilerack):
    seeds = set()
    for path in tmp_path / "1.gcg", tmp_path / "2.gcg":
        path.write_text(RECORD)
        monkeypatch.setattr("sys.stdin", io.StringIO("pass\n"))
        assert main(["play", "--file", str(path)]) == 0
        seeds.add(tilerack.game(gcg=path.read_text())["game"]["seed"])
    assert len(seeds) == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (">bo: ERU G8", ">cy: ERU G8", 15, "nickname 'cy'"),
        ("G8 CUE", "A1 CUE", 15, "touches no tile"),
        ("G8 CUE", "G8 DUE", 15, "already C"),
        (" +9 20", " +9 2O", 15, "total"),
        (">bo: ABINRS? -- -5 0", ">ada: A -- -5 5", 9, "takes back"),
        ("#rack1 DGOQ", "hello", 17, "neither"),
        ("ACQTUV?", "ACQ7", 5, "'7'"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(api, old, new, line, cause):
    problem = api.refused("/game", gcg=RECORD.replace(old, new))
    assert (problem["code"], problem["detail"].split(":")[0]) == ("invalid_gcg", f"Line {line}")
    assert cause in problem["detail"]


def test_pragmas_name_the_list_and_the_ruleset_unless_overridden(api):
    text = "#lexicon NWL23\n#tile-distribution french\n#player1 a\n"
    assert api.refused("/game", gcg=text)["code"] == "unknown_wordlist"
    state = api.post("/game", gcg=text, wordlist="common", with_gcg=True)
    again = api.post("/game", gcg=state["gcg"])
    assert (again["wordlist"], again["ruleset"]) == ("common", "classic-fr")
    assert "NWL23" in state["gcg"]


def test_names_and_notes_forge_no_line(api):
    forged = "x\n>x: AA 8H AA +99 99\r#player3 y\u2028#lexicon z"
    game = api.post("/game", players=[forged, forged], seed=forged, action={"bot": 8})["game"]
    game["turns"][0] |= {"note": forged, "pragmas": [forged, "#player3 y", "#a" + forged]}
    response = api.send("POST", "/game", json={"game": game}, headers={"Accept": "text/plain"})
    assert sum(line.startswith(">") for line in response.text.splitlines()) == 1
    loaded = api.post("/game", gcg=response.text)
    assert (loaded["scores"], loaded["game"]["seed"]) == ([game["turns"][0]["score"], 0], forged)


def test_our_own_record_goes_on_as_the_game_would_have(api):
    game = PINNED["game"] | {"turns": PINNED["game"]["turns"][:12]}
    record = api.post("/game", game=game, with_gcg=True)["gcg"]
    one, other = (
        api.post("/game", **each, action={"bot": 8}) for each in ({"game": game}, {"gcg": record})
    )
    assert one["racks"] == other["racks"]
    assert "imported" not in other["game"]


@pytest.mark.parametrize("rank_by", ["score", "equity"])
def test_a_rank_counts_the_moves_that_are_strictly_better(api, rank_by):
    position = {"board": CAT, "rack": "AEEIQV?", "rank_by": rank_by}
    moves = api.moves(**position)
    for move in moves[:: len(moves) // 40]:
        checked = api.post("/check", **position, play=move["notation"], lower_case="blank")
        better = sum(other[rank_by] > move[rank_by] for other in moves)
        assert checked["rank"] == better + 1
        assert checked["move"] == move | {"rank": better + 1}


def test_non_words_are_rated_and_have_an_after(api):
    checked = api.post("/check", rack="QZX", play="8H QZX", rank_by="score")
    assert (checked["legal"], checked["rank"], checked["after"]["rack"]) == (False, 1, "")


@pytest.mark.parametrize(
    ("rack", "play", "meant"), [("QI", "qi", "QI"), ("Q?", "qi", "Qi"), ("CA?", "cat", "CAt")]
)
def test_the_rack_settles_what_lower_case_means(api, rack, play, meant):
    assert api.post("/check", rack=rack, play=f"8h {play}")["move"]["notation"] == f"8H {meant}"
    assert api.refused("/check", rack="TO?", play="8h tot")["code"] == "invalid_play"


def test_a_game_in_the_terminal_is_saved_and_resumed(tmp_path, monkeypatch, capsys, tilerack):
    def play(typed, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["play", "--file", str(tmp_path / "g.gcg"), *arguments])
        return status, capsys.readouterr().out, tilerack.game(gcg=(tmp_path / "g.gcg").read_text())

    best = tilerack.game(players=["A", "B"], seed="7", action={"bot": 8})["last"]
    typed = f"hint\nnonsense\n1A AA\n{best['notation']}\nn\n{best['notation']}\n\n"
    status, out, state = play(typed, "Ada", "bot:3", "--seed", "7")
    assert f"{best['notation']} for {best['score']}, " in out
    assert out.count(f"scores {best['score']}. Play it?") == 2
    assert (status, len(state["game"]["turns"]), state["scores"][0]) == (0, 2, best["score"])
    assert play("", "Someone")[::2] == (1, state)
    assert play("pass\nundo\n")[2]["racks"] == state["racks"]
    assert "Won by: Bot 3" in play("resign\ny\n")[1]
