"""Writes a game as GCG, in lines that Macondo, liwords and MAGPIE accept.

Every piece of a user's text is put on one line, and can pass for no other line in those programs.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tilerack.gcg.reader import OURS, SETTINGS
from tilerack.gcg.recorded import UNKNOWN
from tilerack.records.replay import Replay
from tilerack.records.saved import FORFEITS, SavedTurn

_DEEDS = {
    "withdrawal": "--",
    "lost_turn": "-",
    "challenge": "(challenge)",
    "time_penalty": "(time)",
}
_OLD_TILES = re.compile(r"\(([^()]*)\)")
_TILE = re.compile(r"\[[^][]*]|.")
# Those programs look for a turn or a pragma anywhere in a line.
_LOOKALIKE = re.compile(
    r">(?=[^\s>]*:)|#(?=player[12]|title|descr|id|rack[12]|character-|tilerack)"
)
_IN_A_HEADER = re.compile(r"#(title|description|id(?= +\S+ +\S))\b")
_RESERVED = re.compile(r"(player|rack)[1-8]|tilerack-.*")
_LONGEST_NAME = 190  # It leaves room for a number that tells two apart.


def write_gcg(replay: Replay, settings: Mapping[str, str], ours: Mapping[str, object]) -> str:
    """`settings` are pragmas that other programs know, and `ours` are written as JSON."""
    saved, nicknames, names = replay.saved, _nicknames(replay), _names(replay)
    lines = ["#character-encoding UTF-8"]
    for seat, name in enumerate(names):
        lines.append(f"#player{seat + 1} {nicknames[seat]} {name}")
    lines += [f"#{name} {_as_text(value)}" for name, value in settings.items()]
    lines += _header(saved.get("pragmas", []))
    ours = {**ours, "players": saved["players"]} if names != saved["players"] else ours
    lines += [f"{OURS}{name} {_as_json(value)}" for name, value in ours.items()]
    lines += _turns(replay, nicknames)
    lines += _racks(replay)
    carrier = "#description"
    for at, line in enumerate(lines):
        carrier = "#note" if line.startswith(">") else carrier
        is_ours = line.startswith(OURS)
        is_early = line.startswith("#note") and carrier != "#note"
        lines[at] = (
            f"{carrier} {line if is_ours else _pragma(line)}" if is_ours or is_early else line
        )
    return "".join(f"{line}\n" for line in lines)


def _as_text(text: str) -> str:
    return _LOOKALIKE.sub(r"\g<0> ", "".join(c if c.isprintable() else " " for c in text).strip())


def _as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    text = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)
    return text.replace("#", r"\u0023").replace(">", r"\u003e")


def _names(replay: Replay) -> list[str]:
    """MAGPIE refuses two players of one name."""
    made = list[str]()
    for name in replay.saved["players"]:
        name = _as_text(name) or "player"
        while name in made:
            name += f" {len(made) + 1}"
        made.append(name)
    return made


def _nicknames(replay: Replay) -> list[str]:
    names, made = replay.saved["players"], list[str]()
    given = replay.saved.get("nicknames", [])
    for name in given if len(given) == len(names) else names:
        words = re.sub("[:#>]", " ", _as_text(name)).split()
        nickname = "_".join(words)[:_LONGEST_NAME] or "player"
        while nickname in made:
            nickname += str(len(made) + 1)
        made.append(nickname)
    return made


def _header(pragmas: Sequence[str]) -> Iterator[str]:
    seen = set[str]()
    for pragma in filter(_is_harmless, pragmas):
        known = _IN_A_HEADER.match(line := f"#{_as_text(pragma[1:])}")
        yield line if known and known[1] not in seen else _pragma(line)
        seen |= {known[1]} - {"description"} if known else set()


def _pragma(line: str) -> str:
    return f"{OURS}pragma {_as_text(line[1:])}"


def _is_harmless(pragma: str) -> bool:
    name = [*_as_text(pragma[1:]).lower().split(), ""][0]
    return pragma.startswith("#") and not (name in SETTINGS or _RESERVED.fullmatch(name))


def _turns(replay: Replay, nicknames: list[str]) -> Iterator[str]:
    """GCG has a line for a penalty only after those for the leftovers, and one for each player."""
    leftovers, totals, penalties = [*_leftovers(replay)], Counter[int](), Counter[int]()

    def line_of(turn: SavedTurn) -> str:
        totals[turn["player"]] += turn["score"] + turn.get("adjustment", 0)
        return f">{nicknames[turn['player']]}: {_deed(turn)} {totals[turn['player']]}"

    for at, turn in enumerate(_with_racks(replay.turns)):
        kind, seat = turn["type"], turn["player"]
        if kind in FORFEITS:
            yield f"{OURS}{FORFEITS[kind]} {nicknames[seat]}"
        elif at in replay.passes_after_the_end and "rack" not in replay.turns[at]:
            yield f"{OURS}accepted {nicknames[seat]}"
        elif kind != "time_penalty" or turn.get("recorded"):
            yield line_of(turn)
        elif leftovers:
            penalties[seat] += turn["score"]
        else:
            yield f"{OURS}penalty {nicknames[seat]} {-turn['score']}"
        notes = map(_as_text, turn.get("note", "").splitlines())
        yield from (f"#note {note}" for note in notes if note)
        yield from map(_pragma, filter(_is_harmless, turn.get("pragmas", [])))
    yield from map(line_of, leftovers)
    for seat, points in penalties.items():
        yield line_of(SavedTurn(type="time_penalty", player=seat, score=points))


def _with_racks(turns: list[SavedTurn]) -> Iterator[SavedTurn]:
    """Every move's line needs a rack. For one that is not known, the tiles played stand in."""
    rack = UNKNOWN
    for turn in turns:
        if turn["type"] == "play":
            new = _TILE.findall(_OLD_TILES.sub("", turn.get("notation", "").partition(" ")[2]))
            held = ("?" if tile.islower() or "?" in tile else tile for tile in new if tile != ".")
            rack = turn.get("rack") or "".join(held)
        needs_one = turn["type"] in ("play", "withdrawal", "exchange", "pass", "lost_turn")
        stand_in = rack if turn["type"] in ("play", "withdrawal") else UNKNOWN
        yield turn | {"rack": stand_in} if needs_one and not turn.get("rack") else turn


def _deed(turn: SavedTurn) -> str:
    kind, score, rack = turn["type"], turn["score"], _as_field(turn.get("rack", ""))
    if kind == "leftovers":
        tiles = _as_field(turn.get("tiles", ""))
        rack, deed = tiles if score < 0 else "", f"({tiles})"
    else:
        deed = _DEEDS.get(kind) or _OLD_TILES.sub(_as_dots, turn.get("notation", "-"))
        deed = " ".join(deed.split()) if kind == "play" else _as_field(deed)
    is_loss = kind in ("withdrawal", "time_penalty") and score <= 0
    return f"{rack} {deed} {f'-{-score}' if is_loss else f'{score:+}'}"


def _as_field(tiles: str) -> str:
    return "".join(tiles.split())


def _as_dots(old_tiles: re.Match[str]) -> str:
    return "." * len(_TILE.findall(old_tiles[1]))


def _leftovers(replay: Replay) -> Iterator[SavedTurn]:
    """Those that are not turns of the game, since they follow from its last one."""
    if not (outcome := replay.state.outcome()):
        return
    gains = [a - b for a, b in zip(outcome.scores, replay.state.scores, strict=True)]
    for seat in sorted(range(len(gains)), key=lambda seat: -gains[seat]):
        if gains[seat]:
            held = outcome.leftovers[seat] if gains[seat] < 0 else b"".join(outcome.leftovers)
            tiles = replay.ruleset.tiles.write(bytes(sorted(held)))
            yield SavedTurn(type="leftovers", player=seat, score=gains[seat], tiles=tiles)


def _racks(replay: Replay) -> list[str]:
    """MAGPIE takes one rack, and nothing after it."""
    state, write = replay.state, replay.ruleset.tiles.write
    seats = sorted(range(len(state.racks)), key=lambda seat: seat == state.to_move)
    return [
        f"{'#' if seat == state.to_move else OURS}rack{seat + 1} {write(state.racks[seat])}"
        for seat in seats
        if state.racks[seat] and not replay.is_over
    ]
