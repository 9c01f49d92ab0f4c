"""The labels round a board. Rows have numbers and columns letters, or in French the reverse."""

import re
from collections.abc import Sequence

from tilerack.errors import TilerackError, plural
from tilerack.game.constants import MAX_SIDE
from tilerack.game.notation import ENGLISH

_SERIES = [ENGLISH.rows[:MAX_SIDE], ("0", *ENGLISH.rows[:MAX_SIDE]), ENGLISH.cols[:MAX_SIDE]]
_NUMBER = re.compile(r"[\s|]*0?([0-9]{1,2})(?![0-9])")
_LETTER = re.compile(r"[\s|]*(A[A-F](?![^\s|:).])|[A-Z])", re.I)
_LAST_LABEL = re.compile(r"(?<![0-9])([0-9]{1,2}|[A-Z])[\s|]*$", re.I)
_RULE = re.compile(r"[\s|:+=_-]*")
_BETWEEN = re.compile(r'[\s|,;"*]')
SURE = 6  # So many labels in order are no accident.


def labelled_rows(lines: Sequence[str], size: tuple[int, int], field: str) -> list[str]:
    """The rows without their labels, if they have any. Headings, rules and a key are left out."""
    height, width = size
    lines = [line.rstrip() for line in lines if not _RULE.fullmatch(line)]
    may_be_letters = height >= SURE or any("2" in x and _is_heading(x, width) for x in lines)
    lines = without_headings(lines, width)
    for pattern in _NUMBER, _LETTER, _LAST_LABEL:
        search = pattern.search if pattern is _LAST_LABEL else pattern.match
        found = [match for line in lines if (match := search(line))]
        if pattern is not _NUMBER and not may_be_letters:
            break
        if places := find_labels([match[1] for match in found], height, field):
            found = [found[at] for at in places]
            if pattern is _LAST_LABEL:
                return [match.string[: match.start()].rstrip() for match in found]
            rows = [(match[1], match.string[match.end() :]) for match in found]
            # A row's last tile may be the same letter as its label.
            if pattern is _NUMBER or all(text.rstrip("| ").endswith(name) for name, text in rows):
                return [re.sub(rf"0?{name}[ |]*$", "", text) for name, text in rows]
            return [text for _, text in rows]
    return []


def find_labels(cells: Sequence[str], count: int, field: str, unit: str = "row") -> range:
    """Where so many labels run in order, or nowhere. A run of another length is an error."""
    names = [cell.upper().removesuffix(".0").rstrip(".):") for cell in cells]
    runs = [
        (series, range(start, start + _agreement(names[start : start + len(series)], series)))
        for series in _SERIES
        for start, name in enumerate(names)
        if name == series[0]
    ]
    for _, run in runs:
        if len(run) == count:
            return run
    for series, run in runs:
        if len(run) >= SURE:
            detail = (
                f"The {unit}s of the {field} are labelled in order from {series[0]} to"
                f" {series[len(run) - 1]}, but the ruleset's board has {plural(count, unit)}."
            )
            raise TilerackError("wrong_size", detail, field)
    for series in _SERIES:
        missing = [name for name in series[:count] if name not in names]
        if count >= 2 * SURE and len(missing) < 3:
            fault = f"none is labelled {missing[0]}" if missing else "they are not in order"
            detail = f"The {unit}s of the {field} have labels, but {fault}."
            raise TilerackError("wrong_size", detail, field)
    return range(0)


def without_headings(lines: list[str], width: int) -> list[str]:
    return [line for line in lines if width < SURE or not _is_heading(line, width)]


def _is_heading(line: str, width: int) -> bool:
    """The labels of the columns. Where there is no room, only a number's last digit is written."""
    text = _BETWEEN.sub("", line).upper()
    digits = [tuple(name[-1] for name in series) for series in _SERIES[:2]]
    return any(text == "".join(series[:width]) for series in _SERIES + digits)


def _agreement(names: list[str], series: Sequence[str]) -> int:
    pairs = zip(names, series, strict=False)
    return next((at for at, (name, due) in enumerate(pairs) if name != due), len(names))
