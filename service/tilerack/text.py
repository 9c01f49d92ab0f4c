"""From the bytes of a file that someone keeps to its lines, however it was saved."""

import codecs
import gzip
import io
import math
import re
import zlib
from pathlib import Path

from tilerack.errors import TilerackError

MAX_FILE_BYTES = 128 * 2**20  # After any gzip is undone.

# By charset_normalizer's name, the likeliest first.
_ENCODINGS = {"utf_8": "utf-8", "cp1252": "windows-1252", "utf_16": "utf-16", "utf_32": "utf-32"}
_UNMARKED_UTF_16 = {"utf_16_le": "utf-16-le", "utf_16_be": "utf-16-be"}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_UNUSUAL = re.compile(r"[^ -~\t\r\n]")
# What Windows-1252 makes of Mac Roman's accents: cafŽ, MŽtier, m‰t and CAFƒ.
_MAC_ROMAN = re.compile("[a-z][ŽŠŒŸ]|[A-Za-z][ŽŠŒŸ‡ˆ‰‹˜][a-z]|[A-Z]ƒ")
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, such as a spreadsheet",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"BZh91AY": "bzip2 data",
    b"\xfd7zXZ": "xz data",
}
_SEARCHED = 2**20  # Characters. A search of all of a large list would be felt.
_END_OF_FILE = "\x1a"  # DOS put one there.


def bad_file(path: Path, detail: str, line: int | None = None) -> TilerackError:
    return TilerackError("invalid_file", f"{path}{f', line {line}' if line else ''}: {detail}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_within_limit(file, path)
    except OSError as error:
        raise bad_file(path, f"cannot be read ({error.strerror}).") from None


def decode(data: bytes, path: Path, encoding: str | None = None) -> tuple[str, str]:
    """The text, with LF for line ends, and its encoding. A byte order mark beats `encoding`."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)), path)
        except (OSError, EOFError, zlib.error) as error:
            raise bad_file(path, f"the gzip data is damaged ({error}).") from None
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise bad_file(path, f"this is {kind}. Save it as plain text or CSV.")
    if not encoding or data.startswith(_MARKS):
        encoding = _encoding_of(data)
    try:
        text = _with_plain_line_ends(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _with_plain_line_ends(data[: error.start].decode(encoding, "replace")).count("\n")
        detail = (
            f"byte 0x{data[error.start]:02X} is not {encoding}. Save the file as UTF-8, or if it"
            " is a word list, give its encoding in the .toml beside it."
        )
        raise bad_file(path, detail, line + 1) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise bad_file(path, "there is a zero byte, so this is not a text file.", line)
    # Files that were joined together keep a byte order mark at each seam.
    return text.replace("\ufeff", "").rstrip(_END_OF_FILE), encoding.removesuffix("-sig")


def _read_within_limit(file: io.BufferedIOBase, path: Path) -> bytes:
    data = bytearray()
    while piece := file.read(2**22):
        data += piece
        if len(data) > MAX_FILE_BYTES:
            raise bad_file(path, f"it is over the limit of {MAX_FILE_BYTES >> 20} MiB of text.")
    return bytes(data)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    """If none fits it is UTF-8, so that decoding fails at the byte to blame."""
    from charset_normalizer import from_bytes  # Slow to import, and most commands need none.

    # Almost any even number of bytes is UTF-16, but real text in it has zeros.
    names = _ENCODINGS | _UNMARKED_UTF_16 if b"\0" in data else _ENCODINGS
    # The library's scores suit prose. Lists and boards look messy to it, so it only says what fits.
    matches = from_bytes(
        data, cp_isolation=list(names), threshold=math.inf, preemptive_behaviour=False
    )
    fits = [names[n] for n in names if any(n in match.could_be_from_charset for match in matches)]
    plainest = min(fits, key=lambda name: _oddness(data, name), default="utf-8")
    return "utf-8" if plainest == "windows-1252" and _only_passes_for_windows(data) else plainest


def _oddness(data: bytes, encoding: str) -> int:
    start = data[:4096].decode(encoding, "replace")
    return len(_UNUSUAL.findall(start)) + 2 * start.count("\0")


def _only_passes_for_windows(data: bytes) -> bool:
    """Damaged Unicode and Mac Roman fit Windows-1252 too, and would give wrong words."""
    as_utf_8, as_windows = data.decode("utf-8", "replace"), data.decode("windows-1252")
    wide = len(as_utf_8) - len(as_utf_8.encode("ascii", "ignore"))
    return (
        2 * as_utf_8.count("\ufffd") <= wide
        or data.startswith(_MARKS)
        or bool(_MAC_ROMAN.search(as_windows, endpos=_SEARCHED))
    )
