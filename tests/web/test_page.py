"""The page and the reference, in real Chromium. `make test-browser` installs Playwright."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.server import HOST, Gunicorn, Server, in_a_thread

NEEDS = "The browser tests need Chromium on the PATH, and Playwright: see `make test-browser`."
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
if not os.environ.get("NEED_BROWSER"):
    pytest.importorskip("playwright", reason=NEEDS)
    pytestmark = pytest.mark.skipif(not CHROMIUM, reason=NEEDS)

from playwright.sync_api import expect, sync_playwright  # noqa: E402

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    (lists / "spanish.txt").write_text("chicha\n")
    (lists / "spanish.toml").write_text('language = "es"')
    with Server("--wordlists", lists) as running:
        yield running


@contextmanager
def opened(browser, server, path="", **options):
    """Fails on any script error, breach of the content policy, or request to another host."""
    origin, faults = f"http://{HOST}:{server.port}/", []
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith((origin, "data:")) or faults.append(r.url))
        page.goto(origin + path)
        yield page
    assert faults == []


@pytest.fixture
def page(browser, server):
    with opened(browser, server) as page:
        expect(page.locator(".move")).to_have_count(10)
        yield page


def square(page, name):
    return page.get_by_label(name, exact=True)


def run_curl(page, **variables):
    command, environment = page.locator("#curl").text_content(), os.environ | variables
    ran = subprocess.run(command, shell=True, capture_output=True, check=True, env=environment)
    return json.loads(ran.stdout)


def test_it_opens_solved_and_its_curl_gives_what_is_on_screen(page):
    moves = run_curl(page)["moves"]
    expect(page.locator(".move span:first-child")).to_have_text([m["notation"] for m in moves])
    expect(page.locator("#board .new")).to_have_count(len(moves[0]["tiles"]))
    page.locator(".move").nth(9).focus()
    first = moves[9]["tiles"][0]
    expect(square(page, f"{chr(65 + first['col'])}{first['row'] + 1}")).to_have_value(
        first["letter"]
    )


def test_tiles_are_typed_by_keyboard(page):
    page.get_by_role("button", name="Clear the board").click()
    page.get_by_label("Rack").fill("S")
    page.get_by_label("Rack").press("Shift+Tab")
    for key in ["ArrowLeft", *"cax", "Backspace", *"t?", "ArrowLeft", "ArrowDown", "Enter", *"ox"]:
        page.keyboard.press(key)
    expect(page.locator("#curl")).to_contain_text(
        '"......CAt......","........O......","........X......"'
    )
    expect(page.locator(".move").first).to_contain_text(run_curl(page)["moves"][0]["notation"])


def test_a_tile_of_several_letters_is_typed_in_brackets(browser, server):
    with opened(
        browser, server, "#view=board&ruleset=classic-es&wordlist=spanish&board=&rack=[CH]A"
    ) as page:
        square(page, "H8").click()
        page.keyboard.type("[ch]i")
        expect(page.locator(".move")).to_contain_text(["8H ([CH]I)[CH]A"])


def test_a_move_is_played_and_the_url_keeps_the_position(page):
    before, best = page.locator("#board .tile").count(), run_curl(page)["moves"][0]
    page.get_by_role("button", name="Play").first.press("Enter")
    expect(page.locator("#board-view .note")).to_contain_text(f"Played {best['notation']}")
    expect(page.locator(".move").first).to_be_focused()
    assert len(page.get_by_label("Rack").input_value()) == 7
    page.reload()
    expect(page.locator("#board .tile")).to_have_count(before + len(best["tiles"]))
    page.go_back()
    expect(page.locator("#board .tile")).to_have_count(before)


def test_a_cgp_another_game_and_equity(page):
    page.get_by_label("Paste a CGP").fill(
        "15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 UUVVWWQ/ 0/0 0"
    )
    page.keyboard.press("Enter")
    expect(page.locator("#board .tile")).to_have_count(3)
    page.get_by_label("Rank by").select_option("equity")
    expect(page.locator(".move").first).to_contain_text(re.compile("^-"))
    page.get_by_role("button", name="Play").first.click()
    expect(page.get_by_label("Rack")).not_to_have_value("QUUVVWW")
    page.get_by_label("Game").select_option("super")
    expect(page.locator("#board input")).to_have_count(21 * 21)


def test_an_error_is_the_services_own_detail_as_text(page):
    page.get_by_label("Rack").fill("<img src=x>'")
    expect(page.locator("#board-view .error")).to_have_text(run_curl(page)["detail"])
    expect(page.locator("main img, .move")).to_have_count(0)


def test_words_come_as_one_types(page):
    page.get_by_role("link", name="Words").click()
    page.get_by_label("Letters").fill("")
    page.keyboard.type("eeexys")
    expect(page.locator("#words h2")).to_have_text(["5 letters", "4 letters", "3 letters"])
    page.get_by_label("Pattern").fill("*y")
    page.reload()
    expect(page.locator("#words li")).to_have_text(["SEXY14", "SEY6"])
    assert run_curl(page)["total"] == 2


def test_blocks_are_played_with_hints_and_shared_by_url(browser, server):
    with opened(browser, server, "#view=blocks&room=ROOM42") as page:
        blocks = server.json("/grid/blocks?seed=ROOM42&wordlist=common&count=40")["blocks"]
        for turn, block in enumerate(blocks):
            page.wait_for_url(f"**turn={turn}&**")
            expect(page.locator("#grid .new")).to_have_text(list(block))
            if page.locator("#score").text_content() != "0":
                break
            page.keyboard.press("h")
            expect(page.locator("#grid .hint")).to_have_count(len(block))
            hint = page.locator("#blocks-view .note").text_content()
            col = int(re.search(r"column (\d+)", hint)[1]) - 1
            keys = (
                ["ArrowUp"] * ("down" in hint)
                + ["ArrowLeft"] * (4 - col)
                + ["ArrowRight"] * (col - 4)
            )
            for key in [*keys, "Space"]:
                page.keyboard.press(key)
        score, letters = page.locator("#score").text_content(), page.locator("#grid .tile").count()
        assert int(score) >= 300
        page.reload()
        expect(page.locator("#score")).to_have_text(score)
        expect(page.locator("#grid .tile")).to_have_count(letters)
        assert "game_over" in run_curl(page)


def test_blocks_fall_by_themselves_until_the_game_is_over(browser, server):
    grid = "/".join(["QQQQ.QQQQQ"] * 2 + ["Q" * 10] * 18)
    with opened(browser, server, f"#view=blocks&room=ROOM42&grid={grid}") as page:
        expect(page.locator("#grid .new")).not_to_have_count(0)
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#blocks-view .note")).to_contain_text("Game over")


@pytest.mark.parametrize("view", ["board", "words", "blocks"])
def test_it_fits_a_phone_in_the_dark(browser, server, view):
    phone = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark"}
    with opened(browser, server, f"#view={view}", **phone) as page:
        expect(page.locator(".move, #words li, #grid .new").first).to_be_visible()
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 340
        expect(page.locator("body")).to_have_css("background-color", "rgb(23, 25, 27)")


def test_it_works_with_api_keys_on(browser, environment):
    with Server(env={"TILERACK_API_KEYS": "sesame"}) as guarded, opened(browser, guarded) as page:
        expect(page.locator("#board-view .error")).to_contain_text("needs a valid API key")
        page.get_by_label("API key").fill("sesame")
        page.keyboard.press("Enter")
        expect(page.locator(".move")).to_have_count(10)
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
        expect(page.locator(".move")).to_have_count(10)
        assert "/games/tiles/#view=board" in page.url
        assert run_curl(page)["moves"]
        page.get_by_role("link", name="API").click()
        page.get_by_text("Find the words that meet some conditions").first.click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("YEXES")
        expect(page.locator(".curl-command")).to_contain_text("/games/tiles/words?letters=eeexys")
