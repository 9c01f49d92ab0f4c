"""`tilerack fill`."""

from __future__ import annotations

import re
import sys
from argparse import Namespace
from base64 import b64decode
from typing import TYPE_CHECKING, Any, cast

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.cli.commands import print_answer, warn
from tilerack.cli.flags import fields_of, with_changes
from tilerack.cli.grid_file import read_grid_file
from tilerack.cli.printing import columns, printable, spaced_out, wrapped
from tilerack.contract import openapi
from tilerack.errors import TilerackError, quote, usage_error
from tilerack.game.board import Direction
from tilerack.puzzles.crossword.rows import read_crossword
from tilerack.puzzles.crossword.saved import ABOUT
from tilerack.queries import crossword
from tilerack.queries.answers import as_if_sent
from tilerack.settings import Settings

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_RUN_NAME = re.compile(r"([0-9]{1,4})[ -]?(a|across|d|down)", re.I)


def fill(arguments: Namespace, settings: Settings) -> None:
    catalog = Catalog(settings)
    if arguments.puz and (arguments.ipuz or arguments.json or sys.stdout.isatty()):
        raise usage_error("--puz prints a binary file and nothing else. Use it as --puz > my.puz.")
    request, others = _request(arguments)
    request = with_changes(request, arguments, catalog)
    if arguments.theme:
        request["theme"] = ",".join(arguments.theme).split(",")
    if arguments.ipuz:
        request["with_ipuz"] = True
    if arguments.puz:
        request["with_puz"] = True
    asked = openapi.schema_of("fill").check(as_if_sent(request))
    if arguments.run_name:
        asked["at"] = _run_named(arguments.run_name, catalog, asked)
    found = crossword.fill(catalog, asked, catalog.new_budget())
    if "ipuz" in found:
        found["ipuz"] = cast("types.Ipuz", {**others, **found["ipuz"]})
    if others and "puz" in found:
        warn(
            f"A .puz file has no place for these, so they are left out: {quote(', '.join(others))}."
        )
    if arguments.puz:
        for warning in found["warnings"]:
            warn(warning["detail"])
        sys.stdout.buffer.write(b64decode(found.get("puz", "")))
    else:
        print_answer(orjson.dumps(found), arguments, _as_ipuz if arguments.ipuz else _as_text)
    if not (arguments.json or found["filled"]):
        raise TilerackError("no_run", _why_not(found))


def _request(arguments: Namespace) -> tuple[dict[str, Any], dict[str, object]]:
    """The flags overrule the grid's file, and that overrules the earlier fill's."""
    near: dict[str, Any] = {}
    others: dict[str, object] = {}
    if arguments.near_file:
        earlier, others = read_grid_file(arguments.near_file)
        near = {field: earlier[field] for field in ("clues", *ABOUT) if field in earlier}
        near["near"] = earlier.get("grid", "")
    from_file, own = read_grid_file(arguments.grid_file) if arguments.grid_file else ({}, {})
    request: dict[str, Any] = {}
    for fields in near, from_file, fields_of(arguments):
        clues: list[Any] = [request.get("clues"), fields.get("clues")]
        request |= fields
        if all(isinstance(each, dict) for each in clues):
            request["clues"] = {w.upper(): clue for each in clues for w, clue in each.items()}
    return request, others | own


def _run_named(name: str, catalog: Catalog, request: checked.FillRequest) -> types.RunAt:
    if (grid := request.get("grid", request.get("near"))) is None:
        raise TilerackError("no_run", "--at needs a grid's file, since it names one of its runs.")
    if not (match := _RUN_NAME.fullmatch(name.strip())):
        detail = f"--at takes a run of the grid's file, such as 17a or 3d, not {quote(name)}."
        raise TilerackError("no_run", detail)
    tiles = catalog.pairing_for(request, catalog.new_budget()).ruleset.tiles
    for run in read_crossword(grid, tiles, []).runs:
        if run.number == int(match[1]) and run.direction.startswith(match[2].lower()):
            return {"row": run.row, "col": run.col, "direction": run.direction.value}
    raise TilerackError("no_run", f"The grid has no run {quote(name)}.")


def _as_ipuz(found: types.FillAnswer) -> str:
    return orjson.dumps(found["ipuz"]).decode() if found["filled"] else ""


def _as_text(found: types.FillAnswer) -> str:
    lines = spaced_out(found["grid"])
    if found["filled"] and "options" in found:
        more = [] if found["complete"] else ["..."]
        options = [*map(_option, found["options"]), *more]
        return "\n".join([*lines, "", wrapped("options: ", options)])
    for direction in Direction:
        if words := [each for each in found["words"] if each["direction"] == direction]:
            rows = [[w["number"], w["word"], printable(w.get("clue", ""))] for w in words]
            lines += ["", direction.value.title(), *columns(rows)]
    return "\n".join(lines)


def _option(option: types.FillOption) -> str:
    return option["word"] + (f"({option['changes']})" if "changes" in option else "")


def _why_not(found: types.FillAnswer) -> str:
    verdict = "There is no fill." if found["proven"] else "No fill was found. Try more --effort."
    return "\n".join([verdict, *(run["detail"] for run in found["stuck"])])
