"""The field `with`, which adds more about each word of an answer."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import orjson

from tilerack.errors import TilerackError, quote, suggest
from tilerack.lexicon.pairing import Pairing
from tilerack.work.budget import Budget

T = TypeVar("T")

_STEPS_PER_WORD = 200
# A word may start with a tile in brackets, but not so.
_WRITTEN_LIST = re.compile(r"""\s*\[(\s*["'\]]|[^]]*,)""")


def read_extras(request: Mapping[str, Any], known: Collection[str] = ("definition",)) -> set[str]:
    extras = set(items_of(request.get("with", ""), "with"))
    for unknown in sorted(extras.difference(known)):
        detail = f"with cannot add {quote(unknown)}. {suggest(unknown, known)}"
        raise TilerackError("invalid_request", detail, "with")
    if extras and request.get("brief"):
        detail = "A brief answer has no room for what with adds. Give one or the other."
        raise TilerackError("invalid_request", detail, "with")
    return extras


def items_of(given: str | Sequence[str], field: str) -> list[str]:
    texts = given if isinstance(given, str) else ",".join(given)
    if _WRITTEN_LIST.match(texts):
        texts = ",".join(_read_list(texts, field))
    return [item for text in texts.split(",") if (item := text.strip())]


def _read_list(text: str, field: str) -> list[str]:
    """A list that was sent as its JSON text."""
    with suppress(orjson.JSONDecodeError):
        items: list[str] = orjson.loads(text)
        if all(isinstance(item, str) for item in items):
            return items
    detail = f"{quote(text)} is not a JSON list of strings. Give {field} with only commas between."
    raise TilerackError("invalid_request", detail, field)


def embedded(text: bytes, request: Mapping[str, Any], budget: Budget) -> Any:
    """A list that a kernel has written as JSON. It is read only if `defined` must add to it."""
    if "with" not in request:
        return orjson.Fragment(text)
    budget.spend(len(text))
    return orjson.loads(text)


def defined(answer: T, request: Mapping[str, Any], pairing: Pairing, budget: Budget) -> T:
    """If the request asks, each `word` in the answer gains its `definition` and `base`."""
    if "with" not in request or not read_extras(request):
        return answer
    lexicon = pairing.lexicon

    def define(part: Any) -> None:
        for inner in part.values() if isinstance(part, dict) else part:
            if isinstance(inner, dict | list):
                define(inner)
        if isinstance(part, dict) and "word" in part and part.get("valid", True):
            budget.spend(_STEPS_PER_WORD)
            word = pairing.to_letters(pairing.ruleset.tiles.alphabet.spell(part["word"]))
            about = {"definition": lexicon.definition(word), "base": lexicon.base(word)}
            part |= {name: text for name, text in about.items() if text is not None}
            budget.write(sum(len(text or "") for text in about.values()))

    define(answer)
    return answer
