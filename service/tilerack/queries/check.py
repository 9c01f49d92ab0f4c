"""May this move be made, and what does it score?"""

from functools import partial

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.engine.words.hooks import is_word
from tilerack.game.bag import bag_size
from tilerack.game.move import Exchange
from tilerack.game.oddities import check_supply
from tilerack.game.referee import (
    IllegalPlayError,
    InvalidWordsError,
    check_exchange,
    check_words,
    judge,
    leave_after,
)
from tilerack.queries import Answer, Request, new_answer
from tilerack.queries.moves import describe_turn, read_turn
from tilerack.queries.position import Position


def check(catalog: Catalog, position: Position, request: Request, budget: Budget) -> Answer:
    warnings = position.warnings
    pairing = catalog.pairing(position.wordlist_choice, position.ruleset_choice, budget)
    tiles, rack = position.ruleset.tiles, position.rack
    written = read_turn(request["play"], position, request.get("lower_case"))
    answer = new_answer(pairing, warnings)
    try:
        if isinstance(written, Exchange):
            return answer | _check_exchange(written, position, request)
        move = judge(written, position.board, rack, position.ruleset)
    except IllegalPlayError as illegal:
        return answer | _refusal(illegal)

    leave = None if rack is None else leave_after(move, rack)
    if rack is None and all(warning["code"] != "too_many_copies" for warning in warnings):
        check_supply(move.board_after.squares, tiles, warnings)
    answer |= {"legal": True, "move": describe_turn(move, leave, tiles)}
    try:
        check_words(move, partial(is_word, pairing), tiles.alphabet)
    except InvalidWordsError as illegal:
        return answer | _refusal(illegal) | {"invalid_words": illegal.words}
    return answer | {"after": position.after(move.board_after, leave)}


def _check_exchange(exchange: Exchange, position: Position, request: Request) -> Answer:
    """With no rack given, the mover is taken to have a full one with these tiles on it."""
    ruleset, rack = position.ruleset, position.rack
    held = ruleset.rack_size if rack is None else len(rack)
    in_bag = request.get("bag", bag_size(ruleset, position.board, held))
    check_exchange(exchange, exchange.tiles[:held] if rack is None else rack, in_bag, ruleset)
    leave = None if rack is None else leave_after(exchange, rack)
    move = describe_turn(exchange, leave, ruleset.tiles)
    return {"legal": True, "move": move, "after": position.after(position.board, leave)}


def _refusal(illegal: IllegalPlayError) -> Answer:
    return {"legal": False, "reason": {"code": illegal.code, "detail": illegal.detail}}
