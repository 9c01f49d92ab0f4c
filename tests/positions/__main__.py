"""Checks an installed tilerack's moves, and prints digests to compare with another machine's."""

import hashlib
import json

from tests import positions
from tilerack import Tilerack

tilerack, known = Tilerack(default_wordlist="english"), positions.load("classic")
for position in known:
    answer = tilerack.solve(cgp=position["cgp"], limit=1, with_total=True)
    assert answer["total"] == position["count"], position["cgp"]

cgps = [position["cgp"] for position in known]
answers = {
    "by score": [tilerack.solve(cgp=cgp) for cgp in cgps],
    "by equity": [tilerack.solve(cgp=cgp, rank_by="equity") for cgp in cgps],
    "analyses": [tilerack.analyze(cgp=cgp, effort=10, seed=1) for cgp in cgps[:60]],
}
for name, each in answers.items():
    print(name, hashlib.sha256(json.dumps(each).encode()).hexdigest()[:16])
