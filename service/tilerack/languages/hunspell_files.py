"""Reads a Hunspell dictionary's two files, in the encoding that they state."""

import re
from io import StringIO
from pathlib import Path
from typing import Any

from spylls.hunspell import readers
from spylls.hunspell.algo.lookup import Lookup
from spylls.hunspell.readers.file_reader import BaseReader

from tilerack.files.text import bad_file, is_text_encoding, read_bytes

_SET = re.compile(rb"(?:^|[\r\n])[ \t]*SET[ \t]+(\S+)")
_PYTHON_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_BOM = b"\xef\xbb\xbf"


class HunspellFiles:
    def __init__(self, path: Path) -> None:
        self.path, self._affixes = path, path.with_suffix(".aff")
        if path.suffix != ".dic":
            raise bad_file(path, "a Hunspell dictionary is a .dic file, with its .aff beside it.")
        dic, aff = map(_bytes_of, (path, self._affixes))
        unstated = "UTF-8" if re.search(rb"FLAG\s+UTF-8", aff) else "Windows-1252"
        stated = found[1].decode("latin-1") if (found := _SET.search(aff)) else unstated
        encoding = _PYTHON_NAMES.get(stated.lower(), stated)
        if not is_text_encoding(encoding):
            raise self._unreadable(f"the encoding {stated} is unknown")
        # Flags and comments may be any bytes.
        self._dic, self._aff = (data.decode(encoding, "surrogateescape") for data in (dic, aff))
        self.stems: list[str] = re.findall(r"(?:^|(?<=[\r\n]))[^/\s#]+", self._dic)
        is_utf_8 = not dic.isascii() and "\ufffd" not in dic.decode(errors="replace")
        is_garbled = re.search("[\udc80-\udcff]", "".join(self.stems))
        if is_garbled or (is_utf_8 and dic.decode() != self._dic):
            advice = f"Give its encoding in the SET line of {self._affixes.name}."
            raise bad_file(path, f"it is not in {stated}. {advice}")

    def parse(self) -> Any:
        """As spylls has it. This may take a minute, whereas `stems` is there at once."""
        try:
            aff, context = readers.read_aff(_Lines(self._aff))
            return Lookup(aff, readers.read_dic(_Lines(self._dic), aff=aff, context=context))
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            RecursionError,
            re.error,
        ) as error:
            raise self._unreadable(str(error)) from None

    def _unreadable(self, cause: str) -> Exception:
        detail = f"it and {self._affixes.name} cannot be read as Hunspell: {cause}."
        return bad_file(self.path, detail)


class _Lines(BaseReader):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        super().__init__(StringIO(text, newline=None))

    def reset_encoding(self, _: str) -> None:
        """The text is decoded already."""


def _bytes_of(file: Path) -> bytes:
    if b"\0" in (data := read_bytes(file)):
        raise bad_file(file, "it has zero bytes. Hunspell reads neither UTF-16 nor archives.")
    return data.removeprefix(_BOM)
