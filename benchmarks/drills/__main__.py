import argparse
import os

from benchmarks.drills import crowd, overload, replicas, soak

parser = argparse.ArgumentParser("make drill ARGS=", description="Puts real servers under load.")
drills = parser.add_subparsers(required=True)


def add(drill):
    flags = drills.add_parser(drill.__name__.rpartition(".")[2], help=drill.__doc__)
    flags.set_defaults(run=drill.run)
    return flags


flags = add(overload)
flags.add_argument("--seconds", type=int, default=30, choices=range(6, 121), metavar="6..120")
flags = add(soak)
flags.add_argument("--requests", type=int, default=200_000)
flags.add_argument("--connections", type=int, default=64)
flags = add(crowd)
flags.add_argument("--rooms", type=int, default=125)
flags.add_argument("--seconds", type=int, default=40, choices=range(1, 61), metavar="1..60")
add(replicas)

os.environ["TILERACK_DEFAULT_WORDLIST"] = "english"  # It never changes, so figures compare.
options = vars(parser.parse_args())
options.pop("run")(**options)
