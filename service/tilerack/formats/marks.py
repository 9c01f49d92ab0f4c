"""The characters of a pasted board, brought down to the few that its reader knows."""

import re
from collections.abc import Sequence

from tilerack.game.alphabet import Alphabet
from tilerack.game.tiles import EMPTY_MARKS

# What drawings put on empty squares, to show the premiums. The last few are French.
_SIGNS = frozenset("'\"^=~*#+@") | {
    *(kind + unit for kind in "DTQ234" for unit in ("L", "W", "LS", "WS")),
    *(unit + kind for unit in "ML" for kind in "DTQ"),
}
_PLAIN = {
    **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # Full width.
    **{chr(code): "+" for code in range(0x2500, 0x2580)},  # The lines of boxes.
    **dict.fromkeys("│┃║┆┊¦", "|"),
    **dict.fromkeys("─━═┄┈", "-"),
    **dict.fromkeys("·•∙⋅・･․。□▢◻⬜", "."),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\ufe0f", ""),
    **{"…": "...", "‘": "'", "’": "'", "“": '"', "”": '"', "★": "*", "☆": "*"},
}
_OF_A_LETTER = frozenset("·•∙")  # In Catalan's L·L.
_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_UNUSUAL = re.compile(rf"{_COLOUR}|[^\0-\x7f]")


def plain(text: str, alphabet: Alphabet) -> str:
    """Without a terminal's colours, and with ASCII for whatever only looks like it."""

    def replacement(found: re.Match[str]) -> str:
        character, at = found[0], found.start()
        if character in _OF_A_LETTER:
            if at and alphabet.fold(text[at - 1 : at + 2]) in alphabet.numbers:
                return character
        elif character in alphabet.numbers:
            return character
        return "" if len(character) > 1 else _PLAIN.get(character, character)

    return _UNUSUAL.sub(replacement, text)


def is_sign(cell: str, alphabet: Alphabet) -> bool:
    return cell.upper() in _SIGNS and cell.upper() not in alphabet.numbers


def without_signs(
    rows: Sequence[list[str]], alphabet: Alphabet, *, is_drawing: bool
) -> list[list[str]]:
    """Premium marks become empty squares. Outside a drawing, # was copied from a layout."""
    cells = {cell for row in rows for cell in row}
    signs = {cell for cell in cells if is_sign(cell, alphabet) and (is_drawing or cell != "#")}
    if len(signs) == 1 and _may_be_blanks(rows, *signs):
        signs = set()
    return [["." if cell in signs else cell for cell in row] for row in rows]


def _may_be_blanks(rows: Sequence[list[str]], sign: str) -> bool:
    """A few stars beside tiles, as in C*T, are not the marks of empty squares."""
    squares = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    places = [square for square, cell in squares.items() if cell == sign]
    return len(places) < 4 and any(
        squares.get(beside, "") not in EMPTY_MARKS | {sign}
        for r, c in places
        for beside in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    )
