"""What a list's report says when an option is probably missing."""

from collections import Counter
from string import ascii_lowercase
from unicodedata import category

from tilerack.errors import plural
from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_LETTERS
from tilerack.lexicon.reading.options import ListOptions

_FOREIGN_SHARE = 0.02  # English lists have a tenth of this, and French or German ten times it.


class Signs:
    """Of that, gathered while the list is read."""

    def __init__(self) -> None:
        self.capitalised = self.phrases = self.foreign = 0
        self._letters: Counter[str] = Counter()

    def add_foreign(self, written: str) -> None:
        self.foreign += 1
        self._letters.update(written)

    def advice(self, kept: int, alphabet: Alphabet, options: ListOptions) -> list[str]:
        notes, toml = [], options.path.name
        is_english = alphabet.letters == tuple(ascii_lowercase.upper())
        if is_english and not options.names_its_letters and self.foreign > _FOREIGN_SHARE * kept:
            notes.append(
                f"Letters that English lacks are in {plural(self.foreign, 'word')}. Give the list's"
                f' letters in {toml}, as alphabet = "{self._alphabet()}", or if a ruleset has its'
                ' language, a line such as language = "fr".'
            )
        if 0 < self.capitalised < kept and options.capitalised is None:
            notes.append(
                f"Kept {plural(self.capitalised, 'capitalised word')}, which may be names."
                f' To leave them out, put capitalised = "skip" in {toml}.'
            )
        if self.phrases and options.phrases is None:
            notes.append(
                f"Skipped {plural(self.phrases, 'line')} with a space or a hyphen. To serve such"
                f' phrases as words, put phrases = "join" in {toml}.'
            )
        return notes

    def _alphabet(self) -> str:
        """The commonest letters that were seen, with all of A to Z if the script is Latin."""
        seen = [c.lower()[0] for c, _ in self._letters.most_common() if category(c)[0] in "LM"]
        latin = ascii_lowercase if any(map(str.isascii, seen[:3])) else ""
        return "".join(sorted(list(dict.fromkeys([*latin, *seen]))[:MAX_LETTERS]))
