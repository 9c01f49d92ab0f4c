"""Players' names: which are allowed, and how two that read alike are told apart."""

import re
from collections.abc import Iterable
from itertools import chain, count
from unicodedata import category, normalize

from tilerack.rooms.messages import Message, RoomError

# Letters and symbols that draw nothing: Hangul's fillers, and the blanks of Braille and of music.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_DIRECTION_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")


def read_name(message: Message) -> str:
    name: str = message.get("player_name", "").strip()
    drawn = {category(each) for each in name if each not in _BLANKS}
    is_visible = bool(drawn - {"Cf", "Zs", "Mn", "Me"})
    if not is_visible or any(category(each) in ("Cc", "Zl", "Zp") for each in name):
        raise RoomError("invalid_request", "player_name takes some text, on one line.")
    if _DIRECTION_CONTROL.search(name):
        raise RoomError("invalid_request", "player_name may not change the direction of text.")
    return name


def label_for(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it reads like one that is taken."""
    readings = {_reading(each) for each in taken}
    labels = chain([name], (f"{name} {number}" for number in count(2)))
    return next(label for label in labels if _reading(label) not in readings)


def _reading(name: str) -> str:
    folded = normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _BLANKS and category(c) not in ("Cf", "Zs"))
