"""The position of a request that gives a whole game, and one of its turns."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, plural
from tilerack.formats.racks import read_rack
from tilerack.game.notation import stated_notation
from tilerack.queries.fields.games import Opened, Overrides, paid_turns, saved_game, start
from tilerack.queries.fields.gcg import imported_game
from tilerack.queries.fields.position import Position, read_position
from tilerack.records.saved import MOVES
from tilerack.records.seen import view_of
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack.contract import checked

_GAME_FIELDS = frozenset(["game", "gcg", "turn"])
_OF_A_POSITION = ("board", "cgp", "bag", "scores", "scoreless_turns", "turns_left")


def whole_game(
    catalog: Catalog,
    request: checked.AnalyzeRequest | checked.ReviewRequest,
    budget: Budget,
    warnings: Warnings,
) -> Opened:
    if ("game" in request) == ("gcg" in request):
        raise TilerackError("invalid_request", "Give one of game and gcg.", "game")
    given = Overrides(request.get("wordlist"), request.get("ruleset"))
    if "game" in request:
        return saved_game(catalog, request["game"], given, budget)
    return imported_game(catalog, request["gcg"], given, budget, stated_notation(request), warnings)


def read_any_position(catalog: Catalog, request: Any, budget: Budget) -> Position:
    read = _read_game_position if _GAME_FIELDS & request.keys() else read_position
    return read(catalog, request, budget)


def _read_game_position(
    catalog: Catalog, request: checked.AnalyzeRequest, budget: Budget
) -> Position:
    warnings: Warnings = []
    choice, replay = whole_game(catalog, request, budget, warnings)
    saved, count = replay.saved, len(replay.turns)
    for name in filter(request.__contains__, _OF_A_POSITION):
        raise TilerackError("invalid_request", f"The game tells {name}, so leave it out.", name)
    if len(saved["players"]) != 2:
        raise TilerackError("not_two_players", "A position needs a game of two.", "game")
    if (number := int(request.get("turn", count))) > count:
        detail = f"The game has {plural(count, 'turn')}, numbered from 0."
        raise TilerackError("invalid_request", detail, "turn")
    entry = replay.turns[number] if number < count else None
    if entry:
        replay = start(choice, saved, budget)
        for turn in islice(paid_turns(replay, budget), number):
            replay.apply(turn)
    if replay.is_over:
        raise TilerackError("game_over", "The game is over. Name an earlier turn.", "turn")
    state, ruleset, written = replay.state, replay.ruleset, request.get("rack")
    player = state.to_move
    if entry and entry["type"] in MOVES:
        player, written = entry["player"], written or entry.get("rack")
    if not (rack := read_rack(written, ruleset, "rack") if written else state.racks[player]):
        raise TilerackError("no_rack", "The record does not tell the rack. Pass rack.", "rack")
    if not state.in_bag and len(rack) < state.sizes[player]:
        detail = (
            f"The mover holds {plural(state.sizes[player], 'tile')}, and an endgame needs them all."
            f" The record tells only {len(rack)}, so pass rack."
        )
        raise TilerackError("no_rack", detail, "rack")
    view = view_of(replay, player, rack)._replace(ruleset=replay.rules_for(player))
    notation = stated_notation(request)
    return Position(choice, ruleset, state.board, rack, False, None, notation, warnings, view)
