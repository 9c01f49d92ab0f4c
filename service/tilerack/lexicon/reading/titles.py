"""The lines that stand above a word list, with an empty line between."""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from tilerack.lexicon.reading.columns import named_columns
from tilerack.lexicon.reading.lines import content, mark_of, without_comment

TITLE_LINES = 5


def title_lines(lines: list[str], *, has_phrases: bool) -> list[int]:
    """Their numbers. One plain word by itself is never a title."""
    filled = (each for each in content(lines) if each[1].strip(" \t,;"))
    head = list(islice(filled, TITLE_LINES + 20))
    gaps = [
        at
        for at in range(1, len(head))
        if any(not line.strip(" \t,;") for line in lines[head[at - 1][0] : head[at][0] - 1])
    ]
    if not gaps or gaps[0] > TITLE_LINES:
        return []
    above, below = head[: gaps[0]], [line for _, line in head[gaps[0] :]]
    prose = above[1:] if _is_plain_word(above[0][1]) else above
    if not prose or any(line.isalpha() for _, line in prose):
        return []

    def mark(line: str) -> str:
        return mark_of(line.rstrip("\t,;"), has_phrases=has_phrases)

    is_title = not any(map(str.isalnum, prose[0][1])) or _is_title(prose[0][1], below, mark)
    return [number for number, _ in above] if is_title else []


def _is_plain_word(line: str) -> bool:
    return without_comment(line).strip('\t,;"').isalpha()


def _is_title(line: str, below: list[str], mark: Callable[[str], str]) -> bool:
    """A title looks unlike the entries below it. An entry before a stray empty line does not."""
    if mark_of(line).strip(" ") and named_columns(re.split("[\t,;|]", line)):
        return False
    is_shaped_alike = mark(line) in map(mark, below)
    if is_shaped_alike and mark(line) != " ":
        return False
    word, *others = (re.split(r"[\s,;|]", text.strip('"'))[0] for text in (line, *below))
    cases = set(map(_case, others))
    ascents = sum(one.lower() <= other.lower() for one, other in pairwise(others))
    is_out_of_order = ascents >= 0.75 * (len(others) - 1) and word.lower() > others[0].lower()
    is_prose = mark_of(line) == " " and not is_shaped_alike
    return is_prose or is_out_of_order or (len(cases) == 1 and _case(word) not in cases)


def _case(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "mixed"
