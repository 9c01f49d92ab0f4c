"""Whether any reader of users' text takes more than linear time over a long run of separators.

A run goes in at each break in a good sample. If reading it takes long enough to time, a run of
a quarter of the length is read too: linear time then gives a ratio of 4, and quadratic time 16.
"""

import contextlib
import json
import re
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import cpu_times, print_table
from tilerack import Tilerack, TilerackError
from tilerack.analysis.evaluator.win_model import read_win_model
from tilerack.catalog.catalog import Catalog
from tilerack.catalog.ruleset_files import read_rulesets
from tilerack.cli.board_file import read_board_file
from tilerack.cli.grid_file import read_grid_file
from tilerack.cli.record_file import read_record_file
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.source import Source
from tilerack.moves.leave_files import compile_values
from tilerack.rooms.messages import read_message
from tilerack.settings import Settings

SEPARATORS = [
    *" \t\n\r\xa0\x1a,;|/:#>-.\"'()[]{*?0a\u0301",
    *["\r\n", " #", "a ", "a:", "a/", "0,", "0/", ", ", " -", "()", "[]", "[a]", '""', "\n#"],
    *["\n>", "\u0301\u0323"],  # These accents are out of their canonical order.
]
FILE_SIZE = 60_000
SHORTEST_TIMED = 3000  # µs
HIGHEST_RATIO = 12  # A long text is slower by the character too, since it fills the caches.

RECORD = "#player1 a A\n#title b\n>a: CAT 8G C(A)T +5 5\n#note c\n>a: A -A +0 5\n#rack1 Q"
LISTS = [
    "A title\n\ncat a # c\ndog",
    "cat a # c",
    'word,rating\n"cat",1\ndog,2',
    "cat\ta pet\ndog\tb",
    "cat a [n]\ndog b",
    "2\ncat/S\ndog",
    "1,000 cat\n20 dog",
    '["cat", {"a": 1}]',
]


def requests(tilerack):
    """For each field: its samples, its limit, and how to send it."""
    ask, board = tilerack, "15/" * 7 + "6CAT6" + "/15" * 7

    def named(text):
        return ask.game(players=[text, text], seed=text, with_gcg=True)

    def with_remark(text):
        game = ask.game(gcg="#player1 a\n>a: A - +0 0")["game"]
        game["turns"][0] |= {"note": text, "pragmas": [text]}
        return ask.game(game=game | {"pragmas": [text]}, with_gcg=True)

    return {
        "gcg": ([RECORD], 500_000, lambda text: ask.game(gcg=text, with_gcg=True)),
        "a saved game's remarks": (["#id a >b: c"], 100_000, with_remark),
        "players, seed": (["a b"], 200, named),
        "cgp": (
            [f"{board} AB/C 1/2 0 lex english; bb 3;", f"{board} A/ 0/0 0 -lex english"],
            16_000,
            lambda text: ask.board(cgp=text),
        ),
        "board": (["." * 15 + "\n..[A]"], 16_000, lambda text: ask.board(board=text)),
        "rack": (["A [B],?"], 400, lambda text: ask.board(rack=text)),
        "play": (["8G C(A)[T]", "-A B"], 640, lambda text: ask.check(rack="CAT", play=text)),
        "letters": (["a[b]?"], 640, lambda text: ask.words(letters=text, max=2)),
        "pattern": (["q[^a-c]*z"], 640, lambda text: ask.words(pattern=text, max=2)),
        "guess": (["crane:g.y.."], 640, lambda text: ask.words(guess=[text], max=2)),
        "words to judge": (["qi, za"], 6400, lambda text: ask.judge(words=text)),
        "an inline word": (["a b"], 640, lambda text: ask.word("a", wordlist={"words": [text]})),
        "grid": (["ca.t"], 400, lambda text: ask.grid_scan(grid=[text])),
        "a crossword": (["# a .\n. [a] ."], 16_000, lambda text: ask.fill(grid=text, effort=1)),
        "shape": (["1, 2 a"], 640, lambda text: ask.words(shape=text)),
        "block": (["a[b]"], 320, lambda text: ask.grid_solve(grid=["...."], block=text)),
        "a room's message": (
            [json.dumps({"type": "join", "code": "a", "name": "b"})],
            4096,
            lambda text: read_message(text, 4 * 4096),
        ),
    }


def files(folder):
    catalog = Catalog(Settings.load({}))
    tiles = catalog.rulesets["classic"].tiles

    def saved(name, read, text):
        (path := folder / name).write_text(text)
        try:
            read(path)
        finally:
            path.unlink()

    def word_list(path, **options):
        Source(path, tiles.alphabet, ListOptions(path, **options), None).read(lambda *_: None)

    readers = {
        "list.txt": (LISTS, word_list),
        "phrases.txt": (["ice cream;50\nhot-dog;3"], partial(word_list, phrases="join")),
        "list.csv": (LISTS[1:2], word_list),
        "list.json": (LISTS[-1:], word_list),
        "list.toml": (['base = "a"\nremove = ["b"]'], ListOptions.from_file),
        "rules.json": (
            ['{"blanks": 1}'],
            lambda _: read_rulesets(folder, catalog.rulesets),
        ),
        "leaves.csv": (
            ["leave,value\nAB,1.5", "Q -12\nV -6"],
            lambda path: compile_values(path.read_bytes(), path, tiles),
        ),
        "a.wins": (["bag,gain,deviation\n0,1.5,2"], read_win_model),
        "board.txt": (["# a\n..A\n...", ",,A\n,,", '[["A"]]'], read_board_file),
        "grid.txt": (["# my grid\n#.A\n...", "# ,,A\n,,"], read_grid_file),
        "game.gcg": (["#character-encoding UTF-8\n#player1 a"], read_record_file),
    }
    return {
        name: (samples, FILE_SIZE, partial(saved, name, read))
        for name, (samples, read) in readers.items()
    }


def time_of(read, before, run, after):
    with contextlib.suppress(TilerackError):
        read(before + run + after)


def worst_of(samples, limit, read):
    """How many texts were read, the longest time, and the highest ratio with its text."""
    count, longest, worst = 0, 0, (0.0, "")
    for sample in samples:
        breaks = {0, len(sample), *(found.start() for found in re.finditer(r"\b|\n", sample))}
        for at in sorted(breaks):
            for separator in SEPARATORS:
                times = (limit - len(sample)) // len(separator)
                long, short = (
                    partial(time_of, read, sample[:at], separator * length, sample[at:])
                    for length in (times, times // 4)
                )
                (taken,), count = cpu_times([long]), count + 1
                if taken > SHORTEST_TIMED and taken / (least := cpu_times([short])[0]) > worst[0]:
                    taken = min(taken, *cpu_times([long] * 2))
                    where = f"{sample[:at][-12:]!r} + {separator!r}"
                    worst = max(worst, (taken / max(least, SHORTEST_TIMED / 4), where))
                longest = max(longest, taken)
    return count, longest / 1000, *worst


def run(_):
    with tempfile.TemporaryDirectory() as folder:
        readers = requests(Tilerack()) | files(Path(folder))
        rows = [[name, f"{each[1]:,}", *worst_of(*each)] for name, each in readers.items()]
    header = ["Reader", "Characters", "Texts", "Longest, ms", "Highest ratio", "Where"]
    print_table("Long runs of separators", header, rows)
    if slow := [row[0] for row in rows if row[4] > HIGHEST_RATIO]:
        raise SystemExit(f"These take more than linear time: {', '.join(slow)}")
