"""The Play tab."""

import re

import pytest

from tests.pages.browser import button, expect, hold, opened, run_curl, said, square, type_at


@pytest.fixture
def page(browser, server):
    def fix_the_seed(page):
        page.add_init_script("Math.random = () => 0.125")

    with opened(browser, server, "#view=play", before=fix_the_seed) as page:
        expect(rack(page)).to_have_count(7)
        yield page


def rack(page):
    return page.locator("#play-rack button")


def turns(page):
    return page.locator("#turns tbody tr")


def take_the_hint(page):
    before = turns(page).count()
    button(page, "Hint").click()
    expect(said(page)).to_contain_text("Hint")
    button(page, "Play" if page.locator("#play-board .new").count() else "Pass").click()
    expect(turns(page).nth(before + 1).or_(page.locator("#outcome:visible")).first).to_be_attached()


def test_a_word_is_typed_played_kept_and_undone(page, tilerack):
    held = rack(page).all_text_contents()
    word = tilerack.words(letters="".join(held).replace("?", ""), sort="-length")["words"][0][
        "word"
    ]
    type_at(page, "H8", word.lower())
    page.reload()
    expect(said(page)).to_contain_text(f"8H {word} for")
    expect(rack(page)).to_have_count(7 - len(word))
    assert run_curl(page)["last"]["word"] == word
    button(page, "Play").dblclick()
    expect(turns(page)).to_have_count(2)
    type_at(page, "H8", "Delete")
    page.reload()
    expect(square(page, "H8")).to_have_text(word[0])
    button(page, "Undo my turn").click()
    expect(rack(page)).to_have_text(held)
    expect(turns(page)).to_have_count(0)


def test_an_illegal_play_says_why_and_stays_to_be_mended(page):
    lacking = next(x for x in "ZQXJ" if x not in rack(page).all_text_contents())
    type_at(page, "A1", lacking * 3)
    expect(said(page, "error")).to_contain_text(f"no {lacking} left")
    button(page, "Recall").click()
    for _ in range(2):
        rack(page).filter(has_not_text="?").first.click()
    button(page, "Play").click()
    expect(said(page, "error")).to_contain_text("must cover H8")
    expect(page.locator("#play-board .new")).to_have_count(2)


def test_an_exchange_a_pass_and_another_level(page):
    button(page, "New game").click()
    page.get_by_label("Bot's level").select_option("1")
    button(page, "Start").click()
    expect(page.locator("#play-tally")).to_contain_text("Bot 1")
    first = rack(page).first.text_content()
    button(page, "Exchange").click()
    page.locator("#exchanged input").first.check()
    button(page, "Exchange these").click()
    expect(turns(page)).to_have_count(2)
    button(page, "Pass").click()
    expect(turns(page)).to_contain_text(["Bot 1", "passed", "Bot 1", f"-{first}"])


def test_a_whole_game_ends_in_a_review_and_is_saved_and_opened(page, tilerack, tmp_path):
    while not page.locator("#review").is_visible():
        take_the_hint(page)
    expect(page.locator("#graph svg")).to_be_visible()
    reviewed = run_curl(page)["turns"]
    expect(page.locator("#graph circle")).to_have_count(len(reviewed))
    page.locator("#verdicts button").nth(1).click()
    expect(said(page)).to_contain_text(f"Bot 4 held {reviewed[1]['rack']}")
    first = str(reviewed[0]["played"]["score"])
    expect(page.locator("#play-tally dd").nth(0)).to_have_text(first)
    page.locator("#verdicts button").nth(1).click()

    with page.expect_download() as download:
        button(page, "Save as GCG").click()
    gcg = download.value.path().read_text()
    scores = [str(score) for score in tilerack.game(gcg=gcg)["scores"]]
    expect(page.locator("#play-tally dd")).to_have_text([*scores, "0"])

    button(page, "New game").click()
    button(page, "Start").click()
    expect(turns(page)).to_have_count(0)
    other = re.sub(".*#(character-encoding|tilerack-).*\n", "", gcg).replace("Bot 4", "<b>Zoë</b>")
    (tmp_path / "other.gcg").write_bytes(f"#lexicon NWL20\n{other}".encode("latin-1"))
    page.locator("#record-file").set_input_files(tmp_path / "other.gcg")
    expect(page.locator("#play-tally")).to_contain_text("<b>Zoë</b>")
    expect(page.locator("#graph circle")).to_have_count(len(reviewed))
    page.reload()
    expect(page.locator("#review")).to_contain_text("reviewed with modern")
    button(page, "Back to my game").click()
    expect(rack(page)).to_have_count(7)


@pytest.mark.parametrize("next_step", ["reload", "Try again", "Save as GCG", "a bad record"])
def test_the_bot_moves_after_a_failure(page, next_step):
    def fail_for_the_bot(route):
        route.abort() if '"bot"' in route.request.post_data else route.continue_()

    page.route("**/game", fail_for_the_bot)
    button(page, "Pass").click()
    expect(button(page, "Try again")).to_be_visible()
    page.unroute("**/game")
    if next_step == "reload":
        page.reload()
    elif next_step == "a bad record":
        record = {"name": "bad.gcg", "mimeType": "text/plain", "buffer": b">what"}
        page.locator("#record-file").set_input_files(record)
        expect(said(page, "error")).not_to_contain_text("cannot be reached")
        button(page, "Try again").click()
    else:
        button(page, next_step).click()
    expect(turns(page)).to_have_count(2)


def test_a_new_game_comes_whatever_is_done_while_it_is_dealt(page):
    held = hold(page, "**/game")
    button(page, "New game").click()
    page.get_by_label("Bot's level").select_option("2")
    button(page, "Start").click()
    expect(said(page)).to_contain_text("Dealing")
    rack(page).filter(has_not_text="?").first.click()
    expect(rack(page)).to_have_count(6)
    held.pop().continue_()
    expect(page.locator("#play-tally")).to_contain_text("Bot 2")
    expect(rack(page)).to_have_count(7)


def test_a_double_click_lays_one_tile(page):
    rack(page).filter(has_not_text="?").first.dblclick(delay=100)
    expect(page.locator("#play-board .new")).to_have_count(1)


def test_two_windows_share_the_one_game(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(rack(other)).to_have_count(7)
    button(page, "Pass").click()
    expect(turns(other)).to_have_count(2)
    rack(page).filter(has_not_text="?").first.click()
    expect(rack(other)).to_have_count(6)
    other.close()
    with page.expect_request(
        lambda request: '"tiles"' in (request.post_data or "") and "game" in request.url
    ):
        page.keyboard.press("Enter")
