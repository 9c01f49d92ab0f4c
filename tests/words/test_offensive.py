"""`offensive=false` gives just what a list without those words would."""

import random

import pytest

from tests import reference
from tests.client import CAT
from tests.random_games import as_move, random_game
from tilerack import Tilerack

WORDS = "as at ate ates eat eats east sat sate sea seat set tas tea teas eta etas cat cats scat"
MARKED = "sea\nteas\nas\ncats\nyak\n"


@pytest.fixture(scope="module")
def lists(environment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("marked")
    (folder / "marked.txt").write_text(WORDS.replace(" ", "\n"))
    (folder / "marked.toml").write_text('offensive = "rude.txt"')
    (folder / "rude.txt").write_text(MARKED)
    (folder / "clean.txt").write_text("\n".join({*WORDS.split()} - {*MARKED.split()}))
    return Tilerack(wordlists=folder)


def marks_in(answer):
    if isinstance(answer, dict):
        own = {answer["word"]} if answer.get("offensive") and "leave" not in answer else set()
        return own.union(*map(marks_in, answer.values()))
    return set().union(*map(marks_in, answer)) if isinstance(answer, list) else set()


GRID = ["....", "SEA.", "CATS"]
QUESTIONS = [
    ("words", {"letters": "acest", "min": 2, "with": "hooks"}, {"AS", "SEA", "TEAS", "CATS"}),
    ("words", {"min": 4, "max": 4, "sort": "random", "seed": 1}, {"TEAS", "CATS"}),
    ("word", {"word": "seat"}, set()),
    ("word", {"word": "cat"}, set()),
    ("anagrams", {"letters": "aset"}, set()),
    ("guesses", {"length": 4}, {"TEAS", "CATS"}),
    ("grid_trace", {"grid": GRID, "min": 2}, {"AS", "SEA", "TEAS", "CATS"}),
    ("grid_scan", {"grid": GRID}, {"SEA", "CATS"}),
    ("grid_place", {"grid": GRID, "block": "S", "col": 2}, {"AS", "SEA", "CATS"}),
    ("grid_solve", {"grid": GRID, "block": "T"}, {"SEA", "CATS"}),
    ("solve", {"board": CAT, "rack": "AEST", "limit": 500}, {"AS", "SEA", "TEAS", "CATS"}),
    ("check", {"board": CAT, "rack": "AEST", "play": "8F S(CAT)", "rank_by": "score"}, set()),
    ("board", {"board": CAT}, set()),
]


@pytest.mark.parametrize(("method", "fields", "marks"), QUESTIONS)
def test_a_route_marks_them_and_can_leave_them_out(lists, method, fields, marks):
    def ask(**more):
        answer = getattr(lists, method)(**fields, **more)
        return {name: answer[name] for name in answer.keys() - {"wordlist", "after", "cgp"}}

    assert marks_in(ask(wordlist="marked")) == marks
    assert ask(wordlist="marked", offensive=False) == ask(wordlist="clean")
    assert ask(wordlist="marked", offensive=False) != ask(wordlist="marked")


def test_they_are_still_valid(lists):
    marked = {"wordlist": "marked", "offensive": False}
    assert lists.word("sea", **marked).items() >= {"valid": True, "offensive": True}.items()
    assert lists.judge(words="sea,set", wordlist="marked")["words"] == [
        {"word": "SEA", "offensive": True, "valid": True},
        {"word": "SET", "valid": True},
    ]
    checked = lists.check(board=CAT, play="8G (CAT)S", **marked)
    assert checked["legal"]
    assert marks_in(checked) == {"CATS"}


@pytest.mark.parametrize("bag", [0, 2, 40])
def test_an_analysis_weighs_such_a_play_but_never_recommends_it(lists, bag):
    ruleset = {"tiles": [{"letter": x, "count": 2 + bag, "value": 1} for x in "ACEST"]}
    position = {"wordlist": "marked", "board": CAT, "rack": "AEST", "bag": bag, "limit": 50}
    position |= {"ruleset": ruleset} if not bag else {}
    position |= {"opponent_rack": "CE", "effort": 5, "plays": ["J5 TEAS"]}
    assert marks_in(lists.analyze(**position)["moves"])
    answer = lists.analyze(**position, offensive=False)
    assert marks_in(answer["plays"]) == {"TEAS", "CATS"}
    assert marks_in(answer["moves"]) == set()


def test_moves_are_those_of_the_reference_without_the_words(tmp_path):
    games = {f"list{seed}": random_game(seed) for seed in range(150)}
    clean = {}
    for name, game in games.items():
        rude = {*random.Random(name).sample(sorted(game.words), len(game.words) // 4 + 1)}
        clean[name] = game.words - rude
        letters = [tile["letter"] for tile in game.ruleset["tiles"]]
        for file, words in (f"{name}.txt", game.words), (f"{name}-rude.txt", rude):
            (tmp_path / file).write_text("\n".join(map("".join, sorted(words))))
        options = f'alphabet = {letters}\nshape = "words"\noffensive = "{name}-rude.txt"'
        (tmp_path / f"{name}.toml").write_text(options)
    tilerack, found = Tilerack(wordlists=tmp_path), 0
    for name, game in games.items():
        request = game.request() | {"wordlist": name, "offensive": False}
        expected = reference.all_moves(game.ruleset, clean[name], game.board, game.rack)
        answer = tilerack.solve(**request, limit=10_000, with_total=True)
        assert answer["total"] == len(expected), name
        assert {as_move(move): move["score"] for move in answer["moves"]} == expected, name
        for limit in 1, 7, 101:
            assert tilerack.solve(**request, limit=limit)["moves"] == answer["moves"][:limit], name
        found += len(expected)
    assert found > 1000


@pytest.fixture(scope="module")
def without_e(environment, tmp_path_factory):
    """`common`, with a third of its words marked."""
    folder = tmp_path_factory.mktemp("without-e")
    words = Tilerack().words(wordlist="common", pattern="*e*", min=2, max=6, limit=10_000)["words"]
    (folder / "rude.txt").write_text("\n".join(word["word"] for word in words))
    (folder / "mine.toml").write_text('base = "common"\noffensive = "rude.txt"')
    return Tilerack(wordlists=folder)


@pytest.mark.parametrize("level", [1, 5, 8, pytest.param(9, marks=pytest.mark.slow)])
def test_a_bot_plays_them_only_if_asked(without_e, level):
    def marks(**fields):
        state, found = without_e.game(players=["A", "B"], seed=level, wordlist="mine"), set()
        while not state["over"]:
            state = without_e.game(game=state["game"], action={"bot": level}, **fields)
            found |= marks_in(state["last"])
        return found

    assert marks() == set()
    assert marks(offensive=True)


def test_a_wheel_has_them_only_if_asked(without_e):
    def words(**fields):
        wheel = without_e.wheel(letters="partied", wordlist="mine", **fields)
        return {*(each["word"] for each in wheel["words"]), *wheel["bonus"]}

    assert {"TRIP", "RAPID"} <= words()
    assert [word for word in words() if "E" in word and len(word) < 7] == []
    assert {"TRIP", "TIRED"} <= words(offensive=True)
