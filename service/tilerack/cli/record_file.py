"""A GCG file's text."""

import re
from pathlib import Path

from tilerack.errors import quote
from tilerack.files.text import bad_file, decode, is_text_encoding, read_input

_DECLARED = re.compile(rb"^#character-encoding[ \t]+([!-~]+)", re.M | re.I)


def read_record_file(path: Path) -> str:
    """One that declares nothing should be Latin-1, but many are UTF-8."""
    data = read_input(path)
    encoding = (declared := _DECLARED.search(data)) and declared[1].decode()
    if encoding and not is_text_encoding(encoding):
        raise bad_file(path, f"its #character-encoding {quote(encoding)} is not a text encoding.")
    return decode(data, path, encoding)[0]
