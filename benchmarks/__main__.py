import argparse
import os
import platform
import re
from pathlib import Path

from benchmarks import (
    bots,
    crosswords,
    disagreements,
    editing,
    endgames,
    engine,
    filters,
    footprint,
    games,
    inference,
    pre_endgames,
    readers,
    requests,
    reviews,
    screenshots,
    self_play,
    words,
)

PARTS = {
    "engine": engine.run,
    "filters": filters.run,
    "self-play": self_play.run,
    "words": words.run,
    "crosswords": crosswords.run,
    "editing": editing.run,
    "requests": requests.run,
    "readers": readers.run,
    "screenshots": screenshots.run,
    "footprint": footprint.run,
    "endgames": endgames.run,
    "inference": inference.run,
    "pre-endgames": pre_endgames.run,
    "reviews": reviews.run,
    "games": games.run,
    "disagreements": disagreements.run,
    "bots": bots.run,
}


def processor():
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.*)", info.read_text())
    return named[1] if named else platform.machine()


def main():
    parser = argparse.ArgumentParser("make bench ARGS=", description="Measures tilerack's speed.")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default all"
    )
    parser.add_argument("--rounds", type=int, default=10, help="how many times to take turns")
    parser.add_argument(
        "--peer", metavar="COMMAND", help="another engine; docs/performance.md has its protocol"
    )
    parser.add_argument(
        "--endgames",
        type=Path,
        metavar="FILE",
        help="JSON lines of cgp and gain; default by self-play",
    )
    parser.add_argument(
        "--records", type=Path, metavar="DIR", help="GCG files; default by self-play"
    )
    parser.add_argument(
        "--grids", type=Path, metavar="FILE", help="crosswords, one a line with / between rows"
    )
    parser.add_argument("--ingrid", metavar="PYTHON", help="one that has ingrid-py installed")
    parser.add_argument("--games", type=int, default=2000, help="how many, in pairs")
    parser.add_argument("--ruleset", default="classic", help="for the games and endgames")
    parser.add_argument("--processes", type=int, help="for the games; default one for each CPU")
    parser.add_argument("--seed", default="1", help="for the games, endgames and fills")
    parser.add_argument(
        "--styles",
        nargs=2,
        default=["rank_by=equity", "rank_by=score"],
        metavar="STYLE",
        help="fields of /solve, such as rank_by=equity,max_score=30; of /analyze, such as"
        " effort=100; or engine:COMMAND",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {unknown.pop()!r}")

    os.environ["TILERACK_DEFAULT_WORDLIST"] = "english"  # It never changes, so figures compare.
    print(f"{processor()}, {os.cpu_count()} CPUs, Python {platform.python_version()}")
    for name in options.parts or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
