"""The Board tab."""

import re
from urllib.parse import parse_qs

import pytest

from tests import positions
from tests.client import CAT, board_with
from tests.pages.browser import (
    PHONE,
    button,
    double_click,
    expect,
    hold,
    is_firefox,
    moves,
    opened,
    release,
    run_curl,
    said,
    square,
    tab_to,
    tap,
    type_at,
)

CAT_CGP = "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15"


@pytest.fixture
def page(browser, server):
    """With CAT at G8."""
    with opened(browser, server, f"#view=board&rack=SEAT&board={'/'.join(CAT)}") as page:
        expect(moves(page)).to_have_count(10)
        yield page


def rows(page):
    return parse_qs(page.evaluate("() => location.hash.slice(1)"))["board"][0].split("/")


def load(page, cgp):
    page.get_by_label("Paste a CGP").fill(cgp)
    page.keyboard.press("Enter")


def test_it_opens_solved_and_its_curl_gives_what_is_on_screen(page):
    best = run_curl(page)["moves"]
    expect(moves(page)).to_have_text([move["notation"] for move in best])
    expect(page.locator("#moves th")).to_have_text(["Move", "Score", "Leave"])
    expect(page.locator("#board .new")).to_have_count(len(best[0]["tiles"]))
    moves(page).nth(9).focus()
    first = best[9]["tiles"][0]
    expect(square(page, f"{chr(65 + first['col'])}{first['row'] + 1}")).to_have_text(
        first["letter"]
    )


@pytest.mark.parametrize(
    ("start", "keys", "row"),
    [
        ("A8", ["a/ßé"], "ASSE..CAT......"),
        ("M8", ["dogs"], "......CAT...DOG"),
        ("M8", ["dog", "Backspace"], "......CAT...DO."),
        ("A8", ["[", "ArrowRight", "a", "´"], ".A....CAT......"),
        ("A8", ["ox?"], "Ox....CAT......"),
        ("A8", ["ox", *["ArrowRight"] * 5, "?"], "OX....CaT......"),
        ("H8", ["?", "ArrowLeft", "ArrowLeft", "scats"], ".....SCaTS....."),
        ("F8", ["scx", "Backspace", "Backspace", "Backspace"], "......CAT......"),
        ("I8", ["Backspace"], "......CA......."),
    ],
)
def test_typing_changes_only_the_squares_that_are_meant(page, start, keys, row):
    type_at(page, start, *keys)
    assert rows(page) == board_with((7, 0, row))
    expect(page.locator("#board .tile")).to_have_text(list(rows(page)[7].replace(".", "").upper()))


def test_a_word_is_pasted_whole_or_not_at_all(page):
    square(page, "K8").click()
    page.keyboard.insert_text("breaks")
    expect(said(page, "error")).to_contain_text("past the edge")
    page.keyboard.insert_text(" café\n")
    assert rows(page) == board_with((7, 6, "CAT.CAFE"))


def test_a_dead_key_waits_for_its_letter(page):
    if is_firefox(page):
        pytest.skip("Only Chromium's protocol can compose a letter.")
    square(page, "A1").click()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "é"})
    assert rows(page) == board_with((0, 0, "E"), (7, 6, "CAT"))


def test_a_preview_is_never_part_of_the_board(page):
    page.locator("#rack").fill("S")
    moves(page).filter(has_text="(CAT)S").click()
    type_at(page, "J8", "Backspace")
    assert rows(page) == CAT
    page.locator("#rack").fill("SEAT")
    moves(page).first.click()
    button(page, "Clear").click()
    expect(moves(page).first).to_contain_text("8")
    expect(page.locator("#board .tile, #board .new")).to_have_count(0)


def test_every_change_can_be_undone_and_done_again(page):
    type_at(page, "A1", "ox")
    button(page, "Clear").click()
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    assert rows(page) == board_with((0, 0, "O"), (7, 6, "CAT"))
    button(page, "Redo").click()
    assert rows(page)[0].startswith("OX")
    type_at(page, "A2", "ah", "Control+z", "t")
    assert rows(page)[1].startswith("AT.")


def test_no_game_in_the_menu_loses_the_board(page):
    type_at(page, "A1", "a")
    before, menu = rows(page), page.locator("#ruleset")
    games = menu.locator("option").all_text_contents()
    english = {"classic", "crossplay", "plain", "super", "wordfeud", "wwf", "wwf-11"}
    assert games == sorted(english | {"classic-es", "wordfeud-es"})
    menu.focus()
    for key in ["ArrowDown"] * len(games) + ["ArrowUp"] * len(games):
        page.keyboard.press(key)
    assert (rows(page), menu.input_value()) == (before, "classic")
    expect(page.locator("#board-wordlist")).to_have_value("modern")
    menu.select_option("super")
    expect(square(page, "K11")).to_have_text("A")
    type_at(page, "A1", "z")
    menu.select_option("wwf")
    expect(said(page)).to_contain_text("too small for 1 tile")
    type_at(page, "B2", "y")
    menu.select_option("super")
    expect(page.locator("#board .tile")).to_have_text(list("ZAYCAT"))


def test_a_list_brings_its_game_and_tiles_of_several_letters(page):
    button(page, "Clear").click()
    page.locator("#board-wordlist").select_option("spanish")
    expect(page.locator("#ruleset")).to_have_value("classic-es")
    page.locator("#rack").fill("[CH]A")
    for keys in "[ch]i", "chi":
        type_at(page, "H8", keys)
        assert rows(page)[7] == ".......[CH]I......"
        expect(moves(page)).to_have_text(["8H ([CH]I)[CH]A"])


@pytest.mark.parametrize("delay", [0, 250])
def test_a_double_click_makes_one_move_and_the_url_keeps_it(page, delay):
    best = run_curl(page)["moves"][0]
    double_click(button(page, "Play it"), delay)
    expect(said(page)).to_contain_text(f"Played {best['notation']}")
    assert len(page.locator("#rack").input_value()) == 7
    page.reload()
    expect(page.locator("#board .tile")).to_have_count(3 + len(best["tiles"]))
    page.go_back()
    expect(page.locator("#board .tile")).to_have_count(3)


def test_a_slow_move_never_lands_on_a_later_board(page):
    held = hold(page, "**/check")
    for _ in range(2):
        button(page, "Play it").press("Enter")
    type_at(page, "J8", "s")
    expect(moves(page).first).to_be_visible()
    with page.expect_request_finished():
        release(page, held)
    page.locator("#rack").fill("Q")
    assert (held, rows(page)) == ([], board_with((7, 6, "CATS")))


def test_a_cgp_keeps_its_own_rules_and_scores(page):
    load(page, "/".join(["21"] * 21) + " RETAINS/ 30/70 0 bdn SuperCrosswordGame; bb 1; lex NWL20;")
    expect(page.locator("#ruleset")).to_have_value("super")
    expect(said(page)).to_contain_text("word list is not served")
    page.reload()
    expect(moves(page)).to_have_count(10)
    assert run_curl(page)["moves"][0]["score"] < 30
    page.get_by_label("Rank by").select_option("win")
    expect(page.get_by_label("Their score")).to_have_value("70")


def test_an_exchange_is_played(page):
    load(page, f"{CAT_CGP} UUVVWWQ/ 0/0 0")
    expect(page.locator("#board .blank")).to_have_text(["T"])
    page.get_by_label("Rank by").select_option("equity")
    expect(moves(page).first).to_contain_text(re.compile("^-"))
    button(page, "Play it").click()
    expect(page.locator("#rack")).not_to_have_value("QUUVVWW")


def test_an_error_is_text_and_names_and_marks_its_square(browser, server):
    board = "/".join(board_with((7, 2, "ЖAT")))
    with opened(browser, server, f"#view=board&board={board}") as page:
        expect(said(page, "error")).to_contain_text("C8 of the board")
        expect(page.locator(".wrong")).to_have_attribute("data-square", "C8")
        type_at(page, "C8", "c")
        page.locator("#rack").fill("<img src=x>'")
        reworded = run_curl(page)["detail"].replace("No tile spells", "There is no letter")
        expect(said(page, "error")).to_have_text(reworded)
        expect(page.locator("main img, #moves td")).to_have_count(0)


@pytest.fixture
def endgame(tilerack):
    late = (each["cgp"] for each in positions.load("classic"))
    endgames = (cgp for cgp in late if sum(tilerack.board(cgp=cgp)["unseen"].values()) <= 7)
    return next(c for c in endgames if len(tilerack.analyze(cgp=c)["moves"][0]["line"]) > 2)


def test_with_an_empty_bag_the_opponent_moves_next(page, tilerack, endgame):
    best = tilerack.solve(cgp=endgame)["moves"][0]
    load(page, endgame)
    expect(page.locator("#preview")).to_contain_text(best["notation"])
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("Played")
    if best["leave"]:
        expect(said(page)).to_contain_text("now the opponent's rack")
    unseen = tilerack.board(cgp=endgame)["unseen"]
    expected = "".join(tile * count for tile, count in unseen.items()) if best["leave"] else ""
    assert sorted(page.locator("#rack").input_value()) == sorted(expected)


@pytest.mark.parametrize(
    ("field", "text", "error"),
    [
        ("#own-score", "1.5", "A score must"),
        ("#own-score", "120+35", "A score must"),
        ("#rack", "A1", "'1'"),
    ],
)
def test_an_error_ends_the_looking_ahead(page, field, text, error):
    page.get_by_label("Rank by").select_option("win")
    page.locator(field).fill(text)
    expect(said(page, "error")).to_contain_text(error)
    expect(page.locator("#board-view .note")).to_be_empty()


def test_a_link_that_was_cut_short_says_so(browser, server, page):
    with opened(browser, server, f"#{page.url.partition('#')[2][:-60]}") as other:
        expect(said(other)).to_contain_text("lost its end")


def test_an_endgame_is_ranked_by_winning_and_stepped_through(page, endgame):
    load(page, endgame)
    expect(page.locator("#rack")).not_to_have_value("SEAT")
    page.get_by_label("Rank by").select_option("win")
    expect(page.locator("#moves th")).to_have_text(["Move", "Score", "Win", "Spread", "Leave"])
    best, before = run_curl(page)["moves"][0], page.locator("#board .tile").count()
    expect(page.locator("#preview")).to_contain_text(f"You: {best['line'][0]}")
    button(page, "The turn after").click()
    expect(page.locator("#preview")).to_contain_text(f"They: {best['line'][1]}")
    expect(page.locator("#board .tile")).to_have_count(before + len(best.get("tiles", ())))
    button(page, "The turn before").click()
    expect(page.locator("#board .tile")).to_have_count(before)


def test_a_phone_sees_its_preview_and_turns_without_enter(browser, server):
    with opened(browser, server, **PHONE) as page:
        tap(moves(page).nth(9))
        expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
        expect(button(page, "Play it")).to_be_in_viewport()
        tap(square(page, "A1"))
        tap(button(page, "Across →"))
        page.keyboard.type("ox")
        expect(square(page, "A2")).to_have_text("X")


def test_by_keyboard_alone_the_previewed_move_is_played(page):
    third = moves(page).nth(2).text_content()
    keyboard = tab_to(page, moves(page).first)
    for _ in range(2):
        keyboard.press("ArrowDown")
    tab_to(page, button(page, "Play it")).press("Enter")
    expect(said(page)).to_contain_text(f"Played {third}")


def test_a_blank_is_the_last_tile_typed_and_not_the_next_on_the_board(page):
    button(page, "Clear").click()
    type_at(page, "D8", "quartz")
    type_at(page, "F6", " fr?agile")
    expect(page.locator("#board .tile.blank")).to_have_attribute("data-square", "F7")
    expect(square(page, "D8")).to_have_attribute("data-value", "10")


def test_an_endgames_line_has_its_points_and_is_played_as_far_as_it_is_shown(page, endgame):
    load(page, endgame)
    expect(page.locator("#rack")).not_to_have_value("SEAT")
    page.get_by_label("Rank by").select_option("win")
    expect(page.locator("#standing")).to_contain_text(re.compile("You (lead|trail) by|level"))
    line = run_curl(page)["moves"][0]["line"]
    for step in range(2, len(line) + 1):
        button(page, "The turn after").click()
        expect(page.locator("#preview")).to_contain_text(f"{step}/{len(line)}")
        expect(page.locator("#preview")).to_contain_text(re.compile(r"(for \d+|Pass)$"))
    expect(page.locator("#standing")).to_contain_text("The leftover tiles are worth")
    shown = page.locator("#board .tile, #board .new").count()
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("Passed" if line[-1] == "-" else f"Played {line[-1]}")
    expect(page.locator("#board .tile")).to_have_count(shown)


def test_a_wrong_cgp_is_told_beside_its_field_on_a_phone(browser, server):
    with opened(browser, server, **PHONE) as page:
        load(page, f"{CAT_CGP.replace('CAt', 'CЖt')} SEAT/ 0/0 0")
        expect(page.locator("#cgp-error")).to_contain_text("Ж")
        expect(page.locator("#cgp-error")).to_be_in_viewport()
        expect(page.locator("#board .wrong")).to_have_count(0)


def test_a_cgps_size_chooses_its_game_and_its_rules_can_be_dropped(page):
    load(page, f"{CAT_CGP} RETAINS/ 0/0 0 bb 35;")
    expect(page.locator("#curl")).to_contain_text('"bingo":{"7":35}')
    button(page, "Go back to this game's own rules").click()
    expect(page.locator("#curl")).not_to_contain_text("bingo")
    load(page, "/".join(["21"] * 21) + " RETAINS/ 0/0 0")
    expect(page.locator("#ruleset")).to_have_value("super")


def test_a_pasted_word_keeps_its_blank_and_a_typo_is_pointed_out(page):
    button(page, "Clear").click()
    square(page, "D8").click()
    page.keyboard.insert_text("QUIXoTE")
    expect(page.locator("#board .tile.blank")).to_have_attribute("data-square", "H8")
    type_at(page, "J8", "z")
    expect(said(page)).to_contain_text(re.compile("QUIXOTZ", re.IGNORECASE))


def test_a_message_names_controls_and_no_field(page):
    load(page, f"{CAT_CGP} SEAT/ 0/0 0 ld klingon;")
    expect(page.locator("#cgp-error")).to_contain_text("klingon")
    expect(page.locator("#cgp-error")).not_to_contain_text("Pass ruleset")


def test_french_notation_names_the_moves_and_the_squares_and_is_kept(page):
    page.locator("#rack").fill("S")
    page.locator("#board-notation").select_option("french")
    for _ in range(2):
        expect(moves(page).filter(has_text="(CAT)S")).to_have_text("H7 (CAT)S")
        edges = page.locator("#board .edge").all_text_contents()
        assert edges == ["", *map(str, range(1, 16)), *"ABCDEFGHIJKLMNO"]
        assert run_curl(page)["moves"][0]["notation"] == moves(page).first.text_content()
        page.reload()
    square(page, "H7").click()
    expect(page.locator("#board input")).to_have_attribute("aria-label", "H7, C, typing across")
    moves(page).filter(has_text="(CAT)S").click()
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("Played H7 (CAT)S")
    assert rows(page) == board_with((7, 6, "CATS"))
    page.evaluate(
        "(board) => { location.hash = `view=board&board=${board}` }",
        "/".join(board_with((1, 4, "Ж"))),
    )
    expect(said(page, "error")).to_contain_text("B5 of the board")
    expect(page.locator(".wrong")).to_have_attribute("data-square", "B5")
