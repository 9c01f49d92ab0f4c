"""A word list that is served by name."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tilerack import bundled
from tilerack.catalog.background import CachedFile
from tilerack.catalog.fit import misfit
from tilerack.catalog.official import is_in_language, named_officially
from tilerack.catalog.own_ruleset import own_ruleset
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.cache import file_of
from tilerack.lexicon.lexicon import Lexicon, key_of
from tilerack.lexicon.reading.in_letters import SourceInLetters
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.source import Source
from tilerack.work.progress import Progress, no_progress

if TYPE_CHECKING:
    from tilerack import types

log = logging.getLogger(__name__)


class ServedList(CachedFile):
    """One with a base may have no file of its own."""

    def __init__(
        self,
        name: str,
        path: Path | None,
        options: ListOptions,
        base: ServedList | None,
        rulesets: Mapping[str, Ruleset],
        cache: Path,
    ) -> None:
        self.is_official = False  # Whether only its name gave it its language.
        if path and (official := named_officially(name, options)):
            if is_in_language(path, official, own_ruleset(official, rulesets).tiles.alphabet):
                options, self.is_official = official, True
            else:
                log.warning("%s is read as English, since it does not fit its name's tiles", path)
        self.name, self.path, self.options = name, path, options
        inherited = base.ruleset if base and not options.names_its_letters else None
        self.ruleset: Ruleset = inherited or own_ruleset(options, rulesets)
        self._base, self._rulesets, self._cache = base, rulesets, cache
        self._lexicon: Lexicon | None = None
        self._files: Source | None = None  # Once they are read, and until it is loaded.
        self._twin: ServedList | None = None  # Of NAME and NAME-letters, the other.
        self.by_letters: str | None = None  # The same words, without tiles of several letters.
        self.is_bundled = options.path.parent == bundled.WORDLISTS

    def in_letters(self, name: str) -> ServedList:
        """The list of that name. It is compiled in the background, as a bundled one is."""
        tiles = self.ruleset.tiles
        letters = [*dict.fromkeys(filter(str.isalpha, "".join(tiles.alphabet.letters)))]
        singles = [letter for letter in tiles.alphabet.letters if len(letter) == 1]
        options = ListOptions(
            self.options.path,
            language=self.options.language or self.ruleset.language,
            alphabet=sorted(letters, key=lambda letter: _place_of(letter, singles)),
            vowels=[name for name in tiles.alphabet.names(tiles.vowels) if len(name) == 1],
            description=f"The words of {self.name}, by letters and not by tiles",
            base=self.name,
        )
        served = ServedList(name, None, options, self, self._rulesets, self._cache)
        self.by_letters, served.is_bundled = name, True
        self._twin, served._twin = served, self
        return served

    @property
    def is_ours(self) -> bool:
        """Whether it is bundled, or built on one that is."""
        return self._base.is_ours if self._base else self.is_bundled

    @property
    def language(self) -> str | None:
        """Without its region. None for a list that gives only an alphabet."""
        return self.ruleset.language_of_tiles

    @property
    def credits(self) -> list[str]:
        inherited = self._base.credits if self._base else []
        return [*dict.fromkeys([*inherited, *(self.options.credits or [])])]

    @property
    def is_compiled(self) -> bool:
        return file_of(self._cache, self.name, key_of(self._read())).exists()

    @property
    def is_loaded(self) -> bool:
        return self._lexicon is not None

    def load(self, progress: Progress = no_progress) -> Lexicon:
        """Mapped on first use, and compiled first if need be."""
        if self._lexicon is None:
            source = self._read()
            lexicon = Lexicon.from_source(self.name, source, self._cache, progress, self.sections)
            lexicon.language, self._lexicon, self._files = self.language, lexicon, None
        return self._lexicon

    def _read(self) -> Source:
        """NAME and NAME-letters are read at one moment, so that they always agree."""
        if self._files:
            return self._files
        alphabet = self.ruleset.tiles.alphabet
        if self._twin and not self.by_letters:
            self._files = SourceInLetters(alphabet, self.options, self._twin._read())
            return self._files
        self._files = source = self._source(alphabet)
        if self._twin:
            self._twin._read()
        return source

    def _source(self, alphabet: Alphabet) -> Source:
        base = self._base._source(alphabet) if self._base else None
        return Source(self.path, alphabet, self.options, base, self.language)

    def describe(self) -> types.WordlistSummary:
        lexicon = self.load()
        return {
            "name": self.name,
            "description": self.options.description,
            "language": self.options.language or self.ruleset.language,
            "ruleset": self.ruleset.name,
            "rulesets": [n for n, r in self._rulesets.items() if not misfit(r, lexicon.alphabet)],
            "words": len(lexicon),
            "checksum": lexicon.checksum,
            "has_definitions": lexicon.has_definitions,
            "has_bases": lexicon.has_bases,
            "has_ratings": lexicon.has_ratings,
            "has_offensive_marks": lexicon.has_offensive_marks,
            "familiar": lexicon.familiar,
            "credits": self.credits,
            "report": lexicon.report,
        }


def _place_of(letter: str, singles: list[str]) -> tuple[int, str]:
    """One that is only in tiles of several, as Y is in Catalan's NY, goes where Unicode has it."""
    if letter in singles:
        return singles.index(letter), ""
    return max((at for at, other in enumerate(singles) if other < letter), default=-1), letter
