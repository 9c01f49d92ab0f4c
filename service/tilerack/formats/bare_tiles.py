"""Rows in which a tile of several letters has no brackets, as Catalan's NY often has not."""

from functools import cache

from tilerack.errors import TilerackError
from tilerack.game.tiles import EMPTY_MARKS, TileSet


def only_reading(pieces: list[str], width: int, tile_set: TileSet) -> list[str] | None:
    """The one way to join the pieces into so many squares, or None if there is none."""
    alphabet = tile_set.alphabet
    longest = len(alphabet.compounds[0])

    @cache
    def squares_from(at: int) -> list[tuple[str, int]]:
        """Each with the place of the next."""
        ends = range(at + 1, min(at + longest, len(pieces)) + 1)
        joined = [("".join(pieces[at:end]), end) for end in ends]
        alone = joined[:1] if pieces[at] in EMPTY_MARKS or pieces[at].startswith("[") else []
        return alone or [
            (text, end) for text, end in joined if alphabet.fold(text) in alphabet.numbers
        ]

    @cache
    def readings(at: int, left: int) -> list[list[str]]:
        if not left <= len(pieces) - at <= left * longest:
            return []
        if not left:
            return [[]]
        return [
            [text, *rest] for text, end in squares_from(at) for rest in readings(end, left - 1)
        ][:2]

    if len(found := readings(0, width)) > 1:
        detail = (
            "It can be split into tiles in more than one way. Put each tile of several letters in"
            f" brackets: [{alphabet.compounds[0]}]."
        )
        raise TilerackError("wrong_size", detail)
    return found[0] if found else None
