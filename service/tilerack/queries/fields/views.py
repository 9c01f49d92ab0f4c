"""A game as each player may see it, and how it ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilerack.game.notation import Notation
from tilerack.game.tiles import TileSet
from tilerack.queries.fields.answers import name_unseen
from tilerack.records.replay import Replay
from tilerack.records.saved import SavedTurn
from tilerack.records.seen import size_of_exchange
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types

_STEPS_PER_TURN = 150


def describe_ending(replay: Replay) -> types.GameEnding | None:
    """It shows only the tiles that were counted."""
    if not (outcome := replay.state.outcome()):
        return None
    adjustments = [*outcome.scores]
    for turn in replay.turns:
        adjustments[turn["player"]] -= turn["score"]
    leftovers = map(replay.ruleset.tiles.write, outcome.leftovers or [b""] * len(adjustments))
    return {"reason": outcome.reason, "adjustments": adjustments, "leftovers": [*leftovers]}


def views_of(
    replay: Replay, answer: types.GameAnswer, notation: Notation, budget: Budget
) -> list[types.View]:
    """Each player's, and then the onlookers'."""
    state, tiles = replay.state, replay.ruleset.tiles
    budget.spend(_STEPS_PER_TURN * len(replay.turns) * (len(state.racks) + 2))
    public = [_in_public(turn, tiles, notation) for turn in replay.turns]
    # Final scores and winners tell what the racks are worth, so they wait with the racks.
    is_final = not replay.awaits_acceptance

    def view(player: int | None) -> types.View:
        rack = b"" if player is None else state.racks[player]
        return {
            "board": answer["board"],
            "scores": answer["scores"] if is_final else [*state.scores],
            "bag": answer["bag"],
            "to_move": answer["to_move"],
            "over": answer["over"] and is_final,
            "winners": answer["winners"] if is_final else [],
            "out": answer["out"],
            "ending": answer.get("ending") if is_final else None,
            "turn": len(replay.turns),
            "rack": None if player is None else tiles.write(rack),
            "rack_sizes": state.sizes,
            "unseen": name_unseen(tiles, state.board.tiles + rack),
            "history": [
                _as_own(seen, turn) if turn["player"] == player else seen
                for seen, turn in zip(public, replay.turns, strict=True)
            ],
        }

    return [*map(view, [*range(len(state.racks)), None])]


def _in_public(turn: SavedTurn, tiles: TileSet, notation: Notation) -> types.SeenTurn:
    """A record's notes are left out too, since they may speak of any rack."""
    seen: types.SeenTurn = {"player": turn["player"], "type": turn["type"], "score": turn["score"]}
    if turn["type"] == "exchange":
        seen["notation"] = f"-{size_of_exchange(turn, tiles)}"
    elif turn["type"] in ("play", "pass") and "notation" in turn:
        seen["notation"] = notation.rewrite(turn["notation"])
    return seen


def _as_own(seen: types.SeenTurn, turn: SavedTurn) -> types.SeenTurn:
    own = seen.copy()
    if "notation" in turn and turn["type"] != "play":
        own["notation"] = turn["notation"]
    if turn.get("rack"):
        own["rack"] = turn["rack"]
    return own
