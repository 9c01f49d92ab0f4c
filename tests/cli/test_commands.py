import base64
import json
import pickle
import subprocess
import sys

import pytest

import tilerack
from tests.client import CAT
from tilerack import TilerackError, bundled
from tilerack.cli import main
from tilerack.contract import openapi

CAT_CGP = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


@pytest.mark.parametrize(
    ("argv", "query"),
    [
        ("words eeexys 3", "/words?letters=eeexys&min=3"),
        ("words eeexys 2 3", "/words?letters=eeexys&min=2&max=3"),
        ("words qu?z", "/words?letters=qu?z"),
        ("words .h --wordlist common", "/words?pattern=.h&wordlist=common"),
        ("words abcdef ..a. --ruleset wwf", "/words?letters=abcdef&pattern=..a.&ruleset=wwf"),
        (
            "words abc --repeat --include a --sort -score",
            "/words?letters=abc&repeat=true&include=a&sort=-score",
        ),
        (
            "words --guess speed:..y.y --exclude a --limit 3 --offset 1",
            "/words?guess=speed:..y.y&exclude=a&limit=3&offset=1",
        ),
        ("ladder cold warm --min-rating 65", "/ladder?start=cold&end=warm&min_rating=65"),
        ("wheel --level 3 --length 5", "/wheel?level=3&length=5"),
        ("words --shape 12331 --length 5", "/words?shape=12331&length=5"),
        ("words -at", "/words?pattern=-at"),
        ("words eeexys --min 3 ....", "/words?letters=eeexys&min=3&pattern=...."),
        (
            "words retains --min-rating 65 --inflected false --with hooks --sort random --seed 1",
            "/words?letters=retains&min_rating=65&inflected=false&with=hooks&sort=random&seed=1",
        ),
        ("guesses speed:..y.y --hard", "/guesses?guess=speed:..y.y&hard=true"),
        ("wheel --seed 3 --length 5", "/wheel?seed=3&length=5"),
        ("wheel garden", "/wheel?letters=garden"),
        ("bee horrible --centre l", "/bee?letters=horrible&centre=l"),
        ("word care", "/words/care"),
        ("anagrams dirty room --max-words 2", "/anagrams?letters=dirtyroom&max_words=2"),
    ],
)
def test_json_is_the_http_answer(run, api, argv, query):
    assert json.loads(run(*argv.split(), "--json").out) == api.get(query)


def test_answers_for_people(run):
    assert run("words", "eeexys", 4).out == " 4  EXES EYES SEXY\n 5  YEXES\n4 words\n"
    assert run("words", "quiz??", "--limit", 1).out.splitlines()[-1].startswith("1 of ")
    assert "base: CAT\n" in run("word", "cats").out
    assert run("guesses", "speed:..y.y", "--wordlist=english").out.endswith("\n213 answers left\n")
    assert "GARDEN" in run("wheel", "garden").out
    assert "centre\n15  HORRIBLE (pangram)\n" in run("bee", "horrible", "--centre", "l").out
    assert run("word", "zax").out.startswith("ZAX is in modern, 19 points\n")
    assert run("anagrams", "dormitory").out == "DORMITORY\n1 anagram\n"


def test_solve_draws_the_board_with_the_best_move_marked(run):
    lines = run("solve", "S", "--cgp", CAT_CGP, "--at", "8J").out.splitlines()
    assert lines[8] == " 8  =  .  .  '  .  .  C  A  T <S> .  '  .  .  ="
    assert lines[-1].split() == ["8G", "(CAT)S", "6"]
    assert "No move" in run("solve", "VV").out


def test_a_rack_may_start_with_a_dash(run):
    assert run("solve", "-AE+INRST").out == run("solve", "AEINRST").out


BOARD_FILES = {
    "json, below a comment": ("// my game\n" + json.dumps(CAT)).encode(),
    "rows": "\n".join(CAT).encode(),
    "from notepad": ("\r\n".join(CAT) + "\r\n\r\n").encode("utf-16"),
    "commented": ("# my game\n" + "\n".join(CAT)).encode(),
    "padded": "".join(f"  {row} \t\n" for row in CAT).encode(),
    "csv": "\n".join(",".join(row).replace(".", "") for row in CAT).encode(),
    "tabs": "\n".join("\t".join(row).replace(".", "") for row in CAT).encode(),
    "quoted, below a sep line": "\n".join(
        ["sep=;", *(";".join(f'"{square}"' for square in row) for row in CAT)]
    ).encode(),
    "json rows": json.dumps(CAT, indent=1).encode(),
    "json cells": json.dumps([[None if c == "." else c for c in row] for row in CAT]).encode(),
    "a saved after": json.dumps({"board": CAT, "rack": "Q"}).encode(),
    "cgp": f"{CAT_CGP} / 0/0 0\n".encode(),
}


@pytest.mark.parametrize("kind", BOARD_FILES)
def test_board_files(run, api, tmp_path, kind):
    (tmp_path / "board").write_bytes(BOARD_FILES[kind])
    printed = run("solve", "so", "--board", tmp_path / "board", "--json").out
    assert json.loads(printed) == api.post("/solve", board=CAT, rack="SO")


@pytest.mark.parametrize(("name", "words"), [("pets.TXT", "cat\ndog"), ("pets.json", '["cat"]')])
def test_compile_reads_the_words_beside_a_toml(run, tmp_path, name, words):
    (tmp_path / name).write_text(words)
    (tmp_path / "pets.toml").write_text('description = "Pets"')
    assert run("compile", tmp_path / "pets.toml").out == run("compile", tmp_path / name).out


def test_a_list_named_in_the_wrong_case_is_suggested(run, tmp_path):
    (tmp_path / "NWL2023.txt").write_text("cat\n")
    refused = run("word", "cat", "--wordlists", tmp_path, "--wordlist", "nwl2023", status=1)
    assert "Did you mean 'NWL2023'?" in refused.err


def test_a_review_sums_up_only_the_players_that_it_covers(run, tmp_path):
    record = tmp_path / "game.gcg"
    record.write_text("#player1 a Ada\n#player2 b Bo\n>a: ACT 8G CAT\n>b: EINOPRX 9I ON\n")
    printed = run("review", record, "--player", 1).out
    assert "Bo lost" in printed
    assert "Ada lost" not in printed
    assert "no turns to review" in run("review", record, "--offset", 2).out


def test_compile_reports_what_it_read(run, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ncat's\ndog\n")
    lines = run("compile", tmp_path / "pets.txt").out.splitlines()
    assert lines[0].startswith("pets: 2 kept, 0 folded, 1 skipped (shape: words")
    assert lines[1] == '  skipped 1, apostrophe: "cat\'s" (line 2)'
    (tmp_path / "pets.toml").write_text('base = "farm"')
    (folder := tmp_path / "served").mkdir()
    (folder / "farm.txt").write_text("cow\ndog\nhen\n")
    assert (
        "the list has 4 words" in run("compile", tmp_path / "pets.txt", "--wordlists", folder).out
    )


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("words abc --wordlist nope", "no wordlist 'nope'"),
        ("words abc a.c 3", "a PATTERN, or MIN and MAX"),
        ("words abc 3 --min 4", "both"),
        ("words abc --limit 0", "1 to 10,000"),
        ("words caf\udce9", "not valid UTF-8"),
        ("solve abc --board missing.txt", "missing.txt: cannot be read"),
        ("solve abc --at here", "--at takes"),
        ("compile missing.txt", "missing.txt: cannot be read"),
        ("serve --port http", "--port must be a whole number"),
        ("serve --wordlists missing", "must be a folder"),
    ],
    ids=ascii,
)
def test_bad_input_gets_one_plain_line(run, argv, cause):
    printed = run(*argv.split(), status=1)
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert cause in printed.err


def test_the_python_api_is_small_and_gives_the_http_answers(api):
    assert tilerack.__all__ == ["Tilerack", "TilerackError"]
    local = tilerack.Tilerack()
    assert local.solve(board=CAT, rack="SO", at=None) == api.post("/solve", board=CAT, rack="SO")
    assert local.ruleset("wwf") == api.get("/rulesets/wwf")
    with pytest.raises(tilerack.TilerackError) as caught:
        local.words(letters={"a"})
    assert (caught.value.code, caught.value.field) == ("invalid_request", "letters")


@pytest.mark.parametrize("rack", ["AB3", "A" * 99])
def test_an_error_can_leave_a_process_pool(tilerack, rack):
    with pytest.raises(TilerackError) as raised:
        tilerack.solve(rack=rack)
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_a_flag_and_a_pattern_are_not_mistaken_silently(run, capsys):
    assert "'-j' was read as a pattern" in run("words", "cat", "-j").err
    assert run("words", "--pattern=-at").err == ""
    with pytest.raises(SystemExit):
        run("words", "--ing")
    assert "--pattern=" in capsys.readouterr().err


def test_a_row_that_starts_with_a_hash_is_no_comment(run, tmp_path):
    (tmp_path / "board").write_text("\n".join(["#game.txt", "#" + CAT[0][1:], *CAT[1:]]))
    assert "Row 0, col 0" in run("solve", "S", "--board", tmp_path / "board", status=1).err


def test_analyze_prints_estimates_and_takes_every_field(capsys):
    flags = ["--effort", "5", "--scores", "-20", "0", "--opponent-rack", "Q", "--seed", "7"]
    flags += ["--scoreless-turns", "1", "--bag", "40", "--play=-VV", "--play", "pass"]
    assert main(["analyze", "AEINVVT", *flags, "--limit", "1"]) == 0
    header, best, asked, exchange, passing, _ = capsys.readouterr().out.splitlines()[-6:]
    assert header.split() == ["move", "score", "leave", "win", "spread"]
    assert "% ± " in best
    assert (asked, exchange.split()[0], passing.split()[0]) == ("asked about:", "-VV", "-")


@pytest.mark.parametrize("name", openapi.routes())
def test_every_route_has_a_command_with_all_its_fields(run, api, tmp_path, name):
    route = openapi.routes()[name]
    method, _, operation = openapi.operations()[route.operation]
    fields = {p["name"]: p["example"] for p in operation.get("parameters", []) if "example" in p}
    if method == "POST":
        fields |= operation["requestBody"]["content"]["application/json"]["example"]
    argv = [name.replace("_", "-")]
    for field, value in sorted(fields.items(), key=lambda item: item[0] not in route.required):
        if field in ("gcg", "grid", "requests"):
            (tmp_path / field).write_text(value if field == "gcg" else json.dumps(value))
            value = tmp_path / field
        if field == "image":
            (tmp_path / field).write_bytes(base64.b64decode(value))
            value = tmp_path / field
        texts = value if isinstance(value, list) else [value]
        is_argument = field in route.required and field not in ("letters", "grid")
        is_argument |= field == "rack" or (name in ("fill", "review") and field in ("grid", "gcg"))
        for text in (json.dumps(each) if isinstance(each, dict) else each for each in texts):
            flag = f"--{field.replace('_', '-')}"
            argv.append(text if is_argument else flag if text is True else f"{flag}={text}")
    expected = getattr(tilerack.Tilerack(), name)(**fields)
    assert json.loads(run(*argv, "--json").out) == expected
    assert run(*argv).out.strip()
    with pytest.raises(SystemExit, match="0"):
        run(argv[0], "--help")


WITH_A_NEW_ROUTE = """
from pathlib import Path
from tilerack import bundled, queries
from tilerack.contract import openapi
from tilerack.queries import answers
bundled.OPENAPI = Path("openapi.yaml")
queries.__path__.append(".")
for known in openapi.document, openapi.route_names:
    known.cache_clear()
answers.ANSWERED.update(answers._queries())
from tilerack.cli import main
from tilerack.wsgi import app
main(["spell-back", "cat", "--json"])
print(app.test_client().get("/spell/back?word=dog").text)
"""


@pytest.mark.slow
def test_a_new_route_needs_only_its_query_and_its_entry(tmp_path):
    word = {"name": "word", "in": "query", "required": True, "schema": {"type": "string"}}
    entry = {"operationId": "spellBack", "summary": "Spell it back", "parameters": [word]}
    paths = f"\npaths:\n  /spell/back: {json.dumps({'get': entry})}\n"
    (tmp_path / "openapi.yaml").write_text(bundled.OPENAPI.read_text().replace("\npaths:\n", paths))
    (tmp_path / "backwards.py").write_text(
        "def spell_back(catalog, request, budget): return {'word': request['word'][::-1]}"
    )
    command = [sys.executable, "-c", WITH_A_NEW_ROUTE]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert [line for line in printed.splitlines() if line.startswith('{"word"')] == [
        '{"word":"tac"}',
        '{"word":"god"}',
    ]


@pytest.mark.parametrize(
    "argv",
    [
        ["solve", "CAT"],
        ["check", "8G CAT"],
        ["analyze", "CAT", "--effort", 2],
        ["wheel", "cats"],
        ["judge", "cat"],
        ["words", "cat"],
        ["ladder", "cat", "cot"],
        ["grid-trace", "CAT"],
    ],
    ids=lambda argv: argv[0],
)
def test_definitions_are_printed_if_asked_for(run, api, argv):
    definition = api.get("/words/cat")["definition"]
    assert definition in run(*argv, "--with", "definition").out
    assert definition not in run(*argv).out


@pytest.mark.parametrize("source", ["cgp", "board", "gcg", "game"])
def test_flags_change_the_list_that_a_position_names(run, api, tmp_path, source):
    cgp = f"{CAT_CGP} AB/ 0/0 0 lex Common;"
    new = api.post("/game", players=["A", "B"], seed=1, wordlist="common", with_gcg=True)
    texts = {"board": cgp, "gcg": new["gcg"], "game": json.dumps(new)}
    (tmp_path / "file").write_text(texts.get(source, ""))
    given = cgp if source == "cgp" else tmp_path / "file"
    answer = json.loads(run("solve", "AT", f"--{source}", given, "--remove", "ta", "--json").out)
    assert answer["after"]["wordlist"] == {"base": "common", "words": [], "remove": ["ta"]}


def test_flags_change_the_list_of_each_record(run, tmp_path):
    (tmp_path / "a.gcg").write_text(
        "#player1 a A\n#player2 b B\n#lexicon common\n>a: AEINRST 8G AT +4 4\n"
    )
    changed = json.dumps({"base": "common", "remove": ["retains"]})
    argv = "review", tmp_path / "a.gcg", "--json"
    assert run(*argv, "--remove", "retains").out == run(*argv, "--wordlist", changed).out


@pytest.mark.parametrize(
    ("wordlist", "flags", "valid"),
    [
        ({"base": "modern", "remove": ["act"]}, "--add tca", ["CAT", "TCA"]),
        (
            {"base": "modern", "remove": ["ACT"], "words": ["TCA"]},
            "--add act",
            ["ACT", "CAT", "TCA"],
        ),
        ({"base": "modern", "words": ["TCA"]}, "--remove tca,cat", ["ACT"]),
        ({"words": ["cat", "act"]}, "--add tca --remove CAT", ["ACT", "TCA"]),
    ],
)
def test_flags_add_to_a_lists_own_changes(run, wordlist, flags, valid):
    argv = "judge", "act", "cat", "tca", "--wordlist", json.dumps(wordlist), *flags.split()
    words = json.loads(run(*argv, "--json").out)["words"]
    assert [each["word"] for each in words if each["valid"]] == valid


def test_flags_change_the_list(run):
    assert run("judge", "qi", "emoji", "--add", "emoji", "--remove", "qi").out == (
        "QI     not valid\nEMOJI  valid\n"
    )


def test_letters_with_combining_marks_are_not_a_pattern(run, tmp_path):
    (tmp_path / "hindi.txt").write_text("पानी\nनी\n")
    (tmp_path / "hindi.toml").write_text('alphabet = ["न", "प", "ा", "ी"]')
    printed = run("words", "नीपा", "--wordlists", tmp_path, "--wordlist", "hindi").out
    assert "पानी" in printed
