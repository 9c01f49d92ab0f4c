"""What happens next in this game?"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError, Warnings, warning
from tilerack.game.notation import Notation, stated_notation
from tilerack.game.referee import IllegalPlayError
from tilerack.queries.fields.action import act
from tilerack.queries.fields.answers import answer_naming
from tilerack.queries.fields.games import Opened, Overrides, cgp_of, new_game, rewound, saved_game
from tilerack.queries.fields.gcg import as_gcg, imported_game
from tilerack.queries.fields.moves import describe_refusal
from tilerack.queries.fields.views import describe_ending, views_of
from tilerack.records.saved import SavedTurn
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


_OF_A_LAST_TURN = ("player", "type", "score", "rack")


def game(catalog: Catalog, request: checked.GameRequest, budget: Budget) -> types.GameAnswer:
    warnings: Warnings = []
    choice, replay = _open(catalog, request, budget, warnings)
    if "play_from" in request:
        replay = rewound(choice, replay, int(request["play_from"]), budget)
    is_dealt = "play_from" in request and replay.has_dealt_unknown_tiles
    refusal, before, notation = None, replay.state, stated_notation(request)
    details: Mapping[str, object] = {}
    if "action" in request:
        try:
            details = act(choice, request, replay, budget, warnings)
        except IllegalPlayError as illegal:
            refusal, replay.state = describe_refusal(illegal, notation), before
    if is_dealt or (replay.state is not before and replay.has_dealt_unknown_tiles):
        detail = "The record does not tell every rack, so the missing tiles were dealt at random."
        warnings.append(warning("racks_dealt", detail))
    state, tiles, outcome = replay.state, replay.ruleset.tiles, replay.state.outcome()
    choice.warn_of_loss(warnings)
    answer: types.GameAnswer = {
        **answer_naming(choice, warnings),
        "game": {**replay.saved, "turns": replay.turns},
        "board": state.board.write(tiles),
        "racks": [tiles.write(rack) for rack in state.racks],
        "scores": replay.scores,
        "bag": state.in_bag,
        "to_move": state.to_move,
        "over": outcome is not None,
        "winners": outcome.winners if outcome else [],
        "out": sorted(state.out),
        "can_challenge": replay.open_to_challenge is not None,
        "can_exchange": replay.can_exchange,
        "undo_to": replay.undo_to,
        "cgp": cgp_of(replay, state.to_move, state.racks, choice),
        "legal": refusal is None,
        "last": _last_turn(replay.turns[-1], details, notation) if replay.turns else None,
    }
    if ending := describe_ending(replay):
        answer["ending"] = ending
    if request["with_views"]:
        answer["views"] = views_of(replay, answer, notation, budget)
    if request["with_gcg"]:
        answer["gcg"] = as_gcg(choice, replay)
    return {**answer, **refusal} if refusal else answer


def _open(
    catalog: Catalog, request: checked.GameRequest, budget: Budget, warnings: Warnings
) -> Opened:
    sources = [name for name in ("players", "game", "gcg") if name in request]
    if len(sources) != 1:
        field = sources[-1] if sources else None
        raise TilerackError("invalid_request", "Give just one of players, game and gcg.", field)
    if "players" in request:
        return new_game(catalog, request, budget)
    rules = request.get("wordlist"), request.get("ruleset")
    given = Overrides(*rules, request.get("seed"), request.get("challenge_rule"))
    if "game" in request:
        return saved_game(catalog, request["game"], given, budget)
    return imported_game(catalog, request["gcg"], given, budget, stated_notation(request), warnings)


def _last_turn(
    turn: SavedTurn, details: Mapping[str, object], notation: Notation
) -> types.LastTurn:
    """Without what only a record has, such as notes and leftover tiles."""
    outline = {name: turn.get(name) for name in _OF_A_LAST_TURN if name in turn}
    if "notation" in turn:
        outline["notation"] = notation.rewrite(turn["notation"])
    return cast("types.LastTurn", {**outline, **details})
