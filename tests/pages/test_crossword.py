"""The Crossword tab: drawing a grid, and filling it."""

import re
from urllib.parse import quote

import pytest

from tests.pages.browser import (
    PHONE,
    button,
    expect,
    hold,
    is_too_wide,
    opened,
    release,
    run_curl,
    said,
    square,
    tab_to,
    tap,
    type_at,
)
from tests.pages.crosswords import MINI, follow, kept, link, paste, words


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=crossword") as page:
        expect(square(page, "E5")).to_be_visible()
        yield page


def test_typed_letters_stay_in_a_fill_that_is_kept(page):
    type_at(page, "A2", "water")
    button(page, "Fill").click()
    expect(words(page)).to_have_count(10)
    shown = words(page).all_text_contents()
    assert "WATER" in shown
    assert sorted(each["word"] for each in run_curl(page)["words"]) == sorted(shown)
    page.reload()
    expect(words(page)).to_have_text(shown)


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
    expect(options.first).to_be_focused()
    page.keyboard.press("ArrowRight")
    chosen = options.nth(1).locator("strong").text_content()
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
    button(page, "Clear letters").click()
    expect(said(page)).to_contain_text("Every letter was cleared")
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


@pytest.mark.parametrize(("theme", "letters"), [("go", 2), ("birthday", 8)])
def test_a_theme_that_cannot_fit_gets_its_true_cause(page, theme, letters):
    page.get_by_label("Theme words").fill(theme)
    button(page, "Fill").click()
    cause = f"{theme.upper()} has {letters} letters, and the words of this grid have 3 to 5."
    expect(said(page, "error")).to_have_text(cause)


def test_too_many_theme_words_are_refused_in_plain_words(page):
    page.get_by_label("Theme words").fill("cat," * 17)
    page.keyboard.press("Enter")
    expect(said(page, "error")).to_have_text("A theme may have 16 words, and this has 17.")


def test_a_repeated_word_is_told_once(page):
    follow(page, link(grid="CAT/.../CAT"))
    expect(square(page, "C3")).to_have_text("T")
    button(page, "Fill").click()
    expect(said(page, "error")).to_contain_text("CAT comes twice, at 1 Across and 5 Across.")
    assert said(page, "error").text_content().count("twice") == 1


def test_enter_makes_a_grid_for_a_theme_on_a_blank_one(page):
    page.get_by_label("Size").select_option("15")
    page.get_by_label("Theme words").fill("birthday, chocolate")
    page.keyboard.press("Enter")
    for word in "BIRTHDAY", "CHOCOLATE":
        expect(words(page).get_by_text(word, exact=True)).to_have_count(1)


def test_a_theme_never_replaces_blocks_that_were_drawn(page):
    type_at(page, "E1", ".")
    page.get_by_label("Theme words").fill("birthday")
    page.keyboard.press("Enter")
    expect(said(page, "error")).to_contain_text("no run of the grid has that many cells")


def test_a_theme_is_kept_as_the_list_spells_it(page):
    page.get_by_label("Theme words").fill("“sœur”")
    page.keyboard.press("Enter")
    expect(kept(page)).to_have_text(list("SOEUR"))


def test_pasted_lines_are_separate_theme_words(page):
    page.get_by_label("Theme words").focus()
    paste(page, "party\r\nice cream\n")
    expect(page.get_by_label("Theme words")).to_have_value("party, ice cream")


def test_fill_again_says_how_much_is_new(page):
    page.get_by_label("Theme words").fill("party, cake")
    button(page, "Fill").click()
    expect(words(page)).to_have_count(10)
    old = set(words(page).all_text_contents())
    button(page, "Fill again").click()
    expect(said(page)).to_contain_text(re.compile("This fill has|The same grid"))
    new = len(set(words(page).all_text_contents()) - old)
    expect(said(page)).to_contain_text(f"{new} new word" if new else "The same grid")


def test_fill_again_says_when_there_is_no_other(page):
    follow(page, link(grid=MINI, fill=MINI))
    button(page, "Fill again").click()
    expect(said(page)).to_contain_text("The same grid came back")


def test_a_letter_under_a_mirrored_block_is_told_of_and_comes_back(page):
    type_at(page, "A5", "q")
    type_at(page, "E1", ".")
    expect(said(page)).to_contain_text("A block took the place of your Q at A5")
    button(page, "Undo").click()
    expect(square(page, "A5")).to_have_text("Q")
    button(page, "Redo").click()
    expect(kept(page)).to_have_count(0)


def test_taking_a_block_away_leaves_the_letter_opposite(page):
    follow(page, link(grid="#../.../..Q"))
    expect(square(page, "C3")).to_have_text("Q")
    type_at(page, "A1", ".")
    expect(page.locator("#crossword [data-mark='#']")).to_have_count(0)
    expect(square(page, "C3")).to_have_text("Q")


def test_a_new_grid_over_ones_own_is_told_of_and_undone(page):
    type_at(page, "A2", "water")
    button(page, "Make a new grid").click()
    expect(said(page)).to_contain_text("A new grid took the place of the old one")
    button(page, "Undo").click()
    expect(kept(page)).to_have_text(list("WATER"))


@pytest.mark.parametrize(
    ("wordlist", "text", "tiles"),
    [
        ("modern", "SŒUR", "S O E U R"),
        ("modern", "élève", "E L E V E"),
        ("modern", "maße", "M A S S E"),
        ("spanish", "ñúchó", "Ñ U CH O"),
        ("spanish-letters", "ñúchó", "Ñ U C H O"),
    ],
)
def test_letters_are_folded_as_the_list_does(page, wordlist, text, tiles):
    page.get_by_label("Word list").locator("visible=true").select_option(wordlist)
    page.wait_for_load_state("networkidle")
    square(page, "A2").click()
    paste(page, text)
    expect(kept(page)).to_have_text(tiles.split())


def test_keys_wait_for_a_letter_that_is_being_folded(page):
    held = hold(page, f"**/words/{quote('œ')}*")
    type_at(page, "A2", "sœur")
    type_at(page, "A3", "a.b")
    release(page, held)
    expect(kept(page)).to_have_text(list("SOEURAB"))
    expect(square(page, "C3")).to_have_text("B")


def test_a_pasted_phrase_is_joined_and_anything_else_is_refused(page):
    square(page, "A2").click()
    for text, error in ("a1", "“1” is not a letter"), ("ж", "no letter 'Ж'"), ("æææ", "edge"):
        paste(page, text)
        expect(said(page, "error")).to_contain_text(error)
    paste(page, " I’m ok-a ")
    expect(kept(page)).to_have_text(list("IMOKA"))


@pytest.mark.parametrize("field", [{"grid": "AB/C"}, {"grid": ""}, {"clues": '{"HEA'}])
def test_a_damaged_link_is_told_of(browser, server, field):
    with opened(browser, server, link(**field)) as page:
        expect(said(page)).to_contain_text("damaged")
        expect(square(page, "E5")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_blocks_are_darker_than_cells(page, scheme):
    page.emulate_media(color_scheme=scheme)
    block, cell = (
        square(page, name).evaluate("span => getComputedStyle(span).backgroundColor")
        for name in ("A1", "C3")
    )
    assert sum(map(int, re.findall(r"\d+", block))) + 150 < sum(map(int, re.findall(r"\d+", cell)))


def test_the_words_for_a_run_go_when_another_is_chosen(page):
    button(page, "Words for 1 Across").click()
    expect(page.locator("#options button").first).to_be_visible()
    square(page, "C3").click()
    expect(page.locator("#options button")).to_have_count(0)


def test_typing_goes_on_past_a_block(page):
    type_at(page, "A2", "a.cd")
    expect(square(page, "D2")).to_have_text("D")
