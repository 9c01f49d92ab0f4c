"""The `action` of a request: who takes it, whether they may, and what it does to the game."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from tilerack.bots.levels import choose_turn, would_challenge
from tilerack.catalog.choice import Choice
from tilerack.errors import TilerackError, Warnings, plural
from tilerack.formats.case import stated_meaning
from tilerack.formats.play import read_exchange
from tilerack.formats.racks import read_word
from tilerack.game.game import Turn
from tilerack.game.move import PASS
from tilerack.game.notation import stated_notation
from tilerack.game.referee import IllegalPlayError, leave_after
from tilerack.queries.fields.games import pairing_under
from tilerack.queries.fields.moves import describe_turn, read_turn
from tilerack.queries.fields.selection import from_rating, vocabulary
from tilerack.records.replay import Replay
from tilerack.records.saved import MOST_TURNS
from tilerack.words.hooks import is_word
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked

_DEEDS = ("play", "challenge", "resign", "bot", "timeout", "penalty")
_GOES_WITH = {"words": "challenge", "min_rating": "bot", "penalty": "player"}


def act(
    choice: Choice,
    request: checked.GameRequest,
    replay: Replay,
    budget: Budget,
    warnings: Warnings,
) -> Mapping[str, object]:
    """Returns the details of the turn. An illegal action raises, and has changed nothing."""
    action = request["action"]
    _check_form(action, replay)
    player = int(action.get("player", replay.state.to_move))
    _check_turn(action, player, replay)
    if "penalty" in action:
        replay.penalise(player, int(action["penalty"]))
        return {}
    if "timeout" in action and replay.awaits_acceptance:
        replay.accept()
        return {}
    if "resign" in action or "timeout" in action:
        replay.forfeit(player, "resignation" if "resign" in action else "timeout")
        return {}
    served = choice.pairing
    in_list, level = partial(is_word, served), int(action.get("bot", 0))
    if "challenge" in action or would_challenge(level, replay, in_list):
        named = {
            read_word(w, served.ruleset.tiles, "action.words") for w in action.get("words", [])
        }
        phonies = replay.challenge(named, in_list)
        if "challenge" in action or replay.is_over:
            return {"invalid_words": phonies}
    if replay.awaits_acceptance and (level or _is_pass(action["play"], replay)):
        replay.accept()
        return {}
    game, notation = replay.game_in_play(), stated_notation(request)
    if level:
        turn = _bots_turn(choice, request, replay, budget, warnings)
    else:
        at = game.board, game.rack, game.ruleset.tiles
        turn = game.judge(
            read_turn(action["play"], *at, stated_meaning(request), notation, warnings)
        )
    details = describe_turn(turn, leave_after(turn, game.rack), served, notation)
    replay.take(turn, in_list)
    return details


def _is_pass(play: object, replay: Replay) -> bool:
    return isinstance(play, str) and read_exchange(play, replay.ruleset.tiles) == PASS


def _check_form(action: types.Action, replay: Replay) -> None:
    if sum(deed in action for deed in _DEEDS) != 1:
        detail = f"action needs just one of {', '.join(_DEEDS[:-1])} and {_DEEDS[-1]}."
        raise TilerackError("invalid_request", detail, "action")
    for name, other in _GOES_WITH.items():
        if name in action and other not in action:
            detail = f"action.{name} needs action.{other} with it."
            raise TilerackError("invalid_request", detail, f"action.{name}")
    if action.get("player", 0) >= (players := len(replay.saved["players"])):
        detail = f"The game has {plural(players, 'player')}, numbered from 0."
        raise TilerackError("invalid_request", detail, "action.player")
    if len(replay.turns) > MOST_TURNS - 2:
        raise TilerackError("invalid_game", f"A game has at most {MOST_TURNS:,} turns.", "game")


def _check_turn(action: types.Action, player: int, replay: Replay) -> None:
    if (seen := int(action.get("turn", len(replay.turns)))) != len(replay.turns):
        detail = (
            f"The sender has seen {plural(seen, 'turn')}, and the game has {len(replay.turns)}."
        )
        raise IllegalPlayError("stale_turn", detail)
    if player != replay.state.to_move and not action.keys() & {"resign", "penalty"}:
        if replay.is_over and not (
            replay.awaits_acceptance or ("challenge" in action and replay.open_to_challenge)
        ):
            raise IllegalPlayError("game_over", "The game is over.")
        raise IllegalPlayError("not_your_turn", f"It is player {replay.state.to_move}'s turn.")


def _bots_turn(
    choice: Choice,
    request: checked.GameRequest,
    replay: Replay,
    budget: Budget,
    warnings: Warnings,
) -> Turn:
    action, game = request["action"], replay.game()
    served, catalog = choice.pairing, choice.catalog
    pairing = vocabulary(pairing_under(replay.rules_for(game.to_move), served), request, warnings)
    pairing = from_rating(pairing, action.get("min_rating"), "action.min_rating")
    names = served.lexicon.base_name, served.ruleset, warnings
    return choose_turn(
        int(action["bot"]),
        replay,
        pairing,
        budget,
        knows_all="min_rating" in action,
        has_leaves=catalog.leaves.has_values_for(served.ruleset),
        leaves=partial(catalog.leaves.table, *names, field="action.bot"),
        model=partial(catalog.leaves.model, *names),
    )
