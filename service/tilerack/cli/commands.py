"""What each subcommand does."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any
from unicodedata import category

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.catalog.list_files import open_list
from tilerack.cli import printing
from tilerack.cli.flags import request_of
from tilerack.cli.progress import progress_bar
from tilerack.errors import quote, usage_error
from tilerack.game.notation import read_coordinate, stated_notation
from tilerack.queries.answers import answer, as_if_sent, position_of
from tilerack.settings import Settings


def ask(arguments: Namespace, settings: Settings) -> None:
    """Any route. One that has nothing written for people prints its JSON."""
    catalog = Catalog(settings)
    request, for_people = _request(arguments, catalog), printing.FOR_PEOPLE.get(arguments.command)
    if terms := getattr(arguments, "terms", None):
        _add_terms(terms, arguments, request)
    if arguments.command == "words" and "sort" not in request:
        for_people = printing.shortest_first
    text = answer(catalog, arguments.route.operation, as_if_sent(request))
    print_answer(text, arguments, for_people or printing.as_json)


def _add_terms(terms: list[str], arguments: Namespace, request: dict[str, Any]) -> None:
    if arguments.command == "guesses":
        request["guess"] = [*terms, *request.get("guess", [])]
        return
    if arguments.command == "words":
        fields = _read_terms(terms)
    else:
        fields = {"grid": terms} if "grid" in arguments else {"letters": " ".join(terms)}
    if twice := fields.keys() & request.keys():
        raise usage_error(f"{twice.pop()} is given both as an argument and as a flag.")
    if re.fullmatch("-+[a-zA-Z]+", fields.get("pattern", "")):
        warn(f"{quote(fields['pattern'])} was read as a pattern, not as a flag.")
    request |= fields


def on_a_board(arguments: Namespace, settings: Settings) -> None:
    catalog, operation = Catalog(settings), arguments.route.operation
    request = as_if_sent(_request(arguments, catalog))
    if square := request.get("at") if isinstance(request.get("at"), str) else None:
        if not (coordinate := read_coordinate(square, stated_notation(request))):
            raise usage_error(f"--at takes a square such as 8H or H8, not {quote(square)}.")
        (row, col), direction = coordinate
        request["at"] = {"row": row, "col": col, "direction": direction.value}

    def for_people(found: object) -> str:
        return printing.ON_A_BOARD[operation](found, position_of(catalog, operation, request))

    print_answer(answer(catalog, operation, request), arguments, for_people)


def screenshot(arguments: Namespace, settings: Settings) -> None:
    catalog = Catalog(settings)

    def for_people(found: Any) -> str:
        shown = found["position"] | {"rack": None, "notation": arguments.notation}
        return printing.screenshot(found, position_of(catalog, "board", as_if_sent(shown)))

    text = answer(catalog, "screenshot", as_if_sent(request_of(arguments, catalog)))
    print_answer(text, arguments, for_people)


def _request(arguments: Namespace, catalog: Catalog) -> dict[str, Any]:
    """A picture that --board names is replaced by the position in it."""
    request = request_of(arguments, catalog)
    if "image" not in request:
        return request
    asked = {name: request.pop(name, None) for name in ("image", "wordlist", "ruleset")}
    asked["notation"] = request.get("notation")
    found = orjson.loads(answer(catalog, "screenshot", as_if_sent(asked)))
    position = found["position"]
    if isinstance(asked["ruleset"], dict) and "layout" in asked["ruleset"]:
        position["ruleset"] = asked["ruleset"]
    for warning in found["warnings"]:
        if warning["code"] == "other_language":  # The others come again with the answer.
            warn(warning["detail"])
    for doubt in found["doubts"]:
        if not ("rack" in doubt and "rack" in request):
            warn(printing.doubt(doubt, stated_notation(request)))
    if not position["rack"] and "rack" not in request:
        if arguments.command in ("solve", "analyze"):
            raise usage_error("The picture shows no rack, so give RACK too.")
        del position["rack"]
    return {**position, **request}


def serve(arguments: Namespace, settings: Settings) -> None:
    from tilerack.server import master  # Flask and gunicorn would slow every other command.

    master.serve(settings)


def rooms(arguments: Namespace, settings: Settings) -> None:
    from tilerack.rooms import server

    server.serve(settings)


def mcp(arguments: Namespace, settings: Settings) -> None:
    if not find_spec("mcp"):
        raise usage_error(
            "This needs the extra tilerack[mcp]. In tilerack's folder, install it with:"
            " pip install '.[mcp]'"
        )
    from tilerack.cli.mcp import serve

    serve(Catalog(settings))


def compile_lists(arguments: Namespace, settings: Settings) -> None:
    catalog = Catalog(settings)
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
    if len(terms) == 1 and not all(category(c)[0] in "LM" or c in "?·" for c in terms[0]):
        return {"pattern": terms[0]}
    letters, rest = {"letters": terms[0]} if terms else {}, terms[1:]
    if len(rest) <= 2 and all(re.fullmatch("[0-9]{1,4}", term) for term in rest):
        return letters | dict(zip(("min", "max"), map(int, rest), strict=False))
    if len(rest) == 1:
        return letters | {"pattern": rest[0]}
    raise usage_error(
        "After LETTERS comes a PATTERN, or MIN and MAX. Quote a pattern that has * in it."
    )


def print_answer(text: bytes, arguments: Namespace, for_people: Callable[[Any], str]) -> None:
    if arguments.json:
        print(text.decode())
        return
    found = orjson.loads(text)
    for warning in found.get("warnings", []):
        warn(warning["detail"])
    print(for_people(found))


def warn(detail: str) -> None:
    print(f"tilerack: warning: {detail}", file=sys.stderr)
