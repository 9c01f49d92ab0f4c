"""Pictures that the tests draw, in fonts that the reader has never seen."""

from io import BytesIO

import pytest
from font_source_sans_pro import SourceSansPro, SourceSansProBlack, SourceSansProSemibold
from font_source_serif_pro import SourceSerifProBold
from PIL import Image, ImageDraw, ImageFont

from tests.screenshots.drawing import BOARD, DARK, LIGHT, RACK, draw
from tilerack import TilerackError
from tilerack.catalog.ruleset_files import bundled_rulesets
from tilerack.screenshots.read import Reading, read_screenshot
from tilerack.work.budget import ENDLESS, Budget

RULESETS = bundled_rulesets()
WWF = RULESETS["wwf"]
FONTS = {
    "built in": None,
    "thin": SourceSansPro,
    "heavy": SourceSansProBlack,
    "serif": SourceSerifProBold,
}


def read(picture, language="en", steps=ENDLESS):
    rulesets = [each for each in RULESETS.values() if each.language == language]
    return read_screenshot(picture, rulesets, lambda _: True, Budget(steps))


def board_of(size, row, col, tiles, length):
    rows = ["." * size] * size
    rows[row] = "." * col + tiles + "." * (size - col - length)
    return rows


def png(image):
    file = BytesIO()
    image.save(file, "PNG", compress_level=0)
    return file.getvalue()


def opened(picture):
    return Image.open(BytesIO(picture))


def part(picture, left, top, right, bottom):
    """In squares from the board's corner."""
    x, y = LIGHT.corner
    sides = x + left, y + top, x + right, y + bottom
    return png(opened(picture).crop([round(side * LIGHT.pitch) for side in sides]))


def places(reading):
    return {each.rack if each.row is None else (each.row, each.col) for each in reading.doubts}


@pytest.fixture(scope="module")
def picture():
    return draw(BOARD, RACK, WWF)


@pytest.mark.parametrize(
    ("game", "font", "style", "pitch", "format_"),
    [
        ("wwf", "built in", LIGHT, 48, "PNG"),
        ("crossplay", "thin", DARK, 61, "WEBP"),
        ("wordfeud", "heavy", DARK, 37, "JPEG"),
        ("classic", "serif", LIGHT, 40, "JPEG"),
    ],
)
def test_a_game_is_read_and_named(game, font, style, pitch, format_):
    ruleset = RULESETS[game]
    drawn = draw(BOARD, RACK, ruleset, style=style, font=FONTS[font], pitch=pitch, format=format_)
    assert read(drawn) == Reading(ruleset, None, BOARD, RACK, [])


@pytest.mark.slow
@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("style", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pitch", "format_"), [(31, "PNG"), (36, "JPEG"), (130, "JPEG")])
def test_every_font_in_every_size(font, style, pitch, format_):
    reading = read(
        draw(BOARD, RACK, WWF, style=style, font=FONTS[font], pitch=pitch, format=format_)
    )
    assert (reading.ruleset, reading.board, reading.rack) == (WWF, BOARD, RACK)


@pytest.mark.parametrize(
    ("game", "board", "rack"),
    [
        ("wwf-11", board_of(11, 5, 3, "QUaRT", 5), "AEINRST"),
        ("super", board_of(21, 10, 8, "QUaRT", 5), "AEINRST"),
        ("crossplay", ["." * 15] * 15, "??IODFS"),
        ("wordfeud-sv", board_of(15, 7, 4, "ÅÄAÖOå", 6), "ÄÅÖAOEN"),
        ("wordfeud-es", board_of(15, 7, 4, "[CH]A[RR]O[LL]Ñ[ch]", 7), "[LL]LNÑ[RR]RA"),
    ],
)
def test_other_boards_and_tiles(game, board, rack):
    ruleset = RULESETS[game]
    size = ruleset.cols + 0.5, ruleset.rows + 10
    drawn = draw(board, rack, ruleset, font=SourceSansProSemibold, size=size)
    reading = read(drawn, ruleset.language)
    assert (reading.ruleset, reading.board, reading.rack) == (ruleset, board, rack)


def test_a_random_board_is_read_by_its_labels_and_named_by_its_values():
    ruleset = RULESETS["wordfeud"]
    layout = tuple(
        "".join(marks[col - 4] if tile == "." else "." for col, tile in enumerate(tiles))
        for tiles, marks in zip(BOARD, ruleset.layout, strict=True)
    )
    drawn = draw(BOARD, RACK, ruleset, layout=layout, labels=("DB", "TB", "DO", "TO"))
    assert read(drawn) == Reading(ruleset, layout, BOARD, RACK, [])


def test_a_known_layout_needs_no_labels():
    assert read(draw(BOARD, RACK, WWF, labels=[""] * 4)) == Reading(WWF, None, BOARD, RACK, [])


def test_a_small_board_on_a_wide_screen():
    drawn = draw(BOARD, RACK, WWF, pitch=33, size=(52, 30), corner=(21.3, 4.6))
    assert read(drawn) == Reading(WWF, None, BOARD, RACK, [])


def test_a_board_alone_has_no_rack(picture):
    assert read(part(picture, 0, 0, 15, 15)) == Reading(WWF, None, BOARD, "", [])


def test_the_0_on_a_blank_is_no_o():
    assert read(draw(BOARD, RACK, WWF, blank_value="0", value_at=(0.76, 0.25))).rack == RACK


def test_a_rack_may_be_typed_into_a_field():
    image = opened(draw(BOARD, "", WWF))
    pen = ImageDraw.Draw(image)
    for top, text in [(1000, "score"), (1100, " ".join(RACK))]:
        pen.rectangle((40, top, 400, top + 54), outline="grey", width=2)
        pen.text((56, top + 27), text, "black", ImageFont.load_default(26), "lm")
    assert read(png(image)).rack == RACK


def test_a_pending_play_goes_back_to_the_rack():
    laid = {(12, 10), (13, 10), (14, 10)}
    reading = read(draw(BOARD, "QE?D", WWF, pending=laid))
    assert reading.board == BOARD[:12] + [row[:10] + "....." for row in BOARD[12:]]
    assert (reading.rack, places(reading)) == ("QE?DOAX", laid)


def test_the_last_play_stays_on_the_board():
    drawn = draw(BOARD, RACK, WWF, pending={(12, 10), (13, 10), (14, 10)})
    assert read(drawn) == Reading(WWF, None, BOARD, RACK, [])


def test_a_short_rack_is_a_doubt_while_the_bag_has_tiles():
    reading = read(draw(BOARD, "QE?D", WWF))
    assert (reading.board, reading.rack, places(reading)) == (BOARD, "QE?D", {4})


@pytest.mark.parametrize("square", [(4, 4), (0, 3), (0, 0)], ids=["tile", "premium", "plain"])
def test_a_covered_square_is_a_doubt(picture, square):
    image = opened(picture)
    x, y = (
        (start + at) * LIGHT.pitch for start, at in zip(LIGHT.corner, square[::-1], strict=True)
    )
    ImageDraw.Draw(image).ellipse((x, y, x + LIGHT.pitch, y + LIGHT.pitch), "#335")
    assert places(read(png(image))) == {square}


@pytest.mark.parametrize(
    "sides",
    [(0, 0, 9.5, 20), (4, 4, 15, 15), (0, 0.6, 15, 20), (1.5, 1.5, 13.5, 13.5)],
    ids=["zoomed", "the size of a smaller board", "a row short", "zoomed a little"],
)
def test_part_of_a_board_is_refused(picture, sides):
    with pytest.raises(TilerackError, match="no whole board") as refusal:
        read(part(picture, *sides))
    assert refusal.value.code == "no_board"


@pytest.mark.parametrize(
    "make",
    [
        lambda: png(Image.effect_mandelbrot((500, 400), (-2, -1, 1, 1), 30)),
        lambda: png(Image.effect_noise((400, 400), 60)),
        lambda: png(Image.new("RGB", (400, 400))),
        lambda: png(Image.new("RGB", (1, 1))),
        lambda: png(Image.new("L", (100_000, 3))),
        lambda: draw(["." * 15] * 15, "", WWF, layout=["." * 15] * 15),
    ],
    ids=["curves", "noise", "black", "a dot", "a line", "a tiled wall"],
)
def test_a_picture_of_something_else_is_refused(make):
    with pytest.raises(TilerackError, match="no whole board"):
        read(make())


def test_the_work_is_charged_to_the_budget(picture):
    with pytest.raises(TilerackError, match="work budget"):
        read(picture, steps=3_000_000)
