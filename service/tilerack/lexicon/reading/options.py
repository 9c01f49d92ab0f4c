"""`NAME.toml`, which says how to read the word list beside it."""

import tomllib
from dataclasses import dataclass, fields
from pathlib import Path

from tilerack.errors import quote, suggest
from tilerack.files.text import bad_file, decode, is_text_encoding, read_bytes

_LARGEST_RATING = 1e15
_CHOICES = {
    "capitalised": ("keep", "skip"),
    "shape": ("words", "definitions"),
    "phrases": ("skip", "join"),
}


@dataclass(frozen=True)
class ListOptions:
    path: Path
    language: str | None = None
    ruleset: str | None = None
    alphabet: str | list[str] | None = None
    vowels: str | list[str] | None = None
    capitalised: str | None = None
    phrases: str | None = None
    shape: str | None = None
    encoding: str | None = None
    description: str = ""
    base: str | None = None  # A served list, which this one adds to.
    base_words: bool = True  # If not, the base only tells of this list's own words.
    remove: list[str] | None = None
    ratings: str | None = None  # A file, from the folder of this one.
    definitions: str | list[str] | None = None  # Likewise. A later file overrules an earlier.
    clues: str | None = None  # Likewise.
    offensive: str | None = None  # Likewise.
    unrated: float | None = None  # The rating of a word that has none.
    familiar: float | None = None  # The rating from which most people know a word.
    credits: list[str] | None = None

    @property
    def names_its_letters(self) -> bool:
        return any(given is not None for given in (self.language, self.ruleset, self.alphabet))

    @property
    def side_files(self) -> list[Path]:
        return [
            *self.files(self.ratings),
            *self.files(self.definitions),
            *self.files(self.clues),
            *self.files(self.offensive),
        ]

    def files(self, option: str | list[str] | None) -> list[Path]:
        names = option if isinstance(option, list) else [option]
        return [self.path.parent / name for name in names if name]

    @classmethod
    def from_file(cls, path: Path) -> "ListOptions":
        if not path.exists():
            return cls(path)
        try:
            given = tomllib.loads(decode(read_bytes(path), path)[0])
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise bad_file(path, f"this is not TOML: {error}.") from None
        keys = [field.name for field in fields(cls)][1:]
        for key, value in given.items():
            if key not in keys:
                raise bad_file(path, f"{quote(key)} is not an option. {suggest(key, keys)}")
            if wanted := _wanted_instead(key, value):
                raise bad_file(path, f"{key} must be {wanted}, not {quote(value)}.")
        options = cls(path, **given)
        if not (options.base or options.base_words):
            raise bad_file(path, 'base_words needs a base, as in base = "modern".')
        if not is_text_encoding(options.encoding or "utf-8"):
            raise bad_file(path, f"{quote(options.encoding)} is not a text encoding.")
        return options


def _wanted_instead(key: str, value: object) -> str | None:
    is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
    if key in ("unrated", "familiar"):
        if isinstance(value, bool) or not isinstance(value, int | float):
            return "a number"
        if key == "familiar" and value <= 0:
            return "a number above 0"
        return None if abs(value) < _LARGEST_RATING else "a number"
    if key == "base_words":
        return None if isinstance(value, bool) else "true or false"
    if key == "remove":
        return None if is_list else 'a list of words, such as ["cat", "dog"]'
    if key == "credits":
        return None if is_list else 'a list of sentences, such as ["The words are from SCOWL."]'
    if not (isinstance(value, str) or (is_list and key in ("alphabet", "vowels", "definitions"))):
        return "text in quotes"
    return None if value in _CHOICES.get(key, [value]) else " or ".join(map(repr, _CHOICES[key]))
