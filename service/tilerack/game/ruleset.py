"""The rules of one game, made from the document that a file or a request holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

from tilerack.errors import TilerackError, quote
from tilerack.game.alphabet import Alphabet
from tilerack.game.ending import Ending
from tilerack.game.tiles import TileSet

MAX_SCORE = 2**31 - 1

CUSTOM = "custom"  # The name of whatever a request brings along.
BLOCKED = "#"


class Premium(NamedTuple):
    letter: int
    word: int


PREMIUMS = {
    ".": Premium(1, 1),
    "d": Premium(2, 1),
    "t": Premium(3, 1),
    "q": Premium(4, 1),
    "D": Premium(1, 2),
    "T": Premium(1, 3),
    "Q": Premium(1, 4),
    BLOCKED: Premium(0, 0),
}


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    description: str
    language: str
    layout: tuple[str, ...]
    start: tuple[int, int]
    rack_size: int
    bingo: Mapping[int, int]  # The bonus for playing exactly so many tiles.
    tiles: TileSet
    exchange_min: int
    max_exchanges: int | None  # For each player in a game.
    ending: Ending
    base: "Ruleset | None" = None
    given: Mapping[str, Any] = field(default_factory=dict)  # What it changes in its base.
    is_playable: bool = True  # Not if it only holds the alphabet of a word list.

    @classmethod
    def from_document(
        cls, name: str, document: Mapping[str, Any], base: "Ruleset | None"
    ) -> "Ruleset":
        """Each field of `document`, which has passed the schema, replaces that of `base` whole.

        Only `ending` is inherited part by part, since its parts do not depend on each other.
        """
        fields = {**base.document(), "description": "", **document} if base else document
        inherited = base.ending.document() if base else {}
        ruleset = cls(
            name=name,
            description=fields["description"],
            language=fields["language"],
            layout=_read_layout(fields["layout"]),
            start=(int(fields["start"]["row"]), int(fields["start"]["col"])),
            rack_size=int(fields["rack_size"]),
            bingo=_read_bingo(fields["bingo"]),
            tiles=_read_tiles(fields, own_vowels="vowels" in document),
            exchange_min=int(fields["exchange_min"]),
            max_exchanges=(most := fields.get("max_exchanges")) and int(most),
            ending=Ending.from_document(inherited | fields["ending"]),
            base=base,
            given=document,
        )
        if base:
            _check_companions(ruleset, base, document)
        _check(ruleset)
        return ruleset

    def document(self) -> dict[str, Any]:
        tiles, alphabet = self.tiles, self.tiles.alphabet
        return {
            "description": self.description,
            "language": self.language,
            "layout": list(self.layout),
            "start": {"row": self.start[0], "col": self.start[1]},
            "rack_size": self.rack_size,
            "bingo": {str(count): bonus for count, bonus in self.bingo.items()},
            "tiles": [
                {"letter": letter, "count": tiles.counts[number], "value": tiles.values[number]}
                for letter, number in alphabet.numbers.items()
            ],
            "blanks": tiles.blanks,
            "vowels": alphabet.names(tiles.vowels),
            "exchange_min": self.exchange_min,
            "max_exchanges": self.max_exchanges,
            "ending": self.ending.document(),
        }

    @cached_property
    def language_of_tiles(self) -> str | None:
        """Without its region. None if it has its own tiles, and does not say what they are for."""
        if "language" in self.given:
            return self.language.lower().replace("_", "-").partition("-")[0]
        return self.base.language_of_tiles if self.base and "tiles" not in self.given else None

    @cached_property
    def without_exchanges(self) -> "Ruleset":
        """For a search on behalf of a player who has used theirs up."""
        return replace(self, exchange_min=self.tiles.total + 1)

    @cached_property
    def rows(self) -> int:
        return len(self.layout)

    @cached_property
    def cols(self) -> int:
        return len(self.layout[0])

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(map("".join, zip(*self.layout, strict=True)))

    @cached_property
    def marks(self) -> bytes:
        """The layout, in reading order."""
        return "".join(self.layout).encode()

    @cached_property
    def blocked(self) -> tuple[tuple[int, int], ...]:
        marks = enumerate("".join(self.layout))
        return tuple(divmod(at, self.cols) for at, mark in marks if mark == BLOCKED)

    @cached_property
    def is_mirrored(self) -> bool:
        """Whether every first move down has a twin across."""
        return self.layout == self.columns and self.start[0] == self.start[1]

    def premium(self, row: int, col: int) -> Premium:
        return PREMIUMS[self.layout[row][col]]


def may_stall(ruleset: Ruleset, on_board: bytes) -> bool:
    """Whether scoreless turns count towards the end. Some rules do not count them at 0-0."""
    return ruleset.ending.stalls_at_zero or ruleset.tiles.value_of(on_board) != 0


def _bad(field: str, detail: str) -> TilerackError:
    return TilerackError("invalid_ruleset", detail, f"ruleset.{field}")


def _read_layout(rows: list[str]) -> tuple[str, ...]:
    for at, row in enumerate(rows):
        if len(row) != len(rows[0]):
            detail = f"Row {at} of the layout has {len(row)} squares, and row 0 has {len(rows[0])}."
            raise _bad("layout", detail)
        for mark in row:
            if mark not in PREMIUMS:
                marks = " ".join(PREMIUMS)
                raise _bad("layout", f"Row {at} has {quote(mark)}. The layout marks are {marks}")
    return tuple(rows)


def _read_bingo(table: Mapping[str, int]) -> dict[int, int]:
    return dict(sorted((int(count), int(bonus)) for count, bonus in table.items()))


def _read_tiles(fields: Mapping[str, Any], *, own_vowels: bool) -> TileSet:
    alphabet = Alphabet([tile["letter"] for tile in fields["tiles"]])
    # Inherited vowels that the new tiles lack simply fall away.
    vowels = [alphabet.fold(vowel) if own_vowels else vowel for vowel in fields["vowels"]]
    for vowel in vowels:
        if own_vowels and vowel not in alphabet.numbers:
            raise _bad("vowels", f"The vowel {quote(vowel)} is not one of the tiles.")
    return TileSet(
        alphabet,
        counts=[int(tile["count"]) for tile in fields["tiles"]],
        values=[int(tile["value"]) for tile in fields["tiles"]],
        blanks=int(fields["blanks"]),
        vowels=[alphabet.numbers[vowel] for vowel in vowels if vowel in alphabet.numbers],
    )


def _check_companions(ruleset: Ruleset, base: Ruleset, document: Mapping[str, Any]) -> None:
    """Refuse to inherit a field that a changed one has made meaningless."""
    if ruleset.rack_size != base.rack_size and "bingo" not in document:
        example = f'{{"{ruleset.rack_size}": 50}}'
        raise _bad("bingo", f"A new rack_size needs bingo too: {example}, or {{}} for no bonus.")
    if (ruleset.rows, ruleset.cols) != (base.rows, base.cols) and "start" not in document:
        size = f"{ruleset.rows} by {ruleset.cols}"
        raise _bad("start", f"A layout of another size ({size}) needs start too.")


def _check(ruleset: Ruleset) -> None:
    row, col = ruleset.start
    if not (0 <= row < ruleset.rows and 0 <= col < ruleset.cols):
        size = f"{ruleset.rows} rows and {ruleset.cols} columns"
        raise _bad("start", f"The start (row {row}, col {col}) is off a board of {size}.")
    if ruleset.layout[row][col] == BLOCKED:
        raise _bad("start", f"The start (row {row}, col {col}) is a blocked square.")
    for count in ruleset.bingo:
        if count > ruleset.rack_size:
            detail = f"There is a bonus for {count} tiles, but a rack holds {ruleset.rack_size}."
            raise _bad("bingo", detail)
    if (ceiling := _score_ceiling(ruleset)) > MAX_SCORE:
        detail = (
            f"Scores could overflow: one play might reach {ceiling:,}, and the limit is"
            f" {MAX_SCORE:,}. Use fewer word premiums in a line, or lower tile values."
        )
        raise _bad("layout", detail)


def _score_ceiling(ruleset: Ruleset) -> int:
    """More than any play can score, or any bound on one: the dearest tile on every square."""
    lines = [[PREMIUMS[mark] for mark in line] for line in ruleset.layout + ruleset.columns]
    dearest = max(*ruleset.tiles.values, 1)
    best_word = max(dearest * sum(max(square.letter, 1) for square in line) for line in lines)
    best_premium = max(
        prod(sorted(max(square.word, 1) for square in line)[-ruleset.rack_size :]) for line in lines
    )
    cross_words = ruleset.rack_size * best_word * PREMIUMS["Q"].word
    return best_word * best_premium + cross_words + max(ruleset.bingo.values(), default=0)
