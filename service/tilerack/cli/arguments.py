"""The command's subcommands and flags."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeAlias

from tilerack.cli import commands
from tilerack.cli.add import add
from tilerack.cli.fill import fill
from tilerack.cli.flags import add_fields
from tilerack.cli.play import play
from tilerack.cli.review import review
from tilerack.cli.train import train
from tilerack.contract import openapi
from tilerack.settings import ROOMS_PORT, Settings, flag, variable
from tilerack.training.leaves import DEFAULT_GAMES

Command: TypeAlias = Callable[[Namespace, Settings], None]

# The routes that need more than `commands.ask`.
_RUNS: dict[str, Command] = {
    **dict.fromkeys(["solve", "analyze", "check", "board"], commands.on_a_board),
    "screenshot": commands.screenshot,
    "fill": fill,
    "review": review,
}
# Shorthands that a few commands have. Without one, a route's required fields are its arguments.
_TERMS = {
    "words": ("TERM", "LETTERS [PATTERN | MIN [MAX]], or PATTERN. Letters and ? alone are LETTERS"),
    "guesses": ("GUESS", "feedback such as speed:..y.y"),
    **dict.fromkeys(["anagrams", "wheel", "bee"], ("LETTERS", "the same as --letters")),
    **dict.fromkeys(["grid-trace", "grid-scan"], ("ROW", "in place of --grid")),
}
_DUPLICATE_RACK = re.compile(r"-[^-a-z]+")  # In lower case, it may be a mistyped flag.
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "words": {"nargs": "+"},
    "col": {"type": int},
    "image": {"type": Path, "metavar": "FILE", "help": "a PNG, JPEG or WebP; - is stdin"},
    "requests": {"type": Path, "help": "a JSON file; - is stdin"},
}


def parse(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser("tilerack", description="Word search and best moves for word games.")
    parser.add_argument("--version", action="version", version=f"tilerack {version('tilerack')}")
    subcommands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    _command(subcommands, "serve", commands.serve, "run the HTTP service")
    _command(subcommands, "rooms", commands.rooms, "run live rooms of the falling-block game")
    for name, route in openapi.routes().items():
        _add_route(subcommands, name.replace("_", "-"), route, argv)
    _command(subcommands, "mcp", commands.mcp, "serve an agent over the Model Context Protocol")
    _add_play(_command(subcommands, "play", play, "play a game in the terminal"))
    _add_languages(_command(subcommands, "add", add, "make word lists in other languages"))
    _add_compile(_command(subcommands, "compile", commands.compile_lists, "compile word lists"))
    _add_train(_command(subcommands, "train", train, "learn by self-play"))
    arguments, left = parser.parse_known_args(_join_reversed_sort(argv))
    # argparse leaves over a term that follows a flag, and a pattern that starts with a dash.
    if arguments.command == "words" and not any(re.match("--[a-z]{3}", term) for term in left):
        arguments.terms += left
    elif (
        len(left) == 1
        and _DUPLICATE_RACK.fullmatch(left[0])
        and getattr(arguments, "rack", "") is None
    ):
        arguments.rack = left[0]
    elif left:
        hint = (
            ". A pattern with dashes goes after --pattern=" if arguments.command == "words" else ""
        )
        parser.error(f"unrecognized arguments: {' '.join(left)}{hint}")
    return arguments


def _join_reversed_sort(argv: Sequence[str]) -> list[str]:
    """argparse would take the `-score` of `--sort -score` for a flag."""
    joined: list[str] = []
    for argument in argv:
        joined.append(f"{joined.pop()}={argument}" if joined[-1:] == ["--sort"] else argument)
    return joined


def _command(subcommands: Any, name: str, run: Command, summary: str) -> ArgumentParser:
    parser: ArgumentParser = subcommands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
    )
    parser.set_defaults(run=run)
    group = parser.add_argument_group("settings")
    for setting in fields(Settings):
        about = setting.metadata
        is_served = name in ("serve", "rooms") and about.get("only", name) == name
        if about.get("engine") or (is_served and not about.get("secret")):
            usual = ROOMS_PORT if (name, setting.name) == ("rooms", "port") else setting.default
            default = f", default {usual}" if isinstance(usual, str | int) else ""
            help_text = f"{about['help']} ({variable(setting.name)}{default})"
            group.add_argument(flag(setting.name), metavar=about["value"], help=help_text)
    return parser


def _add_route(subcommands: Any, name: str, route: openapi.Route, argv: Sequence[str]) -> None:
    """What it needs are its arguments, and its other fields are flags."""
    summary = route.summary[0].lower() + route.summary[1:]
    if name not in argv[:1]:  # Flags take time to set up.
        subcommands.add_parser(name, help=summary)
        return
    parser = _command(subcommands, name, _RUNS.get(name, commands.ask), summary)
    parser.set_defaults(route=route)
    taken = {"fill": {"grid", "at", "near"}, "review": {"game", "gcg"}}.get(name, set())
    if name in _TERMS:
        metavar, about = _TERMS[name]
        parser.add_argument("terms", nargs="*", metavar=metavar, help=about)
    for field in () if name in _TERMS else route.required:
        how: dict[str, Any] = {"metavar": field.upper()} | _ARGUMENTS.get(field, {})
        parser.add_argument(field, **how)
        taken.add(field)
    if _RUNS.get(name) is commands.on_a_board:
        parser.add_argument("rack", nargs="?", metavar="RACK", help="? is a blank")
        taken.add("rack")
    if name == "solve":
        about = "only plays over it: 8H across and H8 down, or in French notation the reverse"
        parser.add_argument("--at", metavar="SQUARE", help=about)
        taken.add("at")
    elif name == "fill":
        _add_fill(parser)
    elif name == "review":
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="GCG; - is stdin")
    add_fields(parser, route, but=taken)


def _add_fill(parser: ArgumentParser) -> None:
    parser.add_argument(
        "grid_file", nargs="?", type=Path, metavar="FILE", help="rows, CSV, ipuz, .puz; - is stdin"
    )
    parser.add_argument(
        "--at", dest="run_name", metavar="RUN", help="list the words for it: 17a, or '3 down'"
    )
    parser.add_argument("--ipuz", action="store_true", help="print the puzzle as ipuz")
    parser.add_argument("--puz", action="store_true", help="print it as Across Lite's .puz")
    about = "an earlier fill, to keep as much of as possible, with its clues"
    parser.add_argument("--near", dest="near_file", type=Path, metavar="FILE", help=about)


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--wordlist", metavar="NAME", help="such as modern, american or english")
    parser.add_argument("--ruleset", metavar="NAME", help="default classic, in the list's language")


def _add_play(parser: ArgumentParser) -> None:
    _add_game(parser)
    parser.add_argument("--offensive", choices=["true", "false"], help="for bots; default false")
    parser.add_argument(
        "players", nargs="*", metavar="PLAYER", help="a name, or bot:1 to bot:10; default You bot:4"
    )
    parser.add_argument(
        "--file",
        type=Path,
        help="the GCG to go on with, or to save a new game in; default game-N.gcg",
    )
    parser.add_argument("--seed", help="for the draws; default at random")
    parser.add_argument(
        "--challenge-rule",
        choices=["void", "single", "double", "five_point", "ten_point", "triple"],
        help="default void",
    )
    parser.add_argument(
        "--notation", choices=["english", "french"], help="in french, H4 is across and 4H down"
    )


def _add_languages(parser: ArgumentParser) -> None:
    parser.add_argument(
        "languages", nargs="*", metavar="LANGUAGE", help="an English name or a code: french, de"
    )
    parser.add_argument(
        "--hunspell", type=Path, metavar="FILE", help="a .dic to use, with its .aff beside it"
    )


def _add_compile(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: all that would be served"
    )
    parser.add_argument(
        "--json", action="store_true", help="print the reports as GET /wordlists does"
    )


def _add_train(parser: ArgumentParser) -> None:
    _add_game(parser)
    parser.add_argument("--games", type=int, default=DEFAULT_GAMES, help="default %(default)s")
    parser.add_argument(
        "--evaluator-games", type=int, metavar="N", help="default 10 times --games; 0 for none"
    )
    parser.add_argument(
        "--evaluator-only", action="store_true", help="keep the leave values that are served"
    )
    parser.add_argument("--seed", type=int, default=1, help="default %(default)s")
