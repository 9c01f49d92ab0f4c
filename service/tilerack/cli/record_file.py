"""A GCG file's text."""

import codecs
import re
import sys
from pathlib import Path

from tilerack.text import bad_file, decode, read_bytes

_DECLARED = re.compile(rb"^#character-encoding[ \t]+([!-~]+)", re.M | re.I)


def read_record_file(path: Path) -> str:
    """One that declares nothing should be Latin-1, but many are UTF-8."""
    data = sys.stdin.buffer.read() if str(path) == "-" else read_bytes(path)
    declared = _DECLARED.search(data)
    try:
        return decode(data, path, declared and codecs.lookup(declared[1].decode()).name)[0]
    except LookupError:
        raise bad_file(path, "its #character-encoding is not a text encoding.") from None
