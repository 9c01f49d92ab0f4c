"""`tilerack review`: any number of game records, on every core."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Iterator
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
from tilerack.queries.answers import as_if_sent
from tilerack.queries.review import Judging, in_turn
from tilerack.queries.review import review as review_game
from tilerack.settings import Settings
from tilerack.work.budget import ENDLESS, Budget
from tilerack.work.machine import usable_cpus
from tilerack.work.pool import in_processes

if TYPE_CHECKING:
    from tilerack import types


def review(arguments: Namespace, settings: Settings) -> None:
    """Files are shared out among the cores, or with an effort, the turns of each file are."""
    catalog, flags, paths = Catalog(settings), fields_of(arguments), arguments.files
    requests, failed = [], []

    def leave_out(path: Path, error: TilerackError) -> None:
        if len(paths) == 1:
            raise error
        failed.append(path)
        detail = f"{path}: {error.detail.removeprefix(f'{path}: ')}"
        print(f"tilerack: {printing.printable(detail)}", file=sys.stderr)

    def review_one(request: Any) -> types.ReviewAnswer | TilerackError:
        """Nobody else is waiting, so the work budget does not apply."""
        try:
            return review_game(catalog, request, Budget(ENDLESS), _judge_all if effort else in_turn)
        except TilerackError as error:
            return error

    for path in paths:
        try:
            request = with_changes(flags | {"gcg": read_record_file(path)}, arguments, catalog)
            requests.append((path, openapi.schema_of("review").check(as_if_sent(request))))
        except TilerackError as error:
            leave_out(path, error)
    effort, games = flags.get("effort"), [request for _, request in requests]
    answers = map(review_one, games) if effort else in_processes(review_one, games, usable_cpus())
    for (path, _), answer in zip(requests, answers, strict=True):
        if isinstance(answer, TilerackError):
            leave_out(path, answer)
            continue
        name = printing.printable(str(path))
        if len(paths) > 1 and not arguments.json:
            print(f"\n==> {name} <==", flush=True)
        named = {"file": name, **answer} if len(paths) > 1 else answer
        print_answer(orjson.dumps(named), arguments, review_text)
    if failed:
        raise TilerackError("invalid_file", f"{len(failed)} of {len(paths)} files were left out.")


def _judge_all(judgings: list[Judging]) -> Iterator[types.ReviewedTurn]:
    count = len(judgings)
    with progress_bar("Reviewing") as progress:
        turns = in_processes(lambda at: judgings[at](), range(count), usable_cpus())
        for done, turn in enumerate(turns, 1):
            progress(f"turn {done} of {count}", done / count)
            yield turn
