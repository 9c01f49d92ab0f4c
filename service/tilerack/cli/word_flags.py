"""The flags of the commands that find words and make puzzles."""

from argparse import ArgumentParser
from pathlib import Path


def add_words(parser: ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s LETTERS [PATTERN | MIN [MAX]] [options]\n       %(prog)s PATTERN [options]"
    )
    parser.add_argument(
        "terms", nargs="*", help="alone, letters and ? are LETTERS; all else is a PATTERN"
    )
    parser.add_argument("--letters", help="tiles to spell with; ? is a blank")
    parser.add_argument("--pattern", help=". is a letter, * a run, @ a vowel, [abc] a set")
    parser.add_argument("--min", type=int, metavar="N", help="the shortest length")
    parser.add_argument("--max", type=int, metavar="N", help="the longest length")
    parser.add_argument("--length", type=int, metavar="N", help="the exact length")
    parser.add_argument("--shape", help="letters repeat as these do: ABCCA")
    parser.add_argument("--repeat", action="store_true", help="letters may be reused")
    parser.add_argument("--include", metavar="LETTERS", help="letters that must appear")
    parser.add_argument("--exclude", metavar="LETTERS", help="letters that must not")
    parser.add_argument("--guess", action="append", help="feedback such as speed:..y.y; repeatable")
    parser.add_argument("--distinct", type=int, metavar="N", help="so many different letters")
    _add_ratings(parser, "min", "max")
    _add_inflected(parser)
    parser.add_argument(
        "--sort", help="length, alpha, score, rating or combinations, which - reverses; or random"
    )
    parser.add_argument("--seed", help="for --sort random")
    parser.add_argument(
        "--with",
        action="append",
        metavar="EXTRAS",
        help="definition,hooks,alphagram,combinations,bee",
    )


def add_anagrams(parser: ArgumentParser) -> None:
    parser.add_argument("terms", nargs="+", metavar="LETTERS")
    parser.add_argument("--max-words", type=int, metavar="N", help="1 to 4, default 1")
    parser.add_argument("--min", type=int, metavar="N", help="the shortest word allowed")
    _add_ratings(parser, "min", "max")


def add_guesses(parser: ArgumentParser) -> None:
    parser.add_argument("terms", nargs="*", metavar="GUESS", help="feedback such as speed:..y.y")
    parser.add_argument("--guess", action="append", help="the same, as for words")
    parser.add_argument("--length", type=int, metavar="N", help="default that of the guesses, or 5")
    parser.add_argument("--answers", metavar="NAME", help="the list that the answer is from")
    parser.add_argument("--hard", action="store_true", help="use the letters found so far")
    _add_ratings(parser, "min")
    _add_inflected(parser)


def add_wheel(parser: ArgumentParser) -> None:
    parser.add_argument("terms", nargs="*", metavar="LETTERS", help="default: they are chosen")
    parser.add_argument("--letters", help="the same")
    parser.add_argument("--seed", help="any text, such as your game's name")
    parser.add_argument("--level", type=int, metavar="N", help="from 0; no letters come twice")
    parser.add_argument("--length", type=int, metavar="N", help="4 to 9 letters, default 6")
    _add_ratings(parser, "min")


def add_ladder(parser: ArgumentParser) -> None:
    parser.add_argument("start", metavar="START")
    parser.add_argument("end", metavar="END")
    _add_ratings(parser, "min")


def add_fill(parser: ArgumentParser) -> None:
    parser.add_argument(
        "grid_file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="rows, CSV or ipuz; - is stdin",
    )
    parser.add_argument("--size", type=int, metavar="N", help="make a grid, of 4 to 21")
    parser.add_argument("--theme", action="append", metavar="WORDS", help="that must be in it")
    parser.add_argument("--effort", type=int, metavar="N", help="about milliseconds, default 200")
    parser.add_argument("--seed", help="for another fill")
    parser.add_argument(
        "--at", dest="run_name", metavar="RUN", help="list the words for it: 17a, or '3 down'"
    )
    parser.add_argument("--ipuz", action="store_true", help="print the puzzle as ipuz")
    _add_ratings(parser, "min")


def add_offensive(parser: ArgumentParser) -> None:
    about = "false leaves out slurs and obscenities, as puzzles and bots do by default"
    parser.add_argument("--offensive", choices=["true", "false"], help=about)


def _add_ratings(parser: ArgumentParser, *ends: str) -> None:
    for end in ends:
        about = "in the bundled lists, 65 and up is familiar"
        parser.add_argument(f"--{end}-rating", type=float, metavar="N", help=about)


def _add_inflected(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--inflected", choices=["true", "false"], help="false leaves out plurals and the like"
    )
