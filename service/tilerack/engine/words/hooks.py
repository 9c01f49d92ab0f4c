"""Questions that the marisa-trie answers alone. Words here are in the ruleset's tiles."""

from tilerack.engine.rules import Rules


def is_word(rules: Rules, word: bytes) -> bool:
    return rules.to_letters(word) in rules.lexicon


def hooks(rules: Rules, before: bytes, after: bytes) -> list[int]:
    """The tiles that make a word between two runs, of which either may be empty."""
    tiles = rules.ruleset.tiles.alphabet.numbers.values()
    return [tile for tile in tiles if is_word(rules, before + bytes([tile]) + after)]
