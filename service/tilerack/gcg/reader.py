"""Reads GCG, the game record, as other programs and people really write it. It judges no play."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tilerack.errors import TilerackError, quote
from tilerack.files.text import with_plain_line_ends
from tilerack.game.notation import read_coordinate
from tilerack.records.saved import MOST_TURNS, MOVES, SavedTurn

MOST_PLAYERS = 8
# Other programs refuse a pragma that they do not know, so ours ride in a description or a note.
OURS = "#tilerack-"
# These say how to read the record, and are written afresh each time.
SETTINGS = frozenset(
    [
        *["character-encoding", "lexicon", "board-layout", "tile-distribution", "game-type"],
        *[f"tilerack-{name}" for name in ("seed", "challenge-rule", "ruleset", "wordlist")],
        *["tilerack-version", "tilerack-players"],
    ]
)

_EVENTS = [f"tilerack-{name}" for name in ("resigned", "timeout", "penalty", "accepted")]
_OF_A_SEAT = re.compile("(player|rack|tilerack-rack)([1-8])")
_POINTS = re.compile(r"\+?(-?[0-9]{1,10})")
_NICKNAME = re.compile(r"(\S+):\s|([^:]+):")
_IN_BRACKETS = {"(challenge)": "challenge", "(time)": "time_penalty"}
_LONGEST_FIELD = 3200
_FORM = "A turn reads '>nickname: RACK 8D WORD +24 24'."


class Line(NamedTuple):
    number: int
    turn: SavedTurn
    has_points: bool = True  # If not, the turn's score is still to be worked out.
    total: int | None = None


@dataclass
class Gcg:
    nicknames: dict[int, str] = field(default_factory=dict)  # These three are by seat.
    names: dict[int, str] = field(default_factory=dict)
    racks: dict[int | None, tuple[int, str]] = field(default_factory=dict)  # None is the mover.
    settings: dict[str, str] = field(default_factory=dict)
    pragmas: list[str] = field(default_factory=list)  # The others, before the first turn.
    lines: list[Line] = field(default_factory=list)
    has_lexicon_after_players: bool = False


def bad_gcg(line: int, detail: str) -> TilerackError:
    """It gives the line's number and never its text, which may have a rack."""
    return TilerackError("invalid_gcg", f"Line {line}: {detail}", "gcg")


def read_gcg(text: str) -> Gcg:
    """`racks` are those after the last turn, each with the number of its line."""
    reader = _Reader()
    for number, line in enumerate(with_plain_line_ends(text.removeprefix("\ufeff")).split("\n"), 1):
        reader.number = number
        reader.read(line.strip().rstrip("\x1a"))
    reader.end_remarks()
    gcg = reader.gcg
    if not gcg.nicknames or len(gcg.nicknames) <= max(s or 0 for s in [*gcg.nicknames, *gcg.racks]):
        missing = min({*range(MOST_PLAYERS)} - gcg.nicknames.keys())
        raise bad_gcg(1, f"The record has no line '#player{missing + 1} nickname Full Name'.")
    return gcg


class _Reader:
    def __init__(self) -> None:
        self.gcg, self.number = Gcg(), 0
        self._note: list[str] = []  # These two go with the turn above them.
        self._pragmas: list[list[str]] = []
        self._runs_on: list[str] | None = None  # What a line with no mark belongs to.
        self._last_mover: int | None = None
        self._totals, self._outside_totals = Counter[int](), Counter[int]()

    def read(self, line: str) -> None:
        # In a note, a line that starts with > may be just a quotation.
        if line.startswith(">") and (self._runs_on is None or re.match(r">\s*+\S+:", line)):
            self._read_turn(line)
        elif line.startswith("#"):
            self._read_pragma(line)
        elif line and self._runs_on is not None:
            self._runs_on.append(line)
        elif line:
            raise self._bad(f"It is neither a turn nor a pragma. {_FORM}")

    def end_remarks(self) -> None:
        pragmas = [" ".join(pieces) for pieces in self._pragmas]
        if not self.gcg.lines:
            self.gcg.pragmas = pragmas
        elif pragmas:
            self.gcg.lines[-1].turn["pragmas"] = pragmas
        if self._note:
            self.gcg.lines[-1].turn["note"] = "\n".join(self._note)
        self._note, self._pragmas, self._runs_on = [], [], None

    def _bad(self, detail: str) -> TilerackError:
        return bad_gcg(self.number, detail)

    def _add(self, turn: SavedTurn, has_points: bool = True, total: int | None = None) -> None:
        if len(self.gcg.lines) == MOST_TURNS:
            raise self._bad(f"A game has at most {MOST_TURNS:,} turns.")
        self.end_remarks()
        self.gcg.lines.append(Line(self.number, turn, has_points, total))
        self.gcg.racks.clear()

    def _read_pragma(self, line: str) -> None:
        name, value = _first_word(line[1:])
        if name.lower() in ("description", "note") and value.startswith(OURS):
            name, value = _first_word(value[1:])
        gcg, name, self._runs_on = self.gcg, name.lower(), None
        if of_a_seat := _OF_A_SEAT.fullmatch(name):
            if of_a_seat[1] == "player":
                self._read_player(int(of_a_seat[2]) - 1, value)
            else:
                gcg.racks[int(of_a_seat[2]) - 1] = self.number, value
        elif name == "incomplete" and value:
            gcg.racks[None] = self.number, _first_word(value)[0]
        elif name in SETTINGS:
            gcg.has_lexicon_after_players |= name == "lexicon" and bool(gcg.nicknames)
            if gcg.settings.setdefault(name, value) != value:
                raise self._bad(f"#{name} is given twice, with different values.")
        elif name in _EVENTS:
            self._read_event(name, *_first_word(value))
        elif name == "note" and gcg.lines:
            self._runs_on = self._note
            self._note.append(value)
        else:
            self._runs_on = [f"#{value}" if name == "tilerack-pragma" else line]
            self._pragmas.append(self._runs_on)

    def _read_player(self, seat: int, value: str) -> None:
        nickname, name = _first_word(value)
        if not nickname or seat in self.gcg.nicknames:
            raise self._bad("Each player needs a number of their own, and a nickname.")
        self.gcg.nicknames[seat], self.gcg.names[seat] = nickname, name or nickname

    def _read_event(self, name: str, nickname: str, points: str) -> None:
        """One of ours, for which GCG has no line. The record's totals leave it out."""
        turn = SavedTurn(
            type="resignation", player=self._seats(nickname)[0], score=0, recorded=True
        )
        if name == "tilerack-timeout":
            turn["type"] = "timeout"
        elif name == "tilerack-accepted":
            turn["type"], turn["notation"] = "pass", "-"
        elif name == "tilerack-penalty":
            if not re.fullmatch("[0-9]{1,10}", points):
                raise self._bad(f"#{name} takes a nickname and a number of points.")
            turn["type"], turn["score"] = "time_penalty", -int(points)
            self._outside_totals[turn["player"]] += turn["score"]
        self._add(turn)

    def _read_turn(self, line: str) -> None:
        """What follows the total, such as the words that were made, is passed over."""
        if not (named := _NICKNAME.match(text := line[1:].lstrip())):
            raise self._bad(f"It lacks a nickname and its colon. {_FORM}")
        fields = text[named.end() :].split(None, 5)[:5]
        turn, rest = self._read_deed(fields)
        numbers = [found and int(found[1]) for found in map(_POINTS.fullmatch, rest[:2])]
        points, total = [*numbers, None, None][:2]
        if points is None and (rest or turn["type"] not in (*MOVES, "withdrawal")):
            raise self._bad(f"It lacks its points. {_FORM}")
        if total is None and any(map(str.isdigit, "".join(rest[1:2]))):
            raise self._bad(f"The total {quote(rest[1])} is not a whole number. {_FORM}")
        turn["score"] = points or 0
        turn["player"] = seat = self._seat_for(turn, total, (named[1] or named[2]).strip())
        self._totals[seat] = self._totals[seat] + turn["score"] if total is None else total
        self._last_mover = seat if turn["type"] in MOVES else self._last_mover
        if total is not None:
            total += self._outside_totals[seat]
        self._add(turn, points is not None, total)

    def _read_deed(self, fields: list[str]) -> tuple[SavedTurn, list[str]]:
        """The turn without its player and score, and the fields that follow it."""
        turn = SavedTurn(type="play", player=0, score=0, recorded=True)
        if any(len(each) > _LONGEST_FIELD for each in fields):
            raise self._bad(f"A rack or a move has at most {_LONGEST_FIELD:,} characters.")
        first, second = [*fields, "", ""][:2]
        is_second = read_coordinate(second) or second[:1] == "-" or _is_in_brackets(second)
        has_rack = first[:1] not in "-(" and (is_second or not read_coordinate(first))
        deed, *rest = fields[bool(has_rack) :] or [""]
        if has_rack:
            turn["rack"] = first
        if deed == "--":
            turn["type"] = "withdrawal"
        elif _is_in_brackets(deed):
            turn["type"] = _IN_BRACKETS.get(deed.lower(), "leftovers")  # type: ignore[typeddict-item]
            if turn["type"] == "leftovers":
                turn["tiles"] = deed[1:-1]
        elif deed[:1] == "-":
            turn["type"], turn["notation"] = "pass" if deed == "-" else "exchange", deed
        elif read_coordinate(deed) and rest:
            turn["notation"] = f"{deed.upper()} {rest.pop(0)}"
        else:
            raise self._bad(f"It is not a rack and a move. {_FORM}")
        return turn, rest

    def _seats(self, nickname: str) -> list[int]:
        if seats := [s for s, known in sorted(self.gcg.nicknames.items()) if known == nickname]:
            return seats
        raise self._bad(f"No #player line above has the nickname {quote(nickname)}.")

    def _seat_for(self, turn: SavedTurn, total: int | None, nickname: str) -> int:
        """Players who share a nickname are told apart by whose turn it is, or by their totals."""
        seats, last = self._seats(nickname), self._last_mover
        in_order = sorted(seats, key=lambda seat: last is not None and seat <= last)
        if turn["type"] in MOVES:
            return in_order[0]
        fitting = [seat for seat in in_order if self._totals[seat] + turn["score"] == total]
        is_last_movers = turn["type"] in ("withdrawal", "challenge") or turn["score"] > 0
        return (fitting or in_order)[-1 if is_last_movers else 0]


def _first_word(text: str) -> tuple[str, str]:
    first, rest = [*text.split(None, 1), "", ""][:2]
    return first, rest


def _is_in_brackets(text: str) -> bool:
    return text.startswith("(") and text.endswith(")")
