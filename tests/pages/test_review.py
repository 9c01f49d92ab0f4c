"""The Play tab's review of a game."""

import re

import pytest

from tests.pages.browser import (
    PHONE,
    button,
    expect,
    is_too_wide,
    opened,
    run_curl,
    said,
    tab_to,
    tap,
)
from tests.pages.games import open_record, rack, record_of

# Ann misses a bingo, Bob's phony is taken back, and the record lacks most of Ann's second rack.
RECORD = record_of(
    ">Ann: AEINRST 8H AT +4 4",
    ">Bob: DEGLOUZ 9H ZULG +40 40",
    ">Bob: DEGLOUZ -- -40 0",
    ">Ann: S 8H ..S +3 7",
    ">Bob: DEGLOUZ - +0 0",
)


def reviewed(page):
    expect(rack(page)).to_have_count(7)
    open_record(page, RECORD)
    expect(rows(page)).to_have_count(4)
    return page


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=play") as page:
        yield reviewed(page)


def rows(page):
    return page.locator("#verdicts tbody tr")


def test_the_better_move_is_drawn_and_explained(page):
    first = run_curl(page)["turns"][0]
    rows(page).first.click()
    expect(page.locator("#play-board .better")).to_have_count(7)
    expect(page.locator("#verdict")).to_contain_text(first["best"]["notation"])
    expect(page.locator("#reasons li")).to_have_text([each["detail"] for each in first["reasons"]])
    page.locator("#show-played").click()
    expect(page.locator("#play-board .new")).to_have_text(["A", "T"])


def test_mistakes_stand_out_by_player(page):
    expect(rows(page).first).to_have_class(re.compile("mistake|blunder"))
    expect(rows(page).first).to_contain_text(re.compile(r"\?.*\d+% of wins"))
    expect(page.locator("#graph :is(.mistake, .blunder)").first).to_be_visible()
    page.get_by_label("Whose turns to review").select_option("1")
    expect(rows(page)).to_have_count(2)
    button(page, "Next mistake").click()
    expect(page.locator("#verdict")).to_contain_text("Bob held")


def test_what_cannot_be_judged_is_marked_and_left_out(page):
    expect(rows(page).nth(1)).to_contain_text("taken back")
    expect(rows(page).nth(2)).to_contain_text("rack unknown")
    expect(page.locator("#summary li").first).to_contain_text("leaves out 1 turn")


def test_a_turn_is_tried_again_by_keyboard_alone(page):
    tab_to(page, button(page, "Next mistake")).press("Enter")
    tab_to(page, button(page, "Try this turn again")).press("Enter")
    expect(rack(page)).to_have_text(list("AEINRST"))
    tab_to(page, button(page, "Back to the review")).press("Enter")
    expect(rows(page)).to_have_count(4)


def test_a_pass_is_told_in_a_players_words(page):
    rows(page).last.click()
    expect(page.locator("#verdict")).to_contain_text("Bob held DEGLOUZ, and passed")


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "is not a game record"),
        (
            record_of(">Ann: AĆEŁŻÓW 8D ŻÓŁĆ +42 42", ">Bob: ĄĘIKMŚZ 9A MĄKĘ +30 30"),
            "and no word list here has them",
        ),
    ],
    ids=["a picture", "a Polish game"],
)
def test_a_record_that_cannot_be_reviewed_gets_one_reason(page, content, sentence):
    open_record(page, content)
    expect(said(page, "error")).to_contain_text(sentence)
    assert len(said(page, "error").text_content()) < 100


def test_on_a_phone_the_list_stays_in_view(browser, server):
    with opened(browser, server, "#view=play", **PHONE) as page:
        tap(rows(reviewed(page)).last)
        expect(page.locator("#verdict")).to_contain_text("Bob held")
        expect(rows(page).last).to_be_in_viewport()
        assert not is_too_wide(page)


def test_on_a_phone_each_button_brings_its_result_into_view(browser, server):
    with opened(browser, server, "#view=play", **PHONE) as page:
        button(page, "Open a GCG").scroll_into_view_if_needed()
        expect(reviewed(page).locator("#outcome")).to_be_in_viewport()
        tap(button(page, "Next mistake"))
        expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.99)
        tap(button(page, "Try this turn again"))
        expect(rack(page).first).to_be_in_viewport()


def test_points_that_are_lost_in_a_decided_game_are_not_called_good(page):
    open_record(page, record_of(">Ann: AIQRTUZ 8D QUARTZ +900 900", ">Bob: AEINRST - +0 0"))
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#summary li").last).to_contain_text("1 other turn gave up 15 points")
    page.get_by_label("Whose turns to review").select_option("1")
    button(page, "Next mistake").click()
    expect(page.locator("#verdict")).to_contain_text("hardly changed the chance of winning")
