"""All the files that make up one word list: its own, its base's, and those that it attaches."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, filterfalse
from pathlib import Path
from typing import Any

from tilerack.errors import plural, quote
from tilerack.files.text import bad_file, read_bytes
from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.lexicon.reading.entries import BATCH_LINES
from tilerack.lexicon.reading.marks import Marks, marks_of
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.word_list import WordList, read_word_list, speller
from tilerack.work.progress import Progress

_LONGEST_CHAIN = 4  # Of bases, as from ENDINGS to ENDING to END. A file's may go round in a circle.


class Source:
    """The files are read once, so the words are those of the key that they are cached under."""

    def __init__(
        self,
        path: Path | None,
        alphabet: Alphabet,
        options: ListOptions,
        base: "Source | None",
        language: str | None = None,
    ) -> None:
        self.path, self.alphabet = path or options.path, alphabet
        self._options, self.base = options, base
        is_marked = options.offensive and not base
        self._marks = None if is_marked else marks_of(language, alphabet)
        self._data = {file: read_bytes(file) for file in options.side_files}
        self._data[self.path] = read_bytes(path) if path else b""

    def contents(self, base_key: str) -> list[bytes]:
        """All that the words depend on."""
        name = Path(self._options.path.name)
        reading = replace(self._options, path=name, description="", credits=None)
        about = repr([self.path.name, self.alphabet.letters, reading])
        marks = self._marks.key if self._marks else ""
        return [*self._data.values(), about.encode(), base_key.encode(), marks.encode()]

    def read(self, progress: Progress) -> WordList:
        """A side file adds no word, but overrules what the list says of those that it has."""
        options = self._options
        words = read_word_list(self._data[self.path], self.path, self.alphabet, options, progress)
        base = self.base.read(lambda *_: None) if self.base else WordList()
        words.offensive = base.offensive
        if self._marks:
            _mark_by_language(words, base, self._marks)
        if self.base:
            self._add_base(words, base)
        if options.remove:
            self._remove(words, options.remove)
        if not words.words:
            raise bad_file(options.path, "remove leaves no words.")
        for path in options.files(options.ratings):
            self._add_ratings(words, path)
        if options.unrated is not None:
            words.ratings = dict.fromkeys(words.words, options.unrated) | words.ratings
        if options.familiar is not None:
            if not words.ratings:
                raise bad_file(options.path, "familiar is a rating, and the list has no ratings.")
            words.familiar = options.familiar
        for path in options.files(options.definitions):
            self._add_definitions(words, path)
        self._define_inflections(words)
        for path in options.files(options.clues):
            self._add_clues(words, path)
        for path in options.files(options.offensive):
            self._mark_offensive(words, path)
        return words

    def _add_base(self, words: WordList, base: WordList) -> None:
        if self._options.base_words:
            words.words |= base.words
            note = f"gave {plural(len(base.words), 'word')}"
        else:
            if not words.words:
                detail = "base_words is false, so the list needs a file of words of its own."
                raise bad_file(self._options.path, detail)
            note = f"knows {plural(len(words.words.keys() & base.words.keys()), 'word')} of these"
            _keep_only(base.ratings, words.words)
        _overrule_clues(base, words)
        words.clues = base.clues
        words.definitions = base.definitions | words.definitions
        words.ratings = base.ratings | words.ratings
        words.bases = base.bases | words.bases
        # Ratings of its own may be on any scale.
        words.familiar = None if self._options.ratings else base.familiar
        words.report["notes"].append(f"The base {quote(self._options.base)} {note}.")

    def _remove(self, words: WordList, removed: list[str]) -> None:
        spell = speller(self.alphabet, self._options)
        try:
            spelled = {spell(text.strip()): text for text in removed}
        except UnknownLetterError as error:
            raise bad_file(self._options.path, f"in remove: {error.detail}") from None
        absent = [quote(text) for word, text in spelled.items() if word not in words.words]
        note = f"Removed {plural(len(spelled) - len(absent), 'word')}."
        note += f" These were not there to remove: {', '.join(absent[:10])}." if absent else ""
        words.report["notes"].append(note)
        for word in spelled:
            words.words.pop(word, None)

    def _side_file(self, path: Path, *, is_clues: bool = False) -> WordList:
        reading = ListOptions(path, phrases=self._options.phrases)
        return read_word_list(
            self._data[path], path, self.alphabet, reading, lambda *_: None, is_clues=is_clues
        )

    def _add_ratings(self, words: WordList, path: Path) -> None:
        rated = self._side_file(path).ratings
        _keep_only(rated, words.words)
        if not rated:
            raise bad_file(path, "it rates none of the list's words. A line reads WORD,RATING.")
        words.ratings |= rated

    def _add_definitions(self, words: WordList, path: Path) -> None:
        known = self._side_file(path)
        if words.words.keys().isdisjoint(chain(known.definitions, known.bases, known.uninflected)):
            detail = "it defines none of the list's words. A line is a word, a tab and its meaning."
            raise bad_file(path, detail)
        _overrule_clues(words, known)
        words.definitions |= known.definitions
        words.bases |= known.bases
        for word in filterfalse(known.bases.__contains__, known.uninflected):
            words.bases.pop(word, None)

    def _add_clues(self, words: WordList, path: Path) -> None:
        known = self._side_file(path, is_clues=True)
        clues = known.clues or known.definitions
        if words.words.keys().isdisjoint(clues):
            detail = (
                "it has a clue for none of the list's words. A line is a word, a tab and a clue."
            )
            raise bad_file(path, detail)
        words.clues |= clues

    def _mark_offensive(self, words: WordList, path: Path) -> None:
        """A word's inflections go with it, unless the file picks among them: COCKS, not COCKED."""
        named = set(self._side_file(path).words)
        picked_among = {words.bases[word] for word in named & words.bases.keys()}
        stems = set(map(self.alphabet.text, named)) - picked_among
        inflections = {word for word, base in words.bases.items() if base in stems}
        if not (named & words.words.keys() or inflections):
            words.report["notes"].append(f"None of the words in {path.name} is in the list.")
        words.offensive = named | inflections | (words.offensive or set())

    def _define_inflections(self, words: WordList) -> None:
        """One with no definition takes its base's, even if the base is not in the list."""
        definitions, bases = words.definitions, words.bases
        spelled = _spell_bases([*dict.fromkeys(bases.values())], self.alphabet)
        meanings = dict(zip(spelled, map(definitions.get, spelled.values()), strict=True))
        for text in [text for text, meaning in meanings.items() if not meaning]:
            base = spelled[text]
            for _ in range(_LONGEST_CHAIN - 1):
                if base not in definitions:
                    base = spelled.get(bases.get(base, ""), b"")
            meanings[text] = definitions.get(base)
        _keep_only(bases, words.words)
        for word, meaning in zip(bases, map(meanings.get, bases.values()), strict=True):
            if meaning:
                definitions.setdefault(word, meaning)


def _overrule_clues(earlier: WordList, later: WordList) -> None:
    """A word that is defined anew may have another sense than its clue did."""
    for word in earlier.clues.keys() & later.definitions.keys():
        del earlier.clues[word]
    earlier.clues |= later.clues


def _keep_only(known: dict[bytes, Any], words: dict[bytes, None]) -> None:
    for word in [*filterfalse(words.__contains__, known)]:
        del known[word]


def _spell_bases(bases: list[str], alphabet: Alphabet) -> dict[str, bytes]:
    """Those that can be spelt."""
    spelled: dict[str, bytes] = {}
    for at in range(0, len(bases), BATCH_LINES):
        some = bases[at : at + BATCH_LINES]
        if len(words := alphabet.spell_lines("\n".join(some))) == len(some):
            spelled.update(zip(some, words, strict=True))
            continue
        for base in some:
            with suppress(UnknownLetterError):
                spelled[base] = alphabet.spell(base)
    return spelled


def _mark_by_language(own: WordList, base: WordList, marks: Marks) -> None:
    """A base that has marks has the last word on its own words."""
    if base.offensive is None:
        own.offensive = {*marks.named(), *filter(marks.__contains__, own.words | base.words)}
    else:
        added = own.words.keys() - base.words.keys()
        own.offensive = base.offensive | {*filter(marks.__contains__, added)}
