"""How well `opponent.kept` foretells the opponent's leave, beside a draw from the unseen tiles."""

import re
from collections import Counter
from contextlib import suppress
from math import comb

from benchmarks.measure import print_table
from tests.whole_games import between_bots
from tilerack import Tilerack, TilerackError
from tilerack.cli.record_file import read_record_file

GAMES = 100
EFFORTS = (1, 200)


def games(tilerack, options):
    for number in range(0 if options.records else GAMES):
        yield between_bots(tilerack, (8, 8), f"inference {options.seed} {number}")["game"]
    for path in sorted(options.records.glob("*.gcg")) if options.records else ():
        with suppress(TilerackError):
            state = tilerack.game(gcg=read_record_file(path), wordlist="english")
            if state["ruleset"] == "classic" and len(state["scores"]) == 2:
                yield state["game"]


def leave_of(turn):
    """None unless the record tells all of it."""
    if turn["type"] not in ("play", "exchange") or len(turn.get("rack", "")) != 7:
        return None
    used = re.sub("[a-z]", "?", re.sub(r"^-|^\w+ |\(\w+\)", "", turn["notation"]))
    return None if used.isdigit() else Counter(turn["rack"]) - Counter(used)


def squared_errors(tilerack, game, number):
    """Summed over the kinds of unseen tile: of a draw, and then of each effort."""
    turns = game["turns"]
    leave, rack = leave_of(turns[number - 1]), turns[number].get("rack", "")
    state = tilerack.game(game=game | {"turns": turns[:number]}, with_views=True)
    if not (leave and len(rack) == 7 and "notation" in turns[number] and state["bag"]):
        return None
    unseen = Counter(state["views"][-1]["unseen"]) - Counter(rack)
    total, size = unseen.total(), leave.total()
    forecasts = [{c: 1 - comb(total - n, size) / comb(total, size) for c, n in unseen.items()}]
    for effort in EFFORTS:
        answer = tilerack.analyze(game=game, turn=number, effort=effort, limit=1)
        forecasts.append(answer["opponent"]["kept"])
    return [sum((kept[tile] - (tile in leave)) ** 2 for tile in unseen) for kept in forecasts]


def run(options):
    tilerack = Tilerack()
    found = [
        errors
        for game in games(tilerack, options)
        for number in range(1, len(game["turns"]))
        if (errors := squared_errors(tilerack, game, number))
    ]
    by_a_draw, *ours = map(sum, zip(*found, strict=True))
    rows = [
        [effort, f"{len(found):,}", f"{100 * (1 - errors / by_a_draw):.1f}"]
        for effort, errors in zip(EFFORTS, ours, strict=True)
    ]
    print_table("Inference", ["Effort", "Turns", "Brier score below a draw's, %"], rows)
