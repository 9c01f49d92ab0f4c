"""Draws `screenshots/shapes.png`, the letters that the reader of screenshots compares tiles with.

    python -m codegen.shapes [FOLDER]

The folder, by default /usr/share/fonts, must have the fonts of these Debian packages:
fonts-dejavu-core, fonts-inter, fonts-lato, fonts-open-sans, fonts-roboto-slab
and fonts-roboto-unhinted. Their credits are written into the picture.
"""

import string
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from tilerack.screenshots.shapes import CELL, SHEET

CHARACTERS = string.ascii_uppercase + string.digits + "ÁÂÃÄÅÆĄÇĆČÉÊĘĚĞÍİŁÑŃÓÔÕÖŐØŚŞŠÚÜŰÝŹŻŽ·?"
CAP_HEIGHT, BASELINE = 26, 37
GREY_STEP = 17  # Sixteen greys are enough, and halve the file.
FONTS = {
    "DejaVu, © Bitstream, Inc., under the Bitstream Vera licence": [
        "DejaVuSans-Bold.ttf",
        "DejaVuSansMono.ttf",
        "DejaVuSerif-Bold.ttf",
    ],
    "Inter, © The Inter Project Authors, under OFL-1.1": ["Inter-Regular.otf", "Inter-Bold.otf"],
    "Lato, © Łukasz Dziedzic, under OFL-1.1": ["Lato-Bold.ttf"],
    "Open Sans, © Google, under Apache-2.0": [
        "OpenSans-Regular.ttf",
        "OpenSans-CondBold.ttf",
        "OpenSans-ExtraBold.ttf",
    ],
    "Roboto and Roboto Slab, © Google, under Apache-2.0": [
        "Roboto-Medium.ttf",
        "RobotoCondensed-Regular.ttf",
        "RobotoSlab-Regular.otf",
        "RobotoSlab-Bold.otf",
    ],
}


def draw_font(path: Path) -> Image.Image:
    """One row of the sheet."""
    cap_height = -ImageFont.truetype(path, 1000).getbbox("H", anchor="ls")[1]
    font = ImageFont.truetype(path, 1000 * CAP_HEIGHT / cap_height)
    row = Image.new("L", (CELL * len(CHARACTERS), CELL))
    for at, character in enumerate(CHARACTERS):
        ImageDraw.Draw(row).text(((at + 0.5) * CELL, BASELINE), character, 255, font, "ms")
    return row.point(lambda grey: round(grey / GREY_STEP) * GREY_STEP)


def main(folder: str = "/usr/share/fonts") -> None:
    names = [name for family in FONTS.values() for name in family]
    sheet = Image.new("L", (CELL * len(CHARACTERS), CELL * len(names)))
    for at, name in enumerate(names):
        sheet.paste(draw_font(next(Path(folder).rglob(name))), (0, CELL * at))
    notes = PngInfo()
    notes.add_itxt("Characters", CHARACTERS)
    notes.add_itxt("Copyright", "Drawn in these fonts: " + "; ".join(FONTS))
    sheet.save(SHEET, pnginfo=notes, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
