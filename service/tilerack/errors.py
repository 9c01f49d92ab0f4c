"""What can go wrong, as exceptions with stable codes that know nothing of HTTP."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:  # Building the types would slow the start of every command.
    from tilerack.types import ErrorCode, Notice, WarningCode

Warnings: TypeAlias = list["Notice"]
# Those that only the live rooms have, since openapi.yaml does not describe them.
RoomCode: TypeAlias = Literal[
    "invalid_code", "invalid_token", "too_many_messages", "server_full", "shutting_down", "idle",
    "room_exists", "room_not_found", "room_full", "not_in_room", "already_in_room", "not_host",
    "game_running", "no_game", "player_out", "seat_resumed",
]  # fmt: skip

_QUOTED_LENGTH = 60


class TilerackError(Exception):
    """Input that cannot be answered. `code` is stable; `field` names any one input at fault."""

    def __init__(self, code: "ErrorCode | RoomCode", detail: str, field: str | None = None) -> None:
        super().__init__(code, detail, field)
        self.code = code
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return self.detail

    def __reduce__(self) -> tuple[object, ...]:
        """A subclass may take other arguments, and a process pool must still unpickle it."""
        return TilerackError.__new__, (type(self), *self.args), self.__dict__


def usage_error(detail: str) -> TilerackError:
    """For a command's arguments."""
    return TilerackError("invalid_request", detail)


def warning(code: "WarningCode", detail: str) -> "Notice":
    return {"code": code, "detail": detail}


def quote(value: object) -> str:
    """A caller's value, fit for a message: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def suggest(name: str, known: Iterable[str], likely: Iterable[str] = ()) -> str:
    """The end of a message about an unknown name: the nearest known one, then all of them."""
    names = sorted(known)
    if not names:
        return "There are none."
    nearest = [each for each in names if each != name and each.lower() == name.lower()]
    nearest += [each for each in likely if each in names]
    nearest += get_close_matches(name[:_QUOTED_LENGTH].lower(), names, n=1, cutoff=0.5)
    guess = f"Did you mean {nearest[0]!r}? " if nearest else ""
    return f"{guess}Known: {', '.join(names)}."
