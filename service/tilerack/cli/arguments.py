"""The command's subcommands and flags."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tilerack.cli import commands
from tilerack.cli.add import add
from tilerack.cli.fill import fill
from tilerack.cli.play import play
from tilerack.cli.review import review
from tilerack.cli.serve import rooms, serve
from tilerack.cli.train import train
from tilerack.cli.word_flags import (
    add_anagrams,
    add_fill,
    add_guesses,
    add_ladder,
    add_offensive,
    add_wheel,
    add_words,
)
from tilerack.engine.leaves.training import DEFAULT_GAMES
from tilerack.settings import ROOMS_PORT, Settings, flag, variable


def parse(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser("tilerack", description="Word search and best moves for word games.")
    parser.add_argument("--version", action="version", version=f"tilerack {version('tilerack')}")
    subcommands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    _command(subcommands, "serve", serve, "run the HTTP service")
    _command(subcommands, "rooms", rooms, "run live rooms of the falling-block game")
    add_words(_query(subcommands, "words", commands.words, "find words by letters and pattern"))
    _query(subcommands, "word", commands.word, "look up one word", paged=False).add_argument("word")
    add_anagrams(_query(subcommands, "anagrams", commands.anagrams, "use up every letter"))
    add_guesses(_query(subcommands, "guesses", commands.guesses, "find the best next guess"))
    add_wheel(_query(subcommands, "wheel", commands.wheel, "make a wheel level", paged=False))
    add_ladder(_query(subcommands, "ladder", commands.ladder, "find a word ladder", paged=False))
    add_fill(_query(subcommands, "fill", fill, "fill a crossword, or make one"))
    _add_solve(_query(subcommands, "solve", commands.solve, "find the best moves on a board"))
    _add_analyze(
        _query(subcommands, "analyze", commands.analyze, "find the move that wins", paged=False)
    )
    _add_play(_command(subcommands, "play", play, "play a game in the terminal"))
    _add_review(_query(subcommands, "review", review, "review games"))
    _add_languages(_command(subcommands, "add", add, "make word lists in other languages"))
    _add_compile(_command(subcommands, "compile", commands.compile_lists, "compile word lists"))
    _add_train(_command(subcommands, "train", train, "learn by self-play"))
    arguments, left = parser.parse_known_args(_join_reversed_sort(argv))
    # argparse leaves over a term that follows a flag, and a pattern that starts with a dash.
    if arguments.command == "words" and not any(re.match("--[a-z]{3}", term) for term in left):
        arguments.terms += left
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


def _command(
    subcommands: Any, name: str, run: Callable[[Namespace, Settings], None], summary: str
) -> ArgumentParser:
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


def _query(
    subcommands: Any,
    name: str,
    run: Callable[[Namespace, Settings], None],
    summary: str,
    *,
    paged: bool = True,
) -> ArgumentParser:
    parser = _command(subcommands, name, run, summary)
    _add_game(parser)
    add_offensive(parser)
    parser.add_argument("--json", action="store_true", help="print the HTTP answer")
    if paged:
        parser.add_argument("--limit", type=int, metavar="N", help="how many to list")
        parser.add_argument("--offset", type=int, metavar="N", help="how many to pass over")
    return parser


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument("--wordlist", metavar="NAME", help="such as modern, american or english")
    parser.add_argument("--ruleset", metavar="NAME", help="default classic, in the list's language")


def _add_position(parser: ArgumentParser) -> None:
    parser.add_argument(
        "rack", nargs="?", metavar="RACK", help="? is a blank; a CGP may bring its own"
    )
    position = parser.add_mutually_exclusive_group()
    position.add_argument(
        "--board",
        dest="board_file",
        type=Path,
        metavar="FILE",
        help="rows, CSV, JSON or a CGP; - is stdin",
    )
    position.add_argument("--cgp", metavar="TEXT", help="a Crossword Game Position")
    parser.add_argument(
        "--lower-case", choices=["blank", "tile"], help="what it means on the board"
    )
    parser.add_argument("--upper-case", choices=["blank", "tile"], help="the same, default tile")
    parser.add_argument("--bag", type=int, metavar="N", help="how many tiles are in the bag")


def _add_solve(parser: ArgumentParser) -> None:
    _add_position(parser)
    parser.add_argument(
        "--at", dest="square", metavar="SQUARE", help="only plays over it: 8H across, H8 down"
    )
    parser.add_argument("--max-score", type=int, metavar="N", help="only plays that score no more")
    parser.add_argument("--rank-by", choices=["score", "equity"], help="default score")
    parser.add_argument("--with-total", action="store_true", help="also count all the moves")


def _add_analyze(parser: ArgumentParser) -> None:
    _add_position(parser)
    parser.add_argument("--limit", type=int, metavar="N", help="how many to list, default 5")
    parser.add_argument(
        "--effort", type=int, metavar="N", help="in about milliseconds of CPU, default 200"
    )
    parser.add_argument(
        "--scores", type=int, nargs=2, metavar="N", help="the mover's and the opponent's"
    )
    parser.add_argument("--scoreless-turns", type=int, metavar="N", help="how many in a row so far")
    parser.add_argument(
        "--turns-left", type=int, metavar="N", help="under last_turns, 1 if this is the very last"
    )
    parser.add_argument(
        "--gcg",
        dest="record_file",
        type=Path,
        metavar="FILE",
        help="a game, in place of a position",
    )
    parser.add_argument("--turn", type=int, metavar="N", help="of the game, counting from 0")
    parser.add_argument("--opponent-rack", metavar="TILES", help="those known to be on it")
    parser.add_argument(
        "--play",
        dest="plays",
        action="append",
        metavar="MOVE",
        help="weigh this too: '8D WORD', pass, or --play=-QUV; repeatable",
    )
    parser.add_argument("--seed", help="for other deals")


def _add_play(parser: ArgumentParser) -> None:
    _add_game(parser)
    add_offensive(parser)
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


def _add_review(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="GCG; - is stdin")
    parser.add_argument("--player", type=int, metavar="N", help="only this one's turns, from 0")
    parser.add_argument("--seed", help="for other deals")
    parser.add_argument(
        "--effort", type=int, metavar="N", help="milliseconds a turn; default 0, by equity alone"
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
