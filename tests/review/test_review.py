"""`/review`: its figures, its verdicts and each of its reasons."""

import json
import re
from statistics import mean
from string import ascii_uppercase

import pytest

from tests.client import Client, only
from tests.records import RECORD
from tests.whole_games import between_bots
from tilerack.cli import main
from tilerack.cli import review as command

PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n"


def with_only(tiles):
    """Racks of three, so that with six tiles a whole game is an endgame."""
    values = {"C": 3, "Q": 10, "Z": 9}
    kinds = [
        {"letter": c, "count": tiles.count(c), "value": values.get(c, 1)} for c in ascii_uppercase
    ]
    ruleset = {"tiles": kinds, "blanks": 0, "rack_size": 3, "bingo": {}}
    return {"ruleset": ruleset, "wordlist": only("at", "cat", "cats", "za")}


@pytest.fixture(scope="module")
def game(tilerack):
    return between_bots(tilerack, (4, 8), "review")["game"]


@pytest.fixture
def last_turn(api):
    return lambda lines, **fields: api.post("/review", gcg=PLAYERS + lines, **fields)["turns"][-1]


def reasons(turn):
    return {reason["code"]: reason["detail"] for reason in turn["reasons"]}


@pytest.mark.parametrize(
    ("code", "applies", "detail", "nearly"),
    [
        (
            "phony",
            ">ann: CATXZVV 8G CAX",
            "CAX is not in the word list, but 8G CAX kept its 24 points.",
            ">ann: CATXZVV 8G TAX",
        ),
        (
            "missed_challenge",
            ">ann: 8G CAX\n>bob: VVWWUUI -VVWW",
            "CAX is not in the word list, so a challenge would have taken the last play and its 24"
            " points off the board.",
            ">ann: 8G CAX\n>ann: --\n>bob: VVWWUUI -VVWW",
        ),
        (
            "missed_bingo",
            ">ann: JUKEBOX 8H JOKE",
            "There was a bingo, 8D JUKEBOX, for 120 points.",
            ">ann: JUKEBOX 8E JUKEBOX",
        ),
        (
            "lower_score",
            ">ann: JOKEDVV 8G JOKED",
            "8D JOKED scores 50, where 8G JOKED scores 34.",
            ">ann: CHAINVV 8D CHAIN",
        ),
        (
            "poor_leave",
            ">ann: CHAINVV 8D CHAIN",
            "8D CHAIN keeps VV, worth -15.6 points, where 8F VAV keeps CHIN, worth +5.3 points.",
            ">ann: QUITSVV 8G QUIT",
        ),
    ],
)
def test_a_reason_and_a_near_miss(last_turn, code, applies, detail, nearly):
    assert reasons(last_turn(applies))[code].startswith(detail)
    assert code not in reasons(last_turn(nearly))


def test_an_open_board_and_what_the_reply_really_scores(tilerack, last_turn):
    start = ">bob: 8G CAT\n>ann: BDEIRVW "
    turn = last_turn(start + "H8 .DVERB", effort=200)
    said = re.fullmatch(
        r"The opponent's reply scores (\d+) on average after (.+), and (\d+) after (.+)\.",
        reasons(turn)["opens_board"],
    )
    for points, play in said.group(1, 2), said.group(3, 4):
        after = tilerack.check(cgp=turn["cgp"], play=play)["after"]
        scores = []
        for seed in range(300):
            rack = tilerack.draw(board=after["board"], racks=[after["rack"], ""], seed=seed)[
                "racks"
            ][1]
            scores.append(
                tilerack.solve(**after | {"rack": rack}, rank_by="equity")["moves"][0]["score"]
            )
        assert mean(scores) == pytest.approx(int(points), abs=5)
    nearly = last_turn(start + "7H WEB", effort=200, wordlist="english")
    assert nearly["rank"] > 1
    assert "opens_board" not in reasons(nearly)


@pytest.mark.parametrize(
    ("effort", "rack", "detail"),
    [
        (0, "ACT", "8F CAT goes out, where 8H AT leaves C on the rack."),
        (
            0,
            "ATZ",
            "8H AT leaves Z on the rack, a value of 9 to be caught with, where 8G ZA leaves T",
        ),
        (10, "ACT", "With best play by both, 8F CAT wins by 34, and 8H AT wins by 33."),
    ],
)
def test_an_endgame_and_a_near_miss(last_turn, effort, rack, detail):
    fields = {"effort": effort, **with_only(rack + "QSE")}
    assert reasons(last_turn(f">ann: {rack} 8H AT", **fields))["endgame"].startswith(detail)
    best = last_turn(f">ann: {rack} 8H AT", **fields)["best"]["notation"]
    assert reasons(last_turn(f">ann: {rack} {best}", **fields)) == {}
    with_a_bag = fields | with_only(rack + "QSE" + "E" * 30)
    assert "endgame" not in reasons(last_turn(f">ann: {rack} 8H AT", **with_a_bag))


def test_a_pre_endgame_gives_its_chances(last_turn):
    turn = last_turn(">ann: ACT 8H AT", effort=10, **with_only("ACTZAEE"))
    assert reasons(turn)["endgame"] == (
        "With 1 tile in the bag, passing wins 100% of the time over the possible draws, and 8H AT"
        " wins 50%."
    )


def test_a_play_taken_back_is_a_lost_turn(api, last_turn):
    for effort in 0, 20:
        turn = last_turn(">ann: AEINRST 8B STEAINR\n>ann: (time) -1\n>ann: --", effort=effort)
        passed = last_turn(">ann: AEINRST -", effort=effort)
        assert turn["played"] == passed["played"] | {"notation": "8B STEAINR"}
        assert (turn["loss"], turn["verdict"]) == (passed["loss"], passed["verdict"])
        assert turn["verdict"] in ("inaccuracy", "mistake", "blunder")
        assert "was challenged off, which cost its 66 points and the turn" in reasons(turn)["phony"]


def test_a_phony_is_said_to_keep_the_points_that_were_recorded(last_turn):
    assert reasons(last_turn(">ann: CATXZVV 8G CAX +40"))["phony"].endswith("kept its 40 points.")


def test_a_pass_that_accepts_the_last_play_is_not_judged(last_turn):
    assert last_turn(">ann: ACT 8G CAT\n>bob: EQS - +0 0", **with_only("ACTQSE"))["player"] == 0


def test_a_partial_rack_has_no_verdict_and_is_left_out_of_the_sums(api):
    lines = ">ann: AEINRST 8H RAIN\n>bob: JOX -X\n>ann: -3\n>bob: -"
    review = api.post("/review", gcg=PLAYERS + lines, effort=5)
    whole, partial = review["turns"]
    ann, bob = review["players"]
    assert (partial["verdict"], partial["reasons"], partial["loss"] > 0) == (None, [], True)
    assert (bob["loss"], bob["unjudged"], bob["worst"], "win_loss" in bob) == (0, 2, [], False)
    assert (ann["win_loss"], ann["unjudged"], ann["worst"]) == (whole["win_loss"], 1, [0])
    assert ann["verdicts"][whole["verdict"]] == sum(ann["verdicts"].values()) == 1


def test_points_given_up_in_a_won_game_are_no_mistake(last_turn):
    won = ">ann: AEINRST (challenge) +400\n>ann: AEINRST 8H RAIN"
    assert last_turn(won)["verdict"] == "blunder"
    assert last_turn(won, effort=20)["verdict"] == "good"


def test_some_turns_are_reviewed_just_as_among_all(api, game):
    whole = api.post("/review", game=game, effort=2)
    part = api.post("/review", game=game, effort=2, player=1, offset=3, limit=2)
    own = [turn for turn in whole["turns"] if turn["player"] == 1]
    assert (part["turns"], part["total"]) == (own[3:5], len(own))
    assert api.post("/review", game=game, effort=2, seed=1)["turns"] != whole["turns"]
    assert len(api.post("/review", game=game, effort=200, limit=1)["turns"]) == 1
    assert api.refused("/review", 400, game=game, player=2)["field"] == "player"


def test_the_most_effort_that_is_allowed_fits_the_budget(game):
    api = Client(work_budget=12_000_000)
    detail = api.refused("/review", game=game, effort=200, limit=8)["detail"]
    most = int(re.search(r"an effort of (\d+) for each of 8 turns", detail)[1])
    assert len(api.post("/review", game=game, effort=most, limit=8)["turns"]) == 8


def test_the_other_players_rack_changes_nothing(last_turn):
    one, other = (
        last_turn(f">ann: {rack} 8D QUART\n>bob: AEIOUNT -OU", effort=20)
        for rack in ("QUARTS?", "QUARTVV")
    )
    assert one == other


def test_a_review_agrees_with_solve_and_check(api, tilerack, game):
    review = api.post("/review", game=game)
    assert len(review["turns"]) == len(game["turns"])
    for entry in review["turns"]:
        state = tilerack.game(game=game | {"turns": game["turns"][: entry["turn"]]})
        board, racks, *rest = state["cgp"].split()
        assert entry["cgp"].split() == [board, racks.split("/")[0] + "/", *rest]
        position = {"cgp": entry["cgp"], "rank_by": "equity", "offensive": False}
        position["lower_case"] = "blank"
        checked = tilerack.check(**position, play=entry["played"]["notation"])
        assert (entry["rank"], entry["played"]["equity"]) == (checked["rank"], checked["equity"])
        moves = tilerack.solve(**position, limit=3)["moves"]
        for listed, move in zip(entry["alternatives"], moves, strict=bool(moves)):
            assert listed.items() <= ({"bingo": False} | move).items()
        for best in moves[:1]:
            assert entry["best"]["notation"] == best["notation"]
            assert entry["loss"] == pytest.approx(max(best["equity"] - checked["equity"], 0))
    weak, strong = review["players"]
    assert (strong["loss"], strong["missed_bingos"]) == (0, 0)
    assert weak["loss"] > 100
    deeper = api.post("/review", game=game, effort=3)["turns"]
    assert all(each["best"]["win"] > each["played"]["win"] - 0.02 for each in deeper)
    assert api.refused("/review", game=game, effort=200)["code"] == "over_budget"


def test_the_command_reviews_a_record_in_latin_1(tmp_path, capsys):
    (tmp_path / "game.gcg").write_bytes(RECORD.replace("Ada L", "Adé L").encode("latin-1"))
    assert main(["review", str(tmp_path / "game.gcg")]) == 0
    assert "Adé Lovelace lost" in capsys.readouterr().out


def test_the_command_gives_the_services_answer_on_any_number_of_cores(
    tilerack, game, tmp_path, monkeypatch, capsys
):
    records = {"a": RECORD, "bad": "junk", "b": tilerack.game(game=game, with_gcg=True)["gcg"]}
    for name, text in records.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    expected = [{"file": n, **tilerack.review(gcg=records[n], effort=2, limit=7)} for n in "ab"]
    for cores in 1, 2:
        monkeypatch.setattr(command, "usable_cpus", lambda cores=cores: cores)
        assert main(["review", *records, "--effort=2", "--limit=7", "--json"]) == 1
        printed = capsys.readouterr()
        assert [*map(json.loads, printed.out.splitlines())] == expected
        assert "tilerack: bad: Line 1" in printed.err
    assert main(["review", "b"]) == 0
    worst = max(tilerack.review(game=game)["turns"], key=lambda turn: turn["loss"])
    assert capsys.readouterr().out.startswith(f"Turn {worst['turn']}, {worst['verdict']}: A held")


def test_a_play_taken_back_is_never_good(last_turn):
    won = ">ann: AEINRST (challenge) +400\n>ann: AEINRST 8B STEAINR\n>ann: --"
    assert last_turn(won, effort=20)["verdict"] == "inaccuracy"
    fatal = last_turn("#tilerack-challenge-rule triple\n" + won, effort=20)
    assert fatal["verdict"] == "blunder"
    assert reasons(fatal)["phony"].endswith("its 66 points and the game.")


def test_a_move_that_is_called_the_best_is_not_said_to_fall_short(api, tilerack):
    game = between_bots(tilerack, (7, 8), "close")["game"]
    turns = api.post("/review", game=game, effort=10)["turns"]
    close = [turn for turn in turns if turn["verdict"] == "best" and turn["rank"] > 1]
    assert close
    assert [turn["reasons"] for turn in close] == [[]] * len(close)
