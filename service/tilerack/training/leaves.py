"""Learns leave values by self-play.

A leave is worth what it adds to the best equity of the next turn. That equity has leave values in
it, so training goes round several times, each round playing with what the last one learned.

What is learned is a *part* for each group of tiles: what the group adds beyond its smaller groups.
Q has one part, U another, and QU a third for how they help each other. Rare groups are noisy, so
each part is shrunk towards zero by how little is known of it, and the slightest are dropped.
"""

from tilerack.game.constants import BLANK
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.leaves import LeaveTable, build_table
from tilerack.training.groups import GroupResults
from tilerack.training.self_play import play_all, trials
from tilerack.work.progress import Progress

Parts = dict[bytes, float]

DEFAULT_GAMES = 20_000

# Shares of the games. Early rounds need only be rough.
_ROUNDS = 0.01, 0.01, 0.01, 0.02, 0.05, 0.15, 0.75
_LEAST_WEIGHT = 1e-5  # A part's square, times how often a rack has the group.


def train(pairing: Pairing, games: int, seed: int, processes: int, progress: Progress) -> Parts:
    """The result depends on the seed and the number of games, and not on the processes."""
    parts: Parts = {}
    played = 0
    for number, share in enumerate(_ROUNDS, 1):
        seeds = [f"train {seed} {number} {game}" for game in range(max(round(share * games), 1))]
        seen, racks, squares = GroupResults(pairing.ruleset.rack_size), 0, 0
        for results in play_all(trials, pairing, table_of(parts), seeds, processes):
            for rack, result in results:
                seen.add(rack, result)
                racks, squares = racks + 1, squares + result * result
            played += 1
            progress(f"round {number} of {len(_ROUNDS)}", min(played / games, 1))
        parts = _fit(seen, racks, variance=squares / racks / 1e6) if squares else {}
    return parts


def table_of(parts: Parts) -> LeaveTable:
    memory = memoryview(build_table(parts))
    return LeaveTable(memory, True, bytes(range(BLANK + 1)))


def _fit(seen: GroupResults, racks: int, variance: float) -> Parts:
    """Small groups first, since a group's part is what its smaller groups fail to explain."""
    parts: Parts = {}
    for size in range(1, seen.largest + 1):
        explained = table_of(parts).worth
        groups = [
            (tiles, count, total / count / 1000 - explained(tiles))
            for tiles, count, total in seen.of_size(size)
        ]
        # How far true parts of this size spread: as far as the gaps do, less what noise gives.
        sightings = sum(count for _, count, _ in groups)
        spread = sum(count * gap * gap - variance for _, count, gap in groups) / sightings
        if spread <= 0:
            break
        for tiles, count, gap in groups:
            part = round(gap * count / (count + variance / spread), 2)
            if part * part * count / racks > _LEAST_WEIGHT:
                parts[tiles] = part
    return parts
