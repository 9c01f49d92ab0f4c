"""A list's words with each tile of several letters, such as CH, taken apart."""

from dataclasses import replace

from tilerack.game.alphabet import Alphabet
from tilerack.game.constants import MAX_WORD
from tilerack.lexicon.reading.options import ListOptions
from tilerack.lexicon.reading.source import Source
from tilerack.lexicon.reading.word_list import WordList
from tilerack.work.progress import Progress


class SourceInLetters(Source):
    def __init__(self, alphabet: Alphabet, options: ListOptions, by_tiles: Source) -> None:
        super().__init__(None, alphabet, options, by_tiles)
        self._by_tiles = by_tiles

    def read(self, progress: Progress) -> WordList:
        """What is no letter, as the dot in Catalan's L·L, is dropped."""
        old, numbers = self._by_tiles.read(progress), self.alphabet.numbers
        tiles = ["", *self._by_tiles.alphabet.letters]
        parts = ["".join(chr(numbers[c]) for c in tile if c in numbers) for tile in tiles]
        new = {word: word.decode().translate(parts).encode() for word in sorted(old.words)}
        return replace(
            old,
            words={word: None for word in new.values() if 0 < len(word) <= MAX_WORD},
            definitions={new[word]: text for word, text in old.definitions.items() if word in new},
            clues={new[word]: text for word, text in old.clues.items() if word in new},
            bases={new[word]: text for word, text in old.bases.items() if word in new},
            ratings={new[word]: rating for word, rating in old.ratings.items() if word in new},
            offensive=old.offensive and {new[word] for word in old.offensive if word in new},
        )
