"""From how the tiles look to what they are.

A tile's shape and its value name its letter. If that is a close call, the word list and the bag
may settle it. They never overrule a clear tile, since an app has words that our lists lack.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from tilerack.game.board import Square
from tilerack.game.constants import BLANK
from tilerack.game.tiles import TileSet
from tilerack.screenshots.doubts import Doubt, Place, doubt
from tilerack.screenshots.tiles import CLEAR, Seen

# These are all in likeness, which is at most 1.
_CLOSE = 0.05  # Two letters that are nearer than this make a close call.
_NEAR = 0.1  # So do these, if the tile is not clear.
_VALUE_WEIGHT = 0.3  # A value is small, so it says less than its letter's shape does.
_MOST_FOR_VALUE = 0.08
_OTHER_VALUE = 0.25  # With this misfit, a value is plainly another number.
_ZERO = 0.74  # A smudge is a little like any digit, and blanks are rare.
_CLOSE_TO_ZERO = 0.03
_NO_VALUE, _NO_VALUE_MARGIN = 0.27, 0.08  # Of the ink that a value usually has.
_MOST_OFFERED = 4


def value_misfit(seen: Sequence[Seen], tiles: TileSet) -> float:
    """About how many of the tiles seen are not this set's, by their letters or their values."""
    total = 0.0
    for tile in (tile for tile in seen if not tile.is_bare):
        letter = max(tiles.alphabet.letters, key=tile.letters.__getitem__)
        value = tiles.values[tiles.alphabet.numbers[letter]]
        misfit = min(tile.value_misfit(value), tile.value_misfit(0))
        total += min((misfit + tile.likeness - tile.letters[letter]) / _OTHER_VALUE, 1)
    return total


def wrong_values(seen: Sequence[Seen], tiles: TileSet) -> int:
    """How many tiles plainly show a value that their letter does not have in this set."""
    numbers = tiles.alphabet.numbers
    return sum(
        tile.letter not in numbers
        or min(tile.value_misfit(value) for value in (tiles.values[numbers[tile.letter]], 0))
        > _OTHER_VALUE
        for tile in seen
        if not tile.is_bare and tile.value_likeness > CLEAR
    )


class Hearing:
    """Settles each tile of the board and the rack, and keeps what stays in doubt."""

    def __init__(
        self, seen: Mapping[Place, Seen], tiles: TileSet, is_word: Callable[[str], bool]
    ) -> None:
        self._seen, self._set, self._is_word = seen, tiles, is_word
        on_board = [tile for place, tile in seen.items() if not isinstance(place, int)]
        self._shows_values = 2 * sum(bool(tile.values) for tile in on_board) > len(on_board)
        self._fits = {
            place: self._ranked(tile)
            for place, tile in seen.items()
            if not tile.is_bare or not isinstance(place, int)
        }
        self._options = {place: self._close_letters(place) for place in seen}
        for place, options in self._options.items():
            if len(options) > 1:
                options[:] = [x for x in options if self._makes_words(place, x)] or options
                options[:] = [x for x in options if self._is_in_bag(place, x)] or options
        self.tiles = {place: self._tile(place) for place in seen}

    def doubts(self) -> Iterator[Doubt]:
        counts = Counter(
            as_in_bag(tile) for place, tile in self.tiles.items() if not self._seen[place].is_typed
        )
        for place, tile in self.tiles.items():
            if found := self._doubt(place, counts[as_in_bag(tile)]):
                others, detail = found
                offered = dict.fromkeys([tile, *others])
                yield doubt(place, [self._set.spellings[each] for each in offered], detail)

    def _ranked(self, seen: Seen) -> list[tuple[float, int]]:
        """How well the best letters fit, each with its number."""
        fits = []
        for letter, number in self._set.alphabet.numbers.items():
            misfit = min(seen.value_misfit(self._set.values[number]), seen.value_misfit(0))
            cost = min(_VALUE_WEIGHT * misfit, _MOST_FOR_VALUE)
            fits.append((seen.letters[letter] - cost, number))
        return sorted(fits, reverse=True)[:_MOST_OFFERED]

    def _close_letters(self, place: Place) -> list[int]:
        if place not in self._fits:
            return [BLANK]
        seen = self._seen[place]
        is_clear = seen.likeness > CLEAR and not seen.face.is_covered
        return self._within(_CLOSE if is_clear else _NEAR, place)

    def _within(self, reach: float, place: Place) -> list[int]:
        fits = self._fits[place]
        return [number for fit, number in fits if fit > fits[0][0] - reach]

    def _makes_words(self, place: Place, letter: int) -> bool:
        if isinstance(place, int):
            return False
        words = [self._word_through(place, letter, step) for step in [(0, 1), (1, 0)]]
        return all(self._is_word(self._set.alphabet.text(word)) for word in words if len(word) > 1)

    def _word_through(self, square: Square, letter: int, step: Square) -> bytes:
        def onwards(sign: int) -> Iterator[int]:
            at = square
            while (at := (at[0] + sign * step[0], at[1] + sign * step[1])) in self._options:
                yield self._options[at][0]

        return bytes(onwards(-1))[::-1] + bytes([letter, *onwards(1)])

    def _rivals(self, place: Place, letter: int) -> list[int]:
        """The letters that are fairly near, and would make a word where this one makes none."""
        near = [other for other in self._within(_NEAR, place) if other != letter]
        if not near or self._makes_words(place, letter):
            return []
        return [other for other in near if self._makes_words(place, other)]

    def _is_in_bag(self, place: Place, letter: int) -> bool:
        """Whether the clear tiles leave one of this letter over."""
        clear = [at for at, options in self._options.items() if options == [letter]]
        used = sum(self._tile(at) == letter for at in clear)
        return used < self._set.counts[letter] or self._blankness(place, letter) > 0

    def _tile(self, place: Place) -> int:
        letter = self._options[place][0]
        return letter | BLANK if self._blankness(place, letter) > 0 else letter

    def _blankness(self, place: Place, letter: int) -> float:
        """Above 0 for a played blank, which shows a 0 or no value where other tiles show theirs."""
        seen = self._seen[place]
        if isinstance(place, int) or not self._shows_values or not self._set.values[letter]:
            return -1
        absence = (_NO_VALUE - seen.value_strength) * _CLOSE_TO_ZERO / _NO_VALUE_MARGIN
        if not seen.values:
            return absence
        best_other = max(likeness for value, likeness in seen.values.items() if value)
        return max(absence, seen.values[0] - max(best_other, _ZERO))

    def _doubt(self, place: Place, count: int) -> tuple[list[int], str] | None:
        """The other tiles that it may be, and why."""
        seen, tile, options = self._seen[place], self.tiles[place], self._options[place]
        letter, most = options[0], self._set.counts[as_in_bag(tile)]
        too_many = f"The picture has {count} of this tile, and the game has only {most}."
        if place not in self._fits:
            return ([], too_many) if count > most else None
        name, value = self._set.alphabet.name(letter), self._set.values[tile]
        likely = [number | tile & BLANK for _, number in self._fits[place][:2]]
        if len(options) > 1:
            names = " or ".join(self._set.alphabet.names(options))
            return [other | tile & BLANK for other in options], f"This tile may be {names}."
        if seen.letters[name] < CLEAR and not self._makes_words(place, letter):
            return likely, f"This tile is hard to read. It is most like {name}."
        if rivals := self._rivals(place, letter):
            return rivals, f"This tile looks like {name}, but only a similar letter makes a word."
        may_be_hidden = tile & BLANK and seen.face.is_covered and not seen.values
        if may_be_hidden or abs(self._blankness(place, letter)) < _CLOSE_TO_ZERO:
            return [tile ^ BLANK], f"This {name} may or may not be a blank: its value is unclear."
        if seen.value_likeness > CLEAR and seen.value_misfit(value) > _OTHER_VALUE:
            return likely, f"This tile looks like {name}, but its value does not look like {value}."
        return ([tile ^ BLANK], too_many) if count > most else None


def as_in_bag(tile: int) -> int:
    return BLANK if tile & BLANK else tile
