"""Crossword fills: how often there is one, how soon, and how familiar its words are."""

import json
import random
import re
import subprocess
import time
from datetime import date, timedelta
from math import inf
from pathlib import Path
from statistics import mean, median

from benchmarks.measure import print_table
from tests.whole_games import catalog
from tilerack import Tilerack
from tilerack.puzzles.crossword.filling import Filler
from tilerack.puzzles.crossword.rows import read_crossword
from tilerack.work.budget import ENDLESS, STEPS_PER_EFFORT, Budget

RARE = 50  # A word that is rated lower.
DAYS = 365
DESIGNS = 100


def run(options):
    tilerack = Tilerack()
    if options.grids:
        grids = [line.split("/") for line in options.grids.read_text().split()]
    else:
        made = (tilerack.fill(size=15, seed=f"grid {n}")["grid"] for n in range(30))
        grids = [[re.sub("[A-Z]", ".", row) for row in grid] for grid in made]
    fills(tilerack, grids, options.seed)
    first_fills(grids, options.ingrid)
    new_puzzles(tilerack, options.seed)
    designs(tilerack, grids if options.grids else [], options.seed)


def timed(ask, requests):
    """The answers, and their mean milliseconds of CPU."""
    started = time.thread_time()
    answers = [ask(**request) for request in requests]
    return answers, 1000 * (time.thread_time() - started) / len(answers)


def rare_words(answers):
    filled = [answer["words"] for answer in answers if answer["filled"]]
    return f"{mean(sum(w.get('rating', RARE) < RARE for w in words) for words in filled):.1f}"


def fills(tilerack, grids, seed):
    rows = []
    for wordlist, effort in ("english", 50), ("english", 1000), ("common", 1000):
        tilerack.judge(words="a", wordlist=wordlist)
        fields = {"wordlist": wordlist, "effort": effort, "seed": seed}
        answers, each = timed(tilerack.fill, [{"grid": grid, **fields} for grid in grids])
        counts = [sum(answer[field] for answer in answers) for field in ("filled", "proven")]
        rows.append([f"`{wordlist}`", f"{effort:,}", *counts, rare_words(answers), each])
    header = ["List", "`effort`", "Filled", "Proven to have none", "Rare words", "CPU, ms"]
    print_table(f"Filling {len(grids)} grids", header, rows)


def first_fills(grids, ingrid):
    """On `english` without its offensive words. A failure counts as the slowest."""
    pairing = catalog().pairing("english", None, Budget(ENDLESS)).without_offensive()
    lexicon, tiles = pairing.lexicon, pairing.ruleset.tiles
    ratings = {
        lexicon.alphabet.text(word): lexicon.rating(word)
        for word in lexicon.trie
        if not lexicon.is_offensive(word)
    }

    def ours(grid):
        started, steps = time.thread_time(), 10_000 * STEPS_PER_EFFORT
        filler = Filler(pairing, 0, 1, Budget(ENDLESS), steps)
        is_filled = filler.fill(read_crossword(grid, tiles, []), [], steps, relatives=True)
        return time.thread_time() - started, filler.filled().write(tiles) if is_filled else None

    def theirs(grid):
        print(json.dumps(grid), file=peer.stdin, flush=True)
        return json.loads(peer.stdout.readline())

    fillers = {"tilerack": ours}
    if ingrid:
        command = [ingrid, "-I", Path(__file__).with_name("ingrid.py")]
        peer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        print(json.dumps(list(ratings.items())), file=peer.stdin)
        fillers["Ingrid"] = theirs
    results = zip(*([fill(grid) for fill in fillers.values()] for grid in grids), strict=True)
    if ingrid:
        peer.communicate()
    rows = []
    for name, found in zip(fillers, results, strict=True):
        filled = [[*grid, *map("".join, zip(*grid, strict=True))] for _, grid in found if grid]
        words = [re.findall("[A-Z]{2,}", "#".join(lines)) for lines in filled]
        rare = mean(sum(ratings[word] < RARE for word in each) for each in words)
        middle = 1000 * median(seconds if grid else inf for seconds, grid in found)
        rows.append([name, len(filled), middle, rare, middle / (rows[0][2] if rows else middle)])
    header = ["Filler", "Filled in about 10 s", "Median, ms", "Rare words", "Times as long"]
    print_table("The first fill", header, rows)


def new_puzzles(tilerack, seed):
    """Theme words are familiar ones of 5 to 11 letters, at random."""
    known = {"wordlist": "modern", "min_rating": 65}
    found = tilerack.words(min=5, max=11, sort="random", seed=seed, limit=2 * DAYS, **known)
    themes = [word["word"] for word in found["words"]]
    first = date(2000, 1, 1) + timedelta(random.Random(seed).randrange(20_000))
    days = [{"seed": str(first + timedelta(day)), **known} for day in range(DAYS)]
    kinds = {
        "5": [day | {"size": 5} for day in days],
        "15, with two theme words": [
            day | {"size": 15, "theme": themes[2 * at :][:2]} for at, day in enumerate(days)
        ],
    }
    rows = []
    for name, requests in kinds.items():
        answers, each = timed(tilerack.fill, requests)
        filled = [tuple(answer["grid"]) for answer in answers if answer["filled"]]
        rows.append([name, len(filled), len(set(filled)), each])
    header = ["`size`", "Filled", "Different", "CPU, ms"]
    print_table(f"New puzzles for {DAYS} days, on `modern` with `min_rating` 65", header, rows)


def run_lengths(grid):
    lines = [*grid, *map("".join, zip(*grid, strict=True))]
    return list(map(len, re.findall("[^#]{2,}", "#".join(lines))))


def looks(grids):
    """The most words, the fewest long ones, and then medians."""
    lengths = list(map(run_lengths, grids))
    longs = [sum(length >= 8 for length in each) for each in lengths]
    counts = (
        [each.count(3) for each in lengths],
        [sum(length >= 9 for length in each) for each in lengths],
        ["".join(grid).count("#") for grid in grids],
    )
    return [max(map(len, lengths)), min(longs), *(f"{median(each):g}" for each in counts)]


def designs(tilerack, given, seed):
    kinds = {
        "15": {"size": 15},
        "15, `effort` 1,000": {"size": 15, "effort": 1000},
        "15, BIRTHDAY and CHOCOLATE": {"size": 15, "theme": "birthday, chocolate"},
        "21": {"size": 21},
    }
    rows = []
    for name, fields in kinds.items():
        requests = [{**fields, "seed": f"design {seed} {n}"} for n in range(DESIGNS)]
        answers, each = timed(tilerack.fill, requests)
        grids = [answer["grid"] for answer in answers if answer["filled"]]
        rows.append([name, len(grids), *looks(grids), rare_words(answers), each])
    for size in sorted(set(map(len, given))):
        grids = [grid for grid in given if len(grid) == size]
        rows.append([f"{size}, the {len(grids)} given", "", *looks(grids), "", ""])
    header = ["`size`", "Filled", "Most words", "Fewest of 8 or more letters", "Of 3 letters"]
    header += ["Of 9 or more", "Blocks", "Rare words", "CPU, ms"]
    print_table(f"Designs for {DESIGNS} seeds, on `modern`", header, rows)
