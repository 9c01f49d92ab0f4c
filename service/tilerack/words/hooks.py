"""Whether words are in a list, and what hooks them. They are in the ruleset's tiles."""

from tilerack.game.game import Turn
from tilerack.game.move import Exchange
from tilerack.lexicon.pairing import Pairing


def is_word(pairing: Pairing, word: bytes) -> bool:
    return pairing.to_letters(word) in pairing.lexicon


def hooks(pairing: Pairing, before: bytes, after: bytes) -> list[int]:
    """The tiles that make a word between two runs, of which either may be empty."""
    tiles = pairing.ruleset.tiles.alphabet.numbers.values()
    return [tile for tile in tiles if _is_wanted(pairing, before + bytes([tile]) + after)]


def may_recommend(pairing: Pairing, turn: Turn) -> bool:
    return isinstance(turn, Exchange) or all(_is_wanted(pairing, w.letters) for w in turn.words)


def _is_wanted(pairing: Pairing, word: bytes) -> bool:
    return is_word(pairing, word) and not pairing.leaves_out(pairing.to_letters(word))
