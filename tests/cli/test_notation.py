"""Every route and command gives the same answer in French notation, with its squares renamed."""

import base64
import json
import re
import shlex

import pytest

from tests import positions
from tests.client import CAT, board_with, only
from tests.records import RECORD, SAVED
from tests.screenshots.drawing import draw
from tilerack.catalog.ruleset_files import bundled_rulesets
from tilerack.contract import openapi

LETTERS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "AB", "AC", "AD", "AE", "AF"]
PLAY = re.compile(r"\b(?:(\d+)([A-Z]+)|([A-Z]+)(\d+))(?= [A-Za-z(.])")
SQUARE = re.compile(r"row (\d+), col (\d+)")
STORED = ("game", "gcg", "cgp", "image")

POSITION = {"board": CAT, "rack": "EINORS?"}
ENDGAME = {"cgp": max((each["cgp"] for each in positions.load("classic")), key=len), "bag": 0}
BLOCKS = {"layout": ["...#.", ".....", "....."], "start": {"row": 1, "col": 2}}
BLOCKED = {"board": ["...A.", ".....", "....."], "ruleset": BLOCKS}
LARGE = {"layout": ["." * 32] * 32, "start": {"row": 27, "col": 30}}
PICTURE = draw(board_with((7, 6, "CAT"), (1, 3, "OX")), "AEINRST", bundled_rulesets()["classic"])
NEW_GAME = {"players": ["Ada", "Bo"], "seed": "x", "with_views": True, "with_gcg": True}
GAP = [{"row": 6, "col": col, "letter": "A"} for col in (6, 8)]
CASES = {
    "solve": [
        POSITION | {"limit": 300},
        POSITION | {"limit": 300, "brief": True, "rank_by": "equity"},
        POSITION | {"at": {"row": 3, "col": 20}},
        {"rack": "CAT", "ruleset": LARGE, "wordlist": only("cat"), "at": LARGE["start"]},
        {"gcg": RECORD, "turn": 1},
    ],
    "solve_batch": [{"requests": [POSITION, BLOCKED]}],
    "analyze": [
        POSITION | {"effort": 2, "plays": ["8G (CAT)S", "J8 SO", "-E"]},
        POSITION | {"effort": 2, "plays": ["8F SO"]},
        ENDGAME | {"effort": 20, "limit": 2},
    ],
    "check": [
        *(POSITION | {"play": play} for play in ("J8 SO", "8g cats", "8F SO", "2N SON", "9B ..S")),
        {"board": CAT, "play": {"tiles": GAP}},
        {"board": CAT, "play": "J8 ZZ"},
        {"play": "nonsense"},
        {"ruleset": BLOCKS, "play": "1C AT"},
        {"ruleset": BLOCKS, "play": "1A AT"},
        {"ruleset": LARGE, "play": "AE27 AT"},
    ],
    "game": [
        NEW_GAME | {"action": {"bot": 5}},
        {"gcg": RECORD.replace("+10   10", "+11   11"), "with_views": True, "with_gcg": True},
        {"gcg": RECORD, "seed": 1, "action": {"play": "9G (U)GO"}, "challenge_rule": "single"},
        {"gcg": RECORD, "seed": 1, "action": {"play": "8F GO"}},
        {"game": SAVED, "with_views": True},
    ],
    "review": [{"gcg": RECORD}, {"game": SAVED}, {"game": SAVED, "effort": 1, "limit": 2}],
    "board": [BLOCKED],
    "draw": [BLOCKED | {"seed": 1, "rack": ""}],
    "screenshot": [{"image": base64.b64encode(PICTURE).decode()}],
}


def in_french(value):
    """Every move and square in a request or an answer, but for those of a stored game."""
    if isinstance(value, dict):
        return {key: each if key in STORED else in_french(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(in_french, value)]
    if not isinstance(value, str):
        return value
    value = PLAY.sub(french_coordinate, value.replace("8g ", "8G "))
    return SQUARE.sub(lambda at: f"{LETTERS[int(at[1])]}{int(at[2]) + 1}", value)


def french_coordinate(match):
    row, col = LETTERS[int(match[1] or match[4]) - 1], LETTERS.index(match[2] or match[3]) + 1
    return f"{row}{col}" if match[1] else f"{col}{row}"


def test_every_route_with_a_move_or_a_board_takes_notation():
    with_moves = {
        name
        for name, route in openapi.routes().items()
        if re.search(
            r'"(notation|board|play)": \{', json.dumps(openapi.operations()[route.operation])
        )
    }
    assert with_moves == CASES.keys()
    for name in with_moves:
        route = openapi.routes()[name]
        assert "notation" in route.fields
        assert not route.tool or "notation" in route.tool["fields"]


@pytest.mark.parametrize(("name", "at"), [(n, at) for n in CASES for at in range(len(CASES[n]))])
def test_a_route_gives_the_same_answer(api, name, at):
    request, path = CASES[name][at], openapi.operations()[openapi.routes()[name].operation][1]
    english = api.send("POST", path, json=request).json
    french = api.send("POST", path, json=in_french(request) | {"notation": "french"}).json
    assert french == in_french(english)
    assert french != english or name == "screenshot"  # Whose doubts have only numbers.


def test_the_federations_examples(tilerack):
    for play, place in {"H4 QUITE": (7, 3, "across"), "8d QUITE": (3, 7, "down")}.items():
        move = tilerack.check(play=play, notation="french")["move"]
        assert (move["row"], move["col"], move["direction"]) == place
        assert move["notation"] == play.upper()


@pytest.mark.parametrize(
    ("play", "square"), [("H0 AT", "row 7, col -1"), ("999H AT", "row 7, col 998")]
)
def test_a_square_with_no_name_is_given_by_its_numbers(tilerack, play, square):
    assert square in tilerack.check(play=play, notation="french")["reason"]["detail"]


def test_a_request_in_a_batch_may_have_its_own(tilerack):
    own = [{"rack": "QI", "limit": 1} | more for more in ({}, {"notation": "english"})]
    results = tilerack.solve_batch(requests=own, notation="french")["results"]
    assert [each["moves"][0]["notation"] for each in results] == ["H7 QI", "8G QI"]


def test_a_drawing_has_lettered_rows_and_is_read_back(api):
    def drawing(kind):
        body = {"board": CAT, "notation": "french"}
        return api.send("POST", "/board", json=body, headers={"Accept": kind}).text

    lines = drawing("text/plain").splitlines()
    assert lines[0].split() == [str(col) for col in range(1, 16)]
    assert [line.split()[0] for line in lines[1:16]] == LETTERS[:15]
    labels = re.findall(r'fill="#666">(\w+)<', drawing("image/svg+xml"))
    assert labels == lines[0].split() + LETTERS[:15]
    assert api.post("/board", board=drawing("text/plain"))["board"] == CAT


def printed_in_french(text):
    """A command's words, with the labels of its drawings changed as well."""
    text = re.sub(r"^ +A  B  C .*", " ".join(map(str, range(1, 16))), in_french(text), flags=re.M)
    return re.sub(r"^([ \d]\d)(?= [ <]\S)", lambda row: LETTERS[int(row[1]) - 1], text, flags=re.M)


@pytest.mark.parametrize(
    "argv",
    [
        ["solve", "EINORS?", "--board", "board.txt"],
        ["analyze", "EINORS?", "--board", "board.txt", "--effort=2", "--play", "J8 SO"],
        ["check", "J8 SO", "--board", "board.txt"],
        ["check", "8F SO", "--board", "board.txt"],
        ["board", "--board", "board.txt"],
        ["review", "game.gcg"],
    ],
    ids=" ".join,
)
def test_a_command_prints_the_same(run, tmp_path, monkeypatch, argv):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("\n".join(CAT))
    (tmp_path / "game.gcg").write_text(RECORD)
    english, french = run(*argv).out, run(*in_french(argv), "--notation", "french").out
    english, french = (text.partition("unseen:")[0] for text in (english, french))
    assert french.split() == printed_in_french(english).split() != english.split()


def test_a_square_on_the_command_line(run):
    french = run("solve", "QI", "--at", "8G", "--notation", "french", "--json").out
    assert [move["notation"] for move in json.loads(french)["moves"]] == ["8G QI"]


@pytest.mark.parametrize("argv", [["screenshot"], ["solve", "--board"]])
def test_a_doubt_is_named_as_the_drawing_labels_it(run, tmp_path, argv):
    (tmp_path / "shot.png").write_bytes(PICTURE)
    out, err = run(*argv, tmp_path / "shot.png", "--notation", "french")
    assert "Check B4. " in out + err
    assert re.search(r"^ B .* O  X ", out, re.M)


def test_a_game_in_the_terminal_is_saved_as_ever(run, tmp_path, monkeypatch, tilerack):
    rack = tilerack.game(players=["You", "Bot 1"], seed="x")["racks"][0]
    play = tilerack.solve(rack=rack)["moves"][0]["notation"]

    def session(notation, *typed):
        lines = iter(["hint", *typed, "y", "quit"])
        monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or next(lines))
        (path := tmp_path / "game.gcg").unlink(missing_ok=True)
        argv = ["You", "bot:1", "--seed=x", "--file", path, "--notation", notation]
        return run("play", *argv).out.partition("To go on")[0], path.read_text()

    english, saved = session("english", "1A AT", play)
    french, saved_too = session("french", "A1 AT", in_french(play))
    assert french.split() == printed_in_french(english).split()
    assert saved == saved_too
    assert "Bot 1 plays" in french


def test_the_command_to_go_on_has_the_flags_that_the_file_lacks(run, tmp_path, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    (lists := tmp_path / "my lists").mkdir()
    (lists / "mine.txt").write_text("cat\ndog\n")
    flags = ["--file", tmp_path / "a.gcg", "--notation", "french", "--offensive", "true"]
    flags += ["--wordlists", lists]
    first = run("play", "A", "B", *flags, "--wordlist", "mine", "--challenge-rule", "double").out
    command = shlex.split(first.partition("To go on: tilerack")[2])
    assert command == ["play", *map(str, flags)]
    assert run(*command).out == first
