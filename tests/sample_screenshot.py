"""The picture that the manual reads. This draws it again: python -m tests.sample_screenshot"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.screenshots.drawing import draw
from tilerack.catalog.ruleset_files import bundled_rulesets

FILE = Path(__file__).parents[1] / "docs" / "screenshot.png"
RULESET, RACK = "wwf", "AHIPRT?"
BOARD = [
    ".......M.......",
    ".......E.......",
    ".......N.......",
    ".......D...E...",
    ".......E...N...",
    ".....CORAL.J...",
    "........B..O...",
    ".......BELAY...",
    ".....ACED..ID..",
    "...........NO..",
    "........ZINGs..",
    *["..............."] * 4,
]

if __name__ == "__main__":
    drawn = draw(BOARD, RACK, bundled_rulesets()[RULESET], size=(15.5, 18.5), corner=(0.25, 0.25))
    Image.open(BytesIO(drawn)).quantize(64).save(FILE, optimize=True)
