"""The bundled rulesets can be played well, and a list in any language finds its own."""

import json
import random
import re

import pytest

from tests.client import codes, only
from tilerack import Tilerack, bundled

RULESETS = {path.stem for path in bundled.RULESETS.glob("*.json")}
DANISH = "abcdefghijklmnoprstuvxyzæøå"  # The letters of wordfeud-da.


@pytest.mark.parametrize("name", sorted(RULESETS))
def test_a_ruleset_has_values_for_its_own_language(tilerack, name):
    ruleset = tilerack.ruleset(name)
    letters = [tile["letter"] for tile in ruleset["tiles"] if tile["count"]]
    rack = random.Random(name).sample(letters, 6)
    game = {"ruleset": name, "wordlist": only("ae"), "rack": [*rack, "?"]}
    solved = tilerack.solve(**game, rank_by="equity", limit=1)
    assert "?" in solved["moves"][0]["leave"]
    lender = re.findall(r"under '(.*?)'", solved["warnings"][-1]["detail"])[-1]
    assert tilerack.ruleset(lender)["language"] == ruleset["language"]
    analysis = tilerack.analyze(**game, effort=1)
    assert "borrowed_chances" not in codes(analysis)


@pytest.mark.parametrize(
    ("options", "operators_language", "ruleset"),
    [
        ('language = "da"', "is", "wordfeud-da"),
        ('language = "da-DK"', "is", "wordfeud-da"),
        ('language = "sv"', "is", "classic-sv"),
        ('language = "da"', "da", "dansk"),
        ('language = "da"', "da-DK", "dansk"),
        (f'language = "da"\nalphabet = "{DANISH}"', "da", "dansk"),
        (f'language = "da"\nalphabet = "{DANISH}"', "is", "custom"),
        (f'ruleset = "wordfeud-da"\nalphabet = "{DANISH}"', "da", "wordfeud-da"),
    ],
)
def test_an_apps_ruleset_is_a_lists_last_choice(tmp_path, options, operators_language, ruleset):
    (rulesets := tmp_path / "rulesets").mkdir()
    dansk = {"extends": "wordfeud-da", "language": operators_language}
    (rulesets / "dansk.json").write_text(json.dumps(dansk))
    (tmp_path / "mine.txt").write_text("får\nfar\n")
    (tmp_path / "mine.toml").write_text(options)
    tilerack = Tilerack(wordlists=tmp_path, rulesets=rulesets)
    assert tilerack.words(letters="får", wordlist="mine")["ruleset"] == ruleset


def test_an_english_list_keeps_english_values_under_french_tiles(tilerack):
    solved = tilerack.solve(rack="QUIZ", ruleset="classic-fr", rank_by="equity")
    assert "those for 'english'" in solved["warnings"][0]["detail"]
