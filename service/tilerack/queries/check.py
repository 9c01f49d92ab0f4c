"""May this play be made, and what does it score?"""

from functools import partial

from tilerack.catalog.catalog import Catalog
from tilerack.engine.budget import Budget
from tilerack.engine.words.hooks import is_word
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.formats.play import read_play
from tilerack.game.move import Move
from tilerack.game.oddities import check_supply
from tilerack.game.referee import (
    IllegalPlayError,
    InvalidWordsError,
    check_words,
    judge,
    leave_after,
)
from tilerack.game.tiles import TileSet
from tilerack.queries import Answer, Request, new_answer
from tilerack.queries.position import Position


def check(catalog: Catalog, position: Position, request: Request, budget: Budget) -> Answer:
    warnings = position.warnings
    pairing = catalog.pairing(position.wordlist_choice, position.ruleset_choice, budget)
    tiles, rack = position.ruleset.tiles, position.rack
    lower_case = request.get("lower_case")
    claims = read_play(request["play"], tiles, lower_case, position.typed_lower, warnings)
    answer = new_answer(pairing, warnings)
    try:
        move = judge(claims, position.board, rack, position.ruleset)
    except IllegalPlayError as illegal:
        return answer | _refusal(illegal)

    leave = None if rack is None else leave_after(move, rack)
    if rack is None and all(warning["code"] != "too_many_copies" for warning in warnings):
        check_supply(move.board_after.squares, tiles, warnings)
    answer |= {"legal": True, "move": _describe(move, leave, tiles)}
    try:
        check_words(move, partial(is_word, pairing), tiles.alphabet)
    except InvalidWordsError as illegal:
        return answer | _refusal(illegal) | {"invalid_words": illegal.words}
    return answer | {"after": position.after(move.board_after, leave)}


def _refusal(illegal: IllegalPlayError) -> Answer:
    return {"legal": False, "reason": {"code": illegal.code, "detail": illegal.detail}}


def _describe(move: Move, leave: bytes | None, tiles: TileSet) -> Answer:
    alphabet = tiles.alphabet
    return {
        "type": "play",
        "word": alphabet.text(move.words[0].letters),
        "notation": move.notation,
        "row": move.start[0],
        "col": move.start[1],
        "direction": move.direction,
        "score": move.score,
        "bingo": move.bonus > 0,
        "tiles": [
            {"row": row, "col": col, "letter": alphabet.name(tile & LETTER), "blank": tile > BLANK}
            for (row, col), tile in move.tiles.items()
        ],
        "words": [{"word": alphabet.text(w.letters), "score": w.score} for w in move.words],
        "leave": None if leave is None else tiles.write(leave),
    }
