"""A turn as a request writes it, and as an answer describes it."""

from collections.abc import Mapping
from typing import Any

from tilerack.game.constants import BLANK, LETTER
from tilerack.game.formats.play import Claim, read_exchange, read_play
from tilerack.game.game import Turn
from tilerack.game.move import Exchange
from tilerack.game.tiles import TileSet
from tilerack.queries import Answer
from tilerack.queries.position import Position


def read_turn(
    written: str | Mapping[str, Any], position: Position, lower_case: str | None
) -> list[Claim] | Exchange:
    tiles = position.ruleset.tiles
    return read_exchange(written, tiles) or read_play(
        written, tiles, lower_case, position.typed_lower, position.warnings
    )


def notation_of(turn: Turn, tiles: TileSet) -> str:
    return f"-{tiles.write(turn.tiles)}" if isinstance(turn, Exchange) else turn.notation


def describe_turn(turn: Turn, leave: bytes | None, tiles: TileSet) -> Answer:
    """As `Move` in openapi.yaml, or as `PassMove`."""
    kept = {"leave": None if leave is None else tiles.write(leave)}
    if isinstance(turn, Exchange):
        kind = {"type": "exchange", "exchanged": tiles.write(turn.tiles)}
        scoreless = {"notation": notation_of(turn, tiles), "score": 0}
        return (kind if turn.tiles else {"type": "pass"}) | scoreless | kept
    alphabet = tiles.alphabet
    return {
        "type": "play",
        "word": alphabet.text(turn.words[0].letters),
        "notation": turn.notation,
        "row": turn.start[0],
        "col": turn.start[1],
        "direction": turn.direction,
        "score": turn.score,
        "bingo": turn.bonus > 0,
        "tiles": [
            {"row": row, "col": col, "letter": alphabet.name(tile & LETTER), "blank": tile > BLANK}
            for (row, col), tile in turn.tiles.items()
        ],
        "words": [{"word": alphabet.text(w.letters), "score": w.score} for w in turn.words],
        **kept,
    }
