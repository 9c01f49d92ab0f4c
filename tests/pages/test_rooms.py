"""The lobby and the game's page."""

import pytest

from tests.pages.browser import PHONE, button, expect, opened
from tests.rooms.players import Rooms

NAME = "<img src=x>Zoë"


@pytest.fixture(scope="module")
def rooms(environment):
    with Rooms(first_fall=600) as running:
        yield running


def create(page, name="Ada"):
    page.get_by_label("Your name").fill(name)
    button(page, "Create a room").click()
    page.wait_for_url("**/game?room=*")


def letters(grid):
    return grid.locator(".tile").all_text_contents()


def drop(page, press):
    before = page.locator("#grid").inner_html()
    press()
    page.wait_for_function(
        "html => grid.innerHTML !== html || !waiting.hidden",
        arg=before,
    )


def test_two_browsers_play_reload_and_see_the_same_winner(browser, rooms):
    with opened(browser, rooms) as host, opened(browser, rooms, **PHONE) as guest:
        create(host)
        expect(button(host, "Start alone")).to_be_visible()
        guest.get_by_label("Your name").fill(NAME)
        guest.get_by_label("room code").fill(host.locator("#code").text_content().lower())
        button(guest, "Join").tap()
        expect(host.locator("#players bdi")).to_have_text(["Ada", NAME])
        host.get_by_label("Shortest word").select_option("4")
        button(host, "Start").click()

        expect(guest.locator("#grid .new").first).to_be_visible()
        size = guest.evaluate(
            "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert size == [340, 640]
        expect(guest.locator("#controls")).to_be_in_viewport(ratio=0.99)
        guest.locator("#grid span").first.tap()
        drop(guest, button(guest, "Drop").tap)
        expect(guest.locator("#grid span").nth(190)).to_have_class("tile")
        placed, upcoming = letters(guest.locator("#grid")), guest.locator("#next").text_content()
        expect(host.locator("#others .tile")).to_have_text(placed)
        guest.reload()
        expect(guest.locator("#grid .tile")).to_have_text(placed)
        expect(guest.locator("#next")).to_have_text(upcoming)

        for page in host, guest:
            while page.locator("#grid .new:visible").count():
                drop(page, lambda page=page: page.keyboard.press("Space"))
        expect(host.locator("#winner")).to_contain_text("wins")
        for part in "#winner", "#standings":
            expect(guest.locator(part)).to_have_text(host.locator(part).text_content())
        expect(host.locator("main img")).to_have_count(0)
        button(host, "Rematch").click()
        expect(guest.locator("#grid .tile")).to_have_count(0)


def test_enter_in_the_name_creates_or_joins_by_a_pasted_link(browser, rooms):
    with opened(browser, rooms) as host, opened(browser, rooms) as guest:
        host.get_by_label("Your name").press_sequentially("Ada\n")
        expect(button(host, "Start alone")).to_be_visible()
        guest.get_by_label("room code").fill(f"Join me at {host.url}.")
        guest.get_by_label("Your name").press_sequentially("Bo\n")
        expect(host.locator("#players bdi")).to_have_text(["Ada", "Bo"])


def test_a_link_asks_for_a_name_and_a_dropped_connection_resumes(browser, rooms):
    sockets = []

    def tap_the_line(page):
        page.route_web_socket("**/ws?*", lambda line: sockets.append(line.connect_to_server()))

    with opened(browser, rooms) as host:
        create(host)
        expect(button(host, "Start alone")).to_be_visible()
        with opened(browser, rooms, host.url.split("/")[-1], before=tap_the_line) as guest:
            guest.get_by_label("Your name").fill("Bo")
            button(guest, "Join").click()
            expect(host.locator("#players bdi")).to_have_text(["Ada", "Bo"])
            sockets[0].close()
            button(host, "Leave").click()
            expect(guest.locator("#players li")).to_have_text(["Bo you, host"])
            assert len(sockets) == 2
            reopened, link = guest.context.new_page(), guest.url
            guest.goto("about:blank")
            reopened.goto(link)
            button(reopened, "Join").click()
            expect(reopened.locator("#players li")).to_have_text(["Bo you, host"])


def test_a_steered_block_lands_where_it_is_when_its_time_is_up(browser, environment):
    with (
        Rooms(first_fall=3, env={"TILERACK_API_KEYS": "sesame"}) as guarded,
        opened(browser, guarded) as page,
    ):
        create(page)
        page.get_by_label("API key").fill("“sesame”")
        button(page, "Create the room").click()
        button(page, "Start alone").click()
        page.locator("#grid span").first.click()
        expect(page.locator("#grid span").nth(190)).to_have_class("tile")
