"""Fills grids with Ingrid, for `crosswords.py`. It runs in a Python that has ingrid-py.

The first line of input is the scored words, and each later one a grid. For each grid it prints the
CPU time in seconds, and the fill or null.
"""

import json
import sys
import time

import ingrid_py

SECONDS = 10

words = ingrid_py.WordList([tuple(pair) for pair in json.loads(input())])
for line in sys.stdin:
    started = time.process_time()
    try:
        config = ingrid_py.GridConfig("\n".join(json.loads(line)), words, min_score=0)
        rows = config.find_fill(timeout_secs=SECONDS).filled_grid.upper().split()
    except RuntimeError:
        rows = None
    print(json.dumps([time.process_time() - started, rows]), flush=True)
