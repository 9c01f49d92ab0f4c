"""A word-list file read into words, with an account of every line that was changed or left out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import compress, repeat
from pathlib import Path
from typing import Any

from tilerack.errors import quote
from tilerack.files.text import bad_file, composed, decode
from tilerack.game.alphabet import Alphabet, UnknownLetterError
from tilerack.game.constants import MAX_WORD
from tilerack.lexicon.reading.advice import Signs
from tilerack.lexicon.reading.entries import Batch, Entry
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.shapes import read_shape
from tilerack.work.progress import Progress

MAX_LINES = 6_000_000
READING_SHARE = 0.5  # Roughly, of the time that a compile takes.

_PROGRESS_LINES = 50_000
_EXAMPLES = 3
_EXAMPLE_LENGTH = 60
_PUNCTUATION = {"'": "apostrophe", "’": "apostrophe", "-": "hyphen"}
BETWEEN_WORDS = re.compile(r"""[\s\-‐‑–—'’"“”.,!?:_]+""")
# What Windows-1252 makes of the accents in damaged UTF-8 (cafÃ©) and in Mac Roman (cafŽ, m‰t).
_GARBLED = re.compile("ï»¿|Ã[\xa0-\xbf]|[a-z][ŽŠŒŸ]|[A-Za-z][ŽŠŒŸ‡ˆ‰‹˜][a-z]|[A-Z]ƒ|[a-z][ÕÏ][a-z]")
_MAC_ACCENT = re.compile(r"Ž[b-df-hj-np-t]|Ÿ[a-z]|(?m:^[a-z]+(—n|–[aeo]s?)$)")  # é, ü, ó and ñ.
_WINDOWS_ACCENT = re.compile("[À-ÿ]")


@dataclass
class WordList:
    # A set that keeps the file's order, which is mostly alphabetical, and so is quick to sort.
    words: dict[bytes, None] = field(default_factory=dict)
    definitions: dict[bytes, str] = field(default_factory=dict)
    clues: dict[bytes, str] = field(default_factory=dict)
    ratings: dict[bytes, float] = field(default_factory=dict)
    bases: dict[bytes, str] = field(default_factory=dict)  # Of inflections: CAT for CATS.
    uninflected: set[bytes] = field(default_factory=set)  # Those that are given as their own base.
    offensive: set[bytes] | None = None  # In the list or not. None if nobody has said which are.
    familiar: float | None = None
    report: dict[str, Any] = field(default_factory=dict)

    def annotate(self, word: bytes, definition: str | None, rating: float | None) -> None:
        """A word that is listed twice keeps all its definitions, and its highest rating."""
        if definition:
            known = self.definitions.setdefault(word, definition)
            if definition not in known:
                self.definitions[word] = f"{known} / {definition}"
        if rating is not None:
            self.ratings[word] = max(rating, self.ratings.get(word, rating))


class LinesByReason:
    """Lines counted by reason, with the first few of each."""

    def __init__(self) -> None:
        self.reasons: dict[str, dict[str, Any]] = {}

    def add(self, reason: str, line: int, text: str) -> None:
        if reason not in self.reasons:
            self.reasons[reason] = {"reason": reason, "count": 0, "examples": []}
        entry = self.reasons[reason]
        entry["count"] += 1
        if entry["count"] <= _EXAMPLES:
            entry["examples"].append({"line": line, "text": text[:_EXAMPLE_LENGTH]})

    def count(self, *reasons: str) -> int:
        return sum(self.reasons[r]["count"] for r in reasons or self.reasons if r in self.reasons)


def read_word_list(
    data: bytes,
    path: Path,
    alphabet: Alphabet,
    options: ListOptions,
    progress: Progress,
    *,
    is_clues: bool = False,
) -> WordList:
    text, encoding = decode_list(data, path, alphabet, options)
    line_count = text.count("\n") + 1
    if line_count > MAX_LINES + 1:
        raise bad_file(path, f"it has {line_count:,} lines, and the limit is {MAX_LINES:,}.")

    result, skipped, folded, signs = WordList(), LinesByReason(), LinesByReason(), Signs()
    words = result.words
    spell = speller(alphabet, options)
    shape = read_shape(composed(text), path, options, skipped.add, is_clues)
    del text

    def is_folded(written: str) -> bool:
        return not written.isascii() and alphabet.folds(BETWEEN_WORDS.sub("", written))

    def one_by_one() -> Iterator[Entry]:
        """Those that cannot be added as a batch."""
        due = _PROGRESS_LINES
        for each in shape.entries:
            if each[0] >= due:
                progress("reading", READING_SHARE * min(due / line_count, 1))
                due += _PROGRESS_LINES
            if not isinstance(each, Batch):
                yield each
            elif not _add_clean(result, each, alphabet, options):
                yield from each.entries()
            elif is_folded("".join(each.words)):
                for line, written in enumerate(each.words, each.line):
                    if is_folded(written):
                        signs.add_foreign(written)
                        folded.add("accents", line, written)

    for line, written, definition, rating, base, clue in one_by_one():
        is_capitalised = not written.islower() and written[:1].istitle() and not written.isupper()
        try:
            word = spell(written)
        except UnknownLetterError as error:
            skipped.add(reason := _why_unspelled(error.letter), line, written)
            if reason == "unknown_letter":
                signs.add_foreign(written)
            continue
        if has_accents := is_folded(written):
            signs.add_foreign(written)
        if not 0 < len(word) <= MAX_WORD:
            skipped.add("too_long" if word else "no_word", line, written)
        elif is_capitalised and options.capitalised == "skip":
            skipped.add("capitalised", line, written)
        else:
            if word in words:
                skipped.add("duplicate", line, written)
            else:
                words[word] = None
                signs.capitalised += is_capitalised
                if has_accents:
                    folded.add("accents", line, written)
            if definition or rating is not None:
                result.annotate(word, definition, rating)
            if clue:
                result.clues.setdefault(word, clue)
            if base and (folded_base := alphabet.fold(base)) != alphabet.fold(written):
                result.bases.setdefault(word, folded_base)
            elif base:
                result.uninflected.add(word)

    signs.phrases = skipped.count("several_words", "hyphen")
    notes = [*shape.notes, *signs.advice(len(words), alphabet, options)]
    if not words and (skipped.reasons or options.base is None):
        raise _no_words(skipped, notes, path)
    result.report = {
        "shape": shape.name,
        "encoding": encoding,
        "kept": len(words),
        "folded": folded.count(),
        "skipped": skipped.count(),
        "folded_by_reason": list(folded.reasons.values()),
        "skipped_by_reason": list(skipped.reasons.values()),
        "notes": notes,
    }
    return result


def _add_clean(result: WordList, batch: Batch, alphabet: Alphabet, options: ListOptions) -> bool:
    """Adds it only if every word is new and can be spelt, and none is capitalised."""
    text, letters = "\n".join(batch.words), "".join(batch.words)
    is_in_one_case = f"{letters}a".islower() or f"{letters}A".isupper()  # A script may have none.
    if not is_in_one_case or (options.phrases == "join" and not letters.isalpha()):
        return False
    words = alphabet.spell_lines(text)
    if len(words) != len(batch.words) or not all(words) or max(map(len, words)) > MAX_WORD:
        return False
    known = len(result.words)
    result.words.update(zip(words, repeat(None)))
    if len(result.words) < known + len(words):  # Undoing this is cheaper than asking first.
        while len(result.words) > known:
            result.words.popitem()
        return False
    result.ratings.update(zip(words, batch.ratings, strict=False))
    for known_texts, texts in (result.definitions, batch.definitions), (result.clues, batch.clues):
        known_texts.update(compress(zip(words, texts, strict=False), texts))
    if batch.bases:
        own, bases = (alphabet.fold(x).split("\n") for x in (text, "\n".join(batch.bases)))
        for word, itself, base in compress(zip(words, own, bases, strict=True), batch.bases):
            if base == itself:
                result.uninflected.add(word)
            else:
                result.bases[word] = base
    return True


def decode_list(
    data: bytes, path: Path, alphabet: Alphabet, options: ListOptions
) -> tuple[str, str]:
    """Its text, and the name of its encoding."""
    text, encoding = decode(data, path, options.encoding)
    _check_encoding(text, encoding, alphabet, options, path)
    return text, encoding


def speller(alphabet: Alphabet, options: ListOptions) -> Callable[[str], bytes]:
    def spell_phrase(written: str) -> bytes:
        """Word by word, so that EL LAGO has no LL."""
        return b"".join(map(alphabet.spell, BETWEEN_WORDS.split(written)))

    return spell_phrase if options.phrases == "join" else alphabet.spell


def _why_unspelled(character: str) -> str:
    if character.isalpha():
        return "unknown_letter"
    if character.isdigit():
        return "digit"
    return "several_words" if character.isspace() else _PUNCTUATION.get(character, "punctuation")


def _check_encoding(
    text: str, encoding: str, alphabet: Alphabet, options: ListOptions, path: Path
) -> None:
    """A list is not served in Windows-1252 if that would give wrong words."""
    if encoding != "windows-1252" or options.encoding:
        return
    or_else = "" if options.path == path else f", or give its encoding in {options.path.name}"
    advice = f"Save it as UTF-8{or_else}."
    only_mac = None if _WINDOWS_ACCENT.search(text) else _MAC_ACCENT.search(text)
    if garbled := _GARBLED.search(text) or only_mac:
        detail = f"it is not UTF-8, and Windows-1252 gives {quote(garbled[0])}. {advice}"
        raise bad_file(path, detail, text.count("\n", 0, garbled.start()) + 1)
    try:
        "".join(alphabet.letters).encode(encoding)
    except UnicodeEncodeError:
        detail = f"it is not UTF-8, and Windows-1252 cannot spell its language. {advice}"
        raise bad_file(path, detail) from None


def _no_words(skipped: LinesByReason, notes: list[str], path: Path) -> Exception:
    if not skipped.reasons:
        return bad_file(path, "there are no words in it.")
    commonest = max(skipped.reasons.values(), key=lambda entry: int(entry["count"]))
    example = commonest["examples"][0]
    detail = f"no line is a word: {example['text']!r} was skipped ({commonest['reason']})."
    return bad_file(path, " ".join([detail, *notes]), example["line"])
