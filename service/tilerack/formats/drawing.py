"""Pictures of a board, with its premium squares and coordinates."""

from collections.abc import Collection, Iterator
from html import escape

from tilerack.game.board import Board, Square
from tilerack.game.constants import BLANK, LETTER
from tilerack.game.notation import Notation
from tilerack.game.ruleset import BLOCKED, Ruleset

# Signs, since the layout's own marks would look like tiles.
_SIGNS = {".": ".", "d": "'", "t": '"', "q": "^", "D": "-", "T": "=", "Q": "~", BLOCKED: "#"}
_LABELS = {"d": "2L", "t": "3L", "q": "4L", "D": "2W", "T": "3W", "Q": "4W"}
_COLOURS = {
    **{".": "#e9e4d8", "d": "#bfdff0", "t": "#7fb5e0", "q": "#5f8fd0"},
    **{"D": "#f3c4bd", "T": "#e88a7d", "Q": "#d9695f", BLOCKED: "#3a3a3a"},
}
_TILE_COLOUR = "#f7d88b"
_SIDE = 32  # Of a square, in pixels.


def draw_text(
    board: Board, ruleset: Ruleset, notation: Notation, marked: Collection[Square] = ()
) -> str:
    """Tiles on `marked` squares are drawn between < and >."""
    cells = {square: _text_cell(square, board, ruleset) for square in board.all_squares()}
    cells |= {square: f"<{cells[square]}>" for square in marked}
    width = max(3, *map(len, cells.values()))
    lines = ["   " + "".join(notation.cols[col].center(width) for col in range(board.cols))]
    for row in range(board.rows):
        squares = (cells[row, col].center(width) for col in range(board.cols))
        lines.append(f"{notation.rows[row]:>2} " + "".join(squares))
    marks = "".join(ruleset.layout)
    key = "   ".join(f"{_SIGNS[mark]} {label}" for mark, label in _LABELS.items() if mark in marks)
    lines += ["", f"    {key}"] if key else []
    return "".join(line.rstrip() + "\n" for line in lines)


def _text_cell(square: Square, board: Board, ruleset: Ruleset) -> str:
    if tile := board.tile(square):
        return ruleset.tiles.spellings[tile].strip("[]")
    return "*" if square == ruleset.start else _SIGNS[ruleset.layout[square[0]][square[1]]]


def draw_svg(board: Board, ruleset: Ruleset, notation: Notation) -> str:
    width, height = (board.cols + 1) * _SIDE, (board.rows + 1) * _SIDE
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        *(_svg_text((-1, col), notation.cols[col], 12, "#666") for col in range(board.cols)),
        *(_svg_text((row, -1), notation.rows[row], 12, "#666") for row in range(board.rows)),
        *(part for square in board.all_squares() for part in _svg_square(square, board, ruleset)),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _svg_square(square: Square, board: Board, ruleset: Ruleset) -> Iterator[str]:
    tile, mark = board.tile(square), ruleset.layout[square[0]][square[1]]
    x, y = (square[1] + 1) * _SIDE, (square[0] + 1) * _SIDE
    colour = _TILE_COLOUR if tile else _COLOURS[mark]
    yield f'<rect x="{x}" y="{y}" width="{_SIDE - 1}" height="{_SIDE - 1}" rx="3" fill="{colour}"/>'
    if tile:
        letter = ruleset.tiles.alphabet.name(tile & LETTER)
        yield _svg_text(square, letter, 36 // (len(letter) + 1), "#b33" if tile & BLANK else "#222")
        value = ruleset.tiles.values[tile]
        corner = f'x="{x + _SIDE - 3}" y="{y + _SIDE - 4}"'
        yield f'<text {corner} font-size="7" text-anchor="end">{value}</text>'
    elif square == ruleset.start:
        yield _svg_text(square, "★", 18, "#444")
    elif mark in _LABELS:
        yield _svg_text(square, _LABELS[mark], 10, "#333")


def _svg_text(square: Square, text: str, size: int, colour: str) -> str:
    x, y = (square[1] + 1.5) * _SIDE - 0.5, (square[0] + 1.5) * _SIDE + size / 3
    return f'<text x="{x:g}" y="{y:.0f}" font-size="{size}" fill="{colour}">{escape(text)}</text>'
