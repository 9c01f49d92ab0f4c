"""What a list's `.toml` attaches to its words from other files."""

from pathlib import Path

from tilerack.game.alphabet import Alphabet
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.word_list import WordList, read_word_list
from tilerack.text import bad_file


def add_ratings(words: WordList, data: bytes, path: Path, alphabet: Alphabet) -> None:
    """The file is any list with ratings. It adds no word, but overrules the list's ratings."""
    rated = read_word_list(data, path, alphabet, ListOptions(path), lambda *_: None).ratings
    if not (found := {word: rated[word] for word in rated.keys() & words.words}):
        raise bad_file(path, "it rates none of the list's words. A line reads WORD,RATING.")
    words.ratings |= found
