import gzip
import json
import random
from collections import Counter
from itertools import combinations
from string import ascii_uppercase

import pytest

from tests import positions
from tests.client import CAT, Client, codes, only
from tests.random_games import random_game, tiles_of
from tests.whole_games import Table, play_out
from tilerack import Tilerack, TilerackError, bundled
from tilerack.cli import main, train
from tilerack.game.game import Game

EQUITY = {"rank_by": "equity"}


def test_the_top_by_equity_is_the_head_of_the_full_list(tilerack):
    chance = random.Random(7)
    known = positions.load("classic")[:200] + positions.load("two-blanks")[:4]
    for position in known + positions.load("other-rulesets")[::3]:
        request = EQUITY | {"cgp": position["cgp"], "ruleset": position.get("ruleset")}
        request |= chance.choice([{}, {}, {"bag": 0}, {"bag": 50}, {"max_score": 15}])
        moves = tilerack.solve(**request, limit=600, with_total=True)["moves"]
        assert [m["equity"] for m in moves] == sorted((m["equity"] for m in moves), reverse=True)
        for limit in (1, 10, chance.randint(2, 300)):
            assert tilerack.solve(**request, limit=limit)["moves"] == moves[:limit], request


def test_equity_is_score_plus_leave_in_random_games(tmp_path):
    """Each game gets a served ruleset, and an operator's table of random whole values."""
    for seed in range(25):
        game, chance = random_game(seed), random.Random(seed)
        sizes = range(1, len(game.rack) + 1)
        leaves = sorted({leave for n in sizes for leave in combinations(sorted(game.rack), n)})
        worth = {leave: chance.randint(-30_000, 30_000) / 1000 for leave in leaves[1:]}
        lines = (
            f"{''.join(f'[{tile}]' for tile in leave)},{value}\n" for leave, value in worth.items()
        )
        (tmp_path / "english.small.csv").write_text(",0\n" + "".join(lines))
        (tmp_path / "rules").mkdir(exist_ok=True)
        (tmp_path / "rules/small.json").write_text(json.dumps(game.ruleset))
        tilerack = Tilerack(leaves=tmp_path, rulesets=tmp_path / "rules")

        request = game.request() | EQUITY | {"ruleset": "small", "bag": 20}
        answer = tilerack.solve(**request, limit=10_000, with_total=True)
        plays = tilerack.solve(**game.request(), with_total=True)["total"]
        assert answer["total"] == plays + len(leaves), seed
        for move in answer["moves"]:
            leave = tuple(sorted(tiles_of(move["leave"])))
            assert move["equity"] == pytest.approx(move["score"] + worth.get(leave, 0)), seed
        for limit in (1, 5, 101):
            assert tilerack.solve(**request, limit=limit)["moves"] == answer["moves"][:limit], seed


def test_the_bundled_values_add_up_from_their_parts(api):
    lines = gzip.decompress((bundled.LEAVES / "english.classic.csv.gz").read_bytes()).decode()
    parts = dict(line.split(",") for line in lines.splitlines()[2:])
    for move in api.moves(board=CAT, rack="EEQRSU?", **EQUITY)[::20]:
        groups = (group for n in range(1, 7) for group in combinations(move["leave"], n))
        worth = sum(float(parts.get("".join(group), 0)) for group in groups)
        assert move["equity"] == pytest.approx(move["score"] + worth)
    assert float(parts["?"]) > float(parts["S"]) > 0 > float(parts["Q"])
    assert float(parts["QU"]) > 0 > float(parts["II"])


@pytest.mark.parametrize(("bag", "count"), [(None, 53), (7, 53), (6, 0), (0, 0)])
def test_exchanges_compete_when_the_bag_allows(tilerack, bag, count):
    answer = tilerack.solve(rack="UUVVWWQ", wordlist=only("CAT"), **EQUITY, bag=bag, limit=99)
    assert len({move["exchanged"] for move in answer["moves"]}) == len(answer["moves"]) == count


def test_an_exchange_in_full(api):
    answer = api.post("/solve", board=CAT, rack="UUVVWWQ", **EQUITY, limit=1)
    (move,) = answer["moves"]
    assert move.keys() == {"type", "exchanged", "notation", "score", "leave", "equity"}
    assert (move["type"], move["notation"], move["score"]) == (
        "exchange",
        f"-{move['exchanged']}",
        0,
    )
    assert Counter(move["exchanged"] + move["leave"]) == Counter("UUVVWWQ")
    assert (answer["after"]["board"], answer["after"]["rack"]) == (CAT, move["leave"])
    assert api.moves(board=CAT, rack="UUVVWWQ", **EQUITY, at={"row": 0, "col": 0}) == []


def test_no_more_tiles_are_exchanged_than_the_bag_has(api):
    moves = api.moves(
        rack="UVW", wordlist=only("CAT"), ruleset={"exchange_min": 1}, bag=1, **EQUITY
    )
    assert sorted(move["exchanged"] for move in moves) == ["U", "V", "W"]


@pytest.mark.parametrize(
    ("ending", "out", "kept"),
    [
        ({}, 2 * 18, -2 * 2 - 10),
        ({"leftovers": "transferred"}, 2 * 18, -2 * 2 - 10),
        ({"leftovers": "ignored"}, 0, 0),
        ({"leftovers": "ignored", "last_turns": True}, 0, 0),
        ({"last_turns": True}, 2 * 18, 18 - 2),
    ],
)
def test_with_an_empty_bag_equity_follows_the_ending(api, ending, out, kept):
    counts = {"A": 1, "C": 1, "S": 1, "T": 1, "Q": 1, "X": 1}
    values = {"Q": 10, "X": 8, "S": 2}
    tiles = [
        {"letter": x, "count": counts.get(x, 0), "value": values.get(x, 1)} for x in ascii_uppercase
    ]
    game = {
        "ruleset": {"extends": "plain", "tiles": tiles, "blanks": 0, "ending": ending},
        "wordlist": only("CAT", "CATS"),
    }
    moves = api.moves(rack="CATS", **game, **EQUITY)
    assert {(m["word"], m["equity"]) for m in moves} == {
        ("CATS", 5 + out),
        ("CAT", 3 + kept),
    }


@pytest.mark.parametrize(
    ("fields", "source"),
    [
        *[({"ruleset": name}, None) for name in ("classic", "wwf", "wordfeud", "crossplay")],
        ({"wordlist": "common"}, "'english' under 'classic' were"),
        ({"wordlist": "common", "ruleset": "wwf"}, "'english' under 'wwf' were"),
        ({"ruleset": "super"}, "'english' under 'classic' were"),
        ({"ruleset": {"extends": "crossplay", "blanks": 2}}, "'english' under 'crossplay' were"),
    ],
)
def test_the_nearest_values_are_borrowed_with_a_warning(api, fields, source):
    answer = api.post("/solve", rack="AT", **fields, **EQUITY)
    assert codes(answer) == (["borrowed_leaves"] if source else [])
    assert all(source in warning["detail"] for warning in answer["warnings"])


def test_borrowed_values_follow_the_letters_and_not_their_order(api):
    backwards = {"tiles": api.get("/rulesets/classic")["tiles"][::-1]}
    moves = (
        api.moves(rack="QUIETS?", ruleset=r, limit=50, **EQUITY) for r in ("classic", backwards)
    )
    assert len({tuple(move["equity"] for move in each) for each in moves}) == 1


def test_with_no_values_for_the_letters_the_command_is_named(tmp_path):
    tiles = [{"letter": letter, "count": 30, "value": 1} for letter in "ATÞ"]
    (tmp_path / "thorn.json").write_text(json.dumps({"tiles": tiles, "vowels": ["A"]}))
    problem = Client(rulesets=tmp_path).refused("/solve", rack="AT", ruleset="thorn", **EQUITY)
    assert problem["code"] == "no_leave_values"
    assert "tilerack train --wordlist modern --ruleset thorn" in problem["detail"]


@pytest.mark.parametrize(
    "text", ["?AB,1.5\nQ,-9\n", "leave;value\r\nba?;1,5\r\n", '\ufeff"A?B"\t1.50']
)
def test_an_operators_values_replace_the_bundled_ones(tmp_path, text):
    (tmp_path / "english.classic.csv").write_text(text)
    answer = Client(leaves=tmp_path).post("/solve", rack="ABV?", max_score=0, limit=2, **EQUITY)
    assert [move["equity"] for move in answer["moves"]] == [1.5, 0]
    assert (answer["moves"][0]["leave"], answer["warnings"]) == ("AB?", [])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("english.classic.csv", "A,1\nB,lots\n", "line 2"),
        ("english.classic.csv", "A,1,5\n", "line 1"),
        ("english.classic.csv", "A,1\nA7,2\n", "line 2: No tile"),
        ("english.classic.csv", "AB,1\nBA,2\n", "line 2: 'BA' already"),
        ("english.classic.csv", "", "no leave values"),
        ("mine.csv", "A,1\n", "WORDLIST.RULESET.csv"),
    ],
)
def test_a_bad_file_of_values_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(TilerackError, match=f"{name}.*{cause}"):
        Tilerack(leaves=tmp_path).solve(rack="A", **EQUITY)


@pytest.mark.parametrize("machines", [[2], pytest.param([1, 2], marks=pytest.mark.slow)], ids=str)
def test_training_is_repeatable_on_any_number_of_cores_and_is_then_served(
    tmp_path, monkeypatch, machines
):
    game = {"wordlist": "common", "ruleset": "classic-de"}
    made, folder = [], tmp_path / "new"
    for cores in machines:
        monkeypatch.setattr(train, "usable_cpus", lambda cores=cores: cores)
        flags = [f"--{name}={value}" for name, value in (game | {"leaves": folder}).items()]
        assert main(["train", "--games", "40", *flags]) == 0
        made.append([path.read_bytes() for path in sorted(folder.glob("common.classic-de.*"))])
    assert [len(files) for files in {*map(tuple, made)}] == [2]
    answer = Tilerack(leaves=folder).solve(rack="VYQ?", max_score=0, **game, **EQUITY)
    assert codes(answer) == ["other_language"]
    assert "?" in answer["moves"][0]["leave"]
    answer = Tilerack(leaves=folder).analyze(rack="RETAINS", effort=5, **game)
    assert codes(answer) == ["other_language"]
    assert 0.5 < answer["moves"][0]["win"] < 0.95


@pytest.mark.slow
def test_equity_beats_the_highest_score(environment):
    table, wins = Table(), 0
    for seed in range(400):
        game = Game.deal(table.ruleset, 2, random.Random(seed // 2).shuffle)
        is_first = seed % 2 == 0
        lead = play_out(table, game, by_equity=(is_first, not is_first))
        wins += (lead if is_first else -lead) > 0
    assert wins > 0.58 * 400
