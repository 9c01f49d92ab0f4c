"""All that a word must satisfy, in the ruleset's tiles."""

from dataclasses import dataclass, field

from tilerack.game.constants import MAX_WORD
from tilerack.words.pattern import ANY_WORD, Pattern


@dataclass(slots=True)
class Conditions:
    shortest: int = 1
    longest: int = MAX_WORD
    letters: bytes | None = None  # The tiles to spell it with, blanks included. None is any.
    repeat: bool = False
    on_board: bool = False  # The pattern's own letters are there as well as `letters`, once each.
    pattern: Pattern = ANY_WORD
    places: list[int] = field(default_factory=list)  # Masks of the tiles allowed, from the start.
    at_least: dict[int, int] = field(default_factory=dict)  # Copies, by tile.
    at_most: dict[int, int] = field(default_factory=dict)
    distinct: int = 0  # How many different letters. 0 is any number.
    shape: bytes = b""  # For each place, the first that has the same letter.
    ratings: tuple[float, float] | None = None  # The lowest and highest. The list must have some.
    inflected: bool = True  # If not, the list must have bases.

    def include(self, tiles: bytes) -> None:
        for tile in set(tiles):
            self.at_least[tile] = max(self.at_least.get(tile, 0), tiles.count(tile))

    def exclude(self, tiles: bytes) -> None:
        self.at_most |= dict.fromkeys(tiles, 0)

    def take_any_letters(self) -> bool:
        """Whether a word may have any letters, in any places."""
        is_free = self.letters is None and not self.pattern.places and bool(self.pattern.runs)
        return is_free and not (self.at_least or self.at_most or self.places or self.shape)
