"""The lines of a word list that hold something, and what follows the word on each."""

import re
from collections.abc import Iterator

_FIRST_SEPARATOR = re.compile(r'(?:"[^"]*"|[^\s,;|]*) *([\t,;|]|(?<= ))')
_COMMENT = re.compile(r"(?<!\s)\s++#.*")  # Tried once for a run of spaces, and not at each.


def content(lines: list[str], first: int = 1) -> Iterator[tuple[int, str]]:
    """Each with its number."""
    for number, padded in enumerate(lines, first):
        if (line := padded.strip()) and line[0] != "#":
            yield number, line


def without_comment(line: str) -> str:
    return _COMMENT.sub("", line) if "#" in line else line


def mark_of(line: str, *, has_phrases: bool = False) -> str:
    """What follows a line's first word or phrase: a separator, a space, or nothing."""
    text = line if "\t" in line else without_comment(line)
    match = _FIRST_SEPARATOR.match(text.replace(" ", "") if has_phrases else text)
    return (match[1] or " ") if match else ""
