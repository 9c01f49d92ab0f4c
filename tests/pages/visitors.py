"""People in the rooms' pages, and other players for them to meet."""

from contextlib import contextmanager

from tests.pages.browser import button, expect, opened

ON_ITS_SIDE = {"viewport": {"width": 640, "height": 340}, "has_touch": True}

# Lets a test see the page's WebSockets, and what has passed through them.
_WATCH_SOCKETS = """
Object.assign(window, { sockets: [], sent: [], heard: [] });
window.PlainSocket = WebSocket;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", ({ data }) => heard.push(JSON.parse(data).type));
  }
  send(text) {
    sent.push(JSON.parse(text).type);
    super.send(text);
  }
};
"""

_JOIN = """async ([room_code, player_name]) => {
  const socket = new PlainSocket(`ws://${location.host}/ws`);
  await new Promise((resolve) => (socket.onopen = resolve));
  const ask = (message, answer) => new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === answer && resolve(JSON.parse(data));
    socket.send(JSON.stringify(message));
  });
  await ask({ type: "join_room", room_code, player_name }, "room_joined");
  return { socket, ask };
}"""


def stop_the_clock(page):
    """Its timers then run only in `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


@contextmanager
def visitor(browser, rooms, path="", *, is_timeless=False, **options):
    def before(page):
        page.context.add_init_script(_WATCH_SOCKETS)
        if is_timeless:
            stop_the_clock(page)

    with opened(browser, rooms, path, before=before, **options) as page:
        yield page


@contextmanager
def hosting(browser, rooms, name="Ada", **options):
    with visitor(browser, rooms, **options) as page:
        create(page, name)
        expect(button(page, "Start alone")).to_be_enabled()
        yield page


@contextmanager
def invited(browser, rooms, host, name="Bo", **options):
    """Follows the link, and asks to join."""
    with visitor(browser, rooms, f"game?room={code_of(host)}", **options) as page:
        page.get_by_label("Your name").fill(name)
        button(page, "Join").click()
        yield page


class Bot:
    """A player with no page of its own, in the room that `page` is in."""

    def __init__(self, page, name):
        self._handle = page.evaluate_handle(_JOIN, [code_of(page), name])

    def ask(self, kind, answer, **fields):
        return self._handle.evaluate("(bot, x) => bot.ask(...x)", [{"type": kind} | fields, answer])

    def leave(self):
        self._handle.evaluate("""(bot) => bot.socket.send('{"type": "leave_room"}')""")

    def hang_up(self):
        self._handle.evaluate("(bot) => bot.socket.close()")


def create(page, name="Ada"):
    page.get_by_label("Your name").fill(name)
    button(page, "Create a room").click()
    page.wait_for_url("**/game?room=*")


def code_of(page):
    return page.locator("#code").text_content()


def players(page):
    return page.locator("#players li")


def count_sent(page, kind):
    return page.evaluate("sent").count(kind)


def wait_for_drop(page):
    """It rests for a moment after each block. `expect` would look too seldom for a whole game."""
    page.wait_for_function(
        "() => !document.querySelector('[data-action=drop][aria-disabled=true]')"
    )


def drop(page, press):
    """Waits until the block has landed, or the game has ended."""
    wait_for_drop(page)
    before = page.evaluate("heard").count("block_placed")
    press()
    page.wait_for_function(
        "n => heard.filter((type) => type === 'block_placed').length > n || playing.hidden",
        arg=before,
    )


def drop_until_out(page):
    while page.locator("#grid .new:visible").count():
        drop(page, lambda: page.keyboard.press("Space"))


def play_for_a_second(page):
    """The page offers no game that is so short."""
    page.evaluate("""sockets.at(-1).send('{"type": "start_game", "seconds": 1}')""")
    expect(page.locator("#winner")).to_be_visible()
