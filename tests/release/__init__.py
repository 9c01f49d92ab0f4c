"""Cases that a release answered, asked again through the public surface alone.

Each `COMMIT.jsonl.gz` here has one case a line: its `kind`, what is `given`, and the `answer`.
To pin a new release, copy a file, add cases, and run `python -m tests.release FILE` at that commit.
"""

import base64
import gzip
import io
import json
import re
import tempfile
from contextlib import chdir, closing, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from tilerack import Tilerack, TilerackError
from tilerack.cli import main

WORDING = ("detail", "notes")
KEPT_HEADERS = ("Content-Type", "Cache-Control", "X-Content-Type-Options")
# Each is on an answer that is otherwise as it was.
ADDED_WARNINGS = [
    {"code": code}
    for code in ("other_language", "not_a_regex", "phony_on_board", "digits_in_pattern", "by_tiles")
]


def load(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def save(path, cases):
    text = "".join(json.dumps(case) + "\n" for case in cases)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def ask(case, server, tilerack):
    given = case["given"]
    match case["kind"]:
        case "request":
            return without_wording(_request(server, **given))
        case "call":
            return without_wording(_call(tilerack, *given))
        case "command":
            return without_wording(_command(**given))
        case "files":
            return without_wording(_open_files(**given))


def was_wrong(case):
    """A list's first word was dropped as a title, if an empty line came after it. And a board was
    refused if an empty row was cut short."""
    if case["kind"] == "call" and "." * 10 in str(case["given"][2].get("board")).split("'"):
        return case["answer"].get("raised") == "wrong_size"
    files = case["given"]["files"].values() if case["kind"] == "files" else ()
    return any(base64.b64decode(content).startswith(b"Vocabulary\n\n") for content in files)


def without_wording(value):
    """A `detail` and a report's `notes` are for people, and may be put better."""
    if isinstance(value, str):
        return re.sub("(?m)^  note: .*\n", "", value)
    if isinstance(value, dict):
        return {key: without_wording(item) for key, item in value.items() if key not in WORDING}
    return list(map(without_wording, value)) if isinstance(value, list) else value


def as_released(now, then):
    """`now`, less what has been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        now = _less_added_text(now, then)
    if isinstance(now, list) and isinstance(then, list):
        now = [each for each in now if each not in ADDED_WARNINGS]
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def _less_added_text(now, then):
    # The bundled lists have gained ratings and definitions: some lines, or a last column.
    if isinstance(then.get("printed"), str):
        added = tuple(n for n in ("rating:", "definition:", "base:") if n not in then["printed"])
        lines = [line for line in now["printed"].split("\n") if not line.startswith(added)]
        old = then["printed"].split("\n")
        if len(lines) == len(old):
            pairs = zip(lines, old, strict=True)
            lines = [b if re.fullmatch(rf"{re.escape(b)} +\d+", a) else a for a, b in pairs]
        return now | {"printed": "\n".join(lines)}
    if "anchors" in then and "cgp" in now:  # A CGP that lost its list or ruleset was wrong.
        added = now["cgp"].removeprefix(then["cgp"])
        warnings = [each for each in now["warnings"] if each["code"] != "incomplete_cgp"]
        is_mended = re.fullmatch(r"( (lex|ld|bdn|bb|etl|mcnz) \S+;)*", added)
        return now | {"warnings": warnings, "cgp": then["cgp"] if is_mended else now["cgp"]}
    for listing in {"wordlists", "rulesets"} & then.keys() & now.keys():
        if all(isinstance(each, dict) for each in then[listing]):  # More have been bundled.
            names = {each["name"] for each in then[listing]}
            return now | {listing: [each for each in now[listing] if each["name"] in names]}
    if then.get("has_ratings") is False and then["name"] in ("english", "common", "family"):
        return now | {"has_ratings": False, "has_definitions": False}
    return now


def _request(server, path, body=None, headers=()):
    with closing(server.connect()) as connection:
        sent = None if body is None else body.encode()
        connection.request("GET" if body is None else "POST", path, sent, dict(headers))
        response = connection.getresponse()
        text = response.read().decode()
    return {
        "status": response.status,
        "headers": {
            name: response.headers[name] for name in KEPT_HEADERS if name in response.headers
        },
        "body": json.loads(text) if "json" in response.headers["Content-Type"] else text,
    }


def _call(tilerack, method, arguments, keywords):
    try:
        return getattr(tilerack, method)(*arguments, **keywords)
    except TilerackError as error:
        return {"raised": error.code, "field": error.field}


def _command(argv, files=()):
    printed = io.StringIO()
    with _folder_of(dict(files)), redirect_stdout(printed), redirect_stderr(io.StringIO()):
        try:
            status = main(argv)
        except SystemExit as stop:
            status = stop.code
    text = printed.getvalue()
    is_json = "--json" in argv and not status
    return {"status": status, "printed": without_wording(json.loads(text)) if is_json else text}


def _open_files(files, settings, calls):
    with _folder_of(files):
        try:
            tilerack = Tilerack(**settings)
        except TilerackError as error:
            return {"raised": error.code}
        return [_call(tilerack, *call) for call in calls]


@contextmanager
def _folder_of(files):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, content in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_bytes(base64.b64decode(content))
        yield
