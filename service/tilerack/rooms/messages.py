"""What a player may send, and what is sent back when it is refused."""

import re
from typing import Any, TypeAlias

import orjson

from tilerack.contract.openapi import RequestSchema
from tilerack.errors import TilerackError, quote, suggest

Message: TypeAlias = dict[str, Any]

_NAME = {"type": "string", "minLength": 1, "maxLength": 40}
_TEXT = {"type": "string", "maxLength": 200}


class RoomError(TilerackError):
    """One whose code only rooms have."""


def _schema(required: list[str], **fields: dict[str, Any]) -> RequestSchema:
    closed = {"type": "object", "additionalProperties": False, "required": required}
    return RequestSchema(closed | {"properties": {"type": _TEXT, **fields}})


def _whole(lowest: int, highest: int, **default: int) -> dict[str, Any]:
    return {"type": "integer", "minimum": lowest, "maximum": highest, **default}


_OFF = {"type": "boolean", "default": False}
_RULES: dict[str, dict[str, Any]] = {
    "wordlist": _TEXT,
    "min": _whole(2, 10, default=3),
    "gravity": _OFF,
    "seconds": _whole(1, 3600, default=300),
}
USUAL_RULES = {name: rule["default"] for name, rule in _RULES.items() if "default" in rule}
SCHEMAS = {
    "create_room": _schema(["player_name"], player_name=_NAME, wordlist=_TEXT, api_key=_TEXT),
    "join_room": _schema(["room_code"], player_name=_NAME, room_code=_TEXT, token=_TEXT),
    "set_rules": _schema([], **_RULES),
    "start_game": _schema([], **_RULES),
    "place_block": _schema(["x"], x=_whole(-1000, 1000), rotated=_OFF, turn=_whole(0, 10**9)),
    "hint": _schema([]),
    "leave_room": _schema([]),
    "ping": _schema([]),
}


def read_message(data: str | bytes, most_bytes: int) -> Message:
    """With its defaults filled in. A field that is null counts as not given."""
    if len(data.encode() if isinstance(data, str) else data) > most_bytes:
        raise RoomError("too_large", f"A message has at most {most_bytes:,} bytes.")
    try:
        message = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise RoomError("invalid_json", f"The message is not JSON: {error.msg}.") from None
    kind = message.get("type") if isinstance(message, dict) else None
    kind = kind if isinstance(kind, str) else ""
    if kind not in SCHEMAS:
        detail = f"A message is an object with a type. {suggest(kind, SCHEMAS)}"
        raise RoomError("invalid_request", detail)
    checked: Message = SCHEMAS[kind].check({k: v for k, v in message.items() if v is not None})
    return checked


def read_code(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9]{6}", text.strip()):
        raise RoomError("invalid_code", f"A code is six letters or digits, not {quote(text)}.")
    return text.strip().upper()


def refusal(error: TilerackError) -> Message:
    return {"type": "error", "code": error.code, "message": error.detail}
