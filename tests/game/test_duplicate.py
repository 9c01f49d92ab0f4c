"""`/draw` with `min_vowels` and `min_consonants`."""

from collections import Counter
from itertools import combinations

import pytest

from tests.client import CAT
from tilerack.catalog.ruleset_files import bundled_rulesets

TWO_EACH = {"min_vowels": 2, "min_consonants": 2}


def bag_of(tiles, rack_size=7):
    counts = Counter(tiles.replace("?", ""))
    kinds = [{"letter": letter, "count": n, "value": 1} for letter, n in sorted(counts.items())]
    return {"tiles": kinds, "blanks": tiles.count("?"), "rack_size": rack_size, "bingo": {}}


def is_fair(rack, least):
    """Whether some of its tiles can be the vowels, and others the consonants."""
    return any(
        all(rack[at] in "AEIOUY?" for at in vowels)
        and sum(tile not in "AEIOU" for at, tile in enumerate(rack) if at not in vowels) >= least
        for vowels in combinations(range(len(rack)), least)
    )


def test_the_tiles_dealt_never_change(api):
    answer = api.post("/draw", seed="s", rack="BCDFGH", **TWO_EACH)
    assert [answer[name] for name in ("racks", "bag", "over", "redrawn")] == [
        ["AABEJMO"],
        93,
        False,
        True,
    ]


def test_only_a_rack_that_falls_short_is_drawn_again(tilerack):
    redrawn = []
    for seed in range(200):
        request = {"seed": seed, "board": CAT, "rack": "VVW"}
        usual, answer = tilerack.draw(**request), tilerack.draw(**request, **TWO_EACH)
        assert is_fair(answer["racks"][0], 2)
        assert (
            (answer["racks"] == usual["racks"])
            == is_fair(usual["racks"][0], 2)
            != answer["redrawn"]
        )
        assert answer["bag"] == 90
        redrawn += answer["racks"] * answer["redrawn"]
    assert 0 < sum("V" in rack for rack in redrawn) < len(redrawn) / 3


def test_each_good_rack_is_as_likely_as_by_drawing_until_one_comes(tilerack):
    tiles, rounds = "AAEBBCDY?", 4000
    good = Counter("".join(r) for r in combinations("AABBCDEY?", 4) if is_fair(r, 2))
    request = {"rack": "BBCD", "ruleset": bag_of(tiles, 4), **TWO_EACH}
    drawn = Counter(tilerack.draw(seed=seed, **request)["racks"][0] for seed in range(rounds))
    assert drawn.keys() == good.keys()
    for rack, ways in good.items():
        expected = rounds * ways / good.total()
        assert abs(drawn[rack] - expected) < 4 * expected**0.5


@pytest.mark.parametrize(
    ("tiles", "least", "is_over"),
    [
        *[("AB", 1, False), ("Y?", 1, False), ("YB", 1, False), ("AY", 1, False)],
        *[("Y", 1, True), ("A", 1, True), ("AEIOU", 1, True), ("BCDFG", 1, True)],
        *[("ABY?", 2, False), ("AB?", 2, True), ("ABCDFGHJKL", 2, True), ("AEIOUAEI?", 2, True)],
    ],
)
def test_a_blank_or_a_y_counts_once(api, tiles, least, is_over):
    minimum = {"min_vowels": least, "min_consonants": least}
    answer = api.post("/draw", seed="x", rack=tiles[0], ruleset=bag_of(tiles), **minimum)
    assert answer["over"] == is_over
    assert sorted(answer["racks"][0]) == sorted(tiles[0] if is_over else tiles)
    assert answer["bag"] == len(tiles) - len(answer["racks"][0])


def test_the_least_likely_rack_is_found(api):
    ruleset = bag_of("A" * 16 + "BCDFGHJKLMNPQRSTVWXZ" * 1000, 16)
    assert api.post("/draw", seed=1, rack="", ruleset=ruleset, min_vowels=16)["racks"] == ["A" * 16]


def test_other_racks_and_tiles_set_aside_stay_out_of_the_bag(api):
    request = {"seed": 1, "racks": ["BC", "AD"], "ruleset": bag_of("ABCDE", 2), "min_vowels": 1}
    answer = api.post("/draw", **request)
    assert (answer["racks"][0][1], answer["racks"][1], answer["bag"]) == ("E", "AD", 1)
    assert api.post("/draw", **request, set_aside="E")["over"]


@pytest.mark.parametrize("name", bundled_rulesets())
def test_every_language_has_its_own_vowels(tilerack, name):
    for kind in tilerack.ruleset(name=name)["tiles"]:
        letter = kind["letter"]
        request = {
            "seed": 1,
            "rack": [letter],
            "ruleset": {"extends": name, "rack_size": 1, "bingo": {}},
        }
        is_vowel = letter in [*"AĄÄÅÆEĘIİOÓÖØUÜY"]
        assert tilerack.draw(**request, min_vowels=1)["redrawn"] != is_vowel, letter
        assert tilerack.draw(**request, min_consonants=1)["redrawn"] == (is_vowel and letter != "Y")


def test_a_minimum_that_cannot_be_judged_is_refused(api):
    problem = api.refused("/draw", 400, seed=1, rack="", min_vowels=4, min_consonants=4)
    assert problem["detail"] == "A rack of 7 cannot have 4 vowels and 4 consonants."
    problem = api.refused("/draw", 400, seed=1, rack="", ruleset=bag_of("ΓΔΩ"), min_vowels=1)
    assert "vowels field" in problem["detail"]
