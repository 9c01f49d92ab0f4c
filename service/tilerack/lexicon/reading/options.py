"""`NAME.toml`, which says how to read the word list beside it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from tilerack.errors import quote, suggest
from tilerack.text import bad_file, decode, read_bytes

_KEYS = ("language", "ruleset", "capitalised", "shape", "encoding", "description")
_CHOICES = {"capitalised": ("keep", "skip"), "shape": ("words", "definitions")}


@dataclass(frozen=True)
class ListOptions:
    path: Path
    language: str | None = None
    ruleset: str | None = None
    capitalised: str | None = None
    shape: str | None = None
    encoding: str | None = None
    description: str = ""

    @classmethod
    def from_file(cls, path: Path) -> "ListOptions":
        if not path.exists():
            return cls(path)
        try:
            given = tomllib.loads(decode(read_bytes(path), path)[0])
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise bad_file(path, f"this is not TOML: {error}.") from None
        for key, value in given.items():
            if key not in _KEYS:
                raise bad_file(path, f"{quote(key)} is not an option. {suggest(key, _KEYS)}")
            if not isinstance(value, str):
                raise bad_file(path, f"{key} must be text in quotes, not {quote(value)}.")
            if value not in _CHOICES.get(key, [value]):
                choices = " or ".join(map(repr, _CHOICES[key]))
                raise bad_file(path, f"{key} is {choices}, not {quote(value)}.")
        options = cls(path, **given)
        try:
            "a".encode(options.encoding or "utf-8")
        except (LookupError, ValueError):
            raise bad_file(path, f"{quote(options.encoding)} is not a text encoding.") from None
        return options
