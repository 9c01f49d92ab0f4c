"""The Crossword tab."""

import ipuz
import pytest

from tests.pages.browser import (
    PHONE,
    button,
    expect,
    is_too_wide,
    opened,
    run_curl,
    said,
    save,
    square,
    tab_to,
    tap,
    type_at,
)


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=crossword") as page:
        expect(square(page, "E5")).to_be_visible()
        yield page


def words(page):
    return page.locator("#clues strong")


def test_typed_letters_stay_in_a_fill_that_is_kept_and_saved(page, downloads):
    type_at(page, "A2", "water")
    button(page, "Fill").click()
    expect(words(page)).to_have_count(10)
    shown = words(page).all_text_contents()
    assert "WATER" in shown
    assert sorted(each["word"] for each in run_curl(page)["words"]) == sorted(shown)
    page.reload()
    expect(words(page)).to_have_text(shown)
    saved = save(button(page, "Save as ipuz"), downloads)
    assert ipuz.read(saved)["solution"][1] == list("WATER")


def test_a_grid_is_made_around_theme_words(page):
    page.get_by_label("Size").select_option("11")
    page.get_by_label("Theme words").fill("ice cream, Lemonade")
    button(page, "Make a new grid").click()
    for word in "ICECREAM", "LEMONADE":
        expect(words(page).filter(has_text=word)).to_have_count(1)


def test_blocks_are_mirrored_and_undone(page):
    blocks = page.locator("#crossword [data-mark='#']")
    type_at(page, "E1", ".")
    expect(blocks).to_have_count(4)
    button(page, "Undo").click()
    expect(blocks).to_have_count(2)


def test_a_grid_with_no_fill_shows_where(page):
    type_at(page, "A2", "qxz")
    button(page, "Fill").click()
    expect(said(page, "error")).to_contain_text("This grid has no fill.")
    expect(page.locator("#crossword .wrong[data-square=A2]")).to_be_visible()


def test_a_word_for_a_run_is_chosen_by_keyboard_alone(page):
    tab_to(page, button(page, "Words for 1 Across")).press("Enter")
    options = page.locator("#options button")
    tab_to(page, options.first).press("ArrowRight")
    chosen = options.nth(1).text_content()
    page.keyboard.press("Enter")
    expect(words(page).first).to_have_text(chosen)


def test_a_large_grid_is_drawn_and_filled_on_a_phone(browser, server):
    with opened(browser, server, "#view=crossword", **PHONE) as page:
        tap(square(page, "E1"))
        tap(button(page, "Block"))
        expect(page.locator("#crossword [data-mark='#']")).to_have_count(4)
        page.get_by_label("Size").select_option("15")
        tap(button(page, "Make a new grid"))
        expect(words(page).nth(60)).to_be_attached()
        assert not is_too_wide(page)


def test_a_fill_that_is_cleared_is_told_of_and_comes_back(page):
    button(page, "Fill").click()
    expect(words(page)).to_have_count(10)
    shown = words(page).all_text_contents()
    type_at(page, "C3", "q")
    expect(said(page)).to_contain_text("The fill was cleared")
    page.keyboard.press("Control+z")
    expect(words(page)).to_have_text(shown)
    page.get_by_label("Size").select_option("7")
    expect(said(page)).to_contain_text("The grid was cleared")
    page.go_back()
    expect(words(page)).to_have_text(shown)


def test_a_theme_word_that_is_replaced_leaves_the_grid(page):
    for theme in "party", "candy":
        page.get_by_label("Theme words").clear()
        page.keyboard.type(theme)
        page.keyboard.press("Enter")
        expect(words(page).filter(has_text=theme.upper())).to_have_count(1)
    assert sorted(page.locator("#crossword .tile").all_text_contents()) == sorted("CANDY")


def test_a_theme_that_is_too_long_gets_a_way_on(page):
    page.get_by_label("Theme words").fill("cat dog bird")
    button(page, "Fill").click()
    expect(said(page, "error")).to_contain_text("Choose a larger Size")


def test_the_words_for_a_run_go_when_another_is_chosen(page):
    button(page, "Words for 1 Across").click()
    expect(page.locator("#options button").first).to_be_visible()
    square(page, "C3").click()
    expect(page.locator("#options button")).to_have_count(0)


def test_typing_goes_on_past_a_block(page):
    type_at(page, "A2", "a.cd")
    expect(square(page, "D2")).to_have_text("D")
