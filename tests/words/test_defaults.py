"""What a caller gets with no option set."""

import re

import orjson
import pytest

from tests.client import CAT, codes
from tilerack import TilerackError, bundled

SLURS = (bundled.WORDLISTS / "data" / "slurs.txt").read_text().upper().split()
GINGERS = "#player1 ada\n#player2 bo\n>ada: EGGINRS 8H GIN +8 8"
RUDE = "#player1 ada\n#player2 bo\n>ada: CFKU 8H {}"
# Tiles that are given back in a fixed order, and are not offered as words.
NOT_A_WORD = re.compile(r'[()]|("(leave|rack|cgp|exchanged)":"|"-)[^"]*|(keeps|exchanging) \w+')


def words_in(answer):
    text = NOT_A_WORD.sub("", orjson.dumps(answer).decode())
    return set(re.findall("[A-Z]+", text.upper()))


def questions_about(slur):
    """None of them has the slur itself."""
    letters = next(text for text in (slur[1:] + slur[0], slur[::-1]) if text not in SLURS)
    rack, shorter = letters[:7], slur[:-1]
    yield "words", {"letters": letters, "with": "definition"}
    yield "words", {"pattern": f"{slur[0]}.{slur[2:]}*"}
    yield "anagrams", {"letters": letters}
    yield "word", {"word": letters}
    yield "solve", {"rack": rack}
    yield "solve", {"rack": rack, "board": CAT, "rank_by": "equity"}
    yield "review", {"gcg": f"#player1 ada\n#player2 bo\n>ada: {rack} - +0 0"}
    yield "grid_trace", {"grid": [slur[::2], slur[1::2].ljust(len(slur[::2]), "Q")]}
    yield "grid_solve", {"grid": ["." * len(slur), f".{slur[1:]}"], "block": slur[0]}
    yield "fill", {"grid": [f"{shorter}."], "effort": 1}
    if 4 <= len(slur) <= 9:
        yield "wheel", {"letters": letters}
    if len(slur) == 5:
        yield "guesses", {"guess": f"{shorter}q:gggg."}


@pytest.mark.parametrize(
    "wordlist",
    [None, *(pytest.param(n, marks=pytest.mark.slow) for n in ("american", "common", "family"))],
)
def test_no_route_answers_with_a_slur_that_was_not_sent(tilerack, wordlist):
    answered = 0
    for slur in SLURS:
        for method, fields in questions_about(slur):
            try:
                answer = getattr(tilerack, method)(**fields, wordlist=wordlist)
                answered += 1
            except TilerackError as error:
                answer = error.detail
            assert words_in(answer).intersection(SLURS) <= words_in(fields), (method, fields)
    assert answered > 9 * len(SLURS)


def test_english_would_fail_that(tilerack):
    assert words_in(tilerack.solve(rack="GINGERS", wordlist="english")).intersection(SLURS)


def test_the_words_are_todays(api):
    best = api.post("/solve", rack="GINGERS")["moves"][0]
    assert (best["word"], api.post("/review", gcg=GINGERS)["turns"][0]["best"]["notation"]) == (
        "GINGERS",
        best["notation"],
    )
    assert api.post("/check", play="8G ZEN")["legal"]
    assert not any(each["valid"] for each in api.get("/judge", words="sj,ua,uk,ao")["words"])


def test_letters_give_their_longest_words_first(api):
    answer = api.get("/words", letters="retain?")
    assert answer["total"] > len(answer["words"])
    assert answer["words"] == api.get("/words", letters="retain?", sort="-length")["words"]
    assert answer["words"][0]["length"] == 7
    assert api.words(pattern="zeb*")[0] == "ZEBU"


def test_two_letters_give_their_words(api):
    assert api.words(letters="qi") == ["QI"]
    assert api.words(letters="qi", min=3) == api.words(letters="qiv") == []


@pytest.mark.parametrize("brief", [False, True])
def test_a_move_is_marked_by_any_word_that_it_makes(api, brief):
    board = [*["." * 15] * 7, "......HIT......", *["." * 15] * 7]
    moves = api.moves(board=board, rack="SO", brief=brief)
    marked = {move["notation"] for move in moves if move.get("offensive")}
    assert marked == {"8F S(HIT)", "F8 SO", "F7 OS"}
    checked = api.post("/check", board=board, play="F8 SO")["move"]
    position = {"board": board, "rack": "SO", "effort": 1, "brief": brief}
    weighed = api.post("/analyze", **position, plays=["F8 SO", "J8 SO"])["plays"]
    assert [move.get("offensive") for move in [checked, *weighed]] == [True, True, None]


def test_a_review_recommends_an_offensive_word_only_if_asked(api):
    def turn(play, **fields):
        return api.post("/review", gcg=RUDE.format(play), **fields)["turns"][0]

    assert "FUCK" not in str(turn("CU +8 8"))
    assert turn("CU +8 8", offensive=True)["best"]["offensive"]
    assert turn("FUCK +26 26")["played"]["offensive"]


@pytest.mark.parametrize(
    ("path", "fields"),
    [("/fill", {"grid": ["Ж.."]}), ("/ladder", {"start": "жук", "end": "лук"})],
)
def test_a_puzzle_says_when_there_are_no_marks_to_go_by(api, path, fields):
    ruleset = {"language": "ru", "tiles": [{"letter": x, "count": 9, "value": 1} for x in "ЖКЛУ"]}
    answer = api.post(path, **fields, ruleset=ruleset, wordlist={"words": ["жук", "лук"]})
    assert codes(answer) == ["no_offensive_marks"]
