"""A turn as a request writes it, and as an answer describes it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NotRequired, TypedDict

from tilerack.errors import Warnings, warning
from tilerack.formats.play import read_exchange, read_play, settle_by_rack
from tilerack.game.board import Board
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.game import Turn, notation_of
from tilerack.game.move import Exchange, Move
from tilerack.game.notation import Notation
from tilerack.game.referee import Claim, IllegalPlayError, InvalidWordsError
from tilerack.game.tiles import TileSet
from tilerack.lexicon.pairing import Pairing
from tilerack.queries.fields.answers import name_word
from tilerack.queries.fields.position import Position

if TYPE_CHECKING:
    from tilerack import types


def read_turn(
    written: types.Play,
    board: Board,
    rack: bytes | None,
    tiles: TileSet,
    lower_case: str | None,
    notation: Notation,
    warnings: Warnings,
    board_typed_lower: bool = False,
) -> list[Claim] | Exchange:
    if exchange := read_exchange(written, tiles):
        return exchange
    guessed: Warnings = []
    claims = read_play(written, tiles, lower_case, board_typed_lower, guessed, notation)
    if guessed and rack is not None:
        as_tiles = read_play(written, tiles, "tile", False, [], notation)
        if (settled := settle_by_rack(claims, as_tiles, board, rack)) != claims:
            detail = "The play is all in lower case, so the rack settled which tiles are blanks."
            claims, guessed = settled, [warning("lower_case_by_rack", detail)]
    warnings += guessed
    return claims


def read_turn_at(
    position: Position, written: types.Play, lower_case: str | None
) -> list[Claim] | Exchange:
    at = position.board, position.rack, position.ruleset.tiles
    return read_turn(
        written, *at, lower_case, position.notation, position.warnings, position.typed_lower
    )


class Marked(TypedDict):
    offensive: NotRequired[bool]


class Refusal(TypedDict):
    reason: types.Reason
    invalid_words: NotRequired[list[str]]


def describe_refusal(illegal: IllegalPlayError, notation: Notation) -> Refusal:
    refusal = Refusal(reason={"code": illegal.code, "detail": illegal.detail_in(notation)})
    if isinstance(illegal, InvalidWordsError):
        refusal["invalid_words"] = illegal.words
    return refusal


def describe_turn(
    turn: Turn, leave: bytes | None, pairing: Pairing, notation: Notation
) -> types.Turn:
    if isinstance(turn, Move):
        return describe_play(turn, leave, pairing, notation)
    tiles = pairing.ruleset.tiles
    kept = None if leave is None else tiles.write(leave)
    scoreless: types.MoveBase = {"notation": notation_of(turn, tiles), "score": 0, "leave": kept}
    if turn.tiles:
        return {"type": "exchange", "exchanged": tiles.write(turn.tiles), **scoreless}
    return {"type": "pass", **scoreless}


def describe_play(
    play: Move, leave: bytes | None, pairing: Pairing, notation: Notation
) -> types.PlayMove:
    tiles, alphabet = pairing.ruleset.tiles, pairing.ruleset.tiles.alphabet
    return {
        "type": "play",
        "word": alphabet.text(play.words[0].letters),
        "notation": notation.rewrite(play.notation),
        "row": play.start[0],
        "col": play.start[1],
        "direction": play.direction.value,
        "score": play.score,
        "bingo": play.bonus > 0,
        "tiles": [
            {"row": row, "col": col, "letter": alphabet.name(tile & LETTER), "blank": tile > BLANK}
            for (row, col), tile in play.tiles.items()
        ],
        "words": [{**name_word(pairing, w.letters), "score": w.score} for w in play.words],
        **offensive_mark(play, pairing),
        "leave": None if leave is None else tiles.write(leave),
    }


def offensive_mark(turn: Turn, pairing: Pairing) -> Marked:
    words = (pairing.to_letters(w.letters) for w in turn.words) if isinstance(turn, Move) else ()
    return {"offensive": True} if any(map(pairing.lexicon.is_offensive, words)) else {}
