"""Word search, from the request to its JSON, beside a plain Python scan of the list."""

import json
import re
from functools import partial
from statistics import mean

from benchmarks.measure import cpu_times, print_table
from tilerack import bundled
from tilerack.catalog.catalog import Catalog
from tilerack.queries.answers import answer
from tilerack.settings import Settings

REPEATS = 30


def by_letters(words, letters):
    def fits(word):
        left = list(letters)
        for letter in word:
            tile = letter if letter in left else "?"
            if tile not in left:
                return False
            left.remove(tile)
        return True

    return [word for word in words if 3 <= len(word) <= len(letters) and fits(word)]


def by_pattern(words, pattern):
    matches = re.compile(pattern.replace("*", ".*")).fullmatch
    return [word for word in words if matches(word)]


QUERIES = [
    (by_letters, {"letters": "retains"}),
    (by_pattern, {"pattern": "p...a."}),
    (by_letters, {"letters": "retai??"}),
    (by_pattern, {"pattern": "*zz*"}),
]
ON_BOARD = [("retains", "c*"), ("retains", "*ed"), ("retain?", "c..t*"), ("retai??", "*ar*")]


def run(options):
    catalog = Catalog(Settings.load({}))
    words = (bundled.WORDLISTS / "english.txt").read_text().split()
    rows = []
    for scan, request in QUERIES:
        search, plainly = (
            partial(answer, catalog, "words", request),
            partial(scan, words, **request),
        )
        total = json.loads(search())["total"]
        if total != len(plainly()):
            raise SystemExit(f"The scan and the search disagree on {request}")
        ours, theirs = [], []
        for _ in range(options.rounds):
            ours += cpu_times([search] * REPEATS)
            theirs += cpu_times([plainly])
        query = "`{}={}`".format(*next(iter(request.items())))
        rows.append([query, total, mean(ours), mean(theirs), mean(theirs) / mean(ours)])
    print_table(
        "Word search, in µs of CPU", ["Query", "Words", "Mean", "Scan", "Times as fast"], rows
    )
    rows = [on_board_row(catalog, *query, options.rounds) for query in ON_BOARD]
    print_table("With `on_board`", ["Letters", "Pattern", "Mean", "Times the plain search"], rows)


def on_board_row(catalog, letters, pattern, rounds):
    """The plain search has the board's letters among its own, so that it finds the same words."""
    on_board = {"letters": letters, "pattern": pattern, "on_board": True}
    plain = {"letters": letters + "".join(filter(str.isalpha, pattern)), "pattern": pattern}
    ours, theirs = [], []
    for _ in range(rounds):
        ours += cpu_times([partial(answer, catalog, "words", on_board)] * REPEATS)
        theirs += cpu_times([partial(answer, catalog, "words", plain)] * REPEATS)
    return [letters, f"`{pattern}`", mean(ours), mean(ours) / mean(theirs)]
