"""The ruleset in whose letters a word list is read, and which is its default."""

import re
from collections.abc import Mapping
from dataclasses import replace
from unicodedata import normalize

from tilerack import bundled
from tilerack.catalog.ruleset_files import DEFAULT_RULESET
from tilerack.errors import TilerackError, quote, suggest
from tilerack.files.text import bad_file
from tilerack.game.alphabet import Alphabet
from tilerack.game.ruleset import CUSTOM, Ruleset
from tilerack.game.tiles import TileSet, split_brackets
from tilerack.lexicon.reading.options import ListOptions

_DIGRAPH = re.compile("[Ǆ-ǌĲĳ…]")  # The last becomes dots, and is then refused.


def own_ruleset(options: ListOptions, rulesets: Mapping[str, Ruleset]) -> Ruleset:
    if options.ruleset is not None and options.ruleset not in rulesets:
        detail = f"the ruleset {quote(options.ruleset)} is unknown."
        raise bad_file(options.path, f"{detail} {suggest(options.ruleset, rulesets)}")
    named = [rulesets[options.ruleset]] if options.ruleset else _of_language(options, rulesets)
    if options.alphabet is not None:
        tiles = _bare_letters(options)
        named = [r for r in named if {*r.tiles.alphabet.letters} == {*tiles.alphabet.letters}]
        if options.ruleset and not named:
            raise bad_file(options.path, "alphabet and ruleset have different letters. Drop one.")
        if len(named) != 1:
            bare = replace(rulesets[DEFAULT_RULESET], name=CUSTOM, tiles=tiles, is_playable=False)
            given = {"language": options.language} if options.language else {}
            return replace(bare, language=options.language or "und", base=None, given=given)
    elif options.vowels is not None:
        raise bad_file(options.path, "vowels goes with alphabet. A ruleset has its own.")
    if len(named) == 1 or not (options.language or named):
        return named[0] if named else rulesets[DEFAULT_RULESET]
    if named:
        names = " and ".join(quote(ruleset.name) for ruleset in named)
        raise bad_file(options.path, f"{names} all have this language. Choose one with ruleset.")
    detail = (
        f"no ruleset has the language {quote(options.language)}. Give its letters with"
        ' alphabet = "abc...", or name a ruleset.'
    )
    languages = sorted({ruleset.language for ruleset in rulesets.values()})
    raise bad_file(options.path, f"{detail} {suggest(str(options.language), languages)}")


def _of_language(options: ListOptions, rulesets: Mapping[str, Ruleset]) -> list[Ruleset]:
    """The classic game in it if there is one, with `pt-BR` falling back on `pt`."""
    language = _tag(options.language or "")
    tags = [language, language.partition("-")[0]] if language else []
    for tag in tags:
        if classic := rulesets.get(DEFAULT_RULESET if tag == "en" else f"{DEFAULT_RULESET}-{tag}"):
            return [classic]
    near = [r for r in rulesets.values() if _tag(r.language).partition("-")[0] in tags]
    # A list keeps its operator's ruleset or its own alphabet when a release adds its language.
    theirs = [r for r in near if not (bundled.RULESETS / f"{r.name}.json").exists()]
    if theirs or options.alphabet is not None:
        near = theirs
    return [r for r in near if _tag(r.language) == language] or near


def _tag(language: str) -> str:
    return language.lower().replace("_", "-")


def _bare_letters(options: ListOptions) -> TileSet:
    """With no bag and no values."""
    try:
        alphabet = Alphabet.of_any_case(_letters(options.alphabet or ""))
        vowels = b"".join(map(alphabet.spell, _letters(options.vowels or "")))
    except TilerackError as error:
        raise bad_file(options.path, f"write out each letter. {error.detail}") from None
    return TileSet(alphabet, counts=[], values=[], blanks=0, vowels=vowels)


def _letters(given: str | list[str]) -> list[str]:
    """From `abc[ch]d`, `a b c ch d` or a list. NFKC spells out a digraph that is one character."""
    letters = (given if isinstance(given, str) else " ".join(given)).replace(",", " ").split()
    if isinstance(given, str) and len(letters) == 1:
        pieces = split_brackets(letters[0], "alphabet")
        letters = [text for piece in pieces for text in ([piece] if "[" in piece else piece)]
    return [_DIGRAPH.sub(lambda m: normalize("NFKC", m[0]), text.strip("[]")) for text in letters]
