"""Writes the installed tilerack's answers into a file of cases."""

import sys
from pathlib import Path

from tests import release
from tests.server import Server
from tilerack import Tilerack

path, tilerack = Path(sys.argv[1]), Tilerack()
with Server() as server:
    cases = [case | {"answer": release.ask(case, server, tilerack)} for case in release.load(path)]
release.save(path, cases)
