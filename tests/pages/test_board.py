"""The Board tab."""

import json
import re
from urllib.parse import parse_qs, quote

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
    assert games == sorted(english | {"classic-es", "wordfeud-es", "classic-fr", "wordfeud-fr"})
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
    lines = ((cgp, tilerack.analyze(cgp=cgp)["moves"][0]["line"]) for cgp in endgames)
    return next(cgp for cgp, line in lines if len(line) > 2 and line[-1] != "-")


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
        ("#own-score", "-", "A score must"),
        ("#other-score", "9" * 20, "A score must"),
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
    expect(said(page)).to_contain_text(f"played {line[-1]}", ignore_case=True)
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
    expect(page.locator("#cgp-error")).to_contain_text("Change that in the CGP")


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


def scores(page):
    return [int(page.locator(field).input_value()) for field in ("#own-score", "#other-score")]


def load_endgame(page, endgame):
    load(page, endgame)
    expect(page.locator("#rack")).not_to_have_value("SEAT")
    page.get_by_label("Rank by").select_option("win")
    expect(page.locator("#preview")).to_contain_text("1/")
    return run_curl(page)["moves"][0]


def result(spread):
    return f"you {'win' if spread > 0 else 'lose'} by {abs(spread):.0f}"


def test_an_endgame_played_to_its_end_gives_the_result_with_the_leftover_tiles(page, endgame):
    best = load_endgame(page, endgame)
    for step in range(2, len(best["line"]) + 1):
        button(page, "The turn after").click()
        expect(page.locator("#preview")).to_contain_text(f"{step}/")
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("That ends the game. The leftover tiles are worth")
    own, other = scores(page)
    assert own - other == best["spread"]
    expect(said(page)).to_contain_text(f"{result(best['spread'])}, with {own} to {other}.")


def test_an_endgame_played_a_turn_at_a_time_says_that_the_sides_change(page, endgame):
    best, (own, other) = load_endgame(page, endgame), scores(page)
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("the scores have changed sides")
    assert scores(page) == [other, own + best["score"]]


def test_passes_end_an_endgame_whose_tiles_cannot_be_played(browser, server):
    tiles = [
        {"letter": letter, "count": 1, "value": value}
        for letter, value in zip("CATQV", [3, 1, 1, 10, 4], strict=True)
    ]
    rules = {"extends": "classic", "tiles": tiles, "blanks": 0, "ending": {"scoreless_turns": 2}}
    link = f"#board={'/'.join(CAT)}&rack=V&rank_by=win&own_score=9&other_score=8&wordlist=common"
    with opened(browser, server, f"{link}&rules={quote(json.dumps(rules))}&view=board") as page:
        expect(moves(page)).to_have_text(["-"])
        button(page, "Play it").click()
        expect(said(page)).to_contain_text("The last turn scored nothing.")
        expect(page.locator("#rack")).to_have_value("Q")
        button(page, "Play it").click()
        expect(said(page)).to_contain_text("worth -6 to you: you lose by 7, with -2 to 5.")


@pytest.mark.parametrize(
    ("operations", "wordlist", "game"),
    [
        ("lex FRA24; ld french;", "mots", "classic-fr"),
        ("lex FILE2017; ld spanish;", "spanish", "classic-es"),
    ],
)
def test_a_cgp_gets_the_served_list_in_its_language(page, operations, wordlist, game):
    load(page, f"{'/'.join(['15'] * 15)} CHATS/ 0/0 0 {operations}")
    expect(said(page)).to_contain_text(f"so {wordlist} is used")
    expect(page.locator("#board-wordlist")).to_have_value(wordlist)
    expect(page.locator("#ruleset")).to_have_value(game)


def test_a_cgps_error_goes_with_the_next_change(page):
    load(page, f"{CAT_CGP} SEAT/ 0/0 0 lex RD29;")
    expect(page.locator("#cgp-error")).to_contain_text("German")
    button(page, "Clear").click()
    expect(page.locator("#cgp-error")).to_be_empty()
    load(page, "nonsense")
    expect(page.locator("#cgp-error")).to_contain_text("not a whole CGP")
    load(page, f"{CAT_CGP} OX/ 0/0 0")
    expect(page.locator("#rack")).to_have_value("OX")
    expect(page.locator("#board-view .error:not(:empty)")).to_have_count(0)


def test_a_cleared_board_scores_from_nothing(page):
    load(page, f"{CAT_CGP} RETAINS/ 30/70 0")
    expect(page.locator("#rack")).not_to_have_value("SEAT")
    button(page, "Clear").click()
    moves(page).first.click()
    best = run_curl(page)["moves"][0]
    button(page, "Play it").click()
    expect(said(page)).to_contain_text("Played")
    assert scores(page) == [best["score"], 0]


def test_a_damaged_link_is_told_in_a_players_words(page):
    def follow(fields):
        page.evaluate("(hash) => { location.hash = hash }", f"{fields}&view=board")

    layouts = ["7", "null", '["x"]']
    damaged = ['{"extends":"clas', "null", "[]", '{"extends":"classic","tiles":3}']
    for rules in damaged + [f'{{"extends":"classic","layout":{each}}}' for each in layouts]:
        follow(f"rules={quote(rules)}")
        expect(said(page, "error")).to_contain_text("This link's rules are damaged.")
        button(page, "Go back to this game's own rules").press("Enter")
        expect(moves(page)).to_have_count(10)
        expect(page.locator("#ruleset")).to_be_focused()
    for rack, fields in enumerate(["doubts=[{", "doubts=[1]", "rank_by=best", "turns_left=x"], 1):
        follow(f"rack={'RETAINS'[rack:]}&{fields}")
        expect(page.locator("#rack")).to_have_value("RETAINS"[rack:])
        expect(moves(page)).to_have_count(10)
        expect(said(page)).to_contain_text("This link is damaged")


def test_the_keyboard_loses_neither_the_preview_nor_the_focus(page):
    tab_to(page, moves(page).first).press("ArrowDown")
    second = page.locator("#preview").text_content()
    tab_to(page, page.locator("#board input"))
    tab_to(page, moves(page).nth(1)).press("Control+z")
    expect(page.locator("#preview")).to_have_text(second)
    page.locator("#rack").fill("OX")
    expect(moves(page).first).to_contain_text("X")
    tab_to(page, moves(page).first).press("Control+z")
    expect(page.locator("#rack")).to_have_value("SEAT")
    expect(moves(page).first).to_be_focused()
    expect(page.locator("#board .new").first).to_be_visible()
    tab_to(page, button(page, "Redo")).press("Enter")
    expect(page.locator("#rack")).to_have_value("OX")
    expect(button(page, "Redo")).to_be_focused()
    expect(page.locator("#board .new").first).to_be_visible()
    tab_to(page, page.locator("#board input")).press("ArrowLeft")
    expect(page.locator("#board .new")).to_have_count(0)


def test_tabbing_through_the_list_keeps_the_turn_of_a_line(page, endgame):
    load_endgame(page, endgame)
    button(page, "The turn after").click()
    expect(page.locator("#preview")).to_contain_text("2/")
    tab_to(page, page.locator("#ruleset"))
    expect(page.locator("#preview")).to_contain_text("2/")


def test_a_first_visit_lists_each_word_once_and_a_link_says_for_itself(browser, server, page):
    def words(page):
        expect(moves(page)).to_have_count(10)
        return {re.sub(r"\S+ |[()]", "", each).upper() for each in moves(page).all_text_contents()}

    expect(page.get_by_label("Each word once")).not_to_be_checked()
    with opened(browser, server) as first:
        expect(first.get_by_label("Each word once")).to_be_checked()
        assert len(words(first)) == 10
        first.get_by_label("Each word once").uncheck()
        first.reload()
        assert len(words(first)) < 10
