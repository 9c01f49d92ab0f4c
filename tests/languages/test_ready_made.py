"""One `tilerack add` gives a list that is ready to play on."""

import re
import tomllib
from pathlib import Path

import pytest

from tilerack import Tilerack
from tilerack.languages.language import find, known, one_of


def test_french_from_its_code_to_a_finished_game(add, tmp_path):
    folder = tmp_path / "not yet there"
    assert re.match(r"french: 41\d,\d{3} words", add("FR", "--wordlists", folder))
    assert sorted(path.name for path in folder.iterdir()) == ["french", "french.toml", "french.tsv"]
    assert "MPL" in (folder / "french/licences/README.txt").read_text()
    assert "SUBTLEX" in (folder / "french/licences/wordfreq.md").read_text()
    assert "already" in add("french", "--wordlists", folder)

    tilerack = Tilerack(wordlists=folder, default_wordlist="french")
    assert tilerack.judge(words="maisons,chantassions,cœur,été,kilomètres,ok")["valid"]
    others = tilerack.judge(words="marseille,françois,km,etc,sncf,xxe,with")
    assert not any(word["valid"] for word in others["words"])
    assert tilerack.word("chevaux")["base"] == "CHEVAL"
    assert "base" not in tilerack.word("porte")
    ratings = [tilerack.word(word)["rating"] for word in ("maison", "chantassions", "street")]
    assert ratings[0] >= 65 > 30 >= max(ratings[1:])
    marked = [w for w in ("putes", "merde", "député", "coton") if "offensive" in tilerack.word(w)]
    assert marked == ["putes", "merde"]
    slurs = tilerack.judge(words="bougnoule,youpines,négresses,pédés")
    assert not any(word["valid"] for word in slurs["words"])
    assert tilerack.judge(words="pédestre,bridés,bicoque,tapette,macaronis")["valid"]

    state = tilerack.game(players=["A", "B"], seed=1)
    while not state["over"]:
        state = tilerack.game(game=state["game"], action={"bot": (1, 9)[state["to_move"]]})
        assert state["warnings"] == []
    assert (state["ruleset"], state["bag"], state["winners"]) == ("classic-fr", 0, [1])
    assert len(tilerack.wheel(seed=1)["words"]) == 9


def test_every_language_with_a_ruleset_can_be_added(tilerack):
    rulesets = tilerack.rulesets()["rulesets"]
    codes = {ruleset["language"] for ruleset in rulesets} - {"en"}
    assert {find(code).code for code in codes} == codes
    assert [find(name).name for name in known()] == list(known())
    assert [find(given).name for given in ("German", "nb", "pt-BR")] == [
        "german",
        "norwegian",
        "portuguese",
    ]


@pytest.mark.parametrize("language", known().values(), ids=known())
def test_a_language_has_its_dictionary_and_its_marks(language):
    assert language.dictionary is None or language.dictionary.exists()
    assert len(language.offensive.split()) > 20
    assert len(language.slurs.split()) > 3
    assert not any(map(one_of(language.slurs).fullmatch, language.familiar.split()))
    assert re.compile("|".join(language.not_words.split()))


def test_the_image_pins_the_extra():
    extra = tomllib.loads(Path("pyproject.toml").read_text())["project"]["optional-dependencies"]
    pinned = Path("deploy/languages-requirements.txt").read_text()
    assert [each for each in extra["languages"] if "==" in each and each not in pinned] == []


@pytest.mark.parametrize(
    ("argv", "advice"),
    [
        (["frnch"], "Did you mean 'french'?"),
        (["french", "czech"], "Name one with --hunspell"),
        (["english"], "modern or american"),
        ([], "Known: catalan"),
    ],
)
def test_a_bad_name_stops_all_before_any_is_written(add, tmp_path, argv, advice):
    assert advice in add(*argv, "--wordlists", tmp_path, status=1)
    assert list(tmp_path.iterdir()) == []


def test_a_list_of_the_same_name_is_left_alone(add, tmp_path):
    (tmp_path / "french.txt").write_text("chat\n")
    assert "french.txt: it has the name french" in add("fr", "--wordlists", tmp_path, status=1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["chat\n"]
