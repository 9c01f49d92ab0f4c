"""All the files that make up one word list: its own, and those that its `.toml` attaches."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.word_list import Progress, WordList, read_word_list
from tilerack.text import bad_file, read_bytes

_LONGEST_CHAIN = 4  # Of bases, as from ENDINGS to ENDING to END. A file's may go round in a circle.


class Source:
    """The files are read once, so the words are those of the key that they are cached under."""

    def __init__(self, path: Path, alphabet: Alphabet, options: ListOptions) -> None:
        self.path, self.alphabet, self._options = path, alphabet, options
        self._data = {file: read_bytes(file) for file in [path, *options.side_files.values()]}

    def parts(self) -> list[bytes]:
        """All that the words depend on."""
        reading = replace(self._options, path=Path(self._options.path.name), description="")
        about = repr([self.path.name, self.alphabet.letters, reading])
        return [*self._data.values(), about.encode()]

    def read(self, progress: Progress) -> WordList:
        """A side file adds no word, but overrules what the list says of those that it has."""
        options = self._options
        words = read_word_list(self._data[self.path], self.path, self.alphabet, options, progress)
        if path := options.side_files.get("ratings"):
            self._add_ratings(words, path)
        if options.unrated is not None:
            words.ratings = dict.fromkeys(words.words, options.unrated) | words.ratings
        if path := options.side_files.get("definitions"):
            self._add_definitions(words, path)
        self._define_inflections(words)
        words.bases = {word: base for word, base in words.bases.items() if word in words.words}
        return words

    def _side_file(self, path: Path) -> WordList:
        reading = ListOptions(path)
        return read_word_list(self._data[path], path, self.alphabet, reading, lambda *_: None)

    def _add_ratings(self, words: WordList, path: Path) -> None:
        rated = self._side_file(path).ratings
        if not (found := {word: rated[word] for word in rated.keys() & words.words}):
            raise bad_file(path, "it rates none of the list's words. A line reads WORD,RATING.")
        words.ratings |= found

    def _add_definitions(self, words: WordList, path: Path) -> None:
        known = self._side_file(path)
        if words.words.isdisjoint(known.definitions) and words.words.isdisjoint(known.bases):
            detail = "it defines none of the list's words. A line is a word, a tab and its meaning."
            raise bad_file(path, detail)
        words.definitions |= known.definitions
        words.bases |= known.bases

    def _define_inflections(self, words: WordList) -> None:
        """One with no definition takes its base's, even if the base is not in the list."""
        borrowed = {}
        for word in words.bases.keys() & words.words:
            base = word
            with suppress(KeyError, UnknownLetterError):
                for _ in range(_LONGEST_CHAIN):
                    if base not in words.definitions:
                        base = self.alphabet.spell(words.bases[base])
                borrowed[word] = words.definitions[base]
        words.definitions |= borrowed
