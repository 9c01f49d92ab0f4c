"""An account of the words that a dictionary has, and its list lacks."""

from collections import defaultdict
from pathlib import Path

from tilerack.errors import quote

NAME = "A name, an abbreviation or a symbol"
SIGN = "Has a hyphen, an apostrophe, a digit or another sign"
UNREAD = "Hunspell rejects it, because of the dictionary's ICONV table"
ATTACHED = "Has a pronoun or a genitive attached"
NO_TILE = "Has a letter that the list lacks"
LENGTH = "Too short or too long"
MERGED = "Has the same tiles as another word, which stands for both"
SLUR = "A slur"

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
                shown = "" if reason == SLUR else f" ({', '.join(map(quote, spread[:_EXAMPLES]))})"
                lines.append(f"  {reason}: {len(words):,}{shown}")
        return lines
