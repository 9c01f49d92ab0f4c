"""How a word-list file is laid out, decided from the file as a whole."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from tilerack.lexicon.table import Entry, Skip, is_header, read_number, read_table
from tilerack.lexicon.text import bad_file

Line: TypeAlias = tuple[int, str]

_SAMPLE_LINES = 2000
_TITLE_LINES = 5
_SPREADSHEETS = (".csv", ".tsv")
_FIRST_SEPARATOR = re.compile(r'(?:"[^"]*"|[^\s,;|]*) *([\t,;|]|(?<= ))')
_COMMENT = re.compile(r"\s+#.*")


@dataclass(frozen=True)
class Shape:
    name: str
    entries: Iterator[Entry]


def read_shape(text: str, path: Path, skip: Skip) -> Shape:
    lines = text.split("\n")
    _refuse_other_formats(lines, path)
    for number in _title(lines):
        skip("title", number, lines[number - 1].strip())
        lines[number - 1] = ""
    stride = len(lines) // _SAMPLE_LINES + 1
    head = [line for _, line in islice(_content(lines), _TITLE_LINES + 1)]
    sample = [line for _, line in _content(lines[::stride])] or head

    if separator := _separator(head, sample, path):
        return Shape(*read_table(lines, separator, path, skip))
    if _has_definitions(sample):
        return Shape("definitions", _with_definitions(lines))
    if len(head) == 1 and len(head[0].split()) > 2:
        raise bad_file(path, "everything is on one line. Put each word on a line of its own.")
    return Shape("words", _words(lines))


def _content(lines: list[str]) -> Iterator[Line]:
    for number, padded in enumerate(lines, 1):
        if (line := padded.strip()) and line[0] != "#":
            yield number, line


def _words(lines: list[str]) -> Iterator[Entry]:
    for number, line in _content(lines):
        yield number, _COMMENT.sub("", line) if "#" in line else line, None, None


def _with_definitions(lines: list[str]) -> Iterator[Entry]:
    for number, line in _content(lines):
        word, *rest = line.split(None, 1)
        note = rest[0] if rest and rest[0][0] != "#" else ""
        rating = read_number(note)
        yield number, word.removesuffix(":"), note if rating is None else None, rating


def _refuse_other_formats(lines: list[str], path: Path) -> None:
    head = list(islice(_content(lines), _SAMPLE_LINES))
    if not head:
        raise bad_file(path, "there are no words in it.")
    number, first = head[0]
    has_flags = any(re.match(r"[^\s/]+/\S", line) for _, line in head)
    if re.match(r"[0-9]+(\s+#.*)?$", first) and (has_flags or ".dic" in path.suffixes):
        detail = (
            "this is a Hunspell dictionary, which holds only stems: CAT is there, and CATS is not."
            " Expand it first, with Hunspell's unmunch or 'aspell expand'."
        )
        raise bad_file(path, detail, number)
    if re.match(r'[\[{]\s*("|{|$)|<[!?a-z]', first):
        raise bad_file(path, "this is JSON or markup. Write one word a line.", number)


def _title(lines: list[str]) -> list[int]:
    """The numbers of any lines that stand above the list, with an empty line between."""
    head = list(islice(_content(lines), _TITLE_LINES + 20))
    gaps = [
        at
        for at in range(1, len(head))
        if any(not line.strip(" \t,;") for line in lines[head[at - 1][0] : head[at][0] - 1])
    ]
    if not gaps or gaps[0] > _TITLE_LINES:
        return []
    above = [line for _, line in head[: gaps[0]]]
    below = [line for _, line in head[gaps[0] :]]
    return [number for number, _ in head[: gaps[0]]] if _is_title(above[0], below) else []


def _is_title(line: str, below: list[str]) -> bool:
    """A title looks unlike the entries below it. An entry before a stray empty line does not."""
    if _mark(line).strip(" ") and is_header(re.split("[\t,;|]", line.replace('"', ""))):
        return False
    word, *others = (re.split(r"[\s,;|]", text.strip('"'))[0] for text in (line, *below))
    cases = set(map(_case, others))
    signs = [
        _mark(line) == " ",
        _mark(line) not in map(_mark, below),
        len(cases) == 1 and _case(word) not in cases,
        others == sorted(others, key=str.lower) and word.lower() > others[0].lower(),
    ]
    return sum(signs) >= 2


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"


def _mark(line: str) -> str:
    """What follows a line's first word: a separator, a space, or nothing."""
    match = _FIRST_SEPARATOR.match(_COMMENT.sub("", line) if "\t" not in line else line)
    return (match[1] or " ") if match else ""


def _separator(head: list[str], sample: list[str], path: Path) -> str | None:
    if declared := re.fullmatch('"?sep=(.)"?', head[0]):
        return declared[1]
    if 2 * sum("\t" in _COMMENT.sub("", line) for line in sample) > len(sample):
        return "\t"
    marks = [_mark(line) for line in sample]
    for separator in "\t;,|":
        # The first column may hold phrases, so a number or a header after them counts too.
        votes = sum(
            mark == separator or read_number(line.partition(separator)[2]) is not None
            for mark, line in zip(marks, sample, strict=True)
        )
        is_headed = separator in head[0] and is_header(next(csv.reader(head, delimiter=separator)))
        rivals = sum(mark not in ("", separator) for mark in marks)
        if is_headed or (votes and votes >= rivals):
            return separator
    is_spreadsheet = any(suffix.lower() in _SPREADSHEETS for suffix in path.suffixes)
    is_quoted = 2 * sum(line[0] == line[-1] == '"' for line in sample) > len(sample)
    return "," if is_quoted or (is_spreadsheet and " " not in marks) else None


def _has_definitions(sample: list[str]) -> bool:
    """`CAT a small animal` has a definition. `heart attack`, among single words, is a phrase."""
    pairs = [_COMMENT.sub("", line).split(None, 1) for line in sample]
    notes = [(pair[0], pair[1]) for pair in pairs if len(pair) == 2]
    if not notes:
        return False
    set_apart = sum(
        read_number(note) is not None
        or not note[0].isalpha()
        or word.endswith(":")
        or (word.isupper() and len(word) > 1 and not note.isupper())
        for word, note in notes
    )
    if 2 * set_apart > len(notes):
        return True
    is_wordy = sum(len(note.split()) for _, note in notes) >= 2 * len(notes)
    return is_wordy and len(pairs) > 1 and 2 * len(notes) > len(pairs)
