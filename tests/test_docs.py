"""The manual's examples run, and its lists are complete."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest

from tests.server import HOST, Server
from tilerack import Tilerack, TilerackError
from tilerack.contract import openapi
from tilerack.contract.problems import problem
from tilerack.errors import RoomCode
from tilerack.settings import Settings, flag, variable

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(language):
    return [
        pytest.param(code, id=f"{name}: {code[:60]}")
        for name, text in sorted(PAGES.items())
        for code in re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)
    ]


@pytest.fixture(scope="module")
def address(environment):
    with Server() as server:
        yield f"{HOST}:{server.port}"


@pytest.mark.parametrize("example", blocks("console"))
def test_a_command_prints_what_is_shown(example, address, tmp_path):
    command, shown = example.removeprefix("$ ").split("\n", 1)
    if "curl" in command and not shutil.which("curl"):
        pytest.skip("curl is not installed")
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "COLUMNS": "100"}
    if "curl" in command:
        environment.pop("LD_PRELOAD", None)  # curl hangs under `make sanitize`'s runtime.
    printed = subprocess.check_output(
        command.replace("localhost:8000", address).replace("curl ", "curl -sS "),
        shell=True,
        cwd=tmp_path,
        env=environment,
        text=True,
        timeout=120,
    )
    if shown.endswith(" ...\n"):  # Only the start is shown.
        assert "".join(printed.split()).startswith("".join(shown.split()[:-1]))
    else:
        read = json.loads if shown.startswith("{") else str
        assert read(printed) == read(shown)


@pytest.mark.parametrize("example", blocks("pycon"))
def test_python_prints_what_is_shown(example):
    test = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def run_client(heading, address, page="games.md"):
    client = re.search(rf"# {heading}\n.*?```python\n(.*?)```", PAGES[page], re.S)[1]
    exec(client.replace("localhost:8000", address), names := {})
    return names


def test_the_recipe_for_two_phones_keeps_their_racks_apart(address):
    names = run_client("Two players on their own phones", address)
    ada, bo = ([each["view"] for each in phone if "view" in each] for phone in names["phones"])
    assert [view["turn"] for view in ada] == [view["turn"] for view in bo] == [0, 1, 2, 0]
    assert (bo[2]["winners"], names["rematch"]["game"]["players"]) == ([0], ["Bo", "Ada"])
    assert names["row"]["game"]["seed"] not in json.dumps(names["phones"])
    assert "rack" not in bo[2]["history"][0]


def test_the_helper_site_gives_different_words_and_their_meanings(address, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = run_client("A helper site", address, "clubs.md")
    assert len({move["word"] for move in names["moves"]}) == 10
    assert sum("definition" in move for move in names["moves"]) > 2
    layout = [".......T......." if row == 7 else "." * 15 for row in range(15)]
    random_board = {"rack": "ZA", "ruleset": {"extends": "wordfeud", "layout": layout}}
    (move,) = names["best_moves"](random_board)
    assert (move["score"], move["definition"]) == (33, "pizza (slang)")


@pytest.mark.slow
def test_an_official_list_takes_our_ratings_bases_and_marks(tmp_path):
    (tmp_path / "NWL2023.txt").write_text("CATS\nLYNCH\nZZYZX a town\n")
    options = re.search(r"```toml\n(.*?)```", PAGES["clubs.md"], re.S)[1]
    (tmp_path / "NWL2023.toml").write_text(options)
    served = Tilerack(wordlists=tmp_path, default_wordlist="NWL2023")
    cats, lynch, own = served.words(min=2, sort="alpha", with_="definition")["words"]
    assert (cats["base"], lynch["offensive"], own["definition"]) == ("CAT", True, "a town")
    assert cats["rating"] >= 65


def test_the_client_plays_a_whole_game(address):
    names = run_client("Whole games", address)
    assert len("".join(names["state"]["board"] + names["state"]["racks"]).replace(".", "")) == 100
    assert names["state"]["over"]
    assert min(names["state"]["scores"]) > 50


def test_the_recipe_for_a_club_plays_a_whole_duplicate_game(address, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", map(str, range(1000)).__next__)
    names = run_client("A club's duplicate game", address, "clubs.md")
    sheet, board = names["sheet"], names["position"]["board"]
    assert len("".join(board).replace(".", "")) > 90
    assert re.match(r"H[2-8] ", sheet[0][1])
    for turn, (rack, play, _) in enumerate(sheet):
        for kind in "[AEIOUY?]", "[^AEIOU]":
            assert len(re.findall(kind, rack)) >= (2 if turn < 15 else 1)
        if across := re.fullmatch(r"([A-O])(\d+) (.*)", re.sub("[()]", "", play)):
            assert board[ord(across[1]) - ord("A")][int(across[2]) - 1 :].startswith(across[3])
    assert names["totals"]["Bo"] == 0 < 300 < names["totals"]["Ada"] <= 25 * len(sheet)
    assert names["points"]({}, "what?") == 0


@pytest.mark.parametrize("setting", fields(Settings), ids=lambda setting: setting.name)
def test_every_setting_is_documented(setting):
    (row,) = re.findall(rf"^\|.*`{variable(setting.name)}`.*", PAGES["operations.md"], re.M)
    assert (f"`{flag(setting.name)}`" in row) != bool(setting.metadata.get("secret"))
    if isinstance(setting.default, str | int):
        assert f"`{setting.default}`" in row


def table_rows(page, heading):
    """The cells of the table whose first line starts with `heading`."""
    (table,) = re.findall(rf"^\| {re.escape(heading)} .*\n.*\n((?:\|.*\n)+)", PAGES[page], re.M)
    return [line.strip("| ").split(" | ") for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`(\w+)`", cell)


@pytest.mark.parametrize(
    ("kind", "pages", "heading", "column"),
    [
        ("ErrorCode", ["errors.md"], "Status | Code", 1),
        ("WarningCode", ["errors.md"], "Code | Meaning", 0),
        ("ReasonCode", ["boards.md", "games.md"], "Code", 0),
    ],
)
def test_the_contract_and_the_manual_have_the_same_codes(kind, pages, heading, column):
    """mypy holds the source to the contract."""
    rows = [row for page in pages for row in table_rows(page, heading)]
    assert sorted(code for row in rows for code in quoted(row[column])) == sorted(codes_of(kind))


def codes_of(kind):
    return openapi.document()["components"]["schemas"][kind]["allOf"][0]["enum"]


def test_the_rooms_and_their_page_have_the_same_codes():
    documented = {code for row in table_rows("rooms.md", "Code | Cause") for code in quoted(row[0])}
    assert documented - {*codes_of("ErrorCode")} == {*get_args(RoomCode)}


def test_every_error_has_the_status_that_is_shown():
    for shown, codes, _ in table_rows("errors.md", "Status | Code"):
        statuses = [str(problem(TilerackError(code, ""))["status"]) for code in quoted(codes)]
        assert shown in ("None", ", ".join(dict.fromkeys(statuses))), codes


def test_every_method_is_documented():
    methods = [name for name in dir(Tilerack) if not name.startswith("_")]
    assert "solve" in methods
    assert [name for name in methods if f"`{name}`" not in PAGES["local.md"]] == []


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    page = ROOT / ("README.md" if name == "README.md" else f"docs/{name}")
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[name]):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert heading in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles]
