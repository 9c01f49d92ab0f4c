"""What counts as a word in any script, and the alphabet of a language that has no tiles."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from unicodedata import category, name, normalize

from tilerack.errors import plural
from tilerack.files.text import bad_file
from tilerack.game.alphabet import APOSTROPHES, SHAPING
from tilerack.game.constants import MAX_LETTERS

_FOREIGN = 2000  # A letter that is in fewer than one word in so many may have come with a loan.
_MOST_LOST = 0.005  # The share of the words that may be left out for want of room for a letter.
_PLAIN = str.maketrans(dict.fromkeys(SHAPING, "") | dict.fromkeys(APOSTROPHES, "'"))
_DECOMPOSABLE = re.compile("[^\u0e00-\u0eff]+")  # NFKC would break up Thai's and Lao's vowel AM.
_RAISED = re.compile("[ªºʰ-ʸˠ-ˤᴬ-ᶿ]")  # As in the ordinals XXᵉ and nº.
# One letter to a player: Greek's stress, Hebrew's final forms, and the vowel points of an abjad.
_STRESSED_AND_FINAL = str.maketrans("άέήίόύώϊϋΐΰςךםןףץ", "αεηιουωιυιυσכמנפצ")
_POINTS = re.compile("[\u0591-\u05c7\u064b-\u065f\u0670]")
# What is typed for a language's own letters, on a keyboard that lacks them.
_OWN_FORMS = {
    "ro": str.maketrans("şţ", "șț"),
    "ar": str.maketrans("\u06cc\u06a9", "\u064a\u0643"),
    **dict.fromkeys(["fa", "ur"], str.maketrans("\u064a\u0649\u0643", "\u06cc\u06cc\u06a9")),
}


def is_word(text: str) -> bool:
    """Letters, with any marks. In Hindi and Thai, most vowels are marks."""
    if text.isalpha():
        return not _RAISED.search(text)
    return text[:1].isalpha() and all(category(c)[0] in "LM" for c in text)


def spelling(word: str) -> str:
    """With accents composed and ligatures spelt out, as the Dutch ĳ is."""
    if word.isascii() or _RAISED.search(word):
        return word
    return _DECOMPOSABLE.sub(lambda run: normalize("NFKC", run[0]), word.translate(_PLAIN))


def apostrophe_as_letter(text: str) -> str:
    """Unicode's letter, for a language in which it does not part two words."""
    return text.replace("'", "ʼ")


def alphabet_of(words: Collection[str], code: str, path: Path) -> list[str]:
    """The words are in lower case. `path` is refused if its letters are too many."""
    text = _POINTS.sub("", "\n".join(words)).translate(_STRESSED_AND_FINAL)
    words = apostrophe_as_letter(text).translate(_OWN_FORMS.get(code, {})).split()
    counts = Counter(letter for word in words for letter in set(word))
    common = [letter for letter, count in counts.items() if count * _FOREIGN >= len(words)]
    scripts = set(map(_script, common))
    # A rare accent is dropped, as the É of CAFÉ is. A rare letter, such as Q or ऋ, is kept.
    rare = [c for c in counts.keys() - common if _script(c) in scripts and not _is_variant(c)]
    rare += {"ʼ"}.intersection(counts).difference(common, rare)
    letters = sorted([*common, *rare], key=lambda letter: (-counts[letter], letter))
    if spare := set(letters[MAX_LETTERS:]):
        lost = sum(not spare.isdisjoint(word) for word in words)
        if lost > _MOST_LOST * len(words) or any(map(_is_variant, spare)):
            raise bad_file(
                path,
                f"its words use {plural(len(letters), 'letter')}, and a list can have"
                f" {MAX_LETTERS} at most. With fewer, {lost:,} of {plural(len(words), 'word')}"
                " would be lost or taken for others.",
            )
    return sorted(letters[:MAX_LETTERS])


def _script(letter: str) -> str:
    return name(letter, "").partition(" ")[0]


def _is_variant(letter: str) -> bool:
    """Of a plainer letter, which an alphabet that lacks this one would read it as."""
    is_cased = letter.upper() != letter
    return is_cased and (normalize("NFKD", letter) != letter or letter in "ßæœøłđðþı")
