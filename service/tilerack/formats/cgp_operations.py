"""The operations of a CGP that name a ruleset: the way back from `Cgp.ruleset`."""

from collections.abc import Mapping

from tilerack.errors import TilerackError
from tilerack.formats.cgp import TILE_SETS, Cgp
from tilerack.game.ruleset import Ruleset

_TILE_SET_OF = {ours: theirs for theirs, ours in TILE_SETS.items()}
_BOARD_OF = {"classic": "CrosswordGame", "super": "SuperCrosswordGame"}


def operations_for(
    ruleset: Ruleset, base: Ruleset, default: Ruleset, known: Mapping[str, Ruleset]
) -> tuple[dict[str, str], bool]:
    """For a ruleset that is or extends `base`, and whether they say all that there is to it."""
    # Other programs take the tiles to be English unless they are named.
    tiles = {"ld": _TILE_SET_OF.get(base.name, base.name)}
    foreign = tiles if base.language != "en" and "tiles" not in _changes(ruleset, base) else {}
    if ruleset is default:
        return foreign, True
    operations = {**foreign}
    board = next((r for r in (base, *known.values()) if r.layout == ruleset.layout), base)
    if base is not default or board is not default:
        operations |= tiles
        if _board_rules(board) != _board_rules(default):
            operations["bdn"] = _BOARD_OF.get(board.name, board.name)
    if ruleset.bingo != board.bingo:
        operations["bb"] = str(ruleset.bingo.get(ruleset.rack_size, 0))
    if ruleset.exchange_min != base.exchange_min:
        operations["etl"] = str(ruleset.exchange_min)
    if ruleset.ending.scoreless_turns != base.ending.scoreless_turns:
        operations["mcnz"] = str(ruleset.ending.scoreless_turns or 0)
    try:
        read = Cgp([], [], [], 0, operations, "").ruleset(default, known)
    except TilerackError:
        return foreign, False
    if isinstance(read, str):
        again = known[read]
    else:
        again = Ruleset.from_document("", read, known[read["extends"]])
    return (operations, True) if _rules_of(again) == _rules_of(ruleset) else (foreign, False)


def _board_rules(ruleset: Ruleset) -> tuple[object, ...]:
    return ruleset.layout, ruleset.start, ruleset.bingo, ruleset.rack_size


def _changes(ruleset: Ruleset, base: Ruleset) -> Mapping[str, object]:
    return {} if ruleset is base else ruleset.given


def _rules_of(ruleset: Ruleset) -> dict[str, object]:
    bonuses = {count: bonus for count, bonus in ruleset.bingo.items() if bonus}
    return ruleset.document() | {"description": "", "bingo": bonuses}
