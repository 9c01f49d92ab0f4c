"""The CPU and memory that it takes to read a screenshot, each in a process of its own."""

import multiprocessing
import os
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from benchmarks.measure import cpu_times, print_table
from tests.screenshots.drawing import BOARD, LIGHT, RACK, draw
from tilerack.catalog.ruleset_files import bundled_rulesets
from tilerack.work.budget import ENDLESS, Budget

PHONE, LARGEST = 76, 240  # Pixels to a square, for about 1,200 by 2,100 and for 25 million.
PICTURES = [(PHONE, "PNG"), (PHONE, "JPEG"), (PHONE, "WEBP")]
PICTURES += [(LARGEST, format_) for _, format_ in PICTURES]


def measure(picture, board, rounds):
    """Milliseconds for the first reading, for the median and the worst of the rest, and MiB."""
    from tilerack.screenshots.read import read_screenshot  # NumPy must see the setting below.

    rulesets = [each for each in bundled_rulesets().values() if each.language == "en"]

    def read():
        if read_screenshot(picture, rulesets, bool, Budget(ENDLESS)).board != board:
            raise SystemExit("The picture was misread.")

    first, *rest = (time / 1000 for time in cpu_times([read] * (1 + rounds)))
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return first, median(rest), max(rest), int(peak[1]) / 1024


def run(options):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.
    rows = []
    for pitch, format_ in PICTURES:
        picture = draw(BOARD, RACK, bundled_rulesets()["wwf"], pitch=pitch, format=format_)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            figures = process.submit(measure, picture, BOARD, options.rounds).result()
        size = " by ".join(f"{round(side * pitch):,}" for side in LIGHT.size)
        rows.append([f"{format_}, {size}", *figures])
    header = ["Picture", "First, ms", "Median, ms", "Worst, ms", "The process's peak, MiB"]
    print_table("Reading a screenshot", header, rows)
