"""The lobby and the game's page."""

import signal

import pytest

from tests.pages.browser import PHONE, button, expect, is_too_wide, opened, tab_to, tap, tap_on
from tests.pages.visitors import (
    ON_ITS_SIDE,
    Bot,
    count_sent,
    create,
    drop,
    drop_until_out,
    hosting,
    invited,
    play_for_a_second,
    players,
    visitor,
)
from tests.rooms.players import Rooms

NAME = "<img src=x>Zoë"


@pytest.fixture(scope="module")
def rooms(environment):
    with Rooms(first_fall=600) as running:
        running.json("/api/wordlists")  # It waits until they are compiled, so that no page has to.
        yield running


def letters(grid):
    return grid.locator(".tile").all_text_contents()


def test_two_browsers_play_reload_and_see_the_same_winner(browser, rooms):
    with visitor(browser, rooms) as host, visitor(browser, rooms, **PHONE) as guest:
        create(host)
        expect(button(host, "Start alone")).to_be_visible()
        guest.get_by_label("Your name").fill(NAME)
        guest.get_by_label("room code").fill(host.locator("#code").text_content().lower())
        tap(button(guest, "Join"))
        expect(host.locator("#players bdi")).to_have_text(["Ada", NAME])
        host.get_by_label("Shortest word").select_option("4")
        button(host, "Start").click()

        expect(guest.locator("#grid .new").first).to_be_visible()
        size = guest.evaluate(
            "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert size == [340, 640]
        expect(guest.locator("#controls")).to_be_in_viewport(ratio=0.99)
        tap(guest.locator("#grid span").first)
        drop(guest, lambda: tap(button(guest, "Drop")))
        expect(guest.locator("#grid span").nth(190)).to_have_class("tile")
        placed, upcoming = letters(guest.locator("#grid")), guest.locator("#next").text_content()
        expect(host.locator("#others .tile")).to_have_text(placed)
        guest.reload()
        expect(guest.locator("#grid .tile")).to_have_text(placed)
        expect(guest.locator("#next")).to_have_text(upcoming)

        for page in host, guest:
            drop_until_out(page)
        expect(host.locator("#winner")).to_contain_text("win")
        for part in "#standings bdi", "#standings .number":
            expect(guest.locator(part)).to_have_text(host.locator(part).all_text_contents())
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


def test_a_tap_as_time_runs_out_leaves_the_result_to_be_read(browser, rooms):
    with hosting(browser, rooms, is_timeless=True, **PHONE) as host:
        play_for_a_second(host)
        tap_on(host, button(host, "Rematch"))
        for key in "Space", "ArrowDown", "Enter":
            host.keyboard.press(key)
        assert count_sent(host, "start_game") == 1
        expect(host.locator("#winner")).to_have_text("You scored 0")
        expect(host.locator("#winner")).to_be_in_viewport()
        host.clock.run_for(3000)
        expect(host.get_by_label("Time limit").locator(":checked")).to_have_text("1 second")
        host.get_by_label("Time limit").select_option("10 minutes")
        tap(button(host, "Rematch"))
        expect(host.locator("#time")).to_have_text("10:00")


def test_a_leader_who_leaves_stays_in_view(browser, environment):
    with Rooms(first_fall=600, burst=10**6) as own, hosting(browser, own) as page:
        leader = Bot(page, "Bo")
        page.get_by_label("Shortest word").select_option("2")
        button(page, "Start").click()
        expect(page.locator("#grid")).to_be_visible()
        score = 0
        while not score:
            best = leader.ask("hint", "hints")["hints"][0]["placement"]
            where = {"x": best["col"], "rotated": best["direction"] == "down"}
            score = leader.ask("place_block", "block_placed", **where)["score"]
        leader.leave()
        expect(page.locator("#others strong")).to_have_text(f"{score}, left")
        page.reload()
        expect(page.locator("#others strong")).to_have_text(f"{score}, left")
        own.process.send_signal(signal.SIGINT)  # It ends the game with the scores as they stand.
        expect(button(page, "Open the room again")).to_be_visible()
        expect(page.locator("#winner")).to_have_text("Bo left, but wins")
        expect(page.locator("#standings td:nth-child(2)")).to_have_text(["Bo left", "Ada you"])


def test_guests_see_the_rules_and_a_new_host_keeps_them(browser, rooms):
    with hosting(browser, rooms) as host, invited(browser, rooms, host) as guest:
        expect(guest.locator("#rules")).to_contain_text("3 letters or more, from the common list")
        host.get_by_label("Word list").select_option("family")
        host.get_by_label("Shortest word").select_option("4")
        host.get_by_label("Time limit").select_option("10 minutes")
        host.get_by_label("Letters fall into gaps").uncheck()
        expect(guest.locator("#rules")).to_have_text(
            "Words of 4 letters or more, from the family list. Letters stay where they land."
            " The time limit is 10 minutes."
        )
        button(host, "Start").click()
        expect(guest.locator("#grid")).to_be_focused()
        host.on("dialog", lambda dialog: dialog.accept())
        button(host, "Leave").click()
        expect(guest.locator("#others strong")).to_have_text("0, left")
        drop_until_out(guest)
        expect(players(guest)).to_have_text(["Bo you, host"])
        expect(guest.get_by_label("Time limit")).to_have_value("600")
        expect(guest.get_by_label("Letters fall into gaps")).not_to_be_checked()
        button(guest, "Rematch").click()
        expect(guest.locator("#news")).to_have_text(
            "Words of 4 letters or more, from the family list."
        )


def test_a_double_tap_drops_one_block(browser, rooms):
    with hosting(browser, rooms, is_timeless=True, **PHONE) as page:
        drop_button = page.locator("[data-action=drop]")
        tap(button(page, "Start alone"))
        expect(page.locator("#grid")).to_be_visible()
        tap_on(page, drop_button)  # The second half of a double tap on Start.
        assert count_sent(page, "place_block") == 0
        for turn in 1, 2:
            page.clock.run_for(400)
            drop(page, lambda: tap(drop_button))
            tap_on(page, drop_button)
            page.keyboard.press("Space")
            assert count_sent(page, "place_block") == turn


def test_a_tap_just_after_a_block_fell_by_itself_spares_the_next(browser, environment):
    with Rooms(first_fall=2) as quick, hosting(browser, quick, is_timeless=True) as page:
        button(page, "Start alone").click()
        expect(page.locator("#grid .tile").first).to_be_attached()
        page.keyboard.press("Space")
        assert count_sent(page, "place_block") == 0


def test_two_players_with_one_name_are_told_apart(browser, rooms):
    with hosting(browser, rooms, "Ann") as first, invited(browser, rooms, first, "Ann") as second:
        expect(players(first)).to_have_text(["Ann you, host", "Ann 2"])
        expect(players(second)).to_have_text(["Ann host", "Ann 2 you"])
        play_for_a_second(first)
        for page, other, verdict, names in [
            (first, "Ann 2", "You win on a tie", ["Ann you", "Ann 2"]),
            (second, "Ann", "Ann wins on a tie", ["Ann", "Ann 2 you"]),
        ]:
            expect(page.locator("#others bdi")).to_have_text(other)
            expect(page.locator("#winner")).to_have_text(verdict)
            expect(page.locator("#standings td:nth-child(2)")).to_have_text(names)


def test_a_game_and_a_rematch_by_keyboard_alone(browser, rooms):
    with visitor(browser, rooms) as page:
        tab_to(page, page.get_by_label("Your name"))
        page.keyboard.type("Ada\n")
        expect(button(page, "Start alone")).to_be_enabled()
        tab_to(page, page.get_by_label("Shortest word"))
        page.keyboard.press("ArrowDown")
        tab_to(page, button(page, "Start alone"))
        page.keyboard.press("Enter")
        expect(page.locator("#news")).to_contain_text("4 letters")
        page.keyboard.press("h")
        expect(page.locator("#news")).to_contain_text("Hint")
        for key in ["ArrowUp"] + ["ArrowLeft"] * 5:
            page.keyboard.press(key)
        drop(page, lambda: page.keyboard.press("Space"))
        expect(page.locator("#grid span").nth(190)).to_have_class("tile")
        drop_until_out(page)
        expect(page.locator("#winner")).to_be_focused()
        expect(button(page, "Rematch")).to_be_enabled()
        tab_to(page, button(page, "Rematch"))
        page.keyboard.press("Space")
        expect(page.locator("#grid")).to_be_focused()


@pytest.mark.parametrize("phone", [PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_full_room_of_long_names_fits_a_phone(browser, rooms, phone):
    with hosting(browser, rooms, "W" * 40, **phone) as page:
        for _ in range(7):
            Bot(page, "W" * 40)
        play_for_a_second(page)
        expect(page.locator("#winner")).to_be_in_viewport()
        assert not is_too_wide(page)
        page.get_by_label("Time limit").select_option("10 minutes")
        tap(button(page, "Rematch"))
        for part in "#grid", "#controls", "#others", "#time":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator("#grid").bounding_box()["width"] > 130
        assert not is_too_wide(page)
