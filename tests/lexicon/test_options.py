"""Lists in JSON, of phrases, in any alphabet, and built on other lists."""

import gzip
import json

import pytest

from tests.client import Client, codes
from tests.lexicon.test_files import serve, summary_of, words_of
from tilerack import Tilerack, TilerackError

DANISH = 'alphabet = "abcdefghijklmnopqrstuvwxyzæøå"'
RUSSIAN = 'alphabet = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"\nvowels = "аеёиоуыэюя"'


def found(tilerack, field, **request):
    words = tilerack.words(wordlist="mine", min=1, with_="definition", **request)["words"]
    return {word["word"]: word.get(field) for word in words}


def test_an_option_beats_the_guess_that_a_list_is_hunspell(tmp_path):
    content = "3\nand/or\ncat\ncats\n"
    with pytest.raises(TilerackError, match=r'Hunspell.*shape = "words"'):
        words_of(serve(tmp_path, content))
    assert words_of(serve(tmp_path, content, options='shape = "words"')) == ["CAT", "CATS"]


@pytest.mark.parametrize(
    ("document", "field", "expected"),
    [
        (["cat", "dog"], "rating", [None, None]),
        ({"words": ["cat", "dog"]}, "rating", [None, None]),
        ({"cat": True, "dog": True}, "rating", [None, None]),
        ({"cat": "1", "dog": "2.5"}, "rating", [1, 2.5]),
        ([["word", "score"], ["cat", 1], ["dog", 2]], "rating", [1, 2]),
        ({"cat": 1, "dog": 2}, "rating", [1, 2]),
        ([["cat", -2.5], ["dog", 0]], "rating", [-2.5, 0]),
        ({"cat": "a pet", "dog": "to follow"}, "definition", ["a pet", "to follow"]),
        ([{"id": 7, "score": 3, "word": "cat"}, {"word": "dog"}], "rating", [3, None]),
    ],
)
@pytest.mark.parametrize("name", ["mine.json", "mine.JSON.gz"])
def test_json_lists(tmp_path, name, document, field, expected):
    data = json.dumps(document).encode("utf-8-sig")
    tilerack = serve(tmp_path, gzip.compress(data) if name.endswith("gz") else data, name)
    assert found(tilerack, field) == dict(zip(["CAT", "DOG"], expected, strict=True))


@pytest.mark.parametrize(
    "content",
    [
        '{"extends": "wwf"}',
        '{"blanks": 3}',
        '{"a": {"b": 1}}',
        "[]",
        "{",
        "7",
        '{"cat": 1, "dog": "n/a"}',
    ],
)
def test_other_json_is_passed_over(tmp_path, caplog, content):
    (tmp_path / "house.json").write_text(content)
    with pytest.raises(TilerackError, match="no wordlist 'house'"):
        serve(tmp_path, "cat").words(wordlist="house", min=1)
    assert "Ignoring" in caplog.text
    assert "house.json" in caplog.text


def test_json_gives_way_to_a_list_of_its_name(tmp_path):
    (tmp_path / "mine.json").write_text('["dog"]')
    assert words_of(serve(tmp_path, "cat")) == ["CAT"]


@pytest.mark.parametrize(
    ("content", "ratings"),
    [
        ("ice cream;50\nyo-yo;40\n", [50, 40]),
        ("My best entries\n\nIce Cream!;50\nYo–yo;40\nR2-D2;30\n", [50, 40]),
        ("My report;\n;\nice cream;50\nyo-yo;40\n", [50, 40]),
        ("ice cream;50;dessert\nyo yo;40;toy\n", [50, 40]),
        ("Our words (2019). 279,496 words.\n\nice cream\nyo-yo\n", [None, None]),
        ("ice, cream\nyo-yo\n", [None, None]),
        ("ICECREAM a cold dessert\nYOYO a toy\n", [None, None]),
        ('["ice cream", "yo-yo"]', [None, None]),
        ("ice cream 50\nyo-yo 40\n", [50, 40]),
        ("50 ice cream\n40 yo-yo\n", [50, 40]),
        ("ice cream\n\nyo-yo\n", [None, None]),
        ('[["ice cream", 50], ["yo-yo", 40]]', [50, 40]),
    ],
)
def test_phrases_can_be_joined(tmp_path, content, ratings):
    tilerack = serve(tmp_path, content, options='phrases = "join"')
    assert found(tilerack, "rating") == dict(zip(["ICECREAM", "YOYO"], ratings, strict=True))


def test_skipped_phrases_name_the_option(tmp_path):
    with pytest.raises(TilerackError, match='phrases = "join"'):
        words_of(serve(tmp_path, "ice cream;50\nyo-yo;40\n"))
    notes = summary_of(serve(tmp_path, "ice cream;50\ncat;40\n"))["report"]["notes"]
    assert 'phrases = "join"' in notes[0]


def test_joined_words_make_no_tile_between_them(tmp_path):
    tilerack = serve(tmp_path, "el lago\nello", options='phrases = "join"\nlanguage = "es"')
    assert found(tilerack, "length") == {"ELLO": 3, "ELLAGO": 6}


@pytest.mark.parametrize("alphabet", ['"abd[dž]epzž"', '"a b d dž e p z ž"', '"abdǆepzž"'])
@pytest.mark.parametrize("word", ["ǆep", "ǅep", "ǄEP", "džep", "dz\u030cep"])
def test_a_digraph_in_one_character_is_its_tile(tmp_path, alphabet, word):
    tilerack = serve(tmp_path, word, options=f"alphabet = {alphabet}")
    assert found(tilerack, "length", letters="peǆ") == {"DŽEP": 3}


def test_brackets_keep_letters_apart(tmp_path):
    letters = ["A", "D", "G", "N", "NG", "O", "S"]
    welsh = {"tiles": [{"letter": x, "count": 9, "value": 1} for x in letters]}
    tilerack = serve(tmp_path, "da[n][g]os\nsongo\n", options=f"alphabet = {letters}")
    assert found(tilerack, "length") == {"DANGOS": 6, "SONGO": 4}
    assert found(tilerack, "length", pattern="da[n][g]os") == {"DANGOS": 6}
    assert tilerack.word("da[n][g]os", wordlist="mine")["valid"]
    game = {"wordlist": "mine", "ruleset": welsh, "rack": "DAN GOS"}
    assert len(tilerack.check(play="8H DA[N][G]OS", **game)["move"]["tiles"]) == 6
    assert tilerack.check(play=tilerack.solve(**game)["moves"][0]["notation"], **game)["legal"]


@pytest.mark.parametrize(
    "content", ["far\nfor\nfår\nfør\n", "кот\nдом\n", "σοφός\nοδός\n", "कमल\nकाम\nकम\nकुल\n"]
)
def test_the_advice_on_other_letters_can_be_followed(tmp_path, content):
    try:
        advice = summary_of(serve(tmp_path, content))["report"]["notes"][0]
    except TilerackError as refusal:
        advice = refusal.detail
    line = advice[advice.index("alphabet = ") : advice.index('",') + 1]
    assert set(words_of(serve(tmp_path, content, options=line))) == set(content.upper().split())


def test_an_alphabet_serves_every_route_that_needs_no_board(tmp_path):
    tilerack = serve(tmp_path, "кот\nток\nкто\nрот\nкрот\nдом\nёж\n", options=RUSSIAN)
    mine = {"wordlist": "mine"}
    assert found(tilerack, "length", pattern="@ж") == {"ЁЖ": 2}
    assert tilerack.words(letters="до?", ruleset="custom", **mine)["words"][0]["word"] == "ДОМ"
    assert tilerack.anagrams(letters="ток", **mine)["anagrams"] == [["КОТ"], ["КТО"], ["ТОК"]]
    assert tilerack.guesses(guess=["рот:.gg"], **mine)["remaining"] == 1
    assert tilerack.grid_scan(grid=["дом"], **mine)["words"][0]["word"] == "ДОМ"
    assert tilerack.grid_trace(grid=["кр", "то"], **mine)["total"] == 5
    assert set("".join(tilerack.grid_blocks(seed=1, **mine)["blocks"])) <= set("КОТРДМЁЖ")
    assert sorted(tilerack.wheel(letters="крот", **mine)["letters"]) == sorted("КРОТ")
    assert summary_of(tilerack)["rulesets"] == []


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/solve", {"rack": "får"}),
        ("/solve", {"rack": "får", "ruleset": {"blanks": 1}}),
        ("/solve", {"cgp": "/".join(["15"] * 15) + " FAR/ 0/0 0 bb 40;"}),
        ("/analyze", {"rack": "får"}),
        ("/check", {"play": "8H FÅR"}),
        ("/board", {}),
        ("/draw", {"seed": 1, "racks": [""]}),
        ("/game", {"seed": 1, "players": ["Ann"]}),
        ("/words", {"min": 3, "sort": "combinations"}),
    ],
)
def test_a_board_needs_a_ruleset(tmp_path, path, body):
    serve(tmp_path, "får\nfar\nfør\nfor\n", options=DANISH)
    refusal = Client(wordlists=tmp_path).refused(path, wordlist="mine", **body)
    assert refusal["code"] == "needs_ruleset"


def test_a_list_with_an_alphabet_plays_under_a_ruleset_that_is_passed(tmp_path):
    tilerack = serve(tmp_path, "får\nfar\nfør\nfor\n", options=DANISH)
    for ruleset, rack, word in ("classic-no", "FØR", "FØR"), ("classic", "FAR", "FAR"):
        cgp = tilerack.board(wordlist="mine", ruleset=ruleset, rack=rack)["cgp"]
        assert tilerack.solve(cgp=cgp)["moves"][0]["word"] == word


@pytest.mark.parametrize("options", ['language = "da"', f'language = "da-DK"\n{DANISH}'])
def test_a_language_finds_a_served_ruleset(tmp_path, options):
    (rulesets := tmp_path / "rulesets").mkdir()
    tiles = [{"letter": x, "count": 4, "value": 1} for x in DANISH.split('"')[1]]
    (rulesets / "dansk.TOML").write_text(
        'language = "da"\ntiles = ' + json.dumps(tiles, ensure_ascii=False).replace('": ', '" = ')
    )
    (tmp_path / "mine.txt").write_text("får\nfør\n")
    (tmp_path / "mine.TOML").write_text(options)
    solved = Tilerack(wordlists=tmp_path, rulesets=rulesets).solve(wordlist="mine", rack="FÅR")
    assert (solved["ruleset"], solved["moves"][0]["word"]) == ("dansk", "FÅR")


def test_a_list_says_which_rulesets_it_fits(api):
    (english,) = [each for each in api.get("/wordlists")["wordlists"] if each["name"] == "english"]
    for each in api.get("/rulesets")["rulesets"]:
        response = api.send("POST", "/solve", json={"rack": "A", "ruleset": each["name"]})
        assert (response.status_code == 200) == (each["name"] in english["rulesets"])
    assert "classic-es" not in english["rulesets"]


def test_a_list_can_add_to_another_and_take_from_it(tmp_path):
    (tmp_path / "pets.tsv").write_text("word\tdefinition\tbase\ncat\tfeline\ncats\t\tcat\ndog\n")
    options = 'base = "pets"\nremove = ["cat", "DOG", "zzz"]'
    tilerack = serve(tmp_path, "ok;70\nemoji;80\n", options=options)
    verdicts = tilerack.judge(words="ok,emoji,cats,cat,dog", wordlist="mine")["words"]
    assert [verdict["valid"] for verdict in verdicts] == [True, True, True, False, False]
    assert tilerack.word("cats", wordlist="mine")["definition"].startswith("feline")
    assert tilerack.word("emoji", wordlist="mine")["rating"] == 80
    assert "not there to remove: 'zzz'" in summary_of(tilerack)["report"]["notes"][-1]
    assert "borrowed_leaves" in codes(tilerack.solve(rack="OK", wordlist="mine", rank_by="equity"))


def test_a_list_with_a_base_needs_no_file_and_follows_the_base(tmp_path):
    (tmp_path / "mine.toml").write_text('base = "pets"\nremove = ["perro"]')
    (tmp_path / "pets.toml").write_text('language = "es"')
    for content, words in ("perro\ngato", ["GATO"]), ("perro\nñu", ["ÑU"]):
        assert words_of(serve(tmp_path, content, "pets.txt")) == words


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ('base = "englsh"', "Did you mean 'english'"),
        ('base = "mine"', "not another served list"),
        ('base = "other"', "its own base: "),
        ('remove = "cat"', "a list of words"),
        ('remove = ["cat"]', "leaves no words"),
        ('remove = ["can\'t"]', "in remove"),
        ('alphabet = "abc…æøå"', "write out each letter"),
        ('alphabet = "a-z"', "write out each letter"),
        ('alphabet = "cat"\nruleset = "classic"', "different letters"),
        ('vowels = "a"', "goes with alphabet"),
        ('phrases = "yes"', "'skip' or 'join'"),
    ],
)
def test_bad_options_are_refused_with_the_cause(tmp_path, options, cause):
    (tmp_path / "other.toml").write_text('base = "mine"')
    with pytest.raises(TilerackError, match=rf"\.toml.*{cause}"):
        words_of(serve(tmp_path, "cat", options=options))
