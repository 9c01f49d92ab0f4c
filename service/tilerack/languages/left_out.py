"""An account of the words that a dictionary has, and its list lacks or writes otherwise."""

from collections import defaultdict
from pathlib import Path

NAME = "names, abbreviations and symbols"
SIGN = "with a hyphen, an apostrophe, a digit or another sign"
UNREAD = "that the dictionary's own ICONV table makes unreachable"
ATTACHED = "with a pronoun or a genitive attached"
NO_TILE = "with a letter that the list lacks"
LENGTH = "of one letter, or too long"
MERGED = "that have the same letters as another word, and are one word with it"
SLUR = "slurs"

_EXAMPLES = 3


class LeftOut:
    def __init__(self) -> None:
        self._words: dict[str, set[str]] = defaultdict(set)

    def add(self, reason: str, word: str) -> None:
        self._words[reason].add(word)

    def write(self, path: Path) -> list[str]:
        """Returns a line for each reason."""
        lines = []
        with path.open("w", encoding="utf-8", errors="replace") as table:
            table.write("word\twhy\n")
            for reason, unsorted in sorted(self._words.items()):
                words = sorted(unsorted)
                table.writelines(f"{word}\t{reason}\n" for word in words)
                spread = words[len(words) // (2 * _EXAMPLES) :: len(words) // _EXAMPLES or 1]
                shown = ", ".join(map(repr, spread[:_EXAMPLES]))
                lines.append(
                    f"  {len(words):,} {reason}" + ("" if reason == SLUR else f": {shown}")
                )
        return lines
