"""How a word-list file is laid out, decided from the file as a whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tilerack.errors import quote
from tilerack.files.tables import find_separator, is_number, read_number
from tilerack.files.text import bad_file
from tilerack.lexicon.reading.columns import counts_up, named_columns
from tilerack.lexicon.reading.entries import BATCH_LINES, Batch, Entry, Skip
from tilerack.lexicon.reading.json_lists import json_entries, read_json
from tilerack.lexicon.reading.lines import content, mark_of, without_comment
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.table import read_table
from tilerack.lexicon.reading.titles import TITLE_LINES, title_lines

_SAMPLE_LINES = 2000
_SPREADSHEETS = (".csv", ".tsv")
_OPENERS = '[(=:"-–—'
_ARTICLES = ("a", "an", "the", "to")
_JSON_START = re.compile(r'\s*[\[{][\s\[]*("|{|[0-9]+\s*,|$)')
_NUMERAL = re.compile("[-+−]?[0-9][0-9.,]*([eE][-+]?[0-9]+)?")
_COUNT_FIRST = re.compile("[0-9]{1,3}(,[0-9]{3})* +[^\\W\\d]+$")  # Its commas part no cells.
_WITH_FLAGS = re.compile(r"[^\s/,;]+/[^\s/]+(\s|$)")


@dataclass(frozen=True)
class Shape:
    name: str
    entries: Iterator[Entry | Batch]
    notes: Sequence[str] = ()


def read_shape(text: str, path: Path, options: ListOptions, skip: Skip, is_clues: bool) -> Shape:
    suffixes, has_phrases = [s.lower() for s in path.suffixes], options.phrases == "join"
    if ".json" in suffixes[-2:] or (_JSON_START.match(text) and not options.shape):
        return _of_json(json_entries(read_json(text, path), path))
    lines = text.split("\n")
    if not any(content(lines)):
        return Shape("words", iter(()))
    first = next(content(lines))[1].split("\t")
    if is_clues and len(first) == 2 and not {"word", "clue"} <= named_columns(first).keys():
        return Shape("definitions", _with_clues(lines))
    if not options.shape:
        _refuse_other_formats(lines, path, options)
    for number in title_lines(lines, has_phrases=has_phrases):
        skip("title", number, lines[number - 1].strip())
        lines[number - 1] = ""
    stride = len(lines) // _SAMPLE_LINES + 1
    head = [line for _, line in islice(content(lines), TITLE_LINES + 1)]
    spread = [lines[at + at // stride % stride] for at in range(0, len(lines) - stride + 1, stride)]
    sample = [line for _, line in content(spread)] or head

    if not options.shape and (separator := _separator(head, sample, path, has_phrases)):
        return Shape(*read_table(lines, separator, path, skip, has_phrases))
    match options.shape or _spaced_shape(sample, path, has_phrases):
        case "words":
            return Shape("words", _words_in_batches(lines))
        case "number first":
            is_rank = counts_up([line.split()[0] for line in head])
            is_rated = not is_rank or is_number(head[0].split()[-1])
            return Shape("rated" if is_rated else "words", _after_numbers(lines, is_rank, path))
        case "rated" if has_phrases:
            return Shape("rated", (_rated_last(*entry[:2]) for entry in _words(lines)))
        case "unclear":
            doubt = (
                "Each line was read as a word and then its definition. If they are phrases, put"
                f' phrases = "join" in {options.path.name}, or to skip them, shape = "words".'
            )
            return Shape("definitions", _with_definitions(lines, has_phrases), [doubt])
        case name:
            return Shape(name, _with_definitions(lines, has_phrases))


def _of_json(entries: list[Entry]) -> Shape:
    is_rated = any(rating is not None for _, _, _, rating, *_ in entries)
    is_defined = any(definition for _, _, definition, *_ in entries)
    return Shape("rated" if is_rated else "definitions" if is_defined else "words", iter(entries))


def _words_in_batches(lines: list[str]) -> Iterator[Entry | Batch]:
    for at in range(0, len(lines), BATCH_LINES):
        some = lines[at : at + BATCH_LINES]
        if all(map(str.isalpha, some)):
            yield Batch(at + 1, some)
        else:
            yield from _words(some, at + 1)


def _words(lines: list[str], first: int = 1) -> Iterator[Entry]:
    for number, line in content(lines, first):
        yield number, without_comment(line), None, None, None, None


def _with_definitions(lines: list[str], has_phrases: bool) -> Iterator[Entry]:
    for number, line in content(lines):
        word, *rest = line.split("\t" if has_phrases and "\t" in line else None, 1)
        note = rest[0] if rest and rest[0][0] != "#" else ""
        rating = read_number(note)
        yield number, word.removesuffix(":"), note if rating is None else None, rating, None, None


def _with_clues(lines: list[str]) -> Iterator[Entry]:
    """A clue may be a number, or be all in quotes, so nothing is read into it."""
    for number, line in content(lines):
        word, _, clue = line.partition("\t")
        yield number, word.strip(), None, None, None, clue.strip()


def _after_numbers(lines: list[str], is_rank: bool, path: Path) -> Iterator[Entry]:
    """After a rank, a count may still follow the word."""
    for number, line, *_ in _words(lines):
        first, *rest = line.split(None, 1)
        if not (rest and _NUMERAL.fullmatch(first)):
            yield number, line, None, None, None, None
        elif is_rank:
            yield _rated_last(number, rest[0])
        elif (rating := read_number(first)) is None:
            detail = f"the rating {quote(first)} is not a plain number, such as 50 or 1.5."
            raise bad_file(path, detail, number)
        else:
            yield number, rest[0], None, rating, None, None


def _rated_last(number: int, line: str) -> Entry:
    *rest, last = line.rsplit(None, 1)
    word = rest[0] if rest and is_number(last) else line
    return number, word, None, read_number(last), None, None


def _refuse_other_formats(lines: list[str], path: Path, options: ListOptions) -> None:
    (number, first), *_ = head = list(islice(content(lines), _SAMPLE_LINES))
    flagged = sum(bool(_WITH_FLAGS.match(line)) for _, line in head)
    count = re.fullmatch("[0-9]{1,9}", without_comment(first))
    # Hunspell's first line is the number of stems.
    is_counted = count and flagged and int(count[0]) == sum(1 for _ in content(lines)) - 1
    is_named_so = count and ".dic" in map(str.lower, path.suffixes)
    if is_counted or is_named_so or 2 * flagged > len(head):
        detail = (
            "this is a Hunspell dictionary, which holds only stems: CAT is there, and CATS is not."
            " Make a list from it with 'tilerack add --hunspell FILE'. If it is a plain list,"
            f' put shape = "words" in {options.path.name}.'
        )
        raise bad_file(path, detail, number)
    if re.match(r'[\[{]\s*("|{|$)|<[!?a-z]', first):
        raise bad_file(
            path, "this is markup, or JSON with comments. Write one word a line.", number
        )


def _separator(head: list[str], sample: list[str], path: Path, has_phrases: bool) -> str | None:
    if 2 * sum(bool(_COUNT_FIRST.match(line)) for line in sample) > len(sample):
        return None
    marks = [mark_of(line, has_phrases=has_phrases) for line in sample]
    tabbed = sum("\t" in without_comment(line) for line in sample)

    def separates(separator: str) -> bool:
        if separator == "\t" and 2 * tabbed > len(sample):
            return True
        # The first column may hold phrases, so a number after them counts too.
        numbered = [is_number(line.partition(separator)[2].strip()) for line in sample]
        votes = sum(mark == separator or n for mark, n in zip(marks, numbered, strict=True))
        rivals = sum(mark not in ("", separator) for mark in marks)
        # A few commas in a list of words are strays. A few tabs or ratings are not.
        is_meant = 3 * votes >= len(sample) or separator == "\t" or 2 * sum(numbered) > votes
        if has_phrases and separator == "," and not any(numbered):  # Phrases have commas too.
            is_meant = votes == len(sample)
        is_headed = separator in head[0] and "word" in named_columns(head[0].split(separator))
        return is_headed or (votes >= max(rivals, 1) and is_meant)

    if separator := find_separator(head, separates, among="\t;,|"):
        return separator
    is_spreadsheet = any(suffix.lower() in _SPREADSHEETS for suffix in path.suffixes)
    is_quoted = 2 * sum(line[0] == line[-1] == '"' for line in sample) > len(sample)
    return "," if is_quoted or (is_spreadsheet and " " not in marks) else None


def _spaced_shape(sample: list[str], path: Path, has_phrases: bool) -> str:
    """`CAT a small animal` has a definition, and `heart attack` is a phrase. Some are unclear."""
    entries = [without_comment(line).split() for line in sample]
    spaced = [words for words in entries if len(words) > 1]
    numbered = sum((len(words) == 2 or has_phrases) and is_number(words[-1]) for words in spaced)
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
    if 2 * sum(bool(_NUMERAL.fullmatch(words[0])) for words in spaced) > len(entries):
        return "number first"
    if 2 * set_apart > len(spaced) >= 0.02 * len(entries):
        return "definitions"
    if has_phrases or not is_common or sum(map(len, spaced)) < 3 * len(spaced):
        return "words"
    if len(entries) == 1 or all(w == sorted(w) and "".join(w).isalpha() for w in spaced):
        detail = (
            "there are several words on a line. Put each on a line of its own, or if they are"
            ' phrases, put phrases = "join" in the .toml beside it.'
        )
        raise bad_file(path, detail)
    return "unclear"
