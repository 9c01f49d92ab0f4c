"""From the bytes of a file that someone keeps to its lines, however it was saved."""

import codecs
import gzip
import io
import zlib
from pathlib import Path

from tilerack.errors import TilerackError

MAX_FILE_BYTES = 128 * 2**20  # After any gzip is undone.

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, such as a spreadsheet",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"BZh91AY": "bzip2 data",
    b"\xfd7zXZ": "xz data",
}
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
    """The text, with every line end as LF, and the name of its encoding."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(data)), path)
        except (OSError, EOFError, zlib.error) as error:
            raise bad_file(path, f"the gzip data is damaged ({error}).") from None
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise bad_file(path, f"this is {kind}. Save it as plain text or CSV.")
    marked = (name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
    encoding = next(marked, None) or encoding or _guess_encoding(data)
    try:
        text = _with_plain_line_ends(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _with_plain_line_ends(data[: error.start].decode(encoding, "replace")).count("\n")
        detail = f"byte 0x{data[error.start]:02X} is not {encoding}. Save the file as UTF-8."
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


def _guess_encoding(data: bytes) -> str:
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 40 and not min(even, odd):
        return "utf-16-be" if even else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Windows text seldom passes for UTF-8 by chance. If much of it does, it is damaged UTF-8.
        text = data.decode("utf-8", "replace")
        wide = len(text) - len(text.encode("ascii", "ignore"))
        if 2 * text.count("\ufffd") > wide:
            return "windows-1252"
    return "utf-8"
