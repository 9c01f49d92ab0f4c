"""From the bytes of a file that someone keeps to its lines, however it was saved."""

import codecs
import gzip
import io
import math
import re
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from tilerack.errors import TilerackError

MAX_FILE_BYTES = 128 * 2**20  # After any gzip is undone.

# By charset_normalizer's name. Almost any bytes pass for UTF-16, but real text in it has zeros.
_ENCODINGS = {"utf_8": "utf-8", "cp1252": "windows-1252", "utf_16": "utf-16", "utf_32": "utf-32"}
_WITH_ZEROS = _ENCODINGS | {"utf_16_le": "utf-16-le", "utf_16_be": "utf-16-be"}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, such as a spreadsheet",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"BZh91AY": "bzip2 data",
    b"\xfd7zXZ": "xz data",
}
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")
# Nothing composes across the start of an ASCII character, and no word is this long without one.
_PIECE = re.compile(r".{1,256}[^\0-\x7f]{0,512}", re.S)
_BINARY = "this is a binary file, such as a compiled .kwg, and only text is read."
_END_OF_FILE = "\x1a"  # DOS put one there.


def bad_file(path: Path, detail: str, line: int | None = None) -> TilerackError:
    return TilerackError("invalid_file", f"{path}{f', line {line}' if line else ''}: {detail}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_within_limit(file, path)
    except OSError as error:
        raise bad_file(path, f"cannot be read ({error.strerror}).") from None


def read_input(path: Path) -> bytes:
    """A file that is named on the command line, where - is standard input."""
    return sys.stdin.buffer.read() if str(path) == "-" else read_bytes(path)


def composed(text: str) -> str:
    """In NFC. Python sorts a run of accents in quadratic time, so it gets the text in pieces."""
    if text.isascii():
        return text
    return "".join(normalize("NFC", piece) for piece in _PIECE.findall(text))


def is_text_encoding(name: str) -> bool:
    """Python has codecs for other things too, such as host names and string literals."""
    try:
        return bool("a".encode(name)) and codecs.lookup(name).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        return False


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
        text = with_plain_line_ends(data.decode(encoding))
    except UnicodeDecodeError as error:
        if b"\0" in data and not data.startswith(_MARKS):
            raise bad_file(path, _BINARY) from None
        line = with_plain_line_ends(data[: error.start].decode(encoding, "replace")).count("\n")
        detail = (
            f"byte 0x{data[error.start]:02X} is not {encoding}. Save the file as UTF-8, or if it"
            " is a word list, give its encoding in the .toml beside it."
        )
        raise bad_file(path, detail, line + 1) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise bad_file(path, f"there is a zero byte, so {_BINARY}", line)
    # Files that were joined together keep a byte order mark at each seam.
    return text.replace("\ufeff", "").rstrip(_END_OF_FILE), encoding.removesuffix("-sig")


def _read_within_limit(file: io.BufferedIOBase, path: Path) -> bytes:
    data = bytearray()
    while piece := file.read(2**22):
        data += piece
        if len(data) > MAX_FILE_BYTES:
            raise bad_file(path, f"it is over the limit of {MAX_FILE_BYTES >> 20} MiB of text.")
    return bytes(data)


def with_plain_line_ends(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    """If none fits it is UTF-8, so that decoding fails at the byte to blame."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    from charset_normalizer import from_bytes  # Slow to import, and most files need none.

    names = _WITH_ZEROS if b"\0" in data else _ENCODINGS
    # To the library a list or a board looks too messy to be text, so it is given no threshold.
    fits = from_bytes(
        data, cp_isolation=list(names), threshold=math.inf, preemptive_behaviour=False
    )
    # Windows-1252 fits most things. So does UTF-16 the wrong way round, but for its line ends.
    best = min(fits, key=lambda f: (f.encoding == "cp1252", "\n" not in str(f)), default=None)
    return names[best.encoding] if best else "utf-8"
