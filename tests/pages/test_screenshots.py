"""Screenshots on the Board tab."""

import pytest

from tests.client import CAT, board_with
from tests.pages.browser import button, expect, moves, opened, said, type_at
from tests.pages.test_board import rows
from tests.sample_screenshot import BOARD, FILE, RACK
from tests.screenshots import drawing
from tests.screenshots.drawing import draw
from tests.screenshots.test_route import HEIC, ISLAND, RANDOM, RULESETS

# A test cannot put a file on the clipboard, so it makes the event itself.
GIVE = """([kind, bytes]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], "shot.png"));
  const event = new Event(kind, { bubbles: true, cancelable: true });
  event.clipboardData = event.dataTransfer = transfer;
  document.activeElement.dispatchEvent(event);
}"""


@pytest.fixture
def page(browser, server):
    with opened(browser, server, f"#view=board&rack=SEAT&board={'/'.join(CAT)}") as page:
        expect(moves(page)).to_have_count(10)
        yield page


def give(page, kind, picture):
    page.evaluate(GIVE, [kind, list(picture)])


def test_a_chosen_picture_is_solved_and_can_be_undone(page):
    page.locator("#picture-file").set_input_files(FILE)
    expect(moves(page).first).to_have_text("1E TRA(M)PIsH")
    expect(page.locator("#ruleset")).to_have_value("wwf")
    assert rows(page) == BOARD
    button(page, "Undo").click()
    expect(page.locator("#rack")).to_have_value("SEAT")
    assert rows(page) == CAT


def test_a_dropped_random_board_keeps_its_premiums(page, tilerack):
    give(page, "drop", draw(BOARD, RACK, RULESETS["wordfeud"], layout=RANDOM))
    rules = {"extends": "wordfeud", "layout": RANDOM}
    best = tilerack.solve(board=BOARD, rack=RACK, ruleset=rules)["moves"]
    expect(moves(page)).to_have_text([move["notation"] for move in best])
    marks = page.locator("#board [data-mark]").evaluate_all(
        "(all) => all.map((s) => s.dataset.mark)"
    )
    assert "".join(marks) == "".join(RANDOM)


def test_a_pasted_pictures_doubts_are_marked_until_they_are_settled(page):
    give(page, "paste", draw(ISLAND, RACK, RULESETS["classic"]))
    doubted = page.locator("#board .doubted")
    expect(doubted).to_have_text(["O", "X"])
    button(page, "Keep O").click()
    expect(doubted).to_have_text(["X"])
    type_at(page, "C2", "n")
    expect(doubted).to_have_count(0)
    expect(page.locator("#doubts li")).to_have_count(0)
    assert rows(page) == board_with((7, 6, "CAT"), (1, 1, "ON"))


@pytest.mark.parametrize(
    ("game", "advice"),
    [
        ("wordfeud-nl", "in Dutch. No word list here is in that language."),
        ("wordfeud-fr", "in French. Choose mots under Word list, and open it again."),
    ],
    ids=["not served", "served"],
)
def test_a_picture_in_another_language_names_a_list_only_if_there_is_one(page, game, advice):
    give(page, "paste", draw(BOARD, RACK, RULESETS[game]))
    expect(said(page)).to_contain_text(advice)


def test_a_picture_that_cannot_be_read_loses_nothing(page):
    give(page, "paste", HEIC)
    expect(said(page, "error")).to_contain_text("HEIC")
    expect(moves(page)).to_have_count(10)
    expect(page.locator("#rack")).to_have_value("SEAT")
    assert rows(page) == CAT


def test_a_pending_tile_that_is_put_back_leaves_the_rack(page):
    pending = {(12, 10), (13, 10), (14, 10)}
    give(page, "paste", draw(drawing.BOARD, "QE?D", RULESETS["wwf"], pending=pending))
    expect(page.locator("#rack")).to_have_value("QE?DOAX")
    button(page, "O").press("Enter")
    expect(page.locator("#rack")).to_have_value("QE?DAX")
    expect(page.locator("#doubts")).to_be_focused()
    type_at(page, "K14", "a")
    expect(page.locator("#rack")).to_have_value("QE?DX")
    button(page, "Leave empty").click()
    expect(page.locator("#doubts li")).to_have_count(0)
    expect(page.locator("#rack")).to_have_value("QE?DX")
