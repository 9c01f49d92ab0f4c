"""Getting a seat in a room, and keeping it when the connection or the tab is lost."""

import signal

import pytest

from tests.pages.browser import PHONE, button, expect, is_too_wide, tap
from tests.pages.visitors import (
    Bot,
    code_of,
    drop,
    drop_until_out,
    hosting,
    invited,
    players,
    visitor,
)
from tests.rooms.players import Rooms
from tests.server import wait_for


@pytest.fixture(scope="module")
def rooms(environment):
    """A guest's seat is freed at once here."""
    with Rooms(first_fall=600, seat_kept=0.1, sweep=0.05) as running:
        yield running


def trouble(page):
    return page.locator("#trouble")


def go_offline(page):
    """A page whose clock is stopped stays so until `come_back`."""
    page.evaluate("sockets.at(-1).close()")
    expect(trouble(page)).to_contain_text("no connection")


def come_back(page):
    page.clock.run_for(250)


@pytest.mark.parametrize("is_out", [False, True], ids=["waiting", "knocked out"])
def test_a_silent_line_is_noticed_and_an_unanswered_call_is_made_again(browser, rooms, is_out):
    with hosting(browser, rooms, is_timeless=True) as page:
        if is_out:
            Bot(page, "Bo")
            button(page, "Start").click()
            expect(page.locator("#grid")).to_be_focused()
            while page.locator("#grid .new").count():
                drop(page, lambda: page.keyboard.press("Space"))
                page.clock.run_for(400)
            page.wait_for_function("heard.includes('player_finished')")
        else:
            page.wait_for_function("heard.includes('rules')")
        page.clock.run_for(10_000)
        page.wait_for_function("heard.includes('pong')")
        page.clock.run_for(5000)
        expect(trouble(page)).to_be_empty()

        rooms.process.send_signal(signal.SIGSTOP)
        try:
            page.clock.run_for(11_000)
            expect(trouble(page)).to_contain_text("no connection")
            assert page.evaluate("sockets.map((socket) => socket.readyState)")[1:] == [0]
            page.clock.run_for(11_000)
            assert page.evaluate("sockets.length") == 3
        finally:
            rooms.process.send_signal(signal.SIGCONT)
        expect(trouble(page)).to_be_empty()
        expect(page.locator("#playing" if is_out else "#waiting")).to_be_visible()


@pytest.mark.parametrize("has_crashed", [True, False], ids=["crashed", "still open"])
def test_the_link_leads_back_to_the_seat_in_a_new_tab(browser, rooms, has_crashed):
    with hosting(browser, rooms) as first:
        button(first, "Start alone").click()
        expect(first.locator("#grid")).to_be_focused()
        drop(first, lambda: first.keyboard.press("Space"))
        link, placed = first.url, first.locator("#grid .tile").all_text_contents()
        second = first.context.new_page()
        if has_crashed:  # A page that crashes gets no last word.
            first.evaluate("Storage.prototype.setItem = () => {}")
            first.close()
        second.goto(link)
        expect(second.locator("#grid .tile")).to_have_text(placed)
        if not has_crashed:
            expect(trouble(first)).to_contain_text("another tab")
            button(first, "Join").click()
            expect(first.locator("#grid")).to_be_visible()
            expect(trouble(second)).to_contain_text("another tab")


def test_a_tab_that_wakes_leaves_the_seat_alone_and_can_be_a_second_player(browser, rooms):
    with hosting(browser, rooms, is_timeless=True) as first:
        go_offline(first)
        second = first.context.new_page()
        second.goto(first.url)
        expect(players(second)).to_have_text(["Ada you, host"])
        come_back(first)
        expect(trouble(first)).to_contain_text("another tab")
        first.get_by_label("Your name").fill("Bo")
        button(first, "Join").click()
        expect(players(second)).to_have_text(["Ada you, host", "Bo"])
        second.reload()
        expect(players(second)).to_have_text(["Ada you, host", "Bo"])


def test_a_guest_who_was_offline_too_long_is_seated_again(browser, rooms):
    with hosting(browser, rooms) as host, invited(browser, rooms, host, is_timeless=True) as guest:
        expect(players(guest)).to_have_count(2)
        expect(players(host)).to_have_count(2)
        go_offline(guest)
        expect(players(host)).to_have_count(1)
        come_back(guest)
        expect(trouble(guest)).to_be_empty()
        expect(players(host)).to_have_text(["Ada you, host", "Bo"])


def test_a_host_who_goes_off_to_send_the_link_keeps_the_room(browser, rooms):
    with hosting(browser, rooms, is_timeless=True) as host:
        go_offline(host)
        with invited(browser, rooms, host) as guest:
            passer_by = Bot(guest, "Cy")
            expect(players(guest)).to_have_count(3)
            passer_by.hang_up()  # Once this seat is freed, the host has been away for longer.
            expect(players(guest)).to_have_text(["Ada away", "Bo you, host"])
            come_back(host)
            expect(players(host)).to_have_text(["Ada you, host", "Bo"])


def test_a_room_that_has_closed_is_opened_again_under_its_code(browser, environment):
    with (
        Rooms(seat_kept=0.1, host_kept=0.1, sweep=0.05) as brief,
        hosting(browser, brief, is_timeless=True) as host,
        invited(browser, brief, host, is_timeless=True) as guest,
    ):
        expect(players(guest)).to_have_count(2)
        code = code_of(host)
        for page in host, guest:
            go_offline(page)
        wait_for(lambda: b"tilerack_rooms 0.0" in brief.ask("/metrics")[1])
        for page in host, guest:
            come_back(page)
            expect(trouble(page)).to_contain_text("This room has closed")
        for page in host, guest:
            button(page, "Open the room again").click()
            expect(page.locator("#waiting")).to_be_visible()
        expect(players(host)).to_have_text(["Ada you, host", "Bo"])
        assert code_of(host) == code


def test_a_wrong_code_or_name_can_be_corrected(browser, rooms):
    with hosting(browser, rooms) as host, visitor(browser, rooms, **PHONE) as guest:
        guest.get_by_label("Your name").fill("Bo")
        guest.get_by_label("room code").fill("000000")
        tap(button(guest, "Join"))
        for says, field, typed in [
            ("No room has this code", "Room code", "abc"),
            ("six letters or digits", "Room code", f"{code_of(host).lower()}."),
        ]:
            expect(trouble(guest)).to_contain_text(says)
            expect(guest.get_by_label(field)).to_be_focused()
            assert not is_too_wide(guest)
            guest.get_by_label(field).fill(typed)
            guest.get_by_label("Your name").fill("\u3164" if "." in typed else "Bo")
            tap(button(guest, "Join"))
        expect(trouble(guest)).to_contain_text("That name cannot be shown")
        guest.get_by_label("Your name").fill("Bo")
        tap(button(guest, "Join"))
        expect(players(host)).to_have_text(["Ada you, host", "Bo"])
        assert guest.url == host.url


def test_a_ninth_player_in_mid_game_is_told_that_the_room_is_full(browser, rooms):
    with hosting(browser, rooms) as host:
        for number in range(7):
            Bot(host, f"Guest {number}")
        button(host, "Start").click()
        expect(host.locator("#others li")).to_have_count(7)
        with invited(browser, rooms, host) as ninth:
            expect(trouble(ninth)).to_contain_text("This room is full")
            button(ninth, "Create a new room").click()
            expect(players(ninth)).to_have_text(["Bo you, host"])


def test_a_latecomer_joins_when_the_game_ends(browser, rooms):
    with hosting(browser, rooms) as host:
        button(host, "Start alone").click()
        expect(host.locator("#grid")).to_be_focused()
        with invited(browser, rooms, host) as late:
            expect(late.locator("#progress")).to_contain_text("you will join when it ends")
            drop_until_out(host)
            expect(players(late)).to_have_text(["Ada host", "Bo you"])
