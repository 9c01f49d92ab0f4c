import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from tilerack import TilerackError
from tilerack.screenshots.decoding import MAX_BYTES, decode
from tilerack.work.budget import ENDLESS, Budget

NOISE = Image.effect_noise((60, 40), 50).convert("RGB")


def saved(image, format_, **options):
    file = BytesIO()
    image.save(file, format_, **options)
    return file.getvalue()


def refusal(picture, steps=ENDLESS):
    with pytest.raises(TilerackError) as raised:
        decode(picture, Budget(steps))
    return raised.value.code, raised.value.detail


@pytest.mark.parametrize(
    ("picture", "name"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF"),
        (b"%PDF-1.7\n", "PDF"),
        (b'<?xml version="1.0"?>\n<svg/>', "SVG"),
        *((saved(NOISE, name), name) for name in ["GIF", "BMP", "TIFF"]),
        (b"hello", "not a picture"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_format_is_named(picture, name):
    assert refusal(picture) == ("invalid_image", f"The file is {name}. Send a PNG, JPEG or WebP.")


@pytest.mark.parametrize("format_", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("end", [14, 40, -200])
def test_a_file_that_is_cut_off_is_refused(format_, end):
    code, detail = refusal(saved(NOISE, format_)[:end])
    assert (code, "cut off" in detail) == ("invalid_image", True)


@pytest.mark.parametrize("side", [5001, 2**31 - 1])
def test_a_small_file_that_claims_a_huge_size_is_not_decoded(side):
    picture = saved(NOISE, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + picture[24:29]
    code, detail = refusal(picture[:12] + header + zlib.crc32(header).to_bytes(4) + picture[33:])
    assert (code, f"{side:,} by {side:,}" in detail) == ("too_large", True)


def test_a_large_file_is_not_decoded():
    assert refusal(saved(NOISE, "PNG").ljust(MAX_BYTES + 1))[0] == "too_large"


def test_each_scan_of_a_jpeg_is_charged_before_it_is_decoded():
    picture, steps = saved(NOISE, "JPEG", progressive=True), 10 * NOISE.width * NOISE.height
    assert decode(picture, Budget(steps)).size == NOISE.size
    last_scan = picture[picture.rindex(b"\xff\xda") : -2]
    assert refusal(picture[:-2] + last_scan * 100 + picture[-2:], steps)[0] == "over_budget"


@pytest.mark.parametrize(
    ("mode", "colour", "format_", "grey"),
    [
        ("L", 100, "JPEG", 100),
        ("CMYK", (0, 0, 0, 155), "JPEG", 100),
        ("I;16", 100 * 256, "PNG", 100),
        ("P", (100, 100, 100), "PNG", 100),
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
    ],
)
def test_every_mode_becomes_rgb(mode, colour, format_, grey):
    image = decode(saved(Image.new(mode, (8, 8), colour), format_), Budget(ENDLESS))
    assert image.getpixel((0, 0)) == (grey, grey, grey)


def test_a_picture_is_turned_as_its_file_says():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture = saved(NOISE.transpose(Image.Transpose.ROTATE_90), "PNG", exif=exif)
    assert decode(picture, Budget(ENDLESS)).tobytes() == NOISE.tobytes()
