"""The ways that a picture comes in, and what is done with its position."""

import base64
import gzip
import json
import subprocess
import sys
from contextlib import ExitStack, closing
from io import BytesIO
from pathlib import Path

import pytest

from tests.client import CAT, Client, board_with
from tests.nginx import PROGRAM, nginx
from tests.sample_screenshot import BOARD, FILE, RACK, RULESET
from tests.screenshots.drawing import draw
from tests.server import Server, ask, peak_mib
from tests.serving.test_deploy import Proxy
from tilerack import TilerackError
from tilerack.catalog.ruleset_files import bundled_rulesets
from tilerack.cli import main
from tilerack.web.reading import MAX_BODY_BYTES, MAX_PICTURE_BODY_BYTES

RULESETS = bundled_rulesets()
PICTURE = FILE.read_bytes()
BASE64 = base64.b64encode(PICTURE).decode()
POSITION = {"board": BOARD, "rack": RACK, "wordlist": "modern", "ruleset": RULESET}
LARGEST = PICTURE.ljust(12 * 2**20, b"\xfb")  # What follows a PNG's end is ignored.
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)
RANDOM = [  # With no premium under a tile, where none can be seen.
    "".join(marks[col - 4] if tile == "." else "." for col, tile in enumerate(tiles))
    for tiles, marks in zip(BOARD, RULESETS["wordfeud"].layout, strict=True)
]
ISLAND = board_with((7, 6, "CAT"), (1, 1, "OX"))


def send(api, body, query="", **options):
    return api.send("POST", f"/screenshot{query}", data=body, **options)


@pytest.mark.parametrize(
    "kind", [None, "image/png", "application/json", "application/x-www-form-urlencoded"]
)
def test_the_body_is_the_picture_whatever_it_is_called(api, kind):
    assert send(api, PICTURE, content_type=kind).json == {
        "wordlist": "modern",
        "ruleset": RULESET,
        "warnings": [],
        "position": POSITION,
        "doubts": [],
    }


@pytest.mark.parametrize(
    "text",
    [
        BASE64,
        f"data:image/png;base64,{BASE64}",
        base64.encodebytes(PICTURE).decode(),
        base64.urlsafe_b64encode(PICTURE + bytes(4 - len(PICTURE) % 3)).decode().rstrip("="),
    ],
    ids=["plain", "data URL", "in lines", "safe for URLs"],
)
def test_json_has_it_in_base64(api, text):
    assert api.post("/screenshot", image=text)["position"] == POSITION


def test_the_library_takes_bytes(tilerack):
    assert tilerack.screenshot(image=PICTURE)["position"] == POSITION
    with pytest.raises(TilerackError, match="rack is not JSON"):
        tilerack.solve(rack=b"CAT")


def test_the_query_names_the_list_and_the_game(api):
    picture = draw(BOARD, RACK, RULESETS["classic"], layout=RANDOM)
    position = send(api, picture, "?wordlist=common&ruleset=classic").json["position"]
    rules = {"extends": "classic", "layout": RANDOM}
    assert (position["wordlist"], position["ruleset"]) == ("common", rules)


def test_a_random_board_is_ready_to_send_on(api):
    picture = draw(BOARD, RACK, RULESETS["wordfeud"], layout=RANDOM)
    answer = send(api, picture).json
    position = answer["position"]
    assert answer["ruleset"] == "wordfeud"
    assert position == POSITION | {"ruleset": {"extends": "wordfeud", "layout": RANDOM}}
    (best,) = api.moves(**position, limit=1)
    assert api.post("/check", **position, play=best["notation"])["move"]["score"] == best["score"]
    assert api.post("/analyze", **position, effort=1)["moves"]


def test_a_requests_own_rules_are_kept(api):
    rules = {"extends": "wordfeud", "bingo": {"7": 5}}
    image = base64.b64encode(draw(BOARD, RACK, RULESETS["wordfeud"], layout=RANDOM)).decode()
    position = api.post("/screenshot", image=image, ruleset=rules)["position"]
    assert position["ruleset"] == rules | {"layout": RANDOM}


def test_the_games_to_choose_from_are_those_of_the_lists_language(tmp_path):
    (tmp_path / "dutch.txt").write_text("cat\n")
    (tmp_path / "dutch.toml").write_text('language = "nl"')
    api = Client(wordlists=tmp_path)
    dutch = draw(BOARD, RACK, RULESETS["wordfeud-nl"])
    small = draw(board_with((5, 4, "CAT"), size=11), RACK, RULESETS["wwf-11"])
    assert send(api, dutch, "?wordlist=dutch").json["ruleset"] == "wordfeud-nl"
    assert send(api, small).json["ruleset"] == "wwf-11"


def test_a_game_in_another_language_is_named(api):
    answer = send(api, draw(BOARD, RACK, RULESETS["wordfeud-nl"])).json
    assert answer["warnings"][0]["code"] == "other_language"
    assert "seems to be in Dutch" in answer["warnings"][0]["detail"]
    assert send(api, draw(BOARD, RACK, RULESETS["wordfeud"])).json["warnings"] == []


def test_a_rack_that_the_game_cannot_have_is_a_doubt_and_no_error(api):
    answer = send(api, draw(CAT, "AEIR???", RULESETS["classic"])).json
    assert answer["position"]["rack"] == "AEIR???"
    assert [doubt["rack"] for doubt in answer["doubts"]] == [4, 5, 6]


def test_a_doubt_names_its_square(api):
    answer = send(api, draw(ISLAND, RACK, RULESETS["classic"])).json
    doubts = [(each["row"], each["col"], each["letters"][0]) for each in answer["doubts"]]
    assert doubts == [(1, 1, "O"), (1, 2, "X")]


@pytest.mark.parametrize(
    ("body", "options", "status", "code", "cause"),
    [
        (b"", {}, 400, "invalid_request", "empty"),
        (HEIC, {}, 422, "invalid_image", "HEIC"),
        (PICTURE[:5000], {}, 422, "invalid_image", "cut off"),
        (b'{"image": "private.png"}', {}, 422, "invalid_image", "not base64"),
        (b'{"image": "private \xc3\xa9"}', {}, 422, "invalid_image", "not base64"),
        (b'{"image": "private', {}, 400, "invalid_json", "not JSON"),
        (b"{}", {}, 400, "invalid_request", "image is required"),
        (PICTURE, {"query": "?image=private"}, 400, "invalid_request", "twice"),
        (PICTURE, {"query": "?rulset=wwf"}, 400, "invalid_request", "Did you mean 'ruleset'"),
        (PICTURE, {"query": "?ruleset=wwf-11"}, 422, "no_board", "11 by 11"),
        ({"image": (BytesIO(PICTURE), "a.png")}, {}, 400, "invalid_request", "--data-binary"),
        (
            gzip.compress(PICTURE, mtime=0),
            {"headers": {"Content-Encoding": "gzip"}},
            415,
            "unsupported_encoding",
            "uncompressed",
        ),
        (LARGEST + b"\0", {}, 413, "too_large", "12 MiB"),
        (bytes(MAX_PICTURE_BODY_BYTES + 1), {}, 413, "too_large", "12 MiB"),
        (b'{"image": [' + b"[]," * MAX_BODY_BYTES + b"[]]}", {}, 413, "too_large", "Apart from"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_says_why_and_echoes_no_picture(api, body, options, status, code, cause):
    response = send(api, body, **options)
    assert (response.status_code, response.json["code"]) == (status, code)
    assert cause in response.json["detail"]
    assert "private" not in response.text


def test_it_spends_the_work_budget():
    assert send(Client(work_budget=1_000_000), PICTURE).json["code"] == "over_budget"


def test_a_page_on_another_origin_may_send_one():
    api, origin = Client(cors_origins="https://a.example"), {"Origin": "https://a.example"}
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    allowed = api.raw.options("/screenshot", headers=origin | asks).headers
    assert allowed["Access-Control-Allow-Headers"] == "content-type"
    assert allowed["Access-Control-Allow-Origin"] == origin["Origin"]


def test_numpy_and_pillow_are_imported_only_to_read_a_picture(tmp_path):
    (tmp_path / "board").write_text("\n".join(CAT))
    program = f"""
import sys
import tilerack.rooms.server, tilerack.server.master, tilerack.wsgi
from tilerack.cli import main
assert main(["solve", "S", "--board", "board"]) == 0
assert not {{"numpy", "PIL"}} & sys.modules.keys()
assert main(["solve", "--board", {str(FILE)!r}]) == 0
assert {{"numpy", "PIL"}} <= sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=tmp_path)


@pytest.fixture(scope="module")
def server(environment):
    with Server() as running:
        yield running


def test_a_server_takes_the_largest_picture_in_any_form(server):
    escaped = json.dumps({"image": base64.encodebytes(LARGEST).decode().replace("\n", "\r\n")})
    for body in LARGEST, iter([LARGEST]), escaped.encode():
        assert server.json("/screenshot", body)["position"] == POSITION
    for body in bytes(MAX_PICTURE_BODY_BYTES + 1), iter([bytes(MAX_PICTURE_BODY_BYTES + 1)]):
        assert server.ask("/screenshot", body)[0] == 413
    assert BASE64[:20] not in server.log


def test_pictures_on_their_way_leave_room_for_other_requests(server):
    head = b"POST /screenshot HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: %d"
    with ExitStack() as stack:
        statuses = []
        for mib in 16, 12, 2:
            sender = stack.enter_context(server.socket())
            sender.sendall(head % (mib * 2**20) + b"\r\n\r\n")
            statuses.append(int(sender.recv(100).split()[1]))
        assert statuses == [100, 100, 503]
        assert server.ask("/screenshot", iter([LARGEST]))[0] == 503
        assert server.ask("/solve", b'{"rack": "QI"}'.ljust(MAX_BODY_BYTES))[0] == 200


def test_an_idle_connection_does_not_keep_its_picture(environment):
    with Server("--client-timeout", 600) as server, ExitStack() as stack:
        (worker,), peaks = server.workers(), []
        for _ in range(12):
            connection = stack.enter_context(closing(server.connect()))
            assert ask(connection, "/screenshot", bytes(len(LARGEST)))[0] == 422
            peaks.append(peak_mib(worker))
    assert peaks[-1] - peaks[1] < 48


@pytest.mark.skipif(not PROGRAM, reason="nginx is not installed")
def test_nginx_lets_the_largest_through(server):
    with nginx(server.port, server.port) as port:
        answer = Proxy(port).json("/screenshot", {"image": base64.b64encode(LARGEST).decode()})
    assert answer["position"] == POSITION


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command beside a file `shot`, which has no suffix to go by."""
    monkeypatch.chdir(tmp_path)

    def run(picture, *argv, status=0):
        Path("shot").write_bytes(picture)
        assert main(argv) == status
        return capsys.readouterr()

    return run


def test_the_command_solves_a_picture(run, tilerack):
    picture = draw(BOARD, RACK, RULESETS["wordfeud"], layout=RANDOM, format="WEBP")
    position = POSITION | {"ruleset": {"extends": "wordfeud", "layout": RANDOM}}
    out, err = run(picture, "solve", "--board", "shot", "--json")
    assert (json.loads(out), err) == (tilerack.solve(**position), "")
    answer = run(picture, "screenshot", "shot", "--json").out.encode()
    assert run(answer, "solve", "--board", "shot", "--json").out == out


def test_flags_overrule_the_picture(run, tilerack):
    rules = {"extends": RULESET, "layout": RANDOM}
    flags = "--ruleset", json.dumps(rules), "--wordlist", "common", "--json"
    expected = tilerack.solve(board=BOARD, rack="QI", ruleset=rules, wordlist="common")
    assert json.loads(run(PICTURE, "solve", "QI", "--board", "shot", *flags).out) == expected


@pytest.mark.parametrize("argv", [["solve"], ["analyze", "--effort=1"], ["check", "8G (CAT)s"]])
def test_the_command_tells_its_doubts(run, argv):
    out, err = run(draw(ISLAND, RACK, RULESETS["classic"]), *argv, "--board", "shot")
    assert "tilerack: warning: Check B2. " in err
    assert "Check" not in out


def test_the_command_shows_what_it_read(run):
    out = run(draw(ISLAND, RACK, RULESETS["classic"]), "screenshot", "shot").out
    assert f"game: classic\nrack: {RACK}\nCheck B2. " in out


def test_a_picture_with_no_rack_needs_one(run):
    picture = draw(BOARD, "", RULESETS[RULESET])
    assert "shows no rack" in run(picture, "solve", "--board", "shot", status=1).err
    assert "TRA(M)PIsH" in run(picture, "solve", RACK, "--board", "shot").out


@pytest.mark.parametrize(
    ("picture", "name"), [(HEIC, "HEIC"), (b"GIF89a\1\0", "GIF"), (b"<svg></svg>", "SVG")]
)
def test_the_command_refuses_other_pictures_by_name(run, picture, name):
    assert name in run(picture, "solve", "--board", "shot", status=1).err
    assert name in run(picture, "screenshot", "shot", status=1).err
