"""What the tests of the Play tab and of its review share."""

from tests.pages.browser import button, expect, said


def fix_the_seed(page, seed=125):
    page.add_init_script(f"crypto.getRandomValues = () => [{seed}]")


def rack(page):
    return page.locator("#play-rack button")


def turns(page):
    return page.locator("#turns tbody tr")


def give_up_the_turn(page):
    button(page, "Pass").click()
    button(page, "Yes, pass").click()


def play_the_hint(page):
    button(page, "Hint").click()
    expect(said(page)).to_contain_text("Hint")
    if page.locator("#play-board .new").count():
        button(page, "Play").click()
    else:
        give_up_the_turn(page)


def start_game(page, *levels, rule="void", wordlist="modern", ruleset=None):
    """A level of 0 is a person."""
    button(page, "New game").click()
    page.locator("#game-dialog").wait_for()
    for number, level in enumerate(levels, 1):
        if number > page.locator("#seats > div").count():
            button(page, "Add a player").click()
        page.get_by_label(f"Player {number}", exact=True).select_option(str(level))
    page.locator("#challenge-rule").select_option(rule)
    page.locator("#play-wordlist").select_option(wordlist)
    if ruleset:
        page.locator("#play-ruleset").select_option(ruleset)
    button(page, "Start").click()


def record_of(*lines):
    return "\n".join(["#player1 Ann Ann", "#player2 Bob Bob", "#lexicon modern", *lines, ""])


def open_record(page, content, name="game.gcg"):
    buffer = content if isinstance(content, bytes) else content.encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": buffer}
    page.locator("#record-file").set_input_files(file)
