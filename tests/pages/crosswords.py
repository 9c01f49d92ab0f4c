"""What the tests of the Crossword tab share."""

from urllib.parse import urlencode

MINI = "#SEEN/SPREE/HEART/OASIS/TREE#"
BLOCKS = "#..../...../...../...../....#"


def link(**state):
    return "#" + urlencode({**state, "view": "crossword"})


def follow(page, fragment):
    page.goto(page.url.partition("#")[0] + fragment)


def words(page):
    return page.locator("#clues strong")


def kept(page):
    """The user's own letters."""
    return page.locator("#crossword .tile")


def paste(page, text):
    """Through the real clipboard, into whatever has the focus."""
    field = page.evaluate_handle("document.activeElement")
    page.evaluate("document.body.appendChild(document.createElement('textarea')).id = 'copied'")
    page.locator("#copied").fill(text)
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+c")
    page.locator("#copied").evaluate("source => source.remove()")
    field.evaluate("field => field.focus()")
    page.keyboard.press("Control+v")
