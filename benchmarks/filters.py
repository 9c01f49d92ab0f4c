"""What it costs to keep a search to some words, to change the list, or to list each word once."""

from functools import partial
from itertools import count

from benchmarks.measure import cpu_times, print_table
from tests import positions
from tests.whole_games import catalog
from tilerack.queries.answers import answer

ADDED = ["emoji", "zen", "ok", "ew"]
REMOVED = ["qi", "za", "xu", "etaerio"]
JOBS = {
    "top 10": {},
    "top 10 by equity": {"rank_by": "equity"},
    "top 100": {"limit": 100},
    "top 1,000": {"limit": 1000},
    "top 10, with the total": {"with_total": True},
}


def run(options):
    """From a request's fields to its JSON. No two requests have the same changes."""
    unique = ("".join(chr(97 + int(digit)) for digit in f"{n:06}") for n in count())

    def changed():
        return {"wordlist": {"base": "english", "words": [*ADDED, next(unique)], "remove": REMOVED}}

    filters = {
        "None": dict,
        "`offensive` false": lambda: {"offensive": False},
        "`min_rating` 50": lambda: {"min_rating": 50},
        "`min_rating` 65": lambda: {"min_rating": 65},
        "`min_rating` 90": lambda: {"min_rating": 90},
        "5 words added and 4 removed": changed,
    }
    totals = dict.fromkeys(filters, 0)
    cgps = [position["cgp"] for position in positions.load("classic")]
    answer(catalog(), "solve", {"rack": "A"})
    for _ in range(options.rounds):
        for name, fields in filters.items():
            requests = [{"cgp": cgp, **fields()} for cgp in cgps]
            totals[name] += sum(cpu_times(partial(answer, catalog(), "solve", r) for r in requests))
    rows = [
        [name, total / options.rounds / len(cgps), total / totals["None"]]
        for name, total in totals.items()
    ]
    print_table("The ten best moves", ["Filter", "Mean", "Times the cost of none"], rows)
    rows = [row for name in ("classic", "two-blanks") for row in unique_rows(name, options)]
    print_table("With `unique`", ["Positions", "Moves", "Mean", "Times the cost without"], rows)


def unique_rows(name, options):
    cgps = [position["cgp"] for position in positions.load(name)]
    for job, fields in JOBS.items():
        totals = {False: 0, True: 0}
        for unique in [*totals] * options.rounds:
            requests = [{"cgp": cgp, "unique": unique, **fields} for cgp in cgps]
            calls = (partial(answer, catalog(), "solve", request) for request in requests)
            totals[unique] += sum(cpu_times(calls))
        yield [name, job, totals[True] / options.rounds / len(cgps), totals[True] / totals[False]]
