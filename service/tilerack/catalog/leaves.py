"""Which trained files serve a list and a ruleset: leave values, and those that go with them."""

import shlex
from collections.abc import Mapping
from functools import lru_cache

from tilerack.analysis.evaluator.model import Model
from tilerack.analysis.evaluator.win_model import SUFFIX, WinModel
from tilerack.catalog.served_list import ServedList
from tilerack.catalog.trained_files import LeaveFile, TrainedFiles
from tilerack.errors import TilerackError, Warnings, warning
from tilerack.game.constants import BLANK
from tilerack.game.ruleset import CUSTOM, Ruleset
from tilerack.moves.leaves import LeaveTable
from tilerack.settings import Settings

_KEPT_CHOICES = 128


class Leaves:
    def __init__(
        self,
        settings: Settings,
        wordlists: Mapping[str, ServedList],
        rulesets: Mapping[str, Ruleset],
    ) -> None:
        self._wordlists = wordlists
        found = TrainedFiles(settings, wordlists, rulesets)
        self.files, self._english = found.files, found.english
        self._nearest = lru_cache(_KEPT_CHOICES)(self._find_nearest)

    def in_use(self) -> list[LeaveFile]:
        """An operator's, and the bundled ones in the languages of the served lists."""
        languages = {served.ruleset.language for served in self._wordlists.values()}
        files = self.files.values()
        return [f for f in files if f.has_operators_part or f.ruleset.language in languages]

    def own_file(self, wordlist: str, ruleset: Ruleset) -> str | None:
        """The name of the values that serve them without being borrowed."""
        names = (f"{name}.{ruleset.name}" for name in self._as_good_as(wordlist))
        return next(filter(self.files.__contains__, names), None)

    def has_values_for(self, ruleset: Ruleset) -> bool:
        return bool(self._with_the_letters_of(ruleset))

    def table(
        self, wordlist: str, ruleset: Ruleset, warnings: Warnings, field: str = "rank_by"
    ) -> LeaveTable:
        if not (nearest := self._nearest(wordlist, ruleset)):
            raise _no_values(wordlist, ruleset, field)
        file, table = nearest
        if file.wordlist not in self._as_good_as(wordlist) or file.ruleset is not ruleset:
            detail = (
                f"There are no leave values for '{wordlist}' under '{ruleset.name}', so those for"
                f" '{file.wordlist}' under '{file.ruleset.name}' were used."
            )
            warnings.append(warning("borrowed_leaves", detail))
        return table

    def model(self, wordlist: str, ruleset: Ruleset, warnings: Warnings) -> Model:
        table = self.table(wordlist, ruleset, warnings, "ruleset")
        nearest = self._nearest(wordlist, ruleset)
        assert nearest
        file = nearest[0]
        model = Model(table, self._win_model(file, ruleset, warnings))
        # An evaluator knows one board and one set of tiles, so no other ruleset borrows it.
        is_own = file.ruleset is ruleset
        return model.with_evaluator(file.evaluator) if file.evaluator and is_own else model

    def _win_model(self, file: LeaveFile, ruleset: Ruleset, warnings: Warnings) -> WinModel:
        """Those beside the leave values, or else the bundled ones of the nearest kind of game."""
        if not file.wins_path:
            lender = min(self._english, key=lambda f: abs(_bingo(f.ruleset) - _bingo(ruleset)))
            detail = (
                f"The leave values for '{file.wordlist}' under '{file.ruleset.name}' have no"
                f" {SUFFIX} file, so the chance of winning is that for '{lender.wordlist}' under"
                f" '{lender.ruleset.name}'. `tilerack train` makes one."
            )
            warnings.append(warning("borrowed_chances", detail))
            file = lender
        file.load()
        assert file.win_model
        return WinModel(
            file.win_model.rows, ruleset.tiles.mean_value / file.ruleset.tiles.mean_value
        )

    def _as_good_as(self, wordlist: str) -> list[str | None]:
        """`modern` differs too little from `english` to need values of its own."""
        served = self._wordlists.get(wordlist)
        if not (served and served.is_bundled):
            return [wordlist]
        return [wordlist, "english" if wordlist == "modern" else served.options.base]

    def _with_the_letters_of(self, ruleset: Ruleset) -> list[LeaveFile]:
        letters = {*ruleset.tiles.alphabet.letters}
        return [f for f in self.files.values() if {*f.ruleset.tiles.alphabet.letters} == letters]

    def _find_nearest(self, wordlist: str, ruleset: Ruleset) -> tuple[LeaveFile, LeaveTable] | None:
        letters = ruleset.tiles.alphabet.letters
        if not (files := self._with_the_letters_of(ruleset)):
            return None
        # French and Dutch have English's letters, but a tile's worth depends on the words.
        is_english = wordlist in self._wordlists and self._wordlists[wordlist].is_ours
        language = "en" if is_english else ruleset.language
        apt = [f for f in files if f.ruleset.language == language or not f.is_bundled]
        file = min(
            apt or files,
            key=lambda f: (
                _distance(f.ruleset, ruleset),
                f.wordlist != wordlist,
                f.is_bundled,
                f.wordlist != "english",
            ),
        )
        numbers = file.ruleset.tiles.alphabet.numbers
        own_tiles = bytes([0, *map(numbers.__getitem__, letters)]).ljust(BLANK) + bytes([BLANK])
        sections = file.load()
        return file, LeaveTable(sections["table"], sections["has_parts"][0] == 1, own_tiles)


def _bingo(ruleset: Ruleset) -> int:
    return max(ruleset.bingo.values(), default=0)


def _distance(one: Ruleset, other: Ruleset) -> tuple[float, bool]:
    """By what matters most to a leave: the tiles, the rack and the bingo."""

    def traits(ruleset: Ruleset) -> list[float]:
        tiles = ruleset.tiles
        order = [*(number for _, number in sorted(tiles.alphabet.numbers.items())), BLANK]
        shares = [100 * tiles.counts[tile] / max(tiles.total, 1) for tile in order]
        bingo = _bingo(ruleset)
        return [*shares, *(tiles.values[tile] for tile in order), 20 * ruleset.rack_size, bingo / 2]

    return sum(
        abs(a - b) for a, b in zip(traits(one), traits(other), strict=True)
    ), one is not other


def _no_values(wordlist: str, ruleset: Ruleset, field: str) -> TilerackError:
    names = ["NAME" if name == CUSTOM else shlex.quote(name) for name in (wordlist, ruleset.name)]
    command = "tilerack train --wordlist {} --ruleset {} --leaves DIR".format(*names)
    first = " once the list and the ruleset are served by name," if "NAME" in names else ""
    detail = (
        f"There are no leave values for these letters. An operator can make them{first} with"
        f" `{command}`, and serve them with the same --leaves."
    )
    return TilerackError("no_leave_values", detail, field)
