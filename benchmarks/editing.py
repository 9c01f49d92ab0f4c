"""Editing a crossword with `near`: how many words change, and how different seeds' fills are."""

import random
import re
import time
from itertools import combinations, pairwise
from statistics import mean, median, quantiles
from string import ascii_uppercase

from benchmarks.crosswords import RARE
from benchmarks.measure import print_table
from tilerack import Tilerack

GRIDS, EDITS_A_GRID = 20, 10
FIELDS = {"wordlist": "modern", "effort": 600}
MINI = ["#....", ".....", ".....", ".....", "....#"]


def run(options):
    tilerack = Tilerack()
    edits(tilerack, options.seed)
    seeds(tilerack, options.seed)


def words_of(answer):
    return {(w["row"], w["col"], w["direction"], w["word"]) for w in answer["words"]}


def blank(grid):
    return [re.sub("[A-Z]", ".", row) for row in grid]


def written(grid, at, text):
    cells, is_down = [list(row) for row in grid], at["direction"] == "down"
    for place, letter in enumerate(text):
        cells[at["row"] + place * is_down][at["col"] + place * (not is_down)] = letter
    return list(map("".join, cells))


def edited_grids(tilerack, fill, chance):
    """Each kind of edit, with its grid and how many words the user has changed by it."""
    grid, size = blank(fill["grid"]), len(fill["grid"])
    options = []
    while not options:
        word = chance.choice(fill["words"])
        at = {key: word[key] for key in ("row", "col", "direction")}
        options = tilerack.fill(grid=grid, near=fill["grid"], at=at, limit=10, **FIELDS)["options"]
        options = options[1:]
    yield "The first other option", written(grid, at, options[0]["word"]), 1
    yield "The last of ten options", written(grid, at, options[-1]["word"]), 1
    letter = chance.choice(ascii_uppercase.replace(word["word"][0], ""))
    yield "A letter typed", written(grid, at, letter), 0
    mirror = at | {"row": size - 1 - at["row"], "col": size - 1 - at["col"]}
    yield "Two blocks added", written(written(grid, at, "#"), mirror, "#"), 0


def edits(tilerack, seed):
    chance, results = random.Random(seed), {}
    for number in range(GRIDS):
        fill = tilerack.fill(size=15, seed=f"{seed} {number} ", **FIELDS)
        for _ in range(EDITS_A_GRID * fill["filled"]):
            for kind, grid, own in edited_grids(tilerack, fill, chance):
                started = time.thread_time()
                answer = tilerack.fill(grid=grid, near=fill["grid"], **FIELDS)
                spent = 1000 * (time.thread_time() - started)
                new = {word for *_, word in words_of(answer) - words_of(fill)}
                rare = sum(w["rating"] < RARE for w in answer["words"] if w["word"] in new)
                result = (len(new) - own, rare, spent) if answer["filled"] else None
                results.setdefault(kind, []).append(result)
    rows = []
    for kind, found in results.items():
        changed, rare, spent = zip(*filter(None, found), strict=True)
        counts = [
            f"{median(changed):g}",
            f"{quantiles(changed, n=10)[-1]:.0f}",
            f"{mean(rare):.1f}",
        ]
        times = [median(spent), quantiles(spent, n=10)[-1], max(spent)]
        rows.append([kind, f"{len(changed)} of {len(found)}", *counts, *times])
    header = ["Edit", "Filled", "Other words changed, median", "9 in 10", "New rare words"]
    header += ["CPU, median ms", "9 in 10", "Most"]
    print_table("Editing designed 15 by 15 grids, on `modern`", header, rows)


def seeds(tilerack, seed):
    large = blank(tilerack.fill(size=15, seed=seed, **FIELDS)["grid"])
    kinds = {
        "A 5 by 5 grid": {"grid": MINI},
        "The same with HEART": {"grid": [*MINI[:2], "HEART", *MINI[3:]]},
        "The same with a theme": {"grid": MINI, "theme": "party, cake"},
        "`size` 5": {"size": 5},
        "`size` 5 with a theme": {"size": 5, "theme": "party, cake"},
        "`size` 7 with a theme": {"size": 7, "theme": "party, cake"},
        "A 15 by 15 grid": {"grid": large},
        "`size` 15 with a theme": {"size": 15, "theme": "birthday, chocolate"},
    }
    rows = []
    for kind, request in kinds.items():
        answers = [tilerack.fill(**request, **FIELDS, seed=f"{seed}: {n}") for n in range(1, 19)]
        own = str(request).upper()
        fills = [{w["word"] for w in a["words"] if w["word"] not in own} for a in answers]
        shares = [len(a & b) / len(a) for a, b in combinations(filter(None, fills), 2)]
        rare = mean(sum(w.get("rating", RARE) < RARE for w in a["words"]) for a in answers)
        most = max(len(a & b) / len(a) for a, b in pairwise(filter(None, fills)))
        rows.append([kind, f"{mean(shares):.0%}", f"{most:.0%}", f"{rare:.1f}"])
    header = ["Request", "Words in common", "The most, with the next seed", "Rare words"]
    print_table("The fills of different seeds, less the words that were given", header, rows)
