"""Screenshots of a game that no app has, drawn in any font, colours and size."""

from dataclasses import dataclass, replace
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from tilerack.game.tiles import split_row


@dataclass(frozen=True)
class Style:
    font: str | None = None  # A file. Pillow's own font has no accents.
    pitch: int = 48
    size: tuple[float, float] = (15.5, 28)  # Of the picture, in squares.
    corner: tuple[float, float] = (0.25, 5)  # Of the board, in squares.
    page: str = "#fbfaf7"
    square: str = "#e2ded3"
    premiums: tuple[str, ...] = ("#a9d6c8", "#55ad94", "#e9b9d3", "#cf6fa3", "#38806c", "#a04578")
    labels: tuple[str, ...] = ("2L", "3L", "2W", "3W", "4L", "4W")
    label_ink: str = "#20242a"
    tile: str = "#f5d487"
    pending: str = "#a5e6a0"
    ink: str = "#2a2113"
    value_at: tuple[float, float] = (0.8, 0.22)
    blank_value: str = ""
    format: str = "PNG"
    quality: int = 70


LIGHT = Style()
DARK = Style(
    page="#101216",
    square="#2a2e36",
    premiums=("#27584c", "#1f7f66", "#64324e", "#9a3468", "#0f9f7a", "#c02a78"),
    labels=("DL", "TL", "DW", "TW", "4L", "4W"),
    label_ink="#f0f0f0",
    tile="#5a4fb0",
    pending="#96601c",
    ink="#ffffff",
    value_at=(0.8, 0.78),
    blank_value="0",
)
_MARKS = "dtDTqQ"

# A game that has every letter, and a blank on the board and on the rack.
BOARD = [
    "...............",
    ".............F.",
    ".............R.",
    "..........JIVE.",
    "....W.....U..A.",
    "....A.....M..K.",
    "....L.....P....",
    "...STUDeNTS....",
    "....Z...I......",
    "........G......",
    "........H......",
    ".....CROTCH....",
    "......I...O....",
    "......B...A....",
    "..........X....",
]
RACK = "QEA?DYO"


def draw(board_rows, rack, ruleset, *, style=LIGHT, layout=None, pending=(), **changes):
    """The picture's file. `changes` are to the style, and `pending` squares have another colour."""
    style = replace(style, **changes)
    image = Image.new("RGB", [round(side * style.pitch) for side in style.size], style.page)
    pen, (left, top) = _Pen(image, style, ruleset), style.corner
    for row, (tiles, marks) in enumerate(zip(board_rows, layout or ruleset.layout, strict=True)):
        for col, (tile, mark) in enumerate(zip(split_row(tiles, "board"), marks, strict=True)):
            if tile == ".":
                pen.square(left + col, top + row, mark)
            else:
                colour = style.pending if (row, col) in pending else style.tile
                pen.tile(left + col, top + row, 1, tile, colour)
    side = ruleset.cols / 8
    for place, tile in enumerate(split_row(rack, "rack")):
        pen.tile(left + (place + 0.5) * side, top + ruleset.rows + 1, side, tile, style.tile)
    file = BytesIO()
    image.save(file, style.format, quality=style.quality, compress_level=1)
    return file.getvalue()


class _Pen:
    """Places and lengths are in squares."""

    def __init__(self, image, style, ruleset):
        self.draw, self.style, self.tiles = ImageDraw.Draw(image), style, ruleset.tiles
        self.fonts = {}

    def square(self, x, y, mark):
        style = self.style
        if mark in _MARKS:
            self.box(x, y, 1, style.premiums[_MARKS.index(mark)])
            self.text(x + 0.5, y + 0.5, style.labels[_MARKS.index(mark)], 0.4, style.label_ink)
        else:
            self.box(x, y, 1, style.square)

    def tile(self, x, y, side, tile, colour):
        style, letter = self.style, tile.strip("[]?").upper()
        is_blank = tile == "?" or tile.islower()
        value = style.blank_value if is_blank else self.tiles.values[self.tiles.read(tile, "tile")]
        self.box(x, y, side, colour)
        size = side * (0.58 if len(letter) == 1 else 0.4)
        self.text(x + 0.43 * side, y + 0.52 * side, letter, size, style.ink)
        across, down = style.value_at
        self.text(x + across * side, y + down * side, str(value), 0.23 * side, style.ink)

    def box(self, x, y, side, colour):
        ends = x + 0.04 * side, y + 0.04 * side, x + 0.96 * side, y + 0.96 * side
        left, top, right, bottom = (round(end * self.style.pitch) for end in ends)
        self.draw.rounded_rectangle((left, top, right - 1, bottom - 1), (right - left) // 9, colour)

    def text(self, x, y, text, size, colour):
        pitch, file = self.style.pitch, self.style.font
        if size not in self.fonts:
            pixels = size * pitch
            font = ImageFont.truetype(file, pixels) if file else ImageFont.load_default(pixels)
            self.fonts[size] = font
        self.draw.text((x * pitch, (y + 0.35 * size) * pitch), text, colour, self.fonts[size], "ms")
