"""What each subcommand does."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any

import orjson

from tilerack.catalog.list_files import open_list
from tilerack.cli import printing
from tilerack.cli.flags import request_of
from tilerack.cli.progress import progress_bar
from tilerack.errors import quote, usage_error
from tilerack.files.text import composed
from tilerack.formats.play import read_coordinate
from tilerack.queries.answers import answer, answer_with_position, as_if_sent, open_catalog
from tilerack.settings import Settings


def ask(arguments: Namespace, settings: Settings) -> None:
    _ask(settings, request_of(arguments, settings), arguments)


def words(arguments: Namespace, settings: Settings) -> None:
    request, terms = request_of(arguments, settings), _read_terms(arguments.terms)
    if twice := terms.keys() & request.keys():
        raise usage_error(f"{twice.pop()} is given both as an argument and as a flag.")
    if re.fullmatch("-+[a-zA-Z]+", terms.get("pattern", "")):
        _warn(f"{quote(terms['pattern'])} was read as a pattern, not as a flag.")
    text = answer(open_catalog(settings), arguments.question.operation, as_if_sent(request | terms))
    print_answer(text, arguments, printing.words if "sort" in request else printing.shortest_first)


def with_letters(arguments: Namespace, settings: Settings) -> None:
    if arguments.terms and arguments.letters:
        raise usage_error("letters is given both as an argument and as a flag.")
    request = {"letters": " ".join(arguments.terms) or None} | request_of(arguments, settings)
    _ask(settings, request, arguments)


def guesses(arguments: Namespace, settings: Settings) -> None:
    request = request_of(arguments, settings)
    request["guess"] = [*arguments.terms, *request.get("guess", [])] or None
    _ask(settings, request, arguments)


def with_rows(arguments: Namespace, settings: Settings) -> None:
    if arguments.terms and arguments.grid:
        raise usage_error("The grid is given both as arguments and as a file.")
    _ask(settings, {"grid": arguments.terms or None} | request_of(arguments, settings), arguments)


def on_a_board(arguments: Namespace, settings: Settings) -> None:
    request = request_of(arguments, settings)
    if square := request.get("at") if isinstance(request.get("at"), str) else None:
        if not (coordinate := read_coordinate(square)):
            raise usage_error(f"--at takes a square such as 8H or H8, not {quote(square)}.")
        (row, col), direction = coordinate
        request["at"] = {"row": row, "col": col, "direction": direction.value}
    operation = arguments.question.operation
    text, position = answer_with_position(open_catalog(settings), operation, as_if_sent(request))
    print_answer(text, arguments, partial(printing.ON_A_BOARD[operation], position=position))


def mcp(arguments: Namespace, settings: Settings) -> None:
    if not find_spec("mcp"):
        raise usage_error(
            "This needs the extra tilerack[mcp]. In tilerack's folder, install it with:"
            " pip install '.[mcp]'"
        )
    from tilerack.cli.mcp import serve

    serve(open_catalog(settings))


def compile_lists(arguments: Namespace, settings: Settings) -> None:
    catalog = open_catalog(settings)
    served_with = catalog.wordlists, catalog.rulesets, settings.cache
    given = [open_list(path, *served_with) for path in arguments.files]
    reports = []
    for served in given or catalog.wordlists.values():
        with progress_bar(served.name) as progress:
            served.load(progress)
        reports.append(served.describe())
        if not arguments.json:
            print(printing.report(reports[-1]))
    if not given:
        for values in catalog.leaves.files.values():
            values.load()
    if arguments.json:
        listing = {"wordlists": reports, "default": catalog.default_wordlist, "warnings": []}
        print(orjson.dumps(listing).decode())


def _read_terms(terms: list[str]) -> dict[str, Any]:
    if len(terms) == 1 and not all(c.isalpha() or c in "?·" for c in composed(terms[0])):
        return {"pattern": terms[0]}
    letters, rest = {"letters": terms[0]} if terms else {}, terms[1:]
    if len(rest) <= 2 and all(re.fullmatch("[0-9]{1,4}", term) for term in rest):
        return letters | dict(zip(("min", "max"), map(int, rest), strict=False))
    if len(rest) == 1:
        return letters | {"pattern": rest[0]}
    raise usage_error(
        "After LETTERS comes a PATTERN, or MIN and MAX. Quote a pattern that has * in it."
    )


def _ask(settings: Settings, request: dict[str, Any], arguments: Namespace) -> None:
    text = answer(open_catalog(settings), arguments.question.operation, as_if_sent(request))
    print_answer(text, arguments, printing.FOR_PEOPLE.get(arguments.command, printing.as_json))


def print_answer(text: bytes, arguments: Namespace, for_people: Callable[[Any], str]) -> None:
    if arguments.json:
        print(text.decode())
        return
    found = orjson.loads(text)
    for warning in found.get("warnings", []):
        _warn(warning["detail"])
    print(for_people(found))


def _warn(detail: str) -> None:
    print(f"tilerack: warning: {detail}", file=sys.stderr)
