import json

import ipuz
import pytest

GRID = ["#CA.", "....", "...#"]
IPUZ = {
    "puzzle": [["#", 1, {"cell": 2, "value": "A"}, 3], [4, 0, 0, 0], [5, 0, 0, None]],
    "solution": [["#", {"value": "C"}, 0, 0], [0, 0, 0, 0], [0, "", 0, None]],
}
FILES = {
    "rows": "#CA.\n....\n...#\n",
    "a comment above": "# my first grid\n\n#ca.\r\n....\r\n...#",
    "spaced out": "# C A .\n. . . .\n. . . #",
    "spaces for empty cells": "#CA \n    \n   #",
    "one line": "#CA./..../...#",
    "a spreadsheet": "#,C,A,\n,,,\n,,,#\n",
    "a padded spreadsheet": "# ; C ; A ; .\n. ; . ; . ; .\n. ; . ; . ; #\n",
    "a spare column": "#,C,A,.,\n.,.,.,.,\n.,.,.,#,\n",
    "JSON": json.dumps(GRID),
    "tabs": "#\tC\tA\t\n\t\t\t\n\t\t\t#\n",
    "ipuz": json.dumps(IPUZ),
    "ipuz in a call": f"ipuz({json.dumps(IPUZ, indent=1)});\n",
    "ipuz with numbers for a solution": json.dumps(
        IPUZ | {"solution": [["#", "C", {"cell": 2}, "3"], [4, 0, 0, "0"], [5, 0, 0, "#"]]}
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_grid_files(run, api, tmp_path, kind):
    (tmp_path / "grid").write_text(FILES[kind])
    printed = run("fill", tmp_path / "grid", "--json").out
    assert json.loads(printed) == api.post("/fill", grid=GRID)


def test_its_ipuz_is_read_by_another_program_and_by_itself(run, tmp_path):
    printed = run("fill", "--size", 7, "--theme", "cat, dog", "--ipuz").out
    (tmp_path / "a.ipuz").write_text(printed)
    again = json.loads(run("fill", tmp_path / "a.ipuz", "--json").out)
    assert again["grid"] == list(map("".join, ipuz.read(printed)["solution"]))
    assert {"CAT", "DOG"} <= {word["word"] for word in again["words"]}


def test_options_for_a_run_by_its_number(run, tmp_path):
    (tmp_path / "grid").write_text("QUI.\n.###\nT###")
    printed = run("fill", tmp_path / "grid", "--at", "1 Across", "--limit", 2).out
    assert printed.endswith("options: QUIT QUIP ...\n")
    assert "no run '2d'" in run("fill", tmp_path / "grid", "--at", "2d", status=1).err


def test_what_is_missing_is_named(run):
    assert run("fill", status=1).err == "tilerack: Give a grid or a size.\n"
    assert "--at needs a grid" in run("fill", "--size", 5, "--at", "1a", status=1).err


def test_no_fill_is_a_failure_with_its_cause(run, tmp_path):
    (tmp_path / "grid").write_text("QZ.")
    printed = run("fill", tmp_path / "grid", status=1)
    assert printed.err == "tilerack: There is no fill.\nNo word in the list fits QZ_ at 1 Across.\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_printed_fill_is_read_back(run, tmp_path, newline):
    printed = run("fill", "--size", 5).out
    (tmp_path / "fill.txt").write_text(printed, newline=newline)
    again = run("fill", "--near", tmp_path / "fill.txt")
    assert again.out == printed
    assert "only its grid is read" in again.err
