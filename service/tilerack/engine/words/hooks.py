"""Questions that the marisa-trie answers alone. Words here are in the ruleset's tiles."""

from tilerack.engine.pairing import Pairing


def is_word(pairing: Pairing, word: bytes) -> bool:
    return pairing.to_letters(word) in pairing.lexicon


def hooks(pairing: Pairing, before: bytes, after: bytes) -> list[int]:
    """The tiles that make a word between two runs, of which either may be empty."""
    tiles = pairing.ruleset.tiles.alphabet.numbers.values()
    return [tile for tile in tiles if is_word(pairing, before + bytes([tile]) + after)]
