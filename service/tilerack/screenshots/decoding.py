"""From a stranger's bytes to pixels. Whatever is past a limit is refused before it is decoded."""

import re
import struct
from io import BytesIO

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from tilerack.errors import TilerackError
from tilerack.work.budget import Budget, pace

MAX_BYTES = 12 * 2**20
MAX_PIXELS = 25_000_000

_ENOUGH_PIXELS = 3_000_000  # A picture with four times as many is halved, and loses nothing.
_SCANS_PER_STEP = 5  # A pixel takes a step, and more if it is sent over and over.
_FIELD = "image"
_TURNS = {3: 180, 6: 270, 8: 90}  # By EXIF's orientation. No screenshot is mirrored.

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(avi[fs]|mif1.{4,16}avif)",
    "HEIC": rb"....ftyp(he[iv][cxms]|m[is]f1)",
    "MP4 or QuickTime video": rb"....ftyp",
    "GIF": rb"GIF8[79]a",
    "PDF": rb"%PDF",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "JPEG 2000": rb"....jP  ",
    "Photoshop": rb"8BPS",
    "ZIP": rb"PK\x03\x04",
    "SVG": rb"\s*(<\?xml.{0,400}?)?<svg",
}
# Not `Image.open`, whose own limit on pixels is a warning and a global setting.
_READERS: dict[str, type[ImageFile]] = {
    "PNG": PngImageFile,
    "JPEG": JpegImageFile,
    "WebP": WebPImageFile,
}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)  # As Pillow reports it.


def decode(picture: bytes, budget: Budget) -> Image.Image:
    """The picture in RGB, the right way up."""
    if len(picture) > MAX_BYTES:
        detail = f"The picture has {len(picture):,} bytes, and the limit is {MAX_BYTES >> 20} MiB."
        raise TilerackError("too_large", detail, _FIELD)
    name = _format_of(picture)
    try:
        with _READERS[name](BytesIO(picture)) as image:
            _check_size(*image.size)
            steps = _steps_to_decode(image, picture)
            budget.spend(steps)
            pace(steps)
            return _pixels(image)
    except Image.DecompressionBombError:  # Pillow's own limit, which is far above ours.
        detail = f"The picture has more pixels than the limit of {MAX_PIXELS:,}."
        raise TilerackError("too_large", detail, _FIELD) from None
    except _DAMAGE:
        detail = f"The {name} file is cut off or damaged. Save the picture again, and send it all."
        raise TilerackError("invalid_image", detail, _FIELD) from None


def _format_of(picture: bytes) -> str:
    name = next((n for n, start in _SIGNATURES.items() if re.match(start, picture, re.S)), None)
    if name in _READERS:
        return name
    what = f"is {name}" if name else "is not a picture" if picture else "is empty"
    raise TilerackError("invalid_image", f"The file {what}. Send a PNG, JPEG or WebP.", _FIELD)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        detail = f"The picture is {width:,} by {height:,} pixels, and the limit is {MAX_PIXELS:,}."
        raise TilerackError("too_large", detail, _FIELD)


def _steps_to_decode(image: Image.Image, picture: bytes) -> int:
    """A JPEG may have any number of scans, each of which goes over the whole picture."""
    scans = picture.count(b"\xff\xda") if image.info.get("progressive") else 0
    return image.width * image.height * (1 + scans // _SCANS_PER_STEP)


def _pixels(image: Image.Image) -> Image.Image:
    if (factor := _excess(image)) > 1:  # A JPEG can be decoded at a fraction of its size.
        image.draft("RGB", (max(image.width // factor, 1), max(image.height // factor, 1)))
    image.load()
    if (factor := _excess(image)) > 1:
        size = max(image.width // factor, 1), max(image.height // factor, 1)
        image = image.resize(size, Image.Resampling.NEAREST)  # No other kind is without a copy.
    if turn := _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1)):
        image = image.rotate(turn, expand=True)
    if image.mode == "I;16":
        image = image.point(lambda level: level / 256)
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _excess(image: Image.Image) -> int:
    """How many times longer its sides are than they need be."""
    return int((image.width * image.height / _ENOUGH_PIXELS) ** 0.5)
