"""A pasted CGP's list and game, under `fallback`."""

import pytest

from tests.client import Client, codes


def cgp(operations, size=15):
    return "/".join([str(size)] * size) + f" CHAT/ 30/70 2 {operations}"


@pytest.fixture(scope="module")
def api(environment, tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    for name, language in ("mots", "fr"), ("palabras", "es"):
        (lists / f"{name}.txt").write_text("chat\n")
        (lists / f"{name}.toml").write_text(f'language = "{language}"')
    return Client(wordlists=lists)


@pytest.mark.parametrize(
    ("operations", "chosen", "wordlist", "ruleset"),
    [
        ("lex FRA24; ld french;", "common", "mots", "classic-fr"),
        ("lex ods9;", "common", "mots", "classic-fr"),
        ("lex French;", "common", "mots", "classic-fr"),
        ("ld french;", "common", "mots", "classic-fr"),
        ("lex FILE2017; ld spanish;", "common", "palabras", "classic-es"),
        ("-l1 FISE2 -l2 FISE2", "mots", "palabras", "classic-es"),
        ("lex NWL20;", "common", "common", "classic"),
        ("lex NWL20;", "mots", "modern", "classic"),
        ("lex sowpods;", "mots", "modern", "classic"),
        ("lex mine;", "mots", "mots", "classic-fr"),
    ],
)
def test_a_list_in_its_language_is_used_and_named(api, operations, chosen, wordlist, ruleset):
    answer = api.post("/board", cgp=cgp(operations), fallback={"wordlist": chosen})
    assert (answer["wordlist"], answer["position"]["ruleset"]) == (wordlist, ruleset)
    assert codes(answer) == ["other_wordlist"]
    assert f"so {wordlist} is used" in answer["warnings"][0]["detail"]
    assert (answer["scores"], answer["scoreless_turns"]) == ([30, 70], 2)
    assert api.post("/board", cgp=answer["cgp"])["wordlist"] == wordlist


@pytest.mark.parametrize(
    ("operations", "size", "names"),
    [
        ("", 15, ("common", "wwf")),
        ("", 21, ("common", "super")),
        ("", 11, ("common", "wwf-11")),
        ("lex Family;", 15, ("family", "classic")),
        ("lex family;", 21, ("family", "super")),
        ("bb 1;", 21, ("common", "custom")),
        ("lex mots;", 21, ("mots", "custom")),
    ],
)
def test_what_it_names_holds_and_its_size_chooses_the_board(api, operations, size, names):
    fallback = {"wordlist": "common", "ruleset": "wwf"}
    answer = api.post("/board", cgp=cgp(operations, size), fallback=fallback)
    assert (answer["wordlist"], answer["ruleset"], codes(answer)) == (*names, [])
    assert len(api.post("/board", **answer["position"])["board"]) == size
    assert api.post("/board", cgp=answer["cgp"])["ruleset"] == answer["ruleset"]


@pytest.mark.parametrize("operations", ["lex RD29;", "ld german;", "lex FRA24; ld german;"])
def test_a_language_that_is_not_served_is_refused(api, operations):
    assert "German" in api.refused("/board", cgp=cgp(operations), fallback={})["detail"]


@pytest.mark.parametrize("form", ['"{}"', " '{}'\n", "```{}```", "“{}”"])
def test_the_quotes_that_come_with_a_paste_are_dropped(api, form):
    plain = cgp("lex common;")
    assert api.post("/board", cgp=form.format(plain)) == api.post("/board", cgp=plain)


@pytest.mark.parametrize("fields", [{}, {"cgp": cgp(""), "wordlist": "common"}])
def test_it_goes_only_with_a_cgp(api, fields):
    assert api.refused("/board", 400, fallback={}, **fields)["field"] == "fallback"
