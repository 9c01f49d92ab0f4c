"""`tilerack review`: any number of game records, on every core."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.pool import Pool
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from tilerack.catalog.catalog import Catalog
from tilerack.cli import printing
from tilerack.cli.commands import print_answer
from tilerack.cli.flags import fields_of, with_changes
from tilerack.cli.progress import progress_bar
from tilerack.cli.record_file import read_record_file
from tilerack.cli.review_text import review_text
from tilerack.contract import openapi
from tilerack.errors import TilerackError
from tilerack.queries.answers import as_if_sent, open_catalog
from tilerack.queries.review import review as review_game
from tilerack.queries.review import sum_up
from tilerack.settings import Settings
from tilerack.work.budget import ENDLESS, Budget
from tilerack.work.machine import usable_cpus

if TYPE_CHECKING:
    from tilerack import types

_catalog: Catalog  # Set in each worker process. A fork needs no pickling.


def review(arguments: Namespace, settings: Settings) -> None:
    flags, paths, failed = fields_of(arguments), arguments.files, []

    @contextmanager
    def going_on_after(path: Path) -> Iterator[None]:
        try:
            yield
        except TilerackError as error:
            if len(paths) == 1:
                raise
            failed.append(path)
            detail = f"{path}: {error.detail.removeprefix(f'{path}: ')}"
            print(f"tilerack: {printing.printable(detail)}", file=sys.stderr)

    context, started = multiprocessing.get_context("fork"), []
    with context.Pool(usable_cpus(), _start, [open_catalog(settings)]) as pool:
        for path in paths:
            with going_on_after(path):
                fields = flags | {"gcg": read_record_file(path)}
                request = as_if_sent(with_changes(fields, arguments, settings))
                by_equity = pool.apply_async(_review, [request | {"effort": 0}])
                started.append((path, request, by_equity))
        for path, request, by_equity in started:
            with going_on_after(path):
                answer = by_equity.get()
                answer = _with_effort(pool, request, answer) if request.get("effort") else answer
                name = printing.printable(str(path))
                if len(paths) > 1 and not arguments.json:
                    print(f"\n==> {name} <==", flush=True)
                named = {"file": name, **answer} if len(paths) > 1 else answer
                print_answer(orjson.dumps(named), arguments, review_text)
    if failed:
        raise TilerackError("invalid_file", f"{len(failed)} of {len(paths)} files were left out.")


def _with_effort(
    pool: Pool, request: dict[str, Any], answer: types.ReviewAnswer
) -> types.ReviewAnswer:
    """Each turn is a request of its own, and is judged just as it would be with the others."""
    first, count = request.get("offset", 0), len(answer["turns"])
    turns: list[types.ReviewedTurn] = []
    requests = [request | {"offset": first + number, "limit": 1} for number in range(count)]
    with progress_bar("Reviewing") as progress:
        for part in pool.imap(_review, requests):
            answer = part  # Its warnings are those of an analysis.
            turns += part["turns"]
            progress(f"turn {len(turns)} of {count}", len(turns) / count)
    players = []
    for seat, player in enumerate(answer["players"]):
        unknown = player["unjudged"] - (player["turns"] - sum(player["verdicts"].values()))
        players.append(sum_up(player["name"], [t for t in turns if t["player"] == seat], unknown))
    return answer | {"turns": turns, "players": players}


def _start(catalog: Catalog) -> None:
    global _catalog
    _catalog = catalog
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and ends the pool.


def _review(request: dict[str, Any]) -> types.ReviewAnswer:
    """Nobody else is waiting, so the work budget does not apply."""
    return review_game(_catalog, openapi.schema_of("review").check(request), Budget(ENDLESS))
