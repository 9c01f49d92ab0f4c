"""What the tests of the Play tab and of its review share."""


def rack(page):
    return page.locator("#play-rack button")


def turns(page):
    return page.locator("#turns tbody tr")


def record_of(*lines):
    return "\n".join(["#player1 Ann Ann", "#player2 Bob Bob", "#lexicon modern", *lines, ""])


def open_record(page, content, name="game.gcg"):
    buffer = content if isinstance(content, bytes) else content.encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": buffer}
    page.locator("#record-file").set_input_files(file)
