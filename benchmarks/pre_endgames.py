"""Whether `win_error` covers the exact chance of winning, with one tile in the bag."""

from itertools import count, islice
from statistics import mean

from benchmarks.measure import print_table
from tests.whole_games import Table, by_equity_until, real_request
from tilerack import Tilerack
from tilerack.game.rack import without
from tilerack.game.view import PlayerView

POSITIONS, WIDEST_LEAD = 100, 60
EFFORTS = (1, 10, 200)
JUDGES_EFFORT = 300


def judged(tilerack, game, request, notation):
    """The mean result of the endgames that may follow, and how many of those are proven."""
    tiles, hidden = game.ruleset.tiles, PlayerView.of_mover(game).hidden
    position = {name: request[name] for name in ("board", "rack", "ruleset")}
    checked = tilerack.check(**position, play=notation, lower_case="blank")
    scores = [request["scores"][1], request["scores"][0] + checked["move"]["score"]]
    answers = {
        tile: tilerack.analyze(
            **checked["after"] | {"rack": tiles.write(without(hidden, bytes([tile])))},
            scores=scores,
            effort=JUDGES_EFFORT,
            limit=1,
        )
        for tile in set(hidden)
    }
    results = [(1 - answers[tile]["moves"][0]["win"], answers[tile]["proven"]) for tile in hidden]
    return [*map(mean, zip(*results, strict=True))]


def run(options):
    tilerack, table = Tilerack(), Table(ruleset=options.ruleset)
    games = (by_equity_until(table, f"pre-endgame {options.seed} {n}", 1) for n in count())
    close = (g for g in games if g.bag and abs(g.scores[0] - g.scores[1]) <= WIDEST_LEAD)
    found = {effort: [] for effort in EFFORTS}
    for game in islice(close, POSITIONS):
        request, known = real_request(game, limit=1), {}
        for effort in EFFORTS:
            best = tilerack.analyze(**request, effort=effort)["moves"][0]
            if best["type"] == "play":
                notation, error = best["notation"], best.get("win_error", 0)
                known[notation] = known.get(notation) or judged(tilerack, game, request, notation)
                exact, proven = known[notation]
                is_covered = abs(best["win"] - exact) <= 2 * error + 1e-6
                found[effort].append((is_covered, error, proven))
    rows = [
        [effort, len(each), *(f"{100 * mean(column):.1f}" for column in zip(*each, strict=True))]
        for effort, each in found.items()
    ]
    header = ["Effort", "Plays", "Within two errors, %", "Mean error, %", "Endgames proven, %"]
    print_table("One tile in the bag", header, rows)
