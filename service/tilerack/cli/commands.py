"""What each subcommand does."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

import orjson

from tilerack.catalog.list_files import open_list
from tilerack.cli import printing
from tilerack.cli.board_file import read_board_file
from tilerack.cli.progress import progress_bar
from tilerack.cli.record_file import read_record_file
from tilerack.errors import TilerackError, quote
from tilerack.game.formats.notation import read_coordinate
from tilerack.operations import contract
from tilerack.operations.answers import answer, answer_with_position, as_if_sent, open_catalog
from tilerack.settings import Settings
from tilerack.text import composed

_TRUE_OR_FALSE = ("inflected", "offensive")


def words(arguments: Namespace, settings: Settings) -> None:
    request = flags_of(arguments, "postWords")
    terms = _read_terms(arguments.terms)
    if twice := terms.keys() & request.keys():
        raise _usage(f"{twice.pop()} is given both as an argument and as a flag.")
    if re.fullmatch("-+[a-zA-Z]+", terms.get("pattern", "")):
        _warn(f"{quote(terms['pattern'])} was read as a pattern, not as a flag.")
    _ask(settings, "postWords", request | terms, arguments, printing.words)


def word(arguments: Namespace, settings: Settings) -> None:
    _ask(settings, "word", flags_of(arguments, "word"), arguments, printing.word)


def anagrams(arguments: Namespace, settings: Settings) -> None:
    request = flags_of(arguments, "postAnagrams") | {"letters": " ".join(arguments.terms)}
    _ask(settings, "postAnagrams", request, arguments, printing.anagrams)


def guesses(arguments: Namespace, settings: Settings) -> None:
    request = flags_of(arguments, "guesses")
    request["guess"] = [*arguments.terms, *request.get("guess", [])] or None
    _ask(settings, "guesses", request, arguments, printing.guesses)


def wheel(arguments: Namespace, settings: Settings) -> None:
    if arguments.terms and arguments.letters:
        raise _usage("letters is given both as an argument and as a flag.")
    request = {"letters": " ".join(arguments.terms) or None} | flags_of(arguments, "wheel")
    _ask(settings, "wheel", request, arguments, printing.wheel)


def ladder(arguments: Namespace, settings: Settings) -> None:
    _ask(settings, "ladder", flags_of(arguments, "ladder"), arguments, printing.ladder)


def solve(arguments: Namespace, settings: Settings) -> None:
    catalog = open_catalog(settings)
    request = read_board_file(arguments.board_file) if arguments.board_file else {}
    request |= flags_of(arguments, "solve")
    if arguments.square:
        if not (coordinate := read_coordinate(arguments.square)):
            raise _usage(f"--at takes a square such as 8H or H8, not {quote(arguments.square)}.")
        (row, col), direction = coordinate
        request["at"] = {"row": row, "col": col, "direction": direction.value}
    text, position = answer_with_position(catalog, "solve", as_if_sent(request))
    print_answer(text, arguments, partial(printing.moves, position=position))


def analyze(arguments: Namespace, settings: Settings) -> None:
    request = read_board_file(arguments.board_file) if arguments.board_file else {}
    request |= flags_of(arguments, "analyze")
    if arguments.record_file:
        request["gcg"] = read_record_file(arguments.record_file)
    text, position = answer_with_position(open_catalog(settings), "analyze", as_if_sent(request))
    print_answer(text, arguments, partial(printing.analysis, position=position))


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


def flags_of(arguments: Namespace, operation: str) -> dict[str, Any]:
    """A flag has the name of the field that it sets."""
    values = {name: getattr(arguments, name, None) for name in contract.schema_of(operation).fields}
    given = {name: v for name, v in values.items() if v is not None and v is not False}
    return given | {name: given[name] == "true" for name in given.keys() & _TRUE_OR_FALSE}


def _read_terms(terms: list[str]) -> dict[str, Any]:
    if len(terms) == 1 and not all(c.isalpha() or c in "?·" for c in composed(terms[0])):
        return {"pattern": terms[0]}
    letters, rest = {"letters": terms[0]} if terms else {}, terms[1:]
    if len(rest) <= 2 and all(re.fullmatch("[0-9]{1,4}", term) for term in rest):
        return letters | dict(zip(("min", "max"), map(int, rest), strict=False))
    if len(rest) == 1:
        return letters | {"pattern": rest[0]}
    raise _usage("After LETTERS comes a PATTERN, or MIN and MAX. Quote a pattern that has * in it.")


def _ask(
    settings: Settings,
    operation: str,
    request: dict[str, Any],
    arguments: Namespace,
    for_people: Callable[[Any], str],
) -> None:
    print_answer(
        answer(open_catalog(settings), operation, as_if_sent(request)), arguments, for_people
    )


def print_answer(text: bytes, arguments: Namespace, for_people: Callable[[Any], str]) -> None:
    if arguments.json:
        print(text.decode())
        return
    found = orjson.loads(text)
    for warning in found["warnings"]:
        _warn(warning["detail"])
    print(for_people(found))


def _warn(detail: str) -> None:
    print(f"tilerack: warning: {detail}", file=sys.stderr)


def _usage(detail: str) -> TilerackError:
    return TilerackError("invalid_request", detail)
