"""A play as a caller writes it, in any of its three forms. `game/referee.py` judges it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tilerack.errors import TilerackError, Warnings, quote
from tilerack.formats import case
from tilerack.formats.racks import read_tiles
from tilerack.game.board import Board, Direction, Square
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.move import PASS, Exchange
from tilerack.game.notation import ENGLISH, Notation, read_coordinate
from tilerack.game.rack import as_held, without
from tilerack.game.referee import Claim
from tilerack.game.tiles import EMPTY, LOWER, TileSet, split_brackets

_FIELD = "play"
_IN_PARENTHESES = re.compile(r"\(([^()]*)\)")


def how_to_write(notation: Notation) -> str:
    across, down = (notation.coordinate((7, 3), direction) for direction in Direction)
    return f"Write '{across} WORD' across, or '{down} WORD' down."


def read_exchange(written: str | Mapping[str, Any], tile_set: TileSet) -> Exchange | None:
    """`-QUV`, or for a pass `-` or `pass`. None for anything else."""
    text = written.strip() if isinstance(written, str) else ""
    if text.startswith("-"):
        return Exchange(bytes(sorted(read_tiles(text[1:], tile_set, _FIELD))))
    return PASS if text.lower() == "pass" else None


def read_play(
    written: str | Mapping[str, Any],
    tile_set: TileSet,
    lower_case: str | None,
    board_typed_lower: bool,
    warnings: Warnings,
    notation: Notation = ENGLISH,
) -> list[Claim]:
    if isinstance(written, str):
        claims = _from_notation(written, tile_set, notation)
    elif "tiles" in written:
        claims = [_from_tile(tile, tile_set, lower_case) for tile in written["tiles"]]
    else:
        start = int(written["row"]), int(written["col"])
        claims = _from_word(written["word"], start, Direction(written["direction"]), tile_set)
    if lower_case is None:
        # A blank that is already on the board is not one more, and its case is only a copy.
        evidence = bytes(c.tile for c in claims if not (c.is_new is False and c.tile & LOWER))
        if board_typed_lower and not case.has_upper(evidence, tile_set):
            lower_case = "tile"
        else:
            lower_case = case.lower_case_meaning(evidence, tile_set, _FIELD, warnings)
    tiles = case.settle(bytes(claim.tile for claim in claims), lower_case, tile_set)
    return [claim._replace(tile=tile) for claim, tile in zip(claims, tiles, strict=True)]


def settle_by_rack(
    guessed: list[Claim], as_tiles: list[Claim], board: Board, rack: bytes
) -> list[Claim]:
    """For a play that is all in lower case. The guess stands if the rack can make it, or no other.

    Otherwise a blank stands for each letter that the rack lacks.
    """
    new = [at for at, claim in enumerate(as_tiles) if claim.tile and not board.tile(claim.square)]
    letters = as_held(bytes(as_tiles[at].tile for at in new))
    lacking = without(letters, rack)
    if not without(as_held(bytes(guessed[at].tile for at in new)), rack) or (
        len(lacking) > without(rack, letters).count(BLANK)
    ):
        return guessed
    if any(letters.count(tile) > lacking.count(tile) for tile in lacking):
        raise _bad(
            "The play is all in lower case, and either of two equal letters might be the blank."
            " Write the blank in lower case, and the rest in upper."
        )
    return [
        claim._replace(tile=claim.tile | BLANK) if at in new and claim.tile in lacking else claim
        for at, claim in enumerate(as_tiles)
    ]


def _bad(detail: str) -> TilerackError:
    return TilerackError("invalid_play", detail, _FIELD)


def _from_notation(text: str, tile_set: TileSet, notation: Notation) -> list[Claim]:
    parts = text.split()
    coordinate = read_coordinate(parts[0], notation) if len(parts) == 2 else None
    if not coordinate:
        raise _bad(f"{quote(text)} is not a play. {how_to_write(notation)}")
    return _from_word(parts[1], *coordinate, tile_set)


def _from_tile(written: Mapping[str, Any], tile_set: TileSet, lower_case: str | None) -> Claim:
    tile = tile_set.read(written["letter"], _FIELD)
    if "blank" in written:
        if tile & BLANK and not written["blank"]:
            raise _bad(f"{quote(written['letter'])} is always a blank, but blank is false.")
        plain = LOWER if lower_case == case.INVERTED else 0
        tile = tile & LETTER | (BLANK if written["blank"] else plain)
    return Claim((int(written["row"]), int(written["col"])), tile, is_new=True)


def _from_word(word: str, start: Square, direction: Direction, tile_set: TileSet) -> list[Claim]:
    claims: list[Claim] = []
    if not word.islower():  # ß has no everyday capital, so it takes the case of its word.
        word = word.replace("ß", "ẞ")
    for text, is_new in _split_parentheses(word.strip()):
        for tile in _read_tiles(text, tile_set):
            square = direction.step(start, len(claims))
            claims.append(Claim(square, tile, is_new if tile else False))
    return claims


def _split_parentheses(word: str) -> Iterator[tuple[str, bool | None]]:
    for at, piece in enumerate(_IN_PARENTHESES.split(word)):
        if "(" in piece or ")" in piece:
            raise _bad(f"The parentheses in {quote(word)} do not pair up.")
        yield piece, False if at % 2 else None


def _read_tiles(text: str, tile_set: TileSet) -> Iterator[int]:
    """Split by longest match, as words are, but keep each tile's case."""
    alphabet = tile_set.alphabet
    for piece in split_brackets(text, _FIELD):
        if piece.startswith("["):
            yield tile_set.read(piece, _FIELD)
            continue
        for at, run in enumerate(piece.split(".")):
            if at:
                yield EMPTY
            is_lower = [c.islower() for c in run for _ in alphabet.fold(c)]
            for letter in alphabet.spell(run, _FIELD):
                name = alphabet.name(letter)
                cased = [low for low, c in zip(is_lower, name, strict=False) if c.isupper()]
                del is_lower[: len(name)]
                yield letter | (LOWER if cased and all(cased) else 0)
