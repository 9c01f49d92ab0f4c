"""A list that is named as an official one is has that one's language."""

from itertools import product

import pytest

from tilerack import Tilerack


def ruleset_and_size(folder, name, content=b"casa\nmesa\n"):
    (folder / f"{name}.txt").write_bytes(content)
    answer = Tilerack(wordlists=folder).words(wordlist=name, min=1)
    return answer["ruleset"], answer["total"]


@pytest.mark.parametrize(
    ("names", "ruleset"),
    [
        ("ods9 FRA24 ODS-9 ods_8 ods9_full", "classic-fr"),
        ("FILE2017 file_2017", "classic-es"),
        ("RD29", "classic-de"),
        ("OSPS50 osps", "classic-pl"),
        ("DISC2", "classic-ca"),
        ("NSF23", "classic-no"),
        ("DSW dsw25", "classic-nl"),
        ("SLV", "custom"),
        ("file file1 rd rd2 discs disc1 france odss nsf-grants CSW21", "classic"),
    ],
)
def test_the_name_gives_the_language(tmp_path, names, ruleset):
    for name in names.split():
        assert ruleset_and_size(tmp_path, name) == (ruleset, 2), name


@pytest.mark.parametrize("option", ['language = "en"', 'ruleset = "classic"', 'base = "mine"'])
def test_an_option_overrules_the_name(tmp_path, option):
    (tmp_path / "mine.txt").write_text("casa\n")
    (tmp_path / "ods9.toml").write_text(option)
    assert ruleset_and_size(tmp_path, "ods9") == ("classic", 2)


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("file2024", b"kiwi\r\nwalk\r\n", ""),
        ("OSPS50", "kot\ngóra\n".encode("cp1252"), ""),
        ("FILE2017", b"casa\nmesa\n", 'remove = ["kiwi"]'),
    ],
)
def test_a_file_that_does_not_fit_its_name_opens_whole(tmp_path, caplog, name, content, options):
    (tmp_path / f"{name}.toml").write_text(options)
    assert ruleset_and_size(tmp_path, name, content) == ("classic", 2)
    assert "is read as English" in caplog.text


def test_a_game_that_was_saved_with_english_tiles_goes_on(tmp_path):
    (tmp_path / "FILE2017.txt").write_text("\n".join(map("".join, product("aeiouch", repeat=2))))
    (options := tmp_path / "FILE2017.toml").write_text('language = "en"')
    start = Tilerack(wordlists=tmp_path).game(players=["A", "B"], seed=1, wordlist="FILE2017")
    options.unlink()
    tilerack = Tilerack(wordlists=tmp_path)
    play = tilerack.solve(game=start["game"])["moves"][0]["notation"]
    later = tilerack.game(game=start["game"], action={"play": play})
    assert (later["ruleset"], later["game"]["turns"][0]["type"]) == ("classic", "play")
