"""CGP, the Crossword Game Position: a whole position on one line."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, cast

from tilerack.errors import TilerackError, Warnings, quote, suggest, warning
from tilerack.formats.empty_runs import expand_empty_runs
from tilerack.game.board import Board
from tilerack.game.constants import MAX_SIDE
from tilerack.game.ending import MAX_IDLE_TURNS
from tilerack.game.ruleset import Ruleset
from tilerack.game.tiles import TileSet

if TYPE_CHECKING:
    from tilerack import types

RULE_OPERATIONS = frozenset(["bb", "bdn", "etl", "ld", "mcnz", "var"])
_BOOKKEEPING = frozenset(["cr", "gid", "id", "lm", "oru", "ti", "tmr", "to"])
LIST_OPERATIONS = ("l1", "lex", "l2")  # The mover's own list comes first.
_KNOWN = RULE_OPERATIONS | _BOOKKEEPING | {*LIST_OPERATIONS}

# What other programs call our rulesets.
_BOARDS = {"crosswordgame": "classic", "supercrosswordgame": "super"}
_BOARDS |= {"standard15": "classic", "standard21": "super"}
_VARIANTS = {"classic": "classic", "classic_super": "super"}
TILE_SETS = {
    **{"english": "classic", "english_super": "super", "catalan": "classic-ca"},
    **{"dutch": "classic-nl", "french": "classic-fr", "german": "classic-de"},
    **{"italian": "classic-it", "norwegian": "classic-no", "polish": "classic-pl"},
    **{"portuguese": "classic-pt", "spanish": "classic-es", "swedish": "classic-sv"},
    **{"turkish": "classic-tr"},
}

_SCORES = re.compile(r"-?[0-9]{1,100}(/-?[0-9]{1,100})*")
_QUOTES = "\"'`“”"
_TURNS = re.compile("[0-9]{1,4}")
_MAX_NUMBER = 100_000  # Within what a ruleset allows.


class Cgp(NamedTuple):
    rows: list[str]
    racks: list[str]  # The mover's first, as with the scores.
    scores: list[int]
    scoreless_turns: int
    operations: dict[str, str]
    written_operations: str

    @classmethod
    def from_text(cls, text: str, warnings: Warnings) -> Cgp:
        text = text.removeprefix("\ufeff").strip()
        if text[:1] in _QUOTES and text[-1:] in _QUOTES:  # As it is copied from code or a chat.
            text = text.strip(_QUOTES)
        fields = text.split()
        if fields[:1] == ["cgp"]:  # As it is typed into other programs.
            del fields[0]
        if not fields:
            raise _bad("The CGP is empty. It reads: rows racks scores scoreless-turns operations.")
        board, *rest = fields
        racks = rest.pop(0) if rest and _is_racks(rest) else "/"
        scores, scoreless = _pop_numbers(rest) or [0, 0], _pop_numbers(rest) or [0]
        written = ";".join(map(_without_dashes, " ".join(rest).split(";"))) if rest else ""
        operations = _read_operations(written, warnings) if rest else {}
        rack, _, others = racks.partition("/")
        held = [rack, *others.split("/")]
        return cls(_read_rows(board), held, scores, scoreless[0], operations, written)

    def tail(self, without: Collection[str], more: Mapping[str, str]) -> str:
        """All that follows the mover's rack, less some operations and with some others."""
        written = (operation.split() for operation in self.written_operations.split(";"))
        kept = (" ".join(words) for words in written if words and words[0].lower() not in without)
        others, scores = "/".join(self.racks[1:]), "/".join(map(str, self.scores))
        standing = f"/{others} {scores} {self.scoreless_turns}"
        return standing + "".join(f" {operation};" for operation in kept) + write_operations(more)

    def ruleset(
        self, default: Ruleset, known: Mapping[str, Ruleset], field: str = "cgp"
    ) -> types.RulesetChoice:
        """The ruleset that the operations ask for, as a request would give it."""
        base, named = default, partial(self._named, known=known, field=field)
        if "var" in self.operations:
            variant = named("var", _VARIANTS, {})
            base = default if variant.name == "classic" else variant
        board = named("bdn", _BOARDS, known) if "bdn" in self.operations else base
        tiles = self.tiles(known, field)
        if tiles and "bdn" not in self.operations and len(self.rows) != board.rows:
            # Macondo and liwords leave the board to be told by its size.
            board = next((r for r in (tiles, known["super"]) if r.rows == len(self.rows)), board)
        if tiles is None:  # A board brings its own tiles, unless they are for another language.
            tiles = board if board.language == base.language else base

        wanted, layout = tiles.document(), board.document()
        wanted |= {key: layout[key] for key in ("layout", "start", "rack_size", "bingo")}
        if "bb" in self.operations:
            wanted["bingo"] = {str(wanted["rack_size"]): self._number("bb")}
        if "etl" in self.operations:
            wanted["exchange_min"] = self._number("etl")
        if "mcnz" in self.operations:
            wanted["ending"]["scoreless_turns"] = int(self.operations["mcnz"]) or None
        inherited = tiles.document()
        changes = {key: value for key, value in wanted.items() if value != inherited[key]}
        if changes.keys() & {"layout", "rack_size"}:
            changes |= {key: wanted[key] for key in ("start", "bingo")}
        return cast("types.Ruleset", {"extends": tiles.name, **changes}) if changes else tiles.name

    def tiles(self, known: Mapping[str, Ruleset], field: str = "cgp") -> Ruleset | None:
        """The ruleset whose tiles it asks for, if it does."""
        return (
            self._named("ld", TILE_SETS, known, known, field) if "ld" in self.operations else None
        )

    def _named(
        self,
        code: str,
        aliases: Mapping[str, str],
        own_names: Mapping[str, Ruleset],
        known: Mapping[str, Ruleset],
        field: str,
    ) -> Ruleset:
        name = self.operations[code]
        if name.lower() in aliases:
            return known[aliases[name.lower()]]
        if name in own_names:
            return own_names[name]
        detail = (
            f"The {field.upper()} asks for '{code}' {quote(name)}, which is not served here. Pass"
            f" ruleset to override it. {suggest(name, [*aliases, *own_names])}"
        )
        raise TilerackError("unsupported_operation", detail, field)

    def _number(self, code: str) -> int:
        text = self.operations[code]
        if not (re.fullmatch("[0-9]{1,6}", text) and int(text) <= _MAX_NUMBER):
            raise _bad(f"'{code}' takes a number up to {_MAX_NUMBER:,}, not {quote(text)}.")
        return int(text)


def write_cgp(board: Board, rack: bytes, tile_set: TileSet, tail: str) -> str:
    rows = "/".join(_write_row(board.row(row), tile_set) for row in range(board.rows))
    return f"{rows} {tile_set.write(rack)}{tail}"


def write_operations(operations: Mapping[str, str]) -> str:
    return "".join(f" {code} {value};" for code, value in operations.items())


def _bad(detail: str) -> TilerackError:
    return TilerackError("invalid_cgp", detail, "cgp")


def _pop_numbers(fields: list[str]) -> list[int]:
    is_next = fields and _SCORES.fullmatch(fields[0])
    return [*map(int, fields.pop(0).split("/"))] if is_next else []


def _is_racks(fields: list[str]) -> bool:
    """Whether the fields after the board start with racks, and not with something later."""
    is_operation = fields[0].removeprefix("-") in _KNOWN and len(fields) > 1
    return not (_SCORES.fullmatch(fields[0]) or is_operation)


def _without_dashes(text: str) -> str:
    """MAGPIE writes operations as flags: `-lex NWL20 -ld english`."""
    flags = re.split(r"(?:^|\s)-(?=[a-zA-Z])", text)
    return text if flags[0].strip() else "".join(f"{flag};" for flag in flags[1:])


def _read_rows(board: str) -> list[str]:
    try:
        return expand_empty_runs(board, MAX_SIDE).split("/")
    except ValueError as error:
        detail = f"A run of empty squares is 1 to {MAX_SIDE} long, not {quote(str(error))}."
        raise _bad(detail) from None


def _write_row(row: bytes, tile_set: TileSet) -> str:
    pieces: list[str] = []
    for is_tile, run in groupby(row, bool):
        names = [tile_set.spellings[tile] for tile in run]
        # A bare digit would be read as empty squares.
        pieces += [f"[{n}]" if n.isdigit() else n for n in names] if is_tile else [str(len(names))]
    return "".join(pieces)


def _read_operations(text: str, warnings: Warnings) -> dict[str, str]:
    operations: dict[str, str] = {}
    for operation in filter(str.strip, text.split(";")):
        code, *operands = operation.split()
        code, value = code.lower(), " ".join(operands)
        if not (code in _KNOWN or (re.fullmatch("[a-z]+[12]?", code) and ";" in text)):
            raise _bad(
                f"{quote(operation.strip())} is not an operation. A CGP reads:"
                " rows racks scores scoreless-turns, then operations such as 'lex english;'."
            )
        if any(operand.lower() in _KNOWN - _BOOKKEEPING for operand in operands[:-1]):
            raise _bad(f"A ';' is missing in {quote(operation.strip())}.")
        if code not in _KNOWN:
            detail = f"The CGP operation {quote(code)} is unknown, and had no effect."
            warnings.append(warning("unknown_operation", detail))
        elif code == "mcnz" and not (_TURNS.fullmatch(value) and int(value) <= MAX_IDLE_TURNS):
            detail = (
                f"The CGP's 'mcnz' is {quote(value)}, not a number of turns, and had no effect."
            )
            warnings.append(warning("unreadable_operation", detail))
        elif code not in _BOOKKEEPING and operations.setdefault(code, value) != value:
            raise _bad(f"The CGP gives '{code}' twice, with different values.")
    if lists := [operations.pop(code) for code in LIST_OPERATIONS if code in operations]:
        operations["lex"] = lists[0]
    if len(set(lists)) > 1:
        detail = "The CGP gives each player a word list, and only the mover's is looked at."
        warnings.append(warning("unreadable_operation", detail))
    return operations
