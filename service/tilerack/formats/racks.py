"""Reads loose tiles: a rack, the letters of a word search, or a falling block."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from tilerack.errors import TilerackError, Warnings, plural, quote, warning
from tilerack.game.constants import BLANK, LETTER, MAX_WORD
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import TileSet, split_brackets

WrittenTiles: TypeAlias = str | Sequence[str]

_BLANK_MARKS = "?_*."
_ONE_BLANK_MARK = str.maketrans(_BLANK_MARKS + ",", "?" * len(_BLANK_MARKS) + " ")
_DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}", "\N{MINUS SIGN}")


def read_rack(written: WrittenTiles, ruleset: Ruleset, field: str) -> bytes:
    rack = bytes(sorted(read_tiles(_as_drawn(written), ruleset.tiles, field)))
    if len(rack) > ruleset.rack_size:
        detail = f"The rack has {len(rack)} tiles, but there is room for {ruleset.rack_size}."
        raise TilerackError("rack_too_long", detail, field)
    if rack.count(BLANK) > ruleset.tiles.blanks:
        blanks = plural(rack.count(BLANK), "blank")
        detail = f"The rack has {blanks}, and the tile set has {ruleset.tiles.blanks}."
        raise TilerackError("too_many_blanks", detail, field)
    return rack


def read_letters(text: str, tile_set: TileSet, field: str) -> bytes:
    """The tiles of a word search."""
    tiles = read_tiles(_as_drawn(text), tile_set, field)
    check_length(tiles, text, field)
    return tiles


def read_named_letters(text: str, tile_set: TileSet, field: str) -> bytes:
    """Likewise, where a blank would mean nothing."""
    tiles = read_tiles(text, tile_set, field)
    check_length(tiles, text, field)
    if BLANK in tiles:
        detail = f"{field} takes letters, and {quote(text)} has a blank."
        raise TilerackError("unknown_letter", detail, field)
    return tiles


def read_word(text: str, tile_set: TileSet, field: str) -> bytes:
    """Here, unlike on a rack, a bare CH is one tile."""
    tiles = tile_set.alphabet.spell(text.strip(), field)
    check_length(tiles, text, field)
    return tiles


def warn_of_separate_tiles(text: str, tile_set: TileSet, field: str, warnings: Warnings) -> None:
    """Someone who types PERRO may mean the RR tile, though on a rack that is two Rs."""
    alphabet = tile_set.alphabet
    if not alphabet.compounds:
        return
    bare = alphabet.fold(" ".join(p for p in _pieces(text, tile_set, field) if p[0] != "["))
    for compound in alphabet.compounds:
        if compound in bare and compound not in alphabet.inseparable:
            detail = (
                f"{compound} in {field} was read as separate tiles. Write [{compound}] for the one"
                " tile, or put spaces between to mean several."
            )
            warnings.append(warning("separate_tiles", detail))


def check_length(tiles: bytes, text: str, field: str) -> None:
    if not 0 < len(tiles) <= MAX_WORD:
        detail = f"{field} takes 1 to {MAX_WORD} letters, and {quote(text)} has {len(tiles)}."
        raise TilerackError("wrong_length", detail, field)


def read_tiles(written: WrittenTiles, tile_set: TileSet, field: str) -> bytes:
    """Any number of tiles, in the order written. Case means nothing here."""
    if not isinstance(written, str):
        return bytes(_read_one(text.strip(), tile_set, field) for text in written)
    if written.isascii() and (tiles := _read_ordinary(written, tile_set)):
        return tiles
    return b"".join(
        bytes([_read_one(piece, tile_set, field)])
        if piece.startswith("[")
        else _read_bare(piece, tile_set, field)
        for piece in _pieces(written, tile_set, field)
    )


def _as_drawn(written: WrittenTiles) -> WrittenTiles:
    """In duplicate, a dash before a rack says that the one before it went back in the bag."""
    if isinstance(written, str) and (text := written.strip()).startswith(_DASHES):
        return text[1:] or written
    return written


def _pieces(text: str, tile_set: TileSet, field: str) -> Iterator[str]:
    """Bracketed tiles, and the bare runs between them."""
    for piece in split_brackets(text, field):
        marked = piece if piece[0] == "[" else tile_set.alphabet.bracket_digraphs(piece)
        yield from split_brackets(marked, field)


def _read_ordinary(text: str, tile_set: TileSet) -> bytes | None:
    """The quick way, for one letter or `?` a tile."""
    tiles = text.encode("ascii").translate(tile_set.ascii_rack)
    return None if 0 in tiles or tile_set.alphabet.compounds else tiles


def _read_one(text: str, tile_set: TileSet, field: str) -> int:
    if not text:
        detail = "An empty string is no tile. Write a blank as ?, and leave out an empty place."
        raise TilerackError("unknown_letter", detail, field)
    if (len(text) == 1 and text in _BLANK_MARKS) or text == "[?]":
        return BLANK
    tile = tile_set.read(text, field)
    if tile & BLANK:
        detail = f"{quote(text)} is a blank once played. Until then, write it as ?."
        raise TilerackError("unknown_letter", detail, field)
    return tile & LETTER


def _read_bare(text: str, tile_set: TileSet, field: str) -> bytes:
    """Bare CH is C and H, unless it cannot be."""
    alphabet, inseparable = tile_set.alphabet, tile_set.alphabet.inseparable
    # In duplicate, a plus stands between the leave and the new tiles.
    spaced = text if "+" in alphabet.numbers else text.replace("+", " ")
    return b"".join(
        bytes([BLANK]).join(
            alphabet.split(alphabet.fold(run), inseparable, text, field) for run in group.split("?")
        )
        for group in spaced.translate(_ONE_BLANK_MARK).split()
    )
