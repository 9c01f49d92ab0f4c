"""The official word lists, which other programs know by their names."""

import re
from dataclasses import replace
from pathlib import Path

from tilerack.errors import TilerackError
from tilerack.files.text import read_bytes
from tilerack.game.alphabet import Alphabet
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.word_list import decode_list, speller

# Where a name is also an ordinary one for a file, only an edition's number makes it a list's.
_NAMES = {
    "ca": "DISC-?[2-9]",
    "de": "RD-?[2-9][0-9]",
    "en": "(CSW|NSWL|NWL|OSPD|OSW|TWL)-?[0-9]+X?|ECWL",
    "es": "FILE-?20[0-9]{2}|FISE(-?[0-9]+)?",
    "fr": "(FRA|ODS)(-?[0-9]+)?",
    "nl": "DSW(-?[0-9]+)?",
    "no": "NSF(-?[0-9]+)?",
    "pl": "OSPS(-?[0-9]+)?",
    "sl": "SLV(-?[0-9]+)?",
}
# As a game record has them: with the edition, and with no hyphen.
OFFICIAL = re.compile(f"(?=.*[0-9]|ECWL)({'|'.join(_NAMES.values()).replace('-?', '')})")

_WITHOUT_RULESET = {"sl": "abcčdefghijklmnoprsštuvzž"}
_FIRST_WORD = re.compile(r"^[ \t\"]*([A-Za-z]+)(?![^\s,;\"])", re.MULTILINE)
_SAMPLE_CHARACTERS, _SAMPLES = 2000, 50
_FOREIGN_SHARE = 0.05


def named_officially(name: str, options: ListOptions) -> ListOptions | None:
    """The options with the language that the name tells, unless they have a say in it."""
    if options.names_its_letters or options.base:
        return None
    language = official_language(name)
    if language is None or language == "en":
        return None
    return replace(options, language=language, alphabet=_WITHOUT_RULESET.get(language))


def official_language(name: str) -> str | None:
    name = re.sub("[_ ]", "-", name.upper())
    for language, pattern in _NAMES.items():
        if re.fullmatch(f"({pattern})((?<=[0-9])[-.].*)?", name):
            return language
    return None


def is_in_language(path: Path, options: ListOptions, alphabet: Alphabet) -> bool:
    """Whether the file bears its name out. If it does not, it is English, as any other is."""
    spell = speller(alphabet, options)
    try:
        text = decode_list(read_bytes(path), path, alphabet, options)[0]
        for word in options.remove or ():
            spell(word.strip())
    except TilerackError:
        return False
    starts = range(0, len(text), max(len(text) // _SAMPLES, _SAMPLE_CHARACTERS))
    samples = (text[start : start + _SAMPLE_CHARACTERS] for start in starts)
    words = [word for sample in samples for word in _FIRST_WORD.findall(sample)]
    foreign = 0
    for word in words:
        try:
            spell(word)
        except TilerackError:
            foreign += word.lower() not in ("word", "words")
    return foreign <= _FOREIGN_SHARE * len(words)
