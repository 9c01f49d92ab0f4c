"""Letters as numbers, and how text folds into them.

A *letter* is what one tile shows, and may be several characters (CH, L·L). Letters are numbered
from 1 in the tile set's own order, so a word is `bytes` and 0 is free to mean an empty square.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from unicodedata import category, combining, normalize

from tilerack.errors import TilerackError, quote
from tilerack.files.text import composed
from tilerack.game.constants import MAX_LETTERS

# Characters that mean something in a board, rack, play, pattern or CGP.
_RESERVED = frozenset(".,_-?*[]()/#@^:;")
# What Unicode's decompositions leave out.
_PLAIN_FORMS = {
    **{"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"},
    **{"•": "·", "∙": "·", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"},
}
# Romanian's commas are often typed as cedillas, and the other way round. Turkish has only Ş.
_ROMANIAN = {"Ş": "Ș", "Ţ": "Ț", "Ș": "Ş", "Ț": "Ţ"}
APOSTROPHES = "ʼ'’‘"
# Keyboards differ in which they have: Arabic's and Persian's yeh and kaf, and the apostrophes.
_ALIKE = {c: alike for alike in ("\u064a\u06cc\u0649", "\u0643\u06a9", APOSTROPHES) for c in alike}
# These only shape or lay out the letters: joiners, direction marks, tatweel and the soft hyphen.
SHAPING = "\u200c\u200d\u200e\u200f\u2060\u0640\xad"
_LONGEST_LETTER = 8
_REMEMBERED_FOLDS = 2000  # Callers choose the characters, so the memo needs a bound.
_NO_LETTER = "\x7f"


class UnknownLetterError(TilerackError):
    def __init__(self, letter: str, text: str, alphabet: "Alphabet", field: str | None) -> None:
        place = "" if len(text) <= len(letter) else f" in {quote(text)}"
        known = " ".join(alphabet.letters)
        detail = f"No tile spells {quote(letter)}{place}. The letters are {known}."
        super().__init__("unknown_letter", detail, field)
        self.letter = letter


class Alphabet:
    """The letters of a tile set, with its own ideas of case and accents."""

    def __init__(self, letters: Sequence[str]) -> None:
        letters = [composed(letter) for letter in letters]
        self._dotted = _is_dotted(letters)
        self.letters = tuple("".join(_upper(c, self._dotted) for c in letter) for letter in letters)
        _check(self.letters)
        self.numbers = {letter: number for number, letter in enumerate(self.letters, 1)}
        self.compounds = tuple(
            sorted((letter for letter in self.letters if len(letter) > 1), key=len, reverse=True)
        )
        # Compounds that no single tiles can spell: NY, where there is no Y.
        self.inseparable = tuple(c for c in self.compounds if not set(c) <= self.numbers.keys())
        self.unit = "tile" if self.compounds else "letter"  # What a length counts, in a message.
        self._compound = _any_of(self.compounds)
        self._characters = frozenset("".join(self.letters))
        self._both_cases = self._characters.union(*map(self.lower, self._characters))
        self._folds = _Folds(self)
        self._codes = _Codes((ord(c), chr(n)) for c, n in self.numbers.items() if len(c) == 1)
        self._names = ("", *self.letters)

    @classmethod
    def of_any_case(cls, letters: Sequence[str]) -> "Alphabet":
        """A letter may come more than once, as Greek's σ and ς do."""
        is_dotted = _is_dotted(letters)
        upper = ("".join(_upper(c, is_dotted) for c in composed(x)) for x in letters)
        return cls(list(dict.fromkeys(upper)))

    def __len__(self) -> int:
        return len(self.letters)

    def name(self, number: int) -> str:
        return self._names[number]

    def names(self, numbers: Iterable[int]) -> list[str]:
        return [self._names[number] for number in numbers]

    def text(self, word: bytes) -> str:
        return word.decode("latin-1").translate(self._names)

    def texts(self, words: Sequence[bytes]) -> list[str]:
        """As `text` for each of one or more words, but far quicker."""
        return b"\0".join(words).decode("latin-1").translate(("\n", *self.letters)).split("\n")

    def lower(self, text: str) -> str:
        if self._dotted:
            text = text.replace("I", "ı").replace("İ", "i")
        return text.lower()

    def fold(self, text: str) -> str:
        """Upper case, without the accents that have no tile of their own."""
        return composed(text).translate(self._folds)

    def folds(self, text: str) -> bool:
        """Whether folding changes more than the case."""
        return not self._both_cases.issuperset(text)

    def spell(self, text: str, field: str | None = None) -> bytes:
        """Split a word into letters by longest match. Brackets overrule it, as in DA[N][G]OS."""
        folded = self.fold(text)
        if self.compounds and "[" in folded:
            pieces = _any_of(self.letters, around=r"\[({})]").split(folded)
            return b"".join(self.split(piece, self.compounds, text, field) for piece in pieces)
        has_compound = self.compounds and self._compound.search(folded)
        if not has_compound and _NO_LETTER not in (codes := folded.translate(self._codes)):
            return codes.encode("ascii")
        return self.split(folded, self.compounds, text, field)

    def spell_lines(self, text: str) -> list[bytes]:
        """As `spell` for each line, but far quicker. It is empty unless all can be spelt."""
        folded = self.fold(text)
        if self.compounds:
            letters = _any_of(self.compounds, around="{}|.").findall(folded)
            codes = bytes(map({**self.numbers, "\n": 0}.get, letters, repeat(ord(_NO_LETTER))))
        else:
            codes = folded.translate(_Codes({**self._codes, ord("\n"): "\0"})).encode("ascii")
        return [] if ord(_NO_LETTER) in codes else codes.split(b"\0")

    def bracket_digraphs(self, text: str) -> str:
        """One character that spells a compound, as ǆ does DŽ, is that tile even on a rack."""
        if text.isascii() or not self.compounds:
            return text
        return "".join(f"[{c}]" if self.fold(c) in self.compounds else c for c in text)

    def split(self, folded: str, compounds: tuple[str, ...], text: str, field: str | None) -> bytes:
        """Split folded text into the given compounds, longest first, and single characters."""
        letters = _any_of(compounds, around="{}|." if compounds else ".").findall(folded)
        try:
            return bytes(map(self.numbers.__getitem__, letters))
        except KeyError as error:
            raise UnknownLetterError(error.args[0], text, self, field) from None

    def splits_a_compound(self, word: bytes) -> bool:
        """Whether separate letters in it, such as C and H, spell a compound."""
        singles = "".join(name if len(name) == 1 else " " for name in self.names(word))
        return any(compound in singles for compound in self.compounds)

    def fold_character(self, character: str) -> str:
        upper = _upper(character, self._dotted)
        if upper in self._characters:
            return upper
        if _ROMANIAN.get(upper) in self._characters and not self._dotted:
            return _ROMANIAN[upper]
        if alike := next((c for c in _ALIKE.get(upper, "") if c in self._characters), None):
            return alike
        if combining(character) or character in SHAPING:
            return ""
        if upper in _PLAIN_FORMS:
            return _PLAIN_FORMS[upper]
        parts = normalize("NFKD", character)
        if parts == character or not character.isalpha():
            return upper
        if (spelt_out := normalize("NFKC", character)) != character:  # ǆ is d and ž.
            parts = spelt_out
        elif combining(parts[-1]):  # One accent at a time: Ấ may have a tile Â.
            parts = composed(parts[:-1])
        if self._dotted:  # An accent takes the place of the dot, so Î is İ, as î is i.
            parts = parts.replace("I", "i")
        return "".join(map(self.fold_character, parts))


def _is_dotted(letters: Sequence[str]) -> bool:
    """Turkish pairs I with ı and İ with i, and a tile for either half gives it away."""
    return any("İ" in letter or "ı" in letter for letter in letters)


def _upper(character: str, is_dotted: bool) -> str:
    if is_dotted and character == "i":
        return "İ"
    upper = "ẞ" if character == "ß" else character.upper()
    return upper if len(upper) == 1 else character


@lru_cache(256)
def _any_of(letters: tuple[str, ...], around: str = "{}") -> re.Pattern[str]:
    return re.compile(around.format("|".join(map(re.escape, letters))), re.S)


class _Folds(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._fold = alphabet.fold_character

    def __missing__(self, code: int) -> str:
        folded = self._fold(chr(code))
        if len(self) < _REMEMBERED_FOLDS:
            self[code] = folded
        return folded


class _Codes(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return _NO_LETTER


def _check(letters: Sequence[str]) -> None:
    if not 0 < len(letters) <= MAX_LETTERS:
        raise _bad(f"A tile set has 1 to {MAX_LETTERS} letters, not {len(letters)}.")
    for at, letter in enumerate(letters):
        if not letter or any(c in _RESERVED or category(c)[0] in "CZ" for c in letter):
            reserved = " ".join(sorted(_RESERVED))
            raise _bad(f"{quote(letter)} cannot be a tile: spaces and {reserved} have other uses.")
        if len(letter) > _LONGEST_LETTER:  # Normalising may have lengthened it.
            raise _bad(f"The tile {quote(letter)} has over {_LONGEST_LETTER} characters.")
        if letter in letters[:at]:
            raise _bad(f"The tile {quote(letter)} is listed twice. Case does not tell tiles apart.")


def _bad(detail: str) -> TilerackError:
    return TilerackError("invalid_ruleset", detail, "ruleset.tiles")
