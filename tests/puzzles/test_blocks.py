"""Letter grids, against a brute-force scan."""

import random
from collections import Counter
from itertools import pairwise, product

import pytest

from tests.client import only
from tests.random_games import split
from tilerack import Tilerack

STEPS = {
    **{"right": (0, 1), "left": (0, -1), "down": (1, 0), "up": (-1, 0)},
    **{"down_right": (1, 1), "up_left": (-1, -1), "down_left": (1, -1), "up_right": (-1, 1)},
}
LETTERS = ["A", "C", "H", "CH"]
RULESET = {"tiles": [{"letter": letter, "count": 1, "value": 1} for letter in LETTERS]}


def brute_scan(grid, words, options):
    """`grid` is {(row, col): letter}. Gives (word, reading, cells) for each word."""
    found = {}
    for reading, (row, col), word in product(STEPS, grid, words):
        down, across = STEPS[reading]
        cells = tuple((row + down * n, col + across * n) for n in range(len(word)))
        is_wanted = reading in options["readings"] and len(word) >= options["min"]
        if is_wanted and tuple(map(grid.get, cells)) == word:
            found.setdefault((word, frozenset(cells)), ("".join(word), reading, cells))
    return [
        hit
        for (_, cells), hit in found.items()
        if not (options["longest"] and any(cells < others for _, others in found))
    ]


def brute_drop(grid, rows, cols, block, col, direction):
    """The grid with the block in it, or None if the block cannot come in."""

    def cells(row):
        return [
            (row + n, col) if direction == "down" else (row, col + n) for n in range(len(block))
        ]

    row = 0
    while all(r < rows and c < cols and (r, c) not in grid for r, c in cells(row)):
        row += 1
    return grid | dict(zip(cells(row - 1), block, strict=True)) if row else None


def brute_clear(grid, rows, words, options, gravity):
    cleared = []
    while True:
        cleared += (found := brute_scan(grid, words, options))
        left = {cell: x for cell, x in grid.items() if all(cell not in hit[2] for hit in found)}
        grid = {
            (rows - sum(c == col and r >= row for r, c in left), col): letter
            for (row, col), letter in left.items()
        }
        if not gravity or grid == left:
            return cleared, left


def points(hits):
    rates = {2: 100, 3: 100, 4: 150, 5: 150}
    return sum(len(cells) * rates.get(len(cells), 200) for _, _, cells in hits)


def hits_of(answer):
    return [
        (word["word"], word["reading"], tuple((c["row"], c["col"]) for c in word["cells"]))
        for word in answer["words"]
    ]


def rows_of(grid, rows, cols):
    text = {cell: letter if len(letter) == 1 else f"[{letter}]" for cell, letter in grid.items()}
    return ["".join(text.get((row, col), ".") for col in range(cols)) for row in range(rows)]


def random_case(seed):
    chance = random.Random(seed)
    rows, cols, density = chance.randint(1, 8), chance.randint(1, 8), chance.choice([0.3, 0.7, 1])
    cells = product(range(chance.randint(0, 2), rows), range(cols))
    grid = {cell: chance.choice(LETTERS) for cell in cells if chance.random() < density}
    words = {
        split("".join(chance.choices(LETTERS, k=chance.randint(1, 6))), LETTERS) for _ in range(30)
    }
    options = {
        "readings": chance.sample(list(STEPS), chance.randint(1, 8)),
        "min": chance.randint(2, 3),
        "longest": chance.random() < 0.5,
    }
    request = {"grid": rows_of(grid, rows, cols), "wordlist": only(*sorted(map("".join, words)))}
    return chance, grid, rows, cols, words, options, request | options | {"ruleset": RULESET}


def test_a_scan_equals_brute_force(tilerack):
    found = 0
    for seed in range(300):
        _, grid, _, _, words, options, request = random_case(seed)
        expected, answer = brute_scan(grid, words, options), tilerack.grid_scan(**request)
        assert sorted(hits_of(answer)) == sorted(expected), seed
        assert answer["score"] == points(expected) == sum(w["score"] for w in answer["words"])
        found += len(expected)
    assert found > 1000


def test_every_drop_equals_brute_force_and_scores_the_same_when_placed(tilerack):
    chains = 0
    for seed in range(120):
        chance, grid, rows, cols, words, options, request = random_case(seed)
        block, gravity = chance.choices(LETTERS, k=chance.randint(1, 3)), chance.random() < 0.5
        request |= {"block": "".join(f"[{letter}]" for letter in block), "gravity": gravity}
        ways = product(range(cols), ["across", "down"][: len(block)])
        landed = {way: brute_drop(grid, rows, cols, block, *way) for way in ways}
        moves = tilerack.grid_solve(**request)["moves"]
        assert sorted(tuple(m["placement"].values()) for m in moves) == [
            w for w in landed if landed[w]
        ]
        assert [move["score"] for move in moves] == sorted(
            (m["score"] for m in moves), reverse=True
        )
        assert tilerack.grid_solve(**request, limit=2, offset=1)["moves"] == moves[1:3]
        for move in moves:
            with_block = landed[tuple(move["placement"].values())]
            cleared, left = brute_clear(with_block, rows, words, options, gravity)
            placed = tilerack.grid_place(**request, **move["placement"])
            assert all(placed[field] == move[field] for field in ("words", "score", "row")), seed
            assert (sorted(hits_of(placed)), placed["score"]) == (sorted(cleared), points(cleared))
            assert placed["grid"] == rows_of(left, rows, cols), seed
            assert placed["game_over"] == all((0, col) in left for col in range(cols))
            chains += any("chain" in word for word in placed["words"])
    assert chains > 10


def test_what_counts_as_a_word(api):
    def scanned(row, **options):
        answer = api.post(
            "/grid/scan", grid=[row], wordlist=only("AT", "RAT", "TAR", "POP", "STARTS"), **options
        )
        return [(word["word"], word["reading"], word["score"]) for word in answer["words"]]

    assert scanned("rat") == [("RAT", "right", 300), ("AT", "right", 200), ("TAR", "left", 300)]
    assert scanned("rat", longest=True) == [("RAT", "right", 300), ("TAR", "left", 300)]
    assert scanned("STARTS", longest=True) == [("STARTS", "right", 1200)]
    assert scanned("POP.A.T") == [("POP", "right", 300)]
    assert scanned("POP", readings=["left"]) == [("POP", "left", 300)]


def test_gravity_clears_chains(api):
    turn = {"grid": ["D..", "CA.", ".OG"], "block": "T", "col": 2, "wordlist": only("CAT", "DOG")}
    assert api.post("/grid/place", **turn)["grid"] == ["D..", "...", ".OG"]
    fallen = api.post("/grid/place", **turn, gravity=True)
    assert [(word["word"], word.get("chain")) for word in fallen["words"]] == [
        ("CAT", None),
        ("DOG", 1),
    ]
    assert (fallen["grid"], fallen["score"]) == (["..."] * 3, 600)


def test_the_default_grid_is_20_rows_of_10(api):
    placed = api.post("/grid/place", block="qz", col=9, direction="down")
    assert placed["grid"] == ["." * 10] * 18 + ["." * 9 + "Q", "." * 9 + "Z"]


@pytest.mark.parametrize(
    ("fields", "is_over"),
    [
        ({}, False),
        ({"next_block": "QQ"}, True),
        ({"next_block": "QQ", "row": 0}, False),
        ({"next_block": "QQQ", "row": 0}, True),
    ],
)
def test_the_game_is_over_when_the_next_block_cannot_arrive_as_this_one_did(api, fields, is_over):
    placed = api.post("/grid/place", grid=[".Q.", "QQQ", "..Q"], block="Q", col=0, **fields)
    assert placed["game_over"] == is_over


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"col": 2}, "off_grid", "row 0, col 3"),
        ({"col": -1}, "off_grid", "col -1"),
        ({"col": 0, "row": 2}, "off_grid", "row 2"),
        ({"col": 0, "row": 1}, "occupied", "row 1, col 0"),
        ({"col": 0, "direction": "down"}, "occupied", "cannot come in"),
        ({"col": 0, "block": "A?"}, "unknown_letter", "blank"),
        ({"col": 0, "grid": ["...", ".."]}, "wrong_size", "Row 1 of the grid has 2"),
        ({"col": 0, "grid": ["." * 33]}, "wrong_size", "1 to 32"),
        ({"col": 0, "grid": ["."] * 33}, "wrong_size", "1 to 32"),
        ({"col": 0, "grid": []}, "wrong_size", "1 to 32"),
    ],
)
def test_a_placement_that_does_not_fit_says_why(api, fields, code, cause):
    problem = api.refused("/grid/place", **{"grid": ["...", "Q.."], "block": "AB", **fields})
    assert problem["code"] == code
    assert cause in problem["detail"]


def test_the_blocks_dealt_never_change(api):
    """Rooms are replayed from their codes, so this must hold in every release."""
    assert (
        " ".join(api.get("/grid/blocks", wordlist="english", seed="ROOM42", count=12)["blocks"])
        == "O U IE ND N Y A AP H N S EW"
    )
    assert (
        " ".join(
            api.get("/grid/blocks", wordlist="english", seed="ROOM42", offset=10**15, count=4)[
                "blocks"
            ]
        )
        == "S N N O"
    )
    assert (
        api.get("/grid/blocks", seed="x", offset=3, count=7)["blocks"]
        == api.get("/grid/blocks", seed="x")["blocks"][3:]
    )


def test_blocks_follow_the_lists_own_letters(tmp_path):
    (tmp_path / "tiny.txt").write_text("chacha\naño\n")
    (tmp_path / "tiny.toml").write_text('language = "es"')
    dealt = Tilerack(wordlists=tmp_path).grid_blocks(seed="x", count=10_000, wordlist="tiny")
    singles = {"A": 3, "[CH]": 2, "Ñ": 1, "O": 1}
    pairs = {"[CH]A": 2, "A[CH]": 1, "AÑ": 1, "ÑO": 1}
    expected = {b: 7000 * n / 7 for b, n in singles.items()} | {
        b: 3000 * n / 5 for b, n in pairs.items()
    }
    assert Counter(dealt["blocks"]) == pytest.approx(expected, rel=0.12)


def test_a_game_ends_the_same_way_twice(tilerack):
    def play(player):
        """Carelessly: a hint is taken one turn in ten."""
        chance, score = random.Random(player), 0
        turn = {"grid": ["." * 10] * 20, "min": 3}
        blocks = tilerack.grid_blocks(seed="K7Q2ZP", count=2000)["blocks"]
        for turns, (block, next_block) in enumerate(pairwise(blocks)):
            moves = tilerack.grid_solve(**turn, block=block)["moves"]
            move = moves[0] if chance.random() < 0.1 else chance.choice(moves)
            placed = tilerack.grid_place(
                **turn, block=block, next_block=next_block, **move["placement"]
            )
            turn["grid"], score = placed["grid"], score + placed["score"]
            if placed["game_over"]:
                assert tilerack.grid_solve(**turn, block=next_block)["moves"] == []
                return turns, score, turn["grid"]
        pytest.fail("The game did not end.")

    results = [play(player) for player in range(2)]
    assert results[0] == play(0)
    assert results[0][1] != results[1][1]
