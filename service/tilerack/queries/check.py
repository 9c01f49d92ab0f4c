"""May this move be made, and what does it score?"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from tilerack.catalog.catalog import Catalog
from tilerack.errors import TilerackError
from tilerack.formats.case import stated_meaning
from tilerack.game.bag import unseen_tiles
from tilerack.game.ending import MAX_IDLE_TURNS
from tilerack.game.game import Turn
from tilerack.game.move import Exchange, Move
from tilerack.game.oddities import check_supply
from tilerack.game.referee import (
    Claim,
    IllegalPlayError,
    InvalidWordsError,
    check_exchange,
    check_words,
    judge,
    leave_after,
)
from tilerack.lexicon.pairing import Pairing
from tilerack.moves.search import rate
from tilerack.queries.fields.answers import new_answer
from tilerack.queries.fields.definitions import defined
from tilerack.queries.fields.game_position import read_any_position
from tilerack.queries.fields.mover import read_view
from tilerack.queries.fields.moves import describe_refusal, describe_turn, read_turn_at
from tilerack.queries.fields.position import Position
from tilerack.words.hooks import is_word
from tilerack.work.budget import Budget

if TYPE_CHECKING:
    from tilerack import types
    from tilerack.contract import checked


def check(catalog: Catalog, request: checked.CheckRequest, budget: Budget) -> types.CheckAnswer:
    position = read_any_position(catalog, request, budget)
    pairing = position.pairing(request)
    return defined(_verdict(position, pairing, request, budget), request, pairing, budget)


def _verdict(
    position: Position, pairing: Pairing, request: checked.CheckRequest, budget: Budget
) -> types.CheckAnswer:
    tiles, rack, warnings = position.ruleset.tiles, position.rack, position.warnings
    if "rank_by" in request and rack is None:
        raise TilerackError("no_rack", "A move is ranked among those of a rack. Pass rack.", "rack")
    written = read_turn_at(position, request["play"], stated_meaning(request))
    try:
        turn = _judge(written, position, request)
    except IllegalPlayError as illegal:
        refusal = describe_refusal(illegal, position.notation)
        return {**new_answer(pairing, warnings), "legal": False, **refusal}

    board = turn.board_after if isinstance(turn, Move) else position.board
    leave = None if rack is None else leave_after(turn, rack)
    if rack is None and all(warning["code"] != "too_many_copies" for warning in warnings):
        check_supply(board.squares, tiles, warnings)
    move = describe_turn(turn, leave, pairing, position.notation)
    answer: types.LegalVerdict = {
        **new_answer(pairing, warnings),
        "legal": True,
        "move": move,
        "after": position.after(board, leave),
    }
    if "rank_by" in request and rack is not None:
        by_equity = position.equity(request["rank_by"], request.get("bag"))
        squares, kept = position.board.squares, leave_after(turn, rack)
        worth, move["rank"] = rate(pairing, squares, rack, budget, by_equity, kept, move["score"])
        answer["rank"] = move["rank"]
        if by_equity:
            answer["equity"] = move["equity"] = worth
    if isinstance(turn, Move):
        try:
            check_words(turn, partial(is_word, pairing), tiles.alphabet)
        except InvalidWordsError as illegal:
            refusal = describe_refusal(illegal, position.notation)
            return cast("types.IllegalVerdict", {**answer, "legal": False, **refusal})
    if "scores" in request and _is_endgame(position, request):
        answer["endgame"] = _endgame_after(turn, position, request)
    return answer


def _is_endgame(position: Position, request: checked.CheckRequest) -> bool:
    """Whether the bag is empty, and what is unseen must be the opponent's rack."""
    ruleset, in_sight = position.ruleset, position.board.tiles + position.needed_rack()
    is_known = len(unseen_tiles(ruleset.tiles, in_sight)) <= ruleset.rack_size
    return is_known and not position.in_bag(request.get("bag"))


def _endgame_after(turn: Turn, position: Position, request: checked.CheckRequest) -> types.Endgame:
    game = read_view(position, cast("checked.AnalyzeRequest", request)).game()
    game.scores = tuple(map(int, request["scores"]))
    game.push(turn)
    outcome, countdown, write = game.outcome(), game.countdown, position.ruleset.tiles.write
    endgame: types.Endgame = {
        "scores": list(outcome.scores if outcome else game.scores),
        "opponent_rack": write(game.racks[1]),
        "scoreless_turns": min(countdown.passes, MAX_IDLE_TURNS),
    }
    if countdown.turns_left:
        endgame["turns_left"] = countdown.turns_left
    if outcome:
        endgame["ending"] = {
            "reason": outcome.reason,
            "adjustments": [
                end - now for end, now in zip(outcome.scores, game.scores, strict=True)
            ],
            "leftovers": [*map(write, outcome.leftovers or (b"", b""))],
        }
    return endgame


def _judge(
    written: list[Claim] | Exchange, position: Position, request: checked.CheckRequest
) -> Turn:
    """With no rack given, the mover is taken to have a full one with the move's tiles on it."""
    ruleset, rack = position.ruleset, position.rack
    if not isinstance(written, Exchange):
        return judge(written, position.board, rack, ruleset)
    held = ruleset.rack_size if rack is None else len(rack)
    in_bag = position.in_bag(request.get("bag")) if written.tiles else 0
    check_exchange(written, written.tiles[:held] if rack is None else rack, in_bag, ruleset)
    return written
