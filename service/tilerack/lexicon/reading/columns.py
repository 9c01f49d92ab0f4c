"""Which row of a table is its header, and which columns hold the word and what is known of it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tilerack.errors import quote
from tilerack.files.tables import Row, is_number, read_number
from tilerack.files.text import bad_file

# For each role, the likeliest first.
_HEADINGS = {
    "word": "word words headword entry term answer vocabulary lemma mot wort begriff palabra woord",
    "definition": "definition definitions meaning bedeutung description gloss clue clues hint"
    " note notes",
    "rating": "rating score points frequency freq count weight rank",
    "clue": "clue clues hint",
}
_HEADER_WITHIN = 6
_MOST_COLUMNS = 64


class Columns(NamedTuple):
    word: int
    definition: int | None
    rating: int | None
    base: int | None
    clue: int | None


def cell(cells: list[str], col: int | None) -> str:
    return cells[col].strip() if col is not None and col < len(cells) else ""


def share(rows: list[Row], col: int, test: Callable[[str], bool]) -> float:
    """Of the filled cells in a column, those that pass. -1 if none is filled."""
    filled = [text for _, cells in rows if (text := cell(cells, col))]
    return sum(map(test, filled)) / len(filled) if filled else -1


def counts_up(numbers: Sequence[str]) -> bool:
    """Whether they only number the rows, from 0 or 1."""
    values = list(map(read_number, numbers))
    return len(values) > 1 and values in ([*range(len(values))], [*range(1, len(values) + 1)])


def named_columns(cells: Sequence[str]) -> dict[str, int]:
    """By role, if this row reads as labels. `word,a unit of speech` and `score;50` do not."""
    labels = _as_labels(cells)
    named: dict[str, int] = {}
    for role, headings in _HEADINGS.items():
        # "Word" beats "Root word", and "Definition" beats "Notes".
        matches = [
            (len(words), headings.split().index(words[-1]), col)
            for col, words in enumerate(labels)
            if words and words[-1] in headings.split()
        ]
        named |= {role: min(matches)[-1]} if matches else {}
    return named


def _as_labels(cells: Sequence[str]) -> list[list[str]]:
    """The words of each, or nothing if one could not be a label."""
    labels = [re.findall(r"[^\W_]+", text.partition("(")[0].lower()) for text in cells]
    if any(len(words) > 3 or words[0] in ("a", "an", "the", "to") for words in labels if words):
        return []
    return [] if any(is_number(text.strip()) for text in cells) else labels


def might_be_header(cells: Sequence[str]) -> bool:
    """`animal,colour` above `cat,black` cannot be told from an entry."""
    text = "".join(cells)
    return sum(map(bool, _as_labels(cells))) > 1 and (text.islower() or text.isupper())


def find_header(rows: list[Row]) -> int | None:
    """Its place, below any titles, which are rows with fewer cells filled."""
    filled = [sum(map(bool, map(str.strip, cells))) for _, cells in rows[:_HEADER_WITHIN]]
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        named = named_columns(cells)
        if filled[at] > max(filled[:at], default=0) and "word" in named and len(named) > 1:
            return at
    first = next((at for at, count in enumerate(filled) if count > 1), 0)
    return first if _is_header(rows[first][1], rows[first + 1 :]) else None


def _is_header(cells: list[str], below: list[Row]) -> bool:
    """With few known labels to go by, a header must also look unlike the entries."""
    labels, named = [text.strip() for text in cells if text.strip()], named_columns(cells)
    if "word" in named and cell(cells, named["word"]).lower() in ("word", "words"):
        return all(" " not in label for label in labels) or not _is_cased_alike(cells, below)
    if _is_cased_alike(cells, below) or any(map(is_number, labels)) or not below:
        return False
    heads_numbers = any(
        cell(cells, col)[:1].isalpha() and share(below, col, is_number) > 0.9
        for col in range(min(len(cells), _MOST_COLUMNS))
    )
    is_only_capital = (
        all(label[0].isupper() for label in labels) and share(below, 0, str.istitle) == 0
    )
    return bool(named) or (len(below) > 1 and (heads_numbers or is_only_capital))


def _is_cased_alike(cells: list[str], below: list[Row]) -> bool:
    cases = (str.isupper, str.islower)
    return any(is_case(cells[0]) and share(below, 0, is_case) > 0.9 for is_case in cases)


def find_columns(header: Row | None, rows: list[Row], path: Path, has_phrases: bool) -> Columns:
    named = named_columns(header[1]) if header else {}
    labels = [text.strip().lower() for text in header[1]] if header else []
    base = labels.index("base") if "base" in labels and "word" in named else None
    clue = named.get("clue")
    if "word" in named and len(named) > 1:
        return Columns(named["word"], named.get("definition"), named.get("rating"), base, clue)

    width = min(max((len(cells) for _, cells in rows), default=0), _MOST_COLUMNS)
    numeric = {
        col: share(rows, col, is_number) for col in range(width) if col not in named.values()
    }
    texts = [col for col, part in numeric.items() if 0 <= part < 0.5]
    single = [col for col in texts if share(rows, col, lambda text: " " not in text) >= 0.5]
    if header and "word" not in named and len(single) > 1:
        choices = " or ".join(quote(cell(header[1], col)) for col in single[:4])
        raise bad_file(
            path, f"the words could be under {choices}. Head that column 'word'.", header[0]
        )
    if not header and len(texts) > 2 and all(share(rows, col, str.isalpha) > 0.9 for col in texts):
        detail = "there are several words on a line. Put each on a line of its own."
        raise bad_file(path, detail, rows[0][0])

    word = named.get("word", [*([] if has_phrases else single), *texts, 0][0])
    # Under a header, text is a definition only if it is called one.
    definition = None if header else next((col for col in texts if col != word), None)
    rating = next((col for col, part in numeric.items() if part >= 0.5 and col > word), None)
    if not header and rating is None and word == 1 and numeric[0] == 1:
        rating = None if counts_up([cell(cells, 0) for _, cells in rows[:_HEADER_WITHIN]]) else 0
    definition, rating = named.get("definition", definition), named.get("rating", rating)
    return Columns(word, definition, rating, base, clue)
