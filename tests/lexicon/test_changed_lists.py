"""A list with changes, or kept to a rating, gives just what a list of those words would."""

import json
import random
import tracemalloc
from itertools import product
from string import ascii_lowercase

import pytest

from tests import reference
from tests.client import CAT, codes, only
from tests.random_games import as_move, random_game
from tilerack import Tilerack, TilerackError
from tilerack.work.budget import PACE

WORDS = "as at ate ates eat eats east sat sate sea seat set tas tea teas eta etas cat cats scat"
ADDED, REMOVED = ["ea", "aas", "sca", "seta", "cate", "scate", "tae", "taa"], ["sea", "as", "teas"]
GRID = ["....", "SEA.", "CATS"]
QUESTIONS = [
    ("words", {"letters": "aacest", "min": 2, "with": "hooks", "sort": "-alpha"}),
    ("words", {"length": 3, "limit": 4, "offset": 1}),
    ("words", {"length": 4, "sort": "random", "seed": 1}),
    ("word", {"word": "seat"}),
    ("word", {"word": "sea"}),
    ("word", {"word": "cat"}),
    ("judge", {"words": "sea,seta,cat"}),
    ("feedback", {"guess": "sea", "answer": "cat"}),
    ("anagrams", {"letters": "aaset", "max_words": 2}),
    ("guesses", {"length": 4}),
    ("wheel", {"letters": "seat"}),
    ("ladder", {"start": "tae", "end": "tea"}),
    ("fill", {"grid": ["...", ".##"], "at": {"row": 0, "col": 0, "direction": "across"}}),
    ("grid_trace", {"grid": GRID, "min": 2}),
    ("grid_scan", {"grid": GRID}),
    ("grid_solve", {"grid": GRID, "block": "T"}),
    ("solve", {"board": CAT, "rack": "AEST?", "limit": 20}),
    ("check", {"board": CAT, "rack": "AEST", "play": "8F S(CAT)E", "rank_by": "score"}),
    ("board", {"board": CAT}),
]


@pytest.mark.parametrize(("method", "fields"), QUESTIONS)
def test_every_route_takes_the_changes(environment, tmp_path, method, fields):
    (tmp_path / "base.txt").write_text(WORDS.replace(" ", "\n"))
    tilerack = Tilerack(wordlists=tmp_path)

    def ask(wordlist):
        answer = getattr(tilerack, method)(**fields, wordlist=wordlist)
        if method == "fill":
            return sorted(option["word"] for option in answer["options"])
        return {name: answer[name] for name in answer.keys() - {"after", "wordlist", "warnings"}}

    changed = ask({"base": "base", "words": [*ADDED, "cat"], "remove": [*REMOVED, "zzz"]})
    assert changed == ask(only(*{*WORDS.split(), *ADDED} - {*REMOVED}))
    assert changed != ask(only(*WORDS.split()))


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]
)
def test_filtered_moves_are_the_plain_references(environment, tmp_path, seed):
    games = [random_game(1000 * seed + number) for number in range(20)]
    chance, requests = random.Random(seed), []
    for folder in "lists", "rulesets":
        (tmp_path / folder).mkdir()
    for number, game in enumerate(games):
        name, words = f"game{number}", sorted(game.words)
        added = chance.sample(words[1:], len(words) // 3)
        ratings = {word: chance.randrange(4) for word in words if word not in added}
        removed = chance.sample(sorted(ratings), len(ratings) // 4)
        rows = "".join(f"{''.join(word)};{rating}\n" for word, rating in ratings.items())
        (tmp_path / "lists" / f"{name}.csv").write_text("word;rating\n" + rows, "utf-8")
        (tmp_path / "lists" / f"{name}.toml").write_text(f'ruleset = "{name}"')
        (tmp_path / "rulesets" / f"{name}.json").write_text(json.dumps(game.ruleset))
        changes = {"words": list(map("".join, added)), "remove": list(map("".join, removed))}
        request = game.request() | {"wordlist": {"base": name, **changes}, "ruleset": name}
        requests.append((game, request, game.words - {*removed}))
        familiar = {word for word, rating in ratings.items() if rating and word not in removed}
        requests.append((game, request | {"min_rating": 1}, familiar))
    tilerack = Tilerack(wordlists=tmp_path / "lists", rulesets=tmp_path / "rulesets")
    for game, request, words in requests:
        expected = reference.all_moves(game.ruleset, words, game.board, game.rack)
        every = tilerack.solve(**request, limit=10_000, with_total=True)
        assert every["total"] == len(expected)
        assert all(expected[as_move(move)] == move["score"] for move in every["moves"])
        for limit in 1, 10, 200:
            assert tilerack.solve(**request, limit=limit)["moves"] == every["moves"][:limit]


def test_a_changed_list_keeps_what_its_base_knows(api):
    changed = {"base": "english", "words": ["emoji"], "remove": ["quiz"]}
    found = api.post("/words", pattern="emo..", wordlist=changed, **{"with": "definition"})["words"]
    assert [word["word"] for word in found if "rating" not in word] == ["EMOJI"]
    assert any("definition" in word for word in found)
    answer = api.post("/solve", rack="QUIZEMO", wordlist=changed, rank_by="equity", limit=50)
    assert (codes(answer), answer["wordlist"]) == ([], "custom")
    assert "QUIZ" not in [move.get("word") for move in answer["moves"]]
    assert answer["after"]["wordlist"] == changed


def test_an_endgame_may_go_out_with_an_added_word(api):
    position = {"board": CAT, "rack": "ZQ", "opponent_rack": "VV", "bag": 0, "limit": 1}
    answer = api.post("/analyze", **position, wordlist={"base": "english", "words": ["zaq"]})
    assert (answer["proven"], answer["moves"][0]["line"][-1]) == (True, "H7 (ZA)Q")


@pytest.mark.parametrize(
    ("wordlist", "cause"),
    [
        ({}, "some words, or a base"),
        ({"remove": ["cat"]}, "or a base"),
        ({"base": "englsh"}, "Did you mean 'english'"),
        ({"base": "english", "words": ["cat"], "remove": ["CAT"]}, "CAT is both"),
        ({"base": "english", "words": ["it's"]}, "No tile spells"),
        ({"base": "english", "remove": ["cat", "quiz,"]}, "word 1 of remove. No tile spells ','"),
        ({"base": "english", "remove": ["cat dog"]}, "No tile spells ' '"),
        ({"base": "english", "remove": [" "]}, "has 0 letters"),
        ({"base": "english", "remove": ["a" * 64]}, "has 64 letters"),
    ],
)
def test_bad_changes_name_the_cause(tilerack, wordlist, cause):
    with pytest.raises(TilerackError, match=cause):
        tilerack.solve(rack="CAT", wordlist=wordlist)


def test_removing_a_word_that_the_list_lacks_does_no_harm(api):
    absent = ["zzz", " Café "]
    found = api.words(letters="cat", wordlist={"base": "english", "remove": [*absent, "act"]})
    assert found == [word for word in api.words(letters="cat", wordlist="english") if word != "ACT"]


@pytest.mark.parametrize("base", [{}, {"base": "english"}])
def test_intricate_words_are_refused_with_a_base_or_without(tilerack, base):
    chance, turns = random.Random(0), []
    words = ["".join(chance.choices(ascii_lowercase, k=57)) for _ in range(2000)]
    token = PACE.set(turns.append)
    try:
        with pytest.raises(TilerackError, match="too intricate"):
            tilerack.words(letters="cat", wordlist={**base, "words": words})
    finally:
        PACE.reset(token)
    assert len(turns) > 100


@pytest.mark.parametrize("served", [0, 63, 64, 65, 130])
def test_a_fill_finds_every_added_word_wherever_the_served_ones_end(environment, tmp_path, served):
    words = [*map("".join, product("bcdghj", repeat=3))]
    random.Random(served).shuffle(words)
    (tmp_path / "base.txt").write_text("\n".join(["at", *words[:served]]))
    wordlist = {"base": "base", "words": words[served:]}
    at = {"row": 0, "col": 0, "direction": "across"}
    tilerack = Tilerack(wordlists=tmp_path)
    answer = tilerack.fill(grid=[".C."], at=at, wordlist=wordlist, limit=100)
    expected = sorted(word.upper() for word in words if word[1] == "c")
    assert sorted(option["word"] for option in answer["options"]) == expected


def test_a_changed_list_that_filled_a_grid_keeps_only_its_changes(tilerack):
    def fill(word):
        tilerack.fill(grid=["........"], wordlist={"base": "english", "words": [word]})

    fill("zzzzzzzy")
    tracemalloc.start()
    try:
        fill("zzzzzzzz")
        assert tracemalloc.get_traced_memory()[0] < 100_000  # All those of 8 letters take 1 MB.
    finally:
        tracemalloc.stop()


def test_a_list_pays_for_its_graph_whether_it_is_kept_or_not(environment):
    chance, tilerack = random.Random(0), Tilerack(work_budget=400_000)
    alike = [f"{'a' * 55}{letter}" for letter in ascii_lowercase]
    unlike = ["".join(chance.choices(ascii_lowercase, k=56)) for _ in alike]
    assert tilerack.judge(words=alike[0], wordlist=only(*alike))["valid"]
    for _ in range(2):
        with pytest.raises(TilerackError, match="over the work budget"):
            tilerack.judge(words=unlike[0], wordlist=only(*unlike))
