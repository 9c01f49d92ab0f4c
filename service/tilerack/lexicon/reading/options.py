"""`NAME.toml`, which says how to read the word list beside it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from tilerack.errors import quote, suggest
from tilerack.text import bad_file, decode, read_bytes

_KEYS = ["language", "ruleset", "capitalised", "shape", "encoding", "description"]
_KEYS += ["ratings", "unrated", "definitions"]
_LARGEST_RATING = 1e15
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
    ratings: str | None = None  # A file, from the folder of this one.
    definitions: str | None = None  # Likewise.
    unrated: float | None = None  # The rating of a word that has none.

    @property
    def side_files(self) -> dict[str, Path]:
        """By the option that names each."""
        named = {"ratings": self.ratings, "definitions": self.definitions}
        return {option: self.path.parent / name for option, name in named.items() if name}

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
            if key == "unrated":
                if type(value) not in (int, float) or not abs(value) < _LARGEST_RATING:
                    raise bad_file(path, f"unrated must be a number, not {quote(value)}.")
            elif not isinstance(value, str):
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
