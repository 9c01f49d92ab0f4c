"""The Words tab."""

import re

import pytest

from tests.pages.browser import button, expect, fail, hold, opened, run_curl, said, tab_to
from tests.server import Server


@pytest.fixture
def page(browser, server):
    with opened(browser, server, "#view=words") as page:
        yield page


def words(page):
    return page.locator("#words button")


def test_words_come_as_one_types(page):
    page.locator("#pattern").fill("p...a.")
    expect(words(page)).to_have_count(134)
    page.locator("#pattern").fill("*xy")
    page.locator("#letters").press_sequentially("eeexys")
    page.reload()
    expect(words(page)).to_have_text(["SEXY14"])
    assert run_curl(page)["total"] == 1


def test_short_words_are_found_and_the_minimum_is_told(page):
    page.locator("#letters").fill("qi")
    expect(words(page)).to_have_text(["QI11"])
    page.get_by_label("Shortest").select_option("3")
    expect(said(page)).to_have_text("0 words of 3 or more letters.")


def test_every_word_can_be_reached_and_blanks_are_shown(page):
    page.locator("#letters").fill("stare?")
    for count in 500, 1000:
        expect(words(page)).to_have_count(count)
        button(page, "Show more words").click()
    expect(words(page)).to_have_count(run_curl(page)["total"])
    expect(button(page, "Show more words")).to_be_hidden()
    expect(words(page).filter(has_text="STARED").locator("u")).to_have_text("D")
    headings = page.locator("#words h2").all_text_contents()
    assert headings == [f"{length} letters" for length in range(6, 1, -1)]

    hold(page, "**/words?*")
    page.locator("#letters").fill("cat")
    expect(words(page)).to_have_count(0)
    assert page.evaluate("() => scrollY") == 0


def test_definitions_and_familiar_words(page):
    page.locator("#letters").fill("cat")
    words(page).filter(has_text="CAT").click()
    expect(page.locator(".meaning:visible")).to_contain_text(["pet that purrs"])
    page.get_by_label("Familiar words only").check()
    page.get_by_label("All definitions").check()
    expect(words(page)).to_have_text(["ACT5", "CAT5", "AT2"])
    expect(page.locator(".meaning:visible")).to_have_count(3)


def test_a_failure_is_seen_from_the_foot_of_the_list(page):
    page.locator("#letters").fill("retain??")
    expect(words(page)).to_have_count(500)
    fail(page, "**/words?*", times=3)
    button(page, "Show more words").click()
    expect(said(page, "error")).to_be_in_viewport()
    button(page, "Try again").click()
    expect(words(page)).to_have_count(1000)


def test_offensive_words_can_be_left_out(page):
    page.locator("#pattern").fill("shi.")
    expect(words(page).filter(has_text="SHIT")).to_have_count(1)
    page.get_by_label("No offensive words").check()
    expect(words(page).filter(has_text="SHIP")).to_have_count(1)
    expect(words(page).filter(has_text="SHIT")).to_have_count(0)


def test_the_sources_of_the_words_are_credited(page):
    page.get_by_text("Where the words come from").click()
    for source in "SCOWL", "WordNet", "Robyn Speer":
        expect(page.locator("#credits")).to_contain_text(source)


def test_more_words_are_a_few_keys_away_and_outlast_a_reload(page):
    tab_to(page, page.locator("#letters")).type("stare?")
    expect(words(page)).to_have_count(500)
    tab_to(page, button(page, "Show more words"), most=13).press("Enter")
    expect(words(page)).to_have_count(1000)
    page.reload()
    expect(words(page)).to_have_count(1000)


def test_a_link_at_the_end_of_a_sentence_opens_its_search(page):
    page.locator("#letters").fill("qi")
    expect(words(page)).to_have_count(1)
    other = page.context.new_page()
    other.goto(f"{page.url}.")
    expect(words(other)).to_have_text(["QI11"])


def test_each_tab_starts_on_the_served_default_list(browser, environment):
    with Server("--default-wordlist", "family") as server:
        server.json("/wordlists")
        with opened(browser, server) as page:
            for tab in "board", "play", "words", "crossword":
                page.locator(f'nav a[href="#view={tab}"]').click()
                expect(page.locator("#curl")).to_contain_text("family")


def spelled(page):
    return [text.rstrip("0123456789") for text in words(page).all_text_contents()]


def test_letters_on_the_board_work_together_with_and_without_a_rack(page):
    for label, text in ("Starts with", "Ca"), ("Contains", " r "), ("Ends with", "ed"):
        page.get_by_label(label).fill(text)
    expect(said(page)).to_contain_text(f"{run_curl(page)['total']} words")
    assert "CARPETED" in spelled(page)
    assert all(re.fullmatch("CA.*R.*ED", word) for word in spelled(page))
    page.locator("#letters").fill("tv")
    page.reload()
    expect(said(page)).to_contain_text("made of the letters and those on the board")
    assert spelled(page) == ["CARTED", "CARVED"]
    page.locator("#pattern").fill("......")
    expect(said(page, "error")).to_contain_text("Use either Pattern")


def test_a_letter_on_the_board_is_never_shown_as_a_blank(page):
    page.locator("#letters").fill("a?")
    page.get_by_label("Ends with").fill("ts")
    expect(words(page).filter(has_text="TATS")).to_have_js_property(
        "innerHTML", '<u title="A blank">T</u>ATS<sub>3</sub>'
    )


def test_letters_on_the_board_are_never_a_pattern(page):
    for text, sign in ("c*", "*"), ("[ab]", "["), ("a.", "."), ("@", "@"), ("1", "1"), ("🙂", "🙂"):
        page.get_by_label("Contains").fill(text)
        expect(said(page, "error")).to_contain_text(f"Contains takes only letters, and “{sign}”")
        expect(words(page)).to_have_count(0)


def test_a_list_with_no_definitions_is_compact(page):
    page.locator("#letters").fill("chat")
    page.get_by_label("All definitions").check()
    expect(page.locator(".meaning:visible").first).to_be_visible()
    page.locator("#words-wordlist").select_option("mots")
    expect(words(page)).to_have_count(1)
    expect(page.locator(".meaning:visible")).to_have_count(0)
