"""The pattern language: letters, `.` for any one, `*` for any run, `@` for a vowel, `[sets]`."""

import re
from typing import NamedTuple

from tilerack.errors import TilerackError, Warnings, quote, warning
from tilerack.files.text import composed
from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_WORD
from tilerack.game.tiles import TileSet, split_brackets

ANY_LETTER = 2**64 - 2

_FIELD = "pattern"
_BETWEEN_SYMBOLS = re.compile(r"[\s,-]")
_REGEX_SIGNS = frozenset("^${}|+()")


class Pattern(NamedTuple):
    places: list[int]  # For each letter of a match, the set of tiles that it may be, as a mask.
    runs: int  # Bit n: any run of letters may come after the first n places.
    letters: bytes = b""  # The tiles that it spells out.

    @classmethod
    def from_text(cls, text: str, tile_set: TileSet, warnings: Warnings) -> "Pattern":
        if text != text.strip():
            detail = "White space around the pattern was dropped. In a URL, + is a space."
            warnings.append(warning("pattern_trimmed", detail))
            text = text.strip()
        if "#" in text or len(text.split()) != 1:
            raise _bad("A pattern cannot hold white space or #, which URLs mangle. Use . instead.")
        if "@" in text and not tile_set.vowels:
            raise _bad(
                "@ is a vowel, and the ruleset has no vowels. List them in its vowels field."
            )
        places: list[int] = []
        runs, signs, spelt = 0, set[str](), list[str]()
        for piece in split_brackets(text, _FIELD):
            if piece.startswith("["):
                places.append(_read_set(piece, tile_set))
                # One letter in brackets is no choice. It is how a rack writes a tile such as CH.
                spelt.append(tile_set.alphabet.fold(piece[1:-1]))
                continue
            signs |= _REGEX_SIGNS.intersection(piece)
            for token in _tokens(piece, tile_set.alphabet):
                if token == "*":
                    runs |= 1 << len(places)
                else:
                    places.append(_meaning(token, tile_set))
                    spelt.append(token)
        if len(places) > MAX_WORD:
            raise _bad(f"The pattern needs {len(places)} letters. No word has over {MAX_WORD}.")
        if any(c.isdigit() and c not in tile_set.alphabet.numbers for c in text):
            detail = (
                "Each digit in the pattern was read as any one letter. For letters that repeat as"
                " the digits do, as in a codeword, use shape. For a number of letters, use length."
            )
            warnings.append(warning("digits_in_pattern", detail))
        if signs:
            detail = (
                f"A pattern is not a regular expression, so each {' or '.join(sorted(signs))} was"
                " read as any one letter. Use * for any run, and [abc] for a choice."
            )
            warnings.append(warning("not_a_regex", detail))
        numbers = tile_set.alphabet.numbers
        return cls(places, runs, bytes(numbers[each] for each in spelt if each in numbers))


ANY_WORD = Pattern([], runs=1)


def read_shape(text: str) -> bytes:
    """ABCCA, 12331 or 7 12 4 4 7. Each place gets the number of the first that is like it."""
    symbols = [symbol for symbol in _BETWEEN_SYMBOLS.split(composed(text).upper()) if symbol]
    symbols = list(symbols[0]) if len(symbols) == 1 else symbols
    if not (0 < len(symbols) <= MAX_WORD and all(map(str.isalnum, symbols))):
        detail = (
            f"A shape is 1 to {MAX_WORD} letters or numbers, such as ABCCA or 7,12,4,4,7, and not"
            f" {quote(text)}. Letters that are known go in pattern."
        )
        raise TilerackError("invalid_pattern", detail, "shape")
    return bytes(map(symbols.index, symbols))


def mask_of(tiles: bytes) -> int:
    return sum(1 << tile for tile in set(tiles))


def _bad(detail: str) -> TilerackError:
    return TilerackError("invalid_pattern", detail, _FIELD)


def _tokens(text: str, alphabet: Alphabet) -> list[str]:
    """Letters by longest match, and every other character by itself."""
    # A phone turns three dots into one character.
    folded = alphabet.fold(text.replace("…", "..."))
    tokens, at = [], 0
    while at < len(folded):
        token = next((c for c in alphabet.compounds if folded.startswith(c, at)), folded[at])
        if token.isalpha() and token not in alphabet.numbers:
            alphabet.spell(token, _FIELD)  # Raises, naming the letters that there are.
        tokens.append(token)
        at += len(token)
    return tokens


def _meaning(token: str, tile_set: TileSet) -> int:
    if token in tile_set.alphabet.numbers:
        return 1 << tile_set.alphabet.numbers[token]
    return mask_of(tile_set.vowels) if token == "@" else ANY_LETTER


def _read_set(piece: str, tile_set: TileSet) -> int:
    numbers = tile_set.alphabet.numbers
    is_negated = piece.startswith("[^")
    tokens = _tokens(piece[1 + is_negated : -1], tile_set.alphabet)
    if not tokens:
        raise _bad(f"The set {quote(piece)} is empty.")
    members = 0
    while tokens:
        first = tokens.pop(0)
        if first in numbers and len(tokens) > 1 and tokens[0] == "-" and tokens[1] in numbers:
            last, tokens = tokens[1], tokens[2:]
            if numbers[last] < numbers[first]:
                raise _bad(f"The range {first}-{last} in {quote(piece)} runs backwards.")
            members |= (2 << numbers[last]) - (1 << numbers[first])
        elif first in numbers or first == "@":
            members |= _meaning(first, tile_set)
        else:
            raise _bad(f"A set holds letters, ranges and @, but {quote(piece)} has {quote(first)}.")
    return ANY_LETTER & ~members if is_negated else members
