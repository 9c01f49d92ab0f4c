"""How a word-list file is laid out, decided from the file as a whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import TypeAlias

from tilerack.lexicon.reading.columns import named_columns
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.table import Entry, Skip, read_table
from tilerack.tables import find_separator, is_number, read_number
from tilerack.text import bad_file

Line: TypeAlias = tuple[int, str]

_SAMPLE_LINES = 2000
_TITLE_LINES = 5
_SPREADSHEETS = (".csv", ".tsv")
_FIRST_SEPARATOR = re.compile(r'(?:"[^"]*"|[^\s,;|]*) *([\t,;|]|(?<= ))')
_OPENERS = '[(=:"-–—'
_ARTICLES = ("a", "an", "the", "to")
_COMMENT = re.compile(r"\s+#.*")


@dataclass(frozen=True)
class Shape:
    name: str
    entries: Iterator[Entry]
    notes: Sequence[str] = ()


def read_shape(text: str, path: Path, options: ListOptions, skip: Skip) -> Shape:
    lines = text.split("\n")
    _refuse_other_formats(lines, path)
    for number in _title(lines):
        skip("title", number, lines[number - 1].strip())
        lines[number - 1] = ""
    stride = len(lines) // _SAMPLE_LINES + 1
    head = [line for _, line in islice(_content(lines), _TITLE_LINES + 1)]
    spread = [lines[at + at // stride % stride] for at in range(0, len(lines) - stride + 1, stride)]
    sample = [line for _, line in _content(spread)] or head

    if not options.shape and (separator := _separator(head, sample, path)):
        return Shape(*read_table(lines, separator, path, skip))
    name = options.shape or _spaced_shape(sample, path)
    if name == "words":
        return Shape(name, _words(lines))
    if name != "unclear":
        return Shape(name, _with_definitions(lines))
    doubt = (
        "Each line was read as a word and then its definition. If they are phrases, put"
        f' shape = "words" in {options.path.name}.'
    )
    return Shape("definitions", _with_definitions(lines), [doubt])


def _content(lines: list[str]) -> Iterator[Line]:
    for number, padded in enumerate(lines, 1):
        if (line := padded.strip()) and line[0] != "#":
            yield number, line


def _words(lines: list[str]) -> Iterator[Entry]:
    for number, line in _content(lines):
        yield number, _COMMENT.sub("", line) if "#" in line else line, None, None, None


def _with_definitions(lines: list[str]) -> Iterator[Entry]:
    for number, line in _content(lines):
        word, *rest = line.split(None, 1)
        note = rest[0] if rest and rest[0][0] != "#" else ""
        rating = read_number(note)
        yield number, word.removesuffix(":"), note if rating is None else None, rating, None


def _refuse_other_formats(lines: list[str], path: Path) -> None:
    head = list(islice(_content(lines), _SAMPLE_LINES))
    if not head:
        raise bad_file(path, "there are no words in it.")
    number, first = head[0]
    flagged = sum(bool(re.match(r"[^\s/,;]+/[^\s/]+(\s|$)", line)) for _, line in head)
    has_count = re.match(r"[0-9]+(\s+#.*)?$", first)
    if (has_count and (flagged or ".dic" in path.suffixes)) or 2 * flagged > len(head):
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
    (_, first), *more = above = head[: gaps[0]]
    is_prose = all(not line.isalpha() for _, line in more)
    is_title = is_prose and _is_title(first, [line for _, line in head[gaps[0] :]])
    return [number for number, _ in above] if is_title else []


def _is_title(line: str, below: list[str]) -> bool:
    """A title looks unlike the entries below it. An entry before a stray empty line does not."""
    if _mark(line).strip(" ") and named_columns(re.split("[\t,;|]", line)):
        return False
    word, *others = (re.split(r"[\s,;|]", text.strip('"'))[0] for text in (line, *below))
    cases = set(map(_case, others))
    ascents = sum(one.lower() <= other.lower() for one, other in pairwise(others))
    is_out_of_order = ascents >= 0.75 * (len(others) - 1) and word.lower() > others[0].lower()
    signs = [
        _mark(line) == " ",
        _mark(line) not in map(_mark, below),
        len(cases) == 1 and _case(word) not in cases,
        is_out_of_order,
        is_out_of_order and ascents > 15,
    ]
    return sum(signs) >= 2


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"


def _mark(line: str) -> str:
    """What follows a line's first word: a separator, a space, or nothing."""
    match = _FIRST_SEPARATOR.match(_COMMENT.sub("", line) if "\t" not in line else line)
    return (match[1] or " ") if match else ""


def _separator(head: list[str], sample: list[str], path: Path) -> str | None:
    marks = [_mark(line) for line in sample]
    tabbed = sum("\t" in _COMMENT.sub("", line) for line in sample)

    def separates(separator: str) -> bool:
        if separator == "\t" and 2 * tabbed > len(sample):
            return True
        # The first column may hold phrases, so a number after them counts too.
        numbered = [is_number(line.partition(separator)[2].strip()) for line in sample]
        votes = sum(mark == separator or n for mark, n in zip(marks, numbered, strict=True))
        rivals = sum(mark not in ("", separator) for mark in marks)
        # A few commas in a list of words are strays. A few tabs or ratings are not.
        is_meant = 3 * votes >= len(sample) or separator == "\t" or 2 * sum(numbered) > votes
        is_headed = separator in head[0] and "word" in named_columns(head[0].split(separator))
        return is_headed or (votes >= max(rivals, 1) and is_meant)

    if separator := find_separator(head, separates, among="\t;,|"):
        return separator
    is_spreadsheet = any(suffix.lower() in _SPREADSHEETS for suffix in path.suffixes)
    is_quoted = 2 * sum(line[0] == line[-1] == '"' for line in sample) > len(sample)
    return "," if is_quoted or (is_spreadsheet and " " not in marks) else None


def _spaced_shape(sample: list[str], path: Path) -> str:
    """`CAT a small animal` has a definition, and `heart attack` is a phrase. Some are unclear."""
    entries = [_COMMENT.sub("", line).split() for line in sample]
    spaced = [words for words in entries if len(words) > 1]
    numbered = sum(len(words) == 2 and is_number(words[1]) for words in spaced)
    set_apart = sum(
        first.endswith(":")
        or rest[0][0] in _OPENERS
        or (rest[0].lower() in _ARTICLES and len(rest) > 1)
        or (
            first.isupper()
            and len(first) > 1
            and not "".join(rest).isupper()
            and not rest[-1].isdigit()
        )
        for first, *rest in spaced
    )
    is_common = 2 * len(spaced) > len(entries)
    if 2 * numbered > len(entries):
        return "rated"
    if 2 * set_apart > len(spaced) >= 0.02 * len(entries):
        return "definitions"
    if not is_common or sum(map(len, spaced)) < 3 * len(spaced):
        return "words"
    if len(entries) == 1 or all(w == sorted(w) and "".join(w).isalpha() for w in spaced):
        raise bad_file(path, "there are several words on a line. Put each on a line of its own.")
    return "unclear"
