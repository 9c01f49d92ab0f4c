"""The Blocks tab."""

import re

import pytest

from tests.pages.browser import (
    PHONE,
    button,
    expect,
    fail,
    hold,
    is_too_wide,
    opened,
    release,
    run_curl,
    said,
    tab_to,
    tap,
    tap_on,
)
from tests.pages.visitors import (
    ON_ITS_SIDE,
    stop_the_clock,
    wait_for_drop,
)


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=blocks&room=ROOM42") as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        yield page


def drop(page, turn):
    wait_for_drop(page)
    page.keyboard.press("Space")
    page.wait_for_url(f"**turn={turn + 1}&**")
    expect(
        page.locator("#grid .new").or_(said(page).filter(has_text="Game over")).first
    ).to_be_visible()


def follow_the_hint(page):
    page.keyboard.press("h")
    expect(page.locator("#grid .hint").first).to_be_visible()
    hint = said(page).text_content()
    for key in ["ArrowUp"] * ("down" in hint) + ["ArrowLeft"] * 9:
        page.keyboard.press(key)
    for _ in range(9):
        if page.locator("#grid .hint:not(.ghost, .new)").count():
            page.keyboard.press("ArrowRight")
    expect(page.locator("#grid .hint:not(.ghost, .new)")).to_have_count(0)


def test_blocks_are_played_with_hints_and_shared_by_url(page, server):
    blocks = server.json("/grid/blocks?seed=ROOM42&wordlist=common&count=40")["blocks"]
    for turn, block in enumerate(blocks):
        expect(page.locator("#grid .new")).to_have_text(list(block))
        if page.locator("#score").text_content() != "0":
            break
        follow_the_hint(page)
        drop(page, turn)
    score, letters = page.locator("#score").text_content(), page.locator("#grid .tile").count()
    assert int(score) >= 300
    page.reload()
    expect(page.locator("#score")).to_have_text(score)
    expect(page.locator("#grid .tile")).to_have_count(letters)
    expect(page.locator("#curl")).to_contain_text("grid/place")
    assert "entry" in run_curl(page)


def test_a_hint_beyond_a_tower_can_be_reached(browser, server):
    grid = "/".join(["..Q......."] * 20)
    with opened(browser, server, f"#view=blocks&room=ROOM42&grid={grid}") as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        follow_the_hint(page)
        expect(said(page)).to_contain_text("column 1,")


@pytest.mark.parametrize(
    ("typed", "wordlist", "shown"),
    [
        (" room 42 ", "common", "ROOM42"),
        ("Room42-ENGLISH", "english", "ROOM42-english"),
        ("http://words.example/#room=room42&wordlist=family&turn=3", "family", "ROOM42-family"),
    ],
)
def test_a_code_alone_decides_the_blocks(page, server, typed, wordlist, shown):
    button(page, "New game").click()
    page.locator("#blocks-wordlist").select_option("family")
    expect(page.locator("#new-room")).to_have_value(re.compile("-family$"))
    button(page, "Cancel").click()
    expect(page.locator("#room")).to_have_text("ROOM42")
    expect(page.locator("#blocks-wordlist")).to_be_hidden()
    button(page, "New game").click()
    page.locator("#new-room").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#room")).to_have_text(shown)
    blocks = server.json(f"/grid/blocks?seed=ROOM42&wordlist={wordlist}")["blocks"]
    expect(page.locator("#next")).to_have_text(blocks[1])


def test_a_list_picked_in_the_dialog_holds_for_a_code_that_names_none(page):
    button(page, "New game").click()
    page.locator("#blocks-wordlist").select_option("english")
    page.locator("#new-room").fill("party")
    page.keyboard.press("Enter")
    expect(page.locator("#room")).to_have_text("PARTY-english")


def test_only_dropping_soon_ends_the_game_in_sight_of_a_phone(browser, server):
    with opened(browser, server, "#view=blocks&room=ROOM42", **PHONE) as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        for turn in range(100):
            if "out=yes" not in page.url:
                drop(page, turn)
        page.reload()
        expect(said(page)).to_contain_text("Game over")
        for part in said(page), page.locator("#grid"), page.locator("#controls"):
            expect(part).to_be_in_viewport(ratio=0.99)
        tap(button(page, "Start"))
        expect(page.locator("#blocks-dialog")).to_be_visible()


def test_a_block_falls_by_itself_and_pause_holds_between_blocks(browser, server):
    grid = "/".join(["." * 10] * 2 + ["Q" * 10] * 18)
    with opened(browser, server, f"#view=blocks&room=ROOM42&grid={grid}") as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        held = hold(page, "**/grid/blocks?*")
        button(page, "Start").click()
        page.wait_for_url("**turn=1&**")
        page.keyboard.press("p")
        expect(button(page, "Start")).to_be_visible()
        release(page, held)
        expect(page.locator("#grid .new").first).to_be_visible()
        expect(button(page, "Start")).to_be_visible()


@pytest.mark.parametrize("path", ["**/grid/place", "**/grid/blocks?*"])
def test_the_controls_outlive_a_failed_request(page, path):
    fail(page, path, times=3)
    page.keyboard.press("Space")
    expect(said(page, "error")).to_contain_text("cannot be reached")
    page.keyboard.press("Space")
    page.wait_for_url("**turn=1&**")
    expect(page.locator("#grid .new").first).to_be_visible()
    drop(page, 1)


def wait_for_turn(page, turn):
    page.wait_for_url(f"**turn={turn}&**")
    expect(page.locator("#next")).not_to_be_empty()


def count_drops(page):
    """From now on. The page's own count cannot lag behind a tap, as Playwright's events may."""
    page.evaluate("""() => {
      const plain = window.fetch;
      window.drops = 0;
      window.fetch = (url, options) => {
        drops += String(url).includes("grid/place");
        return plain(url, options);
      };
    }""")
    return lambda: page.evaluate("drops")


def test_a_double_tap_or_a_tap_just_after_a_block_fell_drops_one_block(browser, server):
    with opened(browser, server, "#view=blocks&room=ROOM42", stop_the_clock, **PHONE) as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        drops = count_drops(page)
        tap(button(page, "Drop"))
        wait_for_turn(page, 1)
        tap_on(page, button(page, "Drop"))
        page.keyboard.press("Space")
        assert drops() == 1

        tap(button(page, "Start"))
        while drops() == 1:
            page.clock.run_for(700)
        wait_for_turn(page, 2)
        tap_on(page, button(page, "Drop"))
        assert drops() == 2
        page.clock.run_for(400)
        tap(button(page, "Drop"))
        wait_for_turn(page, 3)


def test_a_held_down_arrow_hurries_one_block(page):
    drops = count_drops(page)
    while not drops():
        page.keyboard.down("ArrowDown")
    wait_for_turn(page, 1)
    expect(button(page, "Drop")).to_be_enabled()
    for _ in range(25):
        page.keyboard.down("ArrowDown")
    assert drops() == 1


def test_a_new_game_by_keyboard_alone(page):
    tab_to(page, button(page, "New game"))
    page.keyboard.press("Space")
    expect(page.locator("#new-room")).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("party\n")
    expect(page.locator("#grid")).to_be_focused()
    page.keyboard.press("p")
    expect(button(page, "Start")).to_be_visible()
    expect(page.locator("#room")).to_have_text("PARTY")
    expect(page.locator("#grid .new").first).to_be_visible()
    follow_the_hint(page)
    drop(page, 0)
    expect(page.locator("#grid .tile").first).to_be_visible()


@pytest.mark.parametrize(
    ("phone", "width"), [(PHONE, 170), (ON_ITS_SIDE, 130)], ids=["upright", "on its side"]
)
def test_the_grid_and_its_buttons_fill_a_phone(browser, server, phone, width):
    with opened(browser, server, "#view=blocks&room=ROOM42", **phone) as page:
        expect(page.locator("#grid .new").first).to_be_visible()
        for part in "#grid", "#controls", "#score":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#grid").bounding_box()["width"] > width
        assert not is_too_wide(page)
        tap(page.locator("#grid span").first)
        tap(button(page, "Drop"))
        expect(page.locator("#grid span").nth(190)).to_have_class("tile")


@pytest.mark.parametrize("field", ["grid=..A/...", "turn=x", "score=", "room=%20"])
def test_a_damaged_link_says_so_and_can_be_played(browser, server, field):
    with opened(browser, server, f"#{field}&view=blocks") as page:
        expect(said(page)).to_contain_text("This link is damaged")
        expect(page.locator("#grid .new").first).to_be_visible()
        drop(page, 0)
