"""What the value, the bag and the word list may settle, and what they may not."""

from dataclasses import replace

import pytest

from tilerack.catalog.ruleset_files import bundled_rulesets
from tilerack.screenshots.faces import Face
from tilerack.screenshots.tiles import Seen
from tilerack.screenshots.witnesses import Hearing

TILES = bundled_rulesets()["classic"].tiles


def tile(value, is_covered=False, **likeness):
    letters = dict.fromkeys(TILES.alphabet.letters, 0.4) | likeness
    face = Face(None, None, is_covered=is_covered)
    return Seen(face, letters, dict.fromkeys(range(11), 0.5) | {value: 0.95}, 0.95)


def hear(tiles, words=()):
    """The word that the tiles make, and the letters that each doubt offers."""
    hearing = Hearing({(7, col): each for col, each in enumerate(tiles)}, TILES, words.__contains__)
    doubts = {each.col: each.letters for each in hearing.doubts()}
    return TILES.write(bytes(hearing.tiles.values())), doubts


A, T = tile(1, A=0.98), tile(1, T=0.98)


@pytest.mark.parametrize(
    ("first", "words", "heard"),
    [
        (tile(3, G=0.95, C=0.945), [], ("CAT", {})),
        (tile(3, P=0.95, B=0.94), ["BAT"], ("BAT", {})),
        (tile(3, P=0.95, B=0.94), ["BAT", "PAT"], ("PAT", {0: ("P", "B")})),
        (tile(3, P=0.95, B=0.94), [], ("PAT", {0: ("P", "B")})),
        (tile(3, P=0.98, B=0.8), ["BAT"], ("PAT", {})),
        (tile(3, P=0.95, B=0.88), ["BAT"], ("PAT", {0: ("P", "B")})),
        (tile(3, True, P=0.95, B=0.88), ["BAT"], ("BAT", {})),
        (tile(8, P=0.98, B=0.6), ["PAT"], ("PAT", {0: ("P", "B")})),
        (tile(0, P=0.98), [], ("pAT", {})),
    ],
    ids=[
        "the value settles a close call",
        "the list settles a close call",
        "both make words",
        "neither makes a word",
        "the list does not overrule a clear tile",
        "the list casts doubt on a fairly clear one",
        "a tile that is partly covered is not clear",
        "the value does not overrule a clear tile",
        "a blank",
    ],
)
def test_a_word(first, words, heard):
    assert hear([first, A, T], words) == heard


@pytest.mark.parametrize(("is_covered", "doubts"), [(False, {}), (True, {0: ("c", "C")})])
def test_a_missing_value_may_only_be_covered(is_covered, doubts):
    bare = replace(tile(3, is_covered, C=0.98), values={}, value_likeness=0, value_strength=0)
    assert hear([bare, A, T], ["CAT"]) == ("cAT", doubts)


def test_the_bag_settles_a_close_call():
    assert hear([tile(10, Z=0.98), tile(10, Z=0.95, Q=0.94)]) == ("ZQ", {})


def test_the_bag_does_not_overrule_clear_tiles():
    assert hear([tile(10, Z=0.98)] * 2) == ("ZZ", {0: ("Z", "z"), 1: ("Z", "z")})
