"""A word list that is served by name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tilerack import bundled
from tilerack.catalog.ruleset_files import DEFAULT_RULESET
from tilerack.errors import quote, suggest
from tilerack.game.ruleset import Ruleset
from tilerack.lexicon.lexicon import Lexicon, no_progress
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.source import Source
from tilerack.lexicon.reading.word_list import Progress
from tilerack.text import bad_file

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".dict", ".dic", ".lst")

_FAMILIAR = 65


class ServedList:
    def __init__(self, name: str, path: Path, rulesets: Mapping[str, Ruleset], cache: Path) -> None:
        self.name = name
        self.path = path
        self.options = ListOptions.from_file(path.with_name(f"{name}.toml"))
        self.ruleset = _own_ruleset(self.options, rulesets)
        self._cache = cache
        self._lexicon: Lexicon | None = None

    @property
    def familiar(self) -> int | None:
        """The rating from which people know a word. Another's ratings may be on any scale."""
        return _FAMILIAR if self.path.parent == bundled.WORDLISTS else None

    def lexicon(self, progress: Progress = no_progress) -> Lexicon:
        """Mapped on first use, and compiled first if need be."""
        if self._lexicon is None:
            source = Source(self.path, self.ruleset.tiles.alphabet, self.options)
            self._lexicon = Lexicon.from_source(self.name, source, self._cache, progress)
        return self._lexicon

    def describe(self) -> dict[str, Any]:
        lexicon = self.lexicon()
        return {
            "name": self.name,
            "description": self.options.description,
            "language": self.options.language or self.ruleset.language,
            "ruleset": self.ruleset.name,
            "words": len(lexicon),
            "checksum": lexicon.checksum,
            "has_definitions": lexicon.has_definitions,
            "has_bases": lexicon.has_bases,
            "has_ratings": lexicon.has_ratings,
            "report": lexicon.report,
        }


def _own_ruleset(options: ListOptions, rulesets: Mapping[str, Ruleset]) -> Ruleset:
    """The one whose alphabet the list is compiled in, and which is its default."""
    if options.ruleset is not None:
        if options.ruleset not in rulesets:
            detail = f"the ruleset {quote(options.ruleset)} is unknown."
            raise bad_file(options.path, f"{detail} {suggest(options.ruleset, rulesets)}")
        return rulesets[options.ruleset]
    prefix = f"{DEFAULT_RULESET}-"
    classics = {n.removeprefix(prefix): r for n, r in rulesets.items() if n.startswith(prefix)}
    classics["en"] = rulesets[DEFAULT_RULESET]
    language = (options.language or "en").lower().replace("_", "-")
    if ruleset := classics.get(language) or classics.get(language.partition("-")[0]):
        return ruleset
    detail = f"there are no classic tiles for the language {quote(options.language)}."
    raise bad_file(options.path, f"{detail} {suggest(language, classics)} Or name a ruleset.")
