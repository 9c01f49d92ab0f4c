"""The page and the reference as a whole: keys, failures, phones and prefixes."""

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.pages.browser import (
    PHONE,
    button,
    expect,
    fail,
    is_too_wide,
    moves,
    opened,
    run_curl,
    said,
)
from tests.server import Gunicorn, Server, in_a_thread


@pytest.mark.parametrize("view", ["board", "play", "words&letters=players", "crossword", "blocks"])
def test_it_fits_a_phone_in_the_dark(browser, server, view):
    with opened(browser, server, f"#view={view}", **PHONE, color_scheme="dark") as page:
        expect(
            page.locator(
                "#moves td, #play-rack button, #words li, #crossword span, #grid .new"
            ).first
        ).to_be_visible()
        assert not is_too_wide(page)
        expect(page.locator("body")).to_have_css("background-color", "rgb(23, 25, 27)")


@pytest.mark.parametrize("view", ["board&rack=QI", "words&letters=qi", "blocks&turn=7&score=300"])
def test_a_tab_keeps_its_state_when_it_or_another_is_clicked(browser, server, view):
    with opened(browser, server, f"#view={view}") as page:
        own, url = page.locator("nav [aria-current]").text_content(), page.url
        assert view.split("&")[1] in url
        assert url[-1].isalpha()
        for name in own, "Play", own:
            page.get_by_role("link", name=name).click()
            page.reload()
        assert page.url == url


@pytest.mark.parametrize("failures", [1, 3])
def test_a_failed_request_at_load_leaves_no_menu_empty(browser, server, failures):
    with opened(browser, server, before=lambda page: fail(page, "**/wordlists", failures)) as page:
        if failures > 1:
            button(page, "Try again").click()
        expect(page.locator("#board-wordlist option")).to_have_count(7)
        expect(moves(page)).to_have_count(10)


def test_going_back_to_another_tab_shows_it_as_it_is_now(browser, server):
    with opened(browser, server, "#view=words") as page:
        for name in "Board", "Words":
            page.get_by_role("link", name=name).click()
        page.locator("#letters").fill("qi")
        page.go_back()
        expect(page.locator("#board")).to_be_visible()
        page.go_back()
        expect(page.locator("#words li")).to_have_count(1)


def test_it_works_with_api_keys_on(browser, environment):
    with Server(env={"TILERACK_API_KEYS": "sesame"}) as guarded, opened(browser, guarded) as page:
        expect(page.locator("#board-view span.error")).to_contain_text("needs a valid API key")
        page.get_by_label("API key").fill("sésame")
        page.keyboard.press("Enter")
        expect(said(page, "error")).to_contain_text("only ASCII")
        page.get_by_label("API key").fill(" “sesame” ")
        page.keyboard.press("Enter")
        expect(moves(page)).to_have_count(10)
        assert "sesame" not in page.url + page.locator("#curl").text_content()
        assert run_curl(page, TILERACK_KEY="sesame")["moves"]


def test_the_reference_sends_a_request(browser, server):
    with opened(browser, server, "docs") as page:
        page.get_by_text("Find the best moves").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"notation"')


def stripping(prefix, app):
    """As a proxy that takes the prefix off, and tells the app nothing."""

    def stripped(environ, start_response):
        hidden = {"SCRIPT_NAME": "", "PATH_INFO": environ["PATH_INFO"] or "/"}
        return app(environ | hidden, start_response)

    return DispatcherMiddleware(NotFound(), {prefix: stripped})


@pytest.mark.parametrize(
    "mount",
    [
        lambda app: Gunicorn(env={"SCRIPT_NAME": "/games/tiles"}),
        lambda app: in_a_thread(DispatcherMiddleware(NotFound(), {"/games/tiles": app})),
        lambda app: in_a_thread(stripping("/games/tiles", app)),
    ],
    ids=["SCRIPT_NAME", "DispatcherMiddleware", "a stripping proxy"],
)
def test_both_pages_work_under_a_prefix(browser, api, mount):
    with mount(api.app) as server, opened(browser, server, "games/tiles#view=board") as page:
        expect(moves(page)).to_have_count(10)
        assert "/games/tiles/#" in page.url
        assert run_curl(page)["moves"]
        page.get_by_role("link", name="API").click()
        page.get_by_text("Find the words that meet some conditions").first.click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("YEXES")
        expect(page.locator(".curl-command")).to_contain_text("/games/tiles/words?letters=eeexys")


def test_going_back_from_an_open_dialog_leaves_the_page_usable(browser, server):
    with opened(browser, server) as page:
        page.get_by_role("link", name="Play").click()
        button(page, "New game").click()
        expect(page.locator("#game-dialog")).to_be_visible()
        page.go_back()
        page.get_by_role("link", name="Words").click()
        expect(page.locator("#letters")).to_be_visible()
