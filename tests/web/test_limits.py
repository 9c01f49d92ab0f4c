"""Every request is bounded in work and in size."""

import random
from string import ascii_lowercase

import pytest

from tests import positions
from tests.client import Client, board_with, only
from tilerack.contract import validation
from tilerack.work import budget

HUGE_GAME = {
    "ruleset": {
        **{"layout": ["." * 32] * 32, "start": {"row": 16, "col": 16}},
        **{"rack_size": 15, "bingo": {}, "blanks": 15},
    },
    "board": board_with(
        *[(row, 4, "E...A...S...I...R...T...") for row in range(2, 32, 4)], size=32
    ),
    "rack": "?" * 15,
}


@pytest.fixture(scope="module")
def frugal(environment):
    return Client(work_budget=20_000)


@pytest.mark.parametrize(
    "options", [{}, {"with_total": True}, {"rack": "?" * 8 + "AEINRST"}], ids=str
)
def test_fifteen_blanks_on_the_largest_board_get_an_answer_or_a_refusal(api, options):
    response = api.send("POST", "/solve", json=HUGE_GAME | options)
    assert response.status_code == 200 or response.json["code"] == "over_budget"


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/solve", {"cgp": positions.load("two-blanks")[0]["cgp"], "with_total": True}),
        ("/solve", {"cgp": positions.load("two-blanks")[0]["cgp"], "max_score": 0}),
        ("/words", {"pattern": "*"}),
        ("/words", {"letters": "cat", "wordlist": only(*["cat"] * 200)}),
    ],
    ids=["all moves", "lookups", "words", "an inline list"],
)
def test_every_search_honours_the_budget(api, frugal, path, body):
    api.post(path, **body)
    for _ in range(2):  # What the first try left cached must not let the second through.
        assert frugal.refused(path, **body)["code"] == "over_budget"


def test_a_batch_reads_nothing_once_its_budget_is_spent(frugal):
    in_cells = {"board": [[None] * 15] * 15, "rack": "A"}
    long_cgp = {"cgp": "15/" * 14 + "15 A/ 0/0 0 " + "id 1;" * 1000}
    for dear, within in (in_cells, 2), (long_cgp, 0):
        results = frugal.post("/solve/batch", requests=[dear] * 5 + [{"limit": 0}])["results"]
        assert [each.get("code") for each in results] == [None] * within + ["over_budget"] * (
            6 - within
        )


def test_only_the_part_at_fault_goes_to_the_slow_validator(api, monkeypatch):
    breaks, visits = validation._breaks, []

    def counted(*arguments):
        visits.append(arguments)
        return breaks(*arguments)

    monkeypatch.setattr(validation, "_breaks", counted)
    fields = {"board": [["A"] * 32] * 32, "wordlist": only(*["cat"] * 999, 5)}
    assert api.refused("/solve", 400, **fields)["field"] == "wordlist.words[999]"
    assert 0 < len(visits) < 30


def test_small_requests_fit_a_small_budget(frugal):
    assert frugal.words(letters="cat") == ["ACT", "CAT"]
    assert frugal.moves(rack="CAT")


def test_an_inline_list_cannot_take_all_the_memory(api):
    chance = random.Random(0)
    words = ["".join(chance.choices(ascii_lowercase, k=60)) for _ in range(3000)]
    assert api.refused("/words", letters="a", wordlist=only(*words))["code"] == "over_budget"


def test_only_the_drops_that_are_listed_count_towards_the_size(api, monkeypatch):
    monkeypatch.setattr(budget, "MAX_ANSWER_BYTES", 50_000)
    turn = {"grid": ["." * 10] * 2 + ["A" * 10] * 10, "block": "AA"}
    assert api.post("/grid/solve", **turn, limit=1)["moves"]
    assert api.refused("/grid/solve", **turn)["code"] == "answer_too_large"


@pytest.mark.parametrize("path", ["/solve", "/words"])
def test_an_answer_has_a_size_limit(api, monkeypatch, path):
    monkeypatch.setattr(budget, "MAX_ANSWER_BYTES", 50_000)
    tiles = {"rack" if path == "/solve" else "letters": "RETAI??"}
    api.post(path, **tiles, limit=10)
    assert api.refused(path, **tiles, limit=10_000)["code"] == "answer_too_large"
