"""`/game`, under random rulesets and actions, held to rules that are worked out again here."""

import random
from collections import Counter

import pytest

from tests.client import codes, only
from tests.records import PINNED
from tests.whole_games import CHALLENGE_RULES, ENDINGS, between_bots, endings, small_game
from tilerack import TilerackError
from tilerack.formats import case
from tilerack.formats.boards import read_board
from tilerack.formats.racks import read_tiles
from tilerack.game.board import Board
from tilerack.game.constants import BLANK
from tilerack.game.rack import as_held
from tilerack.records.saved import judge_again, lay_again

STATE = ("game", "board", "racks", "scores", "bag", "to_move", "over", "winners", "cgp")


def tiles_of(text, ruleset):
    return read_tiles(text, ruleset.tiles, "")


def board_of(state, ruleset):
    rows, cols, squares = read_board(state["board"], ruleset.tiles, None, "", [])
    return Board(rows, cols, case.settle(squares, "blank", ruleset.tiles))


def random_action(table, state, chance):
    rack, ruleset = state["racks"][state["to_move"]], table.ruleset
    some = [tile for tile in tiles_of(rack, ruleset) if chance.random() < 0.7]
    word = ruleset.tiles.write(bytes(tile | (tile == BLANK) for tile in some))
    square = (
        f"{chance.randint(1, ruleset.rows)}{'ABCDEFGHIJKLMNOP'[chance.randrange(ruleset.cols)]}"
    )
    anyone = chance.randrange(len(state["racks"]))
    return chance.choices(
        [
            {"bot": chance.choice([1, 4, 7])},
            {"play": f"{square} {word or 'pass'}"},
            {"play": "-" + ruleset.tiles.write(bytes(some))},
            {"challenge": True},
            {"resign": True, "player": anyone},
            {"timeout": True},
            {"penalty": 10, "player": anyone},
        ],
        [8, 10, 2, 4, 0.2, 0.1, 0.3],
    )[0]


def who_is_out(game):
    out, players = set(), len(game["players"])
    for turn in game["turns"]:
        kind, is_triple = turn["type"], game["challenge_rule"] == "triple"
        if kind in ("resignation", "timeout") or (is_triple and kind == "withdrawal"):
            out.add(turn["player"])
        elif is_triple and kind == "challenge":
            after = [(turn["player"] + step) % players for step in range(1, players + 1)]
            out.add(next(seat for seat in after if seat not in out))
    return out


def final_scores(state, ruleset):
    turns, players = state["game"]["turns"], range(len(state["scores"]))
    sums = [sum(turn["score"] for turn in turns if turn["player"] == p) for p in players]
    gone = who_is_out(state["game"])
    if (
        not state["over"]
        or ruleset.ending.leftovers == "ignored"
        or (gone and len(sums) - len(gone) < 2)
    ):
        return sums
    values = ruleset.tiles.values
    held = [
        sum(values[t] for t in tiles_of(state["racks"][p], ruleset)) * (p not in gone)
        for p in players
    ]
    if "" not in state["racks"]:
        return [sums[p] - held[p] for p in players]
    out = state["racks"].index("")
    if ruleset.ending.leftovers == "doubled" and len(sums) == 2:
        return [sums[p] + 2 * sum(held) * (p == out) for p in players]
    return [sums[p] - held[p] + sum(held) * (p == out) for p in players]


@pytest.mark.parametrize("ending", endings(4, 7))
def test_random_games_keep_their_tiles_and_their_scores(tilerack, ending):
    seen = Counter()
    for seed in range(100 * ENDINGS.index(ending), 100 * ENDINGS.index(ending) + 18):
        table, chance = small_game(seed, ending), random.Random(seed)
        ruleset, full_bag = table.ruleset, Counter(table.ruleset.tiles.full_bag)
        most = min((ruleset.tiles.total - 1) // ruleset.rack_size + 1, 8)
        players = ["A"] * min(chance.choice([1, 2, 2, 2, 3, 8]), most)
        new = {"players": ["A"], "seed": seed, "challenge_rule": CHALLENGE_RULES[seed % 6]}
        # As a stored game, whose last rack may be short.
        stored = tilerack.game(**new, **table.fields)["game"] | {"players": players}
        states = [tilerack.game(game=stored)]
        for _ in range(40):
            before = states[-1]
            try:
                state = tilerack.game(
                    game=before["game"], action=random_action(table, before, chance)
                )
            except TilerackError as error:
                seen[error.code] += 1
                continue
            if not state["legal"]:
                assert all(state[name] == before[name] for name in STATE)
                seen[state["reason"]["code"]] += 1
                continue
            in_sight = Counter(as_held(board_of(state, ruleset).tiles))
            in_sight += Counter(b"".join(tiles_of(rack, ruleset) for rack in state["racks"]))
            assert in_sight <= full_bag
            assert in_sight.total() + state["bag"] == full_bag.total()
            assert state["scores"] == final_scores(state, ruleset)
            assert bool(state["winners"]) <= state["over"]
            if (last := state["last"])["type"] == "play":
                undone = tilerack.game(game=state["game"] | {"turns": state["game"]["turns"][:-1]})
                again = last["notation"], board_of(undone, ruleset), ruleset
                laid, judged = lay_again(*again), judge_again(*again)
                assert (laid.board_after, laid.score) == (judged.board_after, judged.score)
            seen[last["type"]] += 1
            states.append(state)
        earlier, state = chance.choice(states), states[-1]
        turns = state["game"]["turns"][: len(earlier["game"]["turns"])]
        undone = tilerack.game(game=state["game"] | {"turns": turns}, with_gcg=True)
        loaded = tilerack.game(gcg=undone["gcg"])
        assert all(undone[name] == earlier[name] for name in STATE)
        assert all(loaded[name] == earlier[name] for name in ("board", "scores", "over", "winners"))
        assert earlier["over"] or (loaded["racks"], loaded["bag"]) == (
            earlier["racks"],
            earlier["bag"],
        )
    assert not seen.keys() & {"invalid_game", "invalid_gcg"}
    assert min(seen[kind] for kind in ("play", "pass", "game_over", "no_challenge")) > 0


def test_a_changed_list_loses_no_game(api):
    assert (
        api.post("/game", game=PINNED["game"], wordlist=only("cat"))["scores"] == PINNED["scores"]
    )


@pytest.mark.parametrize(
    "change",
    [
        {"score": 999},
        {"rack": "AAAAAAA"},
        {"player": 7},
        {"notation": "1A ZZZ"},
        {"notation": "junk"},
        {"type": "pass"},
        {"type": "leftovers"},
        {"recorded": True},
    ],
    ids=str,
)
def test_a_game_that_does_not_add_up_is_refused(api, change):
    turns = [*PINNED["game"]["turns"]]
    turns[8] = turns[8] | change
    problem = api.refused("/game", game=PINNED["game"] | {"turns": turns})
    assert (problem["code"], problem["detail"][:8]) == ("invalid_game", "turns[8]")


@pytest.mark.parametrize(
    ("rule", "gain", "to_move"),
    [("single", 0, 1), ("double", 0, 0), ("five_point", 5, 1), ("ten_point", 10, 1)],
)
def test_challenges(api, rule, gain, to_move):
    def act(state, **action):
        return api.post("/game", game=state["game"], action=action)

    new = api.post("/game", players=["A", "B"], seed="x", challenge_rule=rule)
    good = act(new, bot=8)
    upheld = act(good, challenge=True)
    assert (upheld["scores"], upheld["to_move"]) == ([good["scores"][0] + gain, 0], to_move)
    assert act(upheld, challenge=True)["reason"]["code"] == "no_challenge"
    word = new["racks"][0].replace("?", "")[:5]
    phony = act(new, play=f"8H {word}")
    off = act(phony, challenge=True)
    assert [off[n] for n in ("board", "racks", "scores")] == [
        new[n] for n in ("board", "racks", "scores")
    ]
    assert (off["to_move"], off["last"]["invalid_words"]) == (1, [word])
    assert [t["type"] for t in act(phony, bot=8)["game"]["turns"]] == ["play", "withdrawal", "play"]


def test_void_refuses_a_non_word(api):
    new = api.post("/game", players=["A"], seed="x")
    word = new["racks"][0].replace("?", "")[:5]
    refused = api.post("/game", game=new["game"], action={"play": f"8h {word.lower()}"})
    assert (refused["reason"]["code"], refused["invalid_words"]) == ("invalid_words", [word])


def test_a_play_that_goes_out_can_be_challenged(api):
    ruleset = {"tiles": [{"letter": "A", "count": 4, "value": 1}], "blanks": 0, "rack_size": 2}
    new = {"players": ["A", "B"], "seed": 1, "challenge_rule": "single", "wordlist": only("aaa")}
    out = api.post("/game", **new, ruleset=ruleset | {"bingo": {}}, action={"play": "8H AA"})
    assert (out["over"], out["scores"], out["winners"]) == (True, [8, 0], [0])
    off = api.post("/game", game=out["game"], action={"challenge": True})
    assert (off["over"], off["scores"], off["winners"]) == (False, [0, 0], [])


def test_a_game_goes_on_while_two_have_not_resigned(api):
    state = api.post("/game", players=[*"ABC"], seed=1, action={"bot": 8})
    seats = []
    for action in {"resign": True}, {"play": "-"}, {"resign": True}:
        seats.append(state["to_move"])
        state = api.post("/game", game=state["game"], action=action)
    assert (seats, state["over"], state["winners"]) == ([1, 2, 0], True, [2])


@pytest.mark.parametrize("level", range(1, 11))
def test_a_bot_sees_only_its_own_rack(tilerack, level):
    start = "#player1 a\n#player2 b\n>a: ACT 8G CAT +10 10\n#rack2 AEEILRV\n#rack1 "
    moves = {
        tilerack.game(gcg=start + rack, seed=1, action={"bot": level})["last"]["notation"]
        for rack in ("QUIZ??S", "BBDDFFG")
    }
    assert len(moves) == 1


def test_low_levels_play_familiar_words_and_lose(tilerack):
    state = between_bots(tilerack, (2, 6), "test")
    assert state["winners"] == [1]
    turns = state["game"]["turns"]
    for at, turn in enumerate(turns):
        if turn["player"] == 0 and turn["type"] == "play":
            game = state["game"] | {"turns": turns[:at]}
            words = tilerack.game(game=game, action={"bot": 2})["last"]["words"]
            assert min(tilerack.word(each["word"])["rating"] for each in words) >= 65


@pytest.mark.parametrize(
    "fields",
    [
        {"ruleset": "wwf"},
        {"ruleset": "super", "wordlist": "common"},
        {"ruleset": "classic-fr"},
        {"ruleset": {"extends": "wordfeud", "bingo": {"7": 10}, "ending": {"scoreless_turns": 4}}},
    ],
    ids=str,
)
def test_a_cgp_loses_nothing(api, fields):
    state = api.post("/game", players=["A", "B"], seed=3, action={"bot": 3}, **fields)
    state = api.post("/game", game=state["game"], action={"play": "-"})
    assert state["cgp"].split()[2:4] == [f"{state['scores'][0]}/0", "1"]
    position = {"board": state["board"], "rack": state["racks"][0]} | fields
    described = api.post("/board", **position)
    assert codes(state) == codes(described) == ["other_language"] * ("classic-fr" in str(fields))
    for cgp in state["cgp"], described["cgp"]:
        again, right = api.post("/solve", cgp=cgp), api.post("/solve", **position)
        assert [again[n] for n in ("moves", "wordlist", "ruleset")] == [
            right[n] for n in ("moves", "wordlist", "ruleset")
        ]


def test_a_cgp_that_cannot_hold_the_rules_says_so(api):
    assert codes(api.post("/board", ruleset={"blanks": 5})) == ["incomplete_cgp"]
