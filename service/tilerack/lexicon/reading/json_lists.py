"""Word lists in JSON: an array of words, rows or objects, or an object keyed by word."""

from pathlib import Path
from typing import Any

import orjson

from tilerack.errors import quote
from tilerack.files.tables import read_number
from tilerack.files.text import bad_file
from tilerack.lexicon.reading.columns import named_columns
from tilerack.lexicon.reading.entries import Entry


def read_json(text: str, path: Path) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise bad_file(path, f"this is not JSON: {error.msg}.", error.lineno) from None


def json_entries(document: Any, path: Path) -> list[Entry]:
    """An entry's place in the file stands for its line."""
    if isinstance(document, dict) and isinstance(document.get("words"), list):
        document = document["words"]
    items = [*map(list, document.items())] if isinstance(document, dict) else document
    if not isinstance(items, list):
        raise bad_file(path, 'this JSON is not a list of words, such as ["cat", "dog"].')
    if items and isinstance(first := items[0], list) and items is document:
        labels = [text.lower() for text in first if isinstance(text, str)]
        is_header = labels[:1] == ["word"] and len(named_columns(labels)) > 1
        items = items[is_header:]
    entries = [_entry(place, item, path) for place, item in enumerate(items, 1)]
    is_rated = any(rating is not None for _, _, _, rating, *_ in entries)
    if is_rated and not any(text and rating is not None for _, _, text, rating, *_ in entries):
        for place, _, text, *_ in (entry for entry in entries if entry[2]):
            raise bad_file(path, f"entry {place} has {quote(text)} where the others have a rating.")
    return entries


def _as_number(value: Any) -> Any:
    number = read_number(value) if isinstance(value, str) else None
    return value if number is None else number


def _entry(place: int, item: Any, path: Path) -> Entry:
    values, clue = item if isinstance(item, list) else [item], None
    if isinstance(item, dict) and "word" in (named := named_columns(keys := list(item))):
        clue = item[keys[named.pop("clue")]] if "clue" in named else None
        values = [item[keys[col]] for col in named.values()]
    values = [_as_number(value) if at else value for at, value in enumerate(values)]
    texts = [value for value in values if isinstance(value, str)]
    numbers = [value for value in values if type(value) in (int, float)]
    marks = sum(value is None or value is True for value in values)
    if len(texts) not in (1, 2) or len(numbers) > 1 or len(texts + numbers) + marks < len(values):
        detail = f"entry {place}, {quote(item)}, is not a word with a rating or a definition."
        raise bad_file(path, detail)
    word, definition, *_ = (*map(str.strip, texts), None)
    clue = clue.strip() if isinstance(clue, str) else None
    return place, word or "", definition, numbers[0] if numbers else None, None, clue
