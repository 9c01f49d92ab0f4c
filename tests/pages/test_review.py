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
from tests.pages.games import give_up_the_turn, open_record, rack, record_of, turns
from tests.whole_games import between_bots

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
        (b"\x89PNG\r\n\x1a\n\0\0", "game.gcg is not a game record in the GCG format."),
        (b"\xef\xbb\xbf\r\n", "game.gcg is empty."),
        (b"#note\n" * 100_000, "game.gcg is too large"),
        (record_of("#game-type wordsmog"), "game.gcg cannot be opened. It needs 'wordsmog', which"),
        (
            record_of(">Ann: AĆEŁŻÓW 8D ŻÓŁĆ +42 42", ">Bob: ĄĘIKMŚZ 9A MĄKĘ +30 30"),
            "and no word list here has them",
        ),
    ],
    ids=["a picture", "an empty file", "a large file", "another game", "a Polish game"],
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
        for part in "#verdict", "#reasons":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        tap(button(page, "Try this turn again"))
        expect(rack(page).first).to_be_in_viewport()
        tap(button(page, "Back to the review"))
        expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.99)


def test_points_that_are_lost_in_a_decided_game_are_not_called_good(page):
    open_record(page, record_of(">Ann: AIQRTUZ 8D QUARTZ +900 900", ">Bob: AEINRST - +0 0"))
    expect(rows(page)).to_have_count(2)
    expect(page.locator("#summary li").last).to_contain_text("1 other turn gave up 15 points")
    page.get_by_label("Whose turns to review").select_option("1")
    button(page, "Next mistake").click()
    expect(page.locator("#verdict")).to_contain_text("hardly changed the chance of winning")


@pytest.fixture(scope="module")
def finished(tilerack):
    """You against a bot, as a record with no seed."""
    game = between_bots(tilerack, (8, 8), "retry")["game"] | {"players": ["You", "Bot 4"]}
    return tilerack.game(game=game, with_gcg=True)


def test_the_last_turn_is_tried_again_with_the_records_racks(page, finished):
    open_record(page, finished["gcg"])
    expect(rows(page)).to_have_count(len(finished["game"]["turns"]))
    told = page.locator("#outcome").text_content()
    assert "you " in told.partition("For those tiles")[2] or "You had" in told
    assert not re.search(r"[a-z,] You\b", told)
    rows(page).last.click()
    button(page, "Try this turn again").click()
    expect(rack(page)).to_have_text([*finished["last"]["rack"]])
    expect(button(page, "Undo my turn")).to_be_disabled()
    button(page, "Hint").click()
    expect(said(page)).to_contain_text("Hint")
    button(page, "Play").click()
    expect(page.locator("#outcome")).to_contain_text("You went out")
    expect(page.locator("#play-tally dd")).to_have_text([*map(str, finished["scores"]), "0"])


def test_a_retry_and_the_game_beneath_it_each_keep_their_own_place_in_a_review(page):
    passes = [">Ann: AEINRST - +0 0", ">Bob: DEGLOUZ - +0 0"] * 3
    open_record(page, record_of(*passes))
    expect(rows(page)).to_have_count(6)
    page.get_by_label("Whose turns to review").select_option("1")
    expect(rows(page)).to_have_count(3)
    rows(page).last.click()
    button(page, "Try this turn again").click()
    give_up_the_turn(page)
    expect(rows(page)).to_have_count(6)
    expect(page.locator("#reviewed-turn")).to_be_hidden()
    rows(page).first.click()
    expect(page.locator("#verdict")).to_contain_text("held AEINRST")
    button(page, "Back to the review").click()
    expect(page.locator("#verdict")).to_contain_text("Bob held DEGLOUZ")
    expect(rows(page)).to_have_count(3)


def test_a_short_name_takes_one_line_beside_long_moves(browser, server):
    names = "#player1 a Player 1\n#player2 b Player 2\n"
    with opened(browser, server, "#view=play", **PHONE) as page:
        expect(rack(page)).to_have_count(7)
        open_record(page, names + ">a: AEINRST 8H AT +4 4\n>b: DEGLOUZ -DEGLOUZ +0 0")
        expect(rows(page)).to_have_count(2)
        name = rows(page).first.locator("bdi")
        assert name.evaluate("name => name.getClientRects().length") == 1
        assert not is_too_wide(page)


def test_a_record_that_is_cut_near_its_end_is_played_on(page, finished, tilerack):
    lines = [line for line in finished["gcg"].splitlines() if line.startswith((">", "#player"))]
    open_record(page, "\n".join(lines[:-3]))
    button(page, "Play on").click()
    real = tilerack.game(game=finished["game"], play_from=len(lines) - 5)
    expect(rack(page)).to_have_count(len(real["racks"][0]))
    give_up_the_turn(page)
    expect(said(page)).to_contain_text("You passed.")


def test_in_a_retry_each_player_is_called_what_they_now_are(page):
    open_record(page, "#player1 a You\n#player2 b Bot 4\n>a: ACTQZJX 8G CAT\n>b: AEINRST -")
    expect(rows(page)).to_have_count(2)
    rows(page).last.click()
    button(page, "Try this turn again").click()
    expect(said(page)).to_contain_text("with Bot 4's tiles")
    give_up_the_turn(page)
    expect(said(page)).to_have_text(re.compile(r"You passed\. Bot 8 \w+ed [^.]*\.$"))
    give_up_the_turn(page)
    expect(turns(page)).to_have_count(5)
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(page, "Back to the review").click()
    expect(turns(page)).to_have_count(5)


def test_a_play_that_was_challenged_off_is_never_praised(page):
    lead = ">Ann: AEEGTTV (challenge) +500 500"
    open_record(page, record_of(lead, ">Ann: AEEGTTV 8D VETTAGE", ">Ann: AEEGTTV --"))
    expect(rows(page)).to_have_count(1)
    rows(page).click()
    told = "played 8D VETTAGE, which was challenged off. That was an inaccuracy."
    expect(page.locator("#verdict")).to_contain_text(told)


def test_a_move_is_not_praised_beside_a_phony_or_a_missed_challenge(page, tilerack):
    start = record_of(">Ann: AEEGTTV 8D VETTAGE +80") + ">Bob: AEINRST "
    best = tilerack.review(gcg=start + "-", effort=20)["turns"][-1]["best"]
    open_record(page, start + best["notation"])
    expect(rows(page)).to_have_count(2)
    rows(page).first.click()
    expect(page.locator("#verdict")).to_contain_text("That risked a challenge, but it stood.")
    rows(page).last.click()
    expect(page.locator("#verdict")).to_contain_text("a challenge was missed")


def test_of_two_moves_that_touch_only_one_is_solid(page):
    open_record(page, record_of(">Ann: ACEHRST 8D CHASTER", ">Bob: AEIIOUX 9D AI"))
    expect(rows(page)).to_have_count(2)
    rows(page).last.click()
    for side, solid, outlined in ("best", "better", "new"), ("played", "new", "better"):
        page.locator(f"#show-{side}").click()
        expect(page.locator(f"#play-board .{outlined}-outline").first).to_be_visible()
        expect(page.locator(f"#play-board .{solid}").first).to_be_visible()
        expect(page.locator(f"#play-board .{outlined}")).to_have_count(0)


@pytest.mark.parametrize("height", [600, 800])
def test_the_reasons_come_into_view(browser, server, height):
    with opened(browser, server, "#view=play", viewport={"width": 1280, "height": height}) as page:
        for target in button(reviewed(page), "Next mistake"), rows(page).nth(1):
            page.evaluate("scrollTo(0, 0)")
            target.click()
            for part in "#verdict", "#reasons", "#mistake-on", "#play-board [data-square=H8]":
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_review_is_told_in_french_notation(page):
    page.locator("#play-notation").select_option("french")
    expect(rows(page).first).to_contain_text("H8 AT")
    expect(turns(page).last).to_contain_text("H8 AT")
    rows(page).nth(1).click()
    expect(page.locator("#reasons")).to_contain_text("I8 ZULG was challenged off")
    page.locator("#show-played").click()
    expect(page.locator("#play-board .new[data-row='8']")).to_have_text([*"ZULG"])


def test_a_record_in_utf_16_tells_only_what_it_knows(page):
    lines = ">Ann: AEIOUVW -3 +0 0", ">Bob: - +0 0"
    open_record(page, record_of(*lines).replace("\n", "\r\n").encode("utf-16"))
    expect(rows(page)).to_have_count(1)
    expect(page.locator("#summary")).to_contain_text("Bob's racks are not in the record")
    rows(page).dblclick()
    expect(page.locator("#verdict")).to_contain_text("Ann held AEIOUVW, and exchanged 3 tiles")
