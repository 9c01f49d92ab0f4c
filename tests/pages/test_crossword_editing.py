"""The Crossword tab: editing a fill and its clues, and saving them."""

import re
from html import unescape

import ipuz
import puz
import pytest

from tests.pages.browser import (
    PHONE,
    button,
    double_click,
    expect,
    fail,
    hold,
    is_too_wide,
    opened,
    release,
    said,
    save,
    save_bytes,
    square,
    tap,
    type_at,
)
from tests.pages.crosswords import BLOCKS, MINI, follow, kept, link, words

FILLED = link(grid=BLOCKS, fill=MINI)
WORDS = ["SEEN", "SPREE", "HEART", "OASIS", "TREE", "SPEAR", "ERASE", "EERIE", "NETS", "SHOT"]


@pytest.fixture
def page(browser, server):
    with opened(browser, server, FILLED) as page:
        expect(words(page)).to_have_text(WORDS)
        yield page


def clue(page, word):
    return page.locator(f"#clues li:has(strong:text-is('{word}')) textarea")


def test_a_typed_letter_changes_only_what_it_must(page):
    type_at(page, "E1", "p")
    expect(said(page)).to_contain_text("2 words changed: SEEP, PETS.")
    now = words(page).all_text_contents()
    marked = page.locator("#clues li", has_text="changed").locator("strong")
    expect(marked).to_have_text([new for new, old in zip(now, WORDS, strict=True) if new != old])
    page.reload()
    expect(words(page)).to_have_text(now)


def test_a_word_that_is_typed_slowly_is_one_change(page):
    type_at(page, "A3", "w")
    expect(said(page)).to_contain_text("changed")
    page.keyboard.press("Backspace")
    expect(words(page)).to_have_text(WORDS)
    page.keyboard.type("water")
    expect(words(page).nth(2)).to_have_text("WATER")
    button(page, "Undo").click()
    expect(words(page)).to_have_text(WORDS)
    expect(kept(page)).to_have_count(0)


def test_letters_that_have_no_fill_leave_the_rest_in_place(page):
    type_at(page, "A3", "qxz")
    expect(said(page, "error")).to_contain_text("This grid has no fill")
    expect(square(page, "E1")).to_have_text("N")
    expect(button(page, "Save as .puz")).to_be_disabled()
    button(page, "Undo").click()
    expect(words(page)).to_have_text(WORDS)


def test_a_block_changes_only_the_words_round_it(page):
    page.get_by_label("Mirror blocks").uncheck()
    type_at(page, "E1", ".")
    expect(said(page)).to_contain_text("changed")
    assert len(set(words(page).all_text_contents()) & set(WORDS)) >= 5


def test_an_edit_outlasts_a_lost_connection(page):
    fail(page, "**/fill", 3)
    type_at(page, "A3", "water")
    button(page, "Try again").click()
    expect(words(page).nth(2)).to_have_text("WATER")


def test_another_word_in_a_large_grid_changes_few_others(page):
    page.get_by_label("Size").select_option("15")
    button(page, "Make a new grid").click()
    expect(words(page).nth(60)).to_be_attached()
    old = words(page).all_text_contents()
    page.locator("#clues li").nth(old.index(min(old, key=len))).get_by_role("textbox").focus()
    options = page.locator("#options button")
    page.locator("#list-options").click()
    expect(options.first).to_contain_text("there now")
    options.first.click()
    expect(said(page)).to_contain_text("will stay")
    expect(words(page)).to_have_text(old)
    page.locator("#list-options").click()
    expect(options.nth(1)).to_be_visible()
    counts = [int(re.search(r"\d+", text)[0]) for text in options.all_text_contents()[1:]]
    assert counts == sorted(counts)
    double_click(options.nth(1), 50)
    expect(said(page)).to_contain_text("changed")
    now = words(page).all_text_contents()
    assert 0 < sum(a != b for a, b in zip(old, now, strict=True)) <= counts[0] + 1


def test_the_words_for_a_run_keep_a_word_that_crosses_it(page):
    follow(page, link(grid="#SEEN/.P.../.E.../.A.../.R..#", fill=MINI))
    expect(kept(page)).to_have_count(8)
    button(page, "Words for 1 Across").click()
    offered = page.locator("#options strong")
    expect(offered.nth(1)).to_be_visible()
    assert {word[0] for word in offered.all_text_contents()} == {"S"}
    page.keyboard.press("Escape")
    expect(offered).to_have_count(0)
    expect(page.locator("#crossword input")).to_be_focused()


def test_a_word_with_tiles_of_two_letters_is_chosen(page):
    follow(page, link(grid="....", wordlist="spanish"))
    expect(words(page)).to_have_count(0)
    button(page, "Words for 1 Across").click()
    button(page, "CHICHA").click()
    expect(kept(page)).to_have_text(["CH", "I", "CH", "A"])
    expect(words(page)).to_have_text(["CHICHA"])


def test_the_words_for_a_run_are_in_view_on_a_phone(browser, server):
    with opened(browser, server, FILLED, **PHONE) as page:
        expect(words(page)).to_have_text(WORDS)
        tap(button(page, "Words for 1 Across"))
        expect(page.locator("#options")).to_be_in_viewport(ratio=0.99)
        assert not is_too_wide(page)


def test_rare_words_and_missing_clues_are_named(page):
    follow(page, link(grid="...../#####/ZZZZZ", fill="CRWTH/#####/ZZZZZ"))
    expect(page.get_by_text(re.compile(r"Rare: CRWTH\. No clue yet: .*ZZZZZ"))).to_be_visible()
    clue(page, "CRWTH").fill("Welsh fiddle")
    clue(page, "ZZZZZ").fill("Snore")
    expect(page.locator("#clues small")).to_have_text(["rare", ""])


def test_a_clue_outlasts_a_reload_and_edits_of_other_words(page):
    clue(page, "SHOT").fill("Espresso\nunit")
    page.reload()
    expect(clue(page, "SHOT")).to_have_value("Espresso unit")
    page.get_by_label("Mirror blocks").uncheck()
    held = hold(page, "**/fill")
    type_at(page, "E1", ".")
    clue(page, "SHOT").fill("Jab")
    release(page, held)
    expect(said(page)).to_contain_text("changed")
    page.keyboard.type(", or a try")
    expect(clue(page, "SHOT")).to_have_value("Jab, or a try")


def test_enter_goes_to_the_next_clue_and_the_grid_follows(page):
    clue(page, "TREE").press("Enter")
    expect(clue(page, "SPEAR")).to_be_focused()
    expect(button(page, "Words for 1 Down")).to_be_visible()


@pytest.mark.parametrize("text", ['<b>Tom</b> & "Jerry" é', "♥ → 心"])
def test_both_files_have_the_edited_clues_as_text(page, downloads, text):
    clue(page, "HEART").fill(text)
    clue(page, "TREE").clear()
    page.get_by_label("Title").fill(text)
    page.get_by_label("Author").fill("Zoë <z>")
    page.reload()
    expect(clue(page, "HEART")).to_have_value(text)
    listed = clue(page, "SEEN").input_value()

    puzzle = puz.load(save_bytes(button(page, "Save as .puz"), downloads))
    across = [each["clue"] for each in puzzle.clue_numbering().across]
    assert (across[0], across[2], across[4]) == (listed, text, "")
    assert (puzzle.title, puzzle.author) == (text, "Zoë <z>")
    assert puzzle.solution == MINI.replace("/", "").replace("#", ".")
    expect(said(page)).to_contain_text("with no clue for TREE")

    document = ipuz.read(save(button(page, "Save as ipuz"), downloads))
    across = [html for _, html in document["clues"]["Across"]]
    texts = [across[0], across[2], across[4], document["title"], document["author"]]
    assert list(map(unescape, texts)) == [listed, text, "", text, "Zoë <z>"]
    assert "<" not in "".join(texts)
    assert document["solution"][2] == list("HEART")


def test_what_puz_cannot_hold_is_saved_as_ipuz(page, downloads):
    follow(page, link(grid="NIÑO", fill="NIÑO", wordlist="spanish"))
    clue(page, "NIÑO").fill("Niña → ?")
    button(page, "Save as .puz").click()
    expect(said(page, "error")).to_contain_text("Save the puzzle as ipuz instead")
    document = ipuz.read(save(button(page, "Save as ipuz"), downloads))
    assert document["clues"]["Across"] == [[1, "Niña → ?"]]
