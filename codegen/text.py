"""Names and docstrings, as Python writes them."""

import re
from keyword import iskeyword
from textwrap import fill, indent

_WIDTH = 86  # With two indents and the quotes, still within a line.


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def as_keyword(field: str) -> str:
    """`with` cannot be written in a call, so it is `with_`."""
    return f"{field}_" if iskeyword(field) else field


def prose(text: str) -> str:
    return "\n\n".join(
        fill(part, _WIDTH, break_on_hyphens=False) for part in text.strip().split("\n\n")
    )


def section(title: str, entries: list[str]) -> str:
    lines = [
        fill(entry, _WIDTH, subsequent_indent="    ", break_on_hyphens=False) for entry in entries
    ]
    return f"{title}:\n" + indented("\n".join(lines)) if lines else ""


def docstring(*paragraphs: str) -> str:
    """Nothing, if there is nothing to say."""
    text = "\n\n".join(filter(None, paragraphs)).replace("\\", "\\\\")
    if "\n" in text or text.endswith('"'):
        text += "\n"
    return f'"""{text}"""\n' if text else ""


def indented(source: str) -> str:
    return indent(source, "    ")
