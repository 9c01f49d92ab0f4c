"""The system's Chromium and Firefox, through Playwright, which `make test-browser` installs."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

from tests.server import HOST, wait_for

NEEDS = "The browser tests need {}: see `make test-browser`."
PROGRAMS = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}
# It calls nobody. It is always dark, since Playwright cannot make one of its pages so.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "ui.systemUsesDarkTheme": 1}
OPTIONS = {
    "chromium": {},
    # This channel speaks WebDriver BiDi, and so needs no patched Firefox.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": FIREFOX_PREFERENCES},
}
PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True, "is_mobile": True}

if not os.environ.get("NEED_BROWSER"):
    pytest.importorskip("playwright", reason=NEEDS.format("Playwright"))

from playwright.sync_api import expect, sync_playwright  # noqa: E402

expect.set_options(timeout=30_000)


@contextmanager
def launched(name, downloads):
    path = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not path:
        (pytest.fail if os.environ.get("NEED_BROWSER") else pytest.skip)(NEEDS.format(name))
    with sync_playwright() as playwright:
        yield playwright[name].launch(
            executable_path=path, downloads_path=downloads, **OPTIONS[name]
        )


def is_firefox(page):
    return page.context.browser.browser_type.name == "firefox"


@contextmanager
def opened(browser, server, path="", before=lambda page: None, **options):
    """Fails on any script error, breach of the content policy, or request to another host."""
    origin, faults = f"http://{HOST}:{server.port}/", []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(**options) as context:
        page = context.new_page()
        # Firefox counts a lost WebSocket as a script's error.
        page.on("pageerror", lambda error: "ws://" in error.message or faults.append(error))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        # A page's first route takes a while to hold, so this one also makes a test's own reliable.
        context.route(re.compile(f"^(?!{re.escape(origin)})"), refuse)
        before(page)
        page.goto(origin + path)
        yield page
    assert not faults, faults


def run_curl(page, **variables):
    command, environment = page.locator("#curl").text_content(), os.environ | variables
    ran = subprocess.run(command, shell=True, capture_output=True, check=True, env=environment)
    return json.loads(ran.stdout)


def square(page, name):
    return page.locator(f"[data-square={name}]:visible")


def type_at(page, name, *keys):
    """Text is typed, and a key's name is pressed."""
    square(page, name).click(force=True)
    for key in keys:
        (page.keyboard.press if key[0].isupper() and key[1:2].islower() else page.keyboard.type)(
            key
        )


def tap(target):
    """Playwright cannot touch Firefox's screen, so there it clicks."""
    (target.click if is_firefox(target.page) else target.tap)()


def tap_on(page, target):
    """As a finger does, whether or not the target is ready for it."""
    box = target.bounding_box()
    touch = page.mouse.click if is_firefox(page) else page.touchscreen.tap
    touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def double_click(target, delay):
    """Firefox goes by its own clock, so on a busy machine it may take a slow one for two."""
    target.dblclick(delay=0 if is_firefox(target.page) else delay)


def save(target, downloads):
    return save_bytes(target, downloads).decode()


def save_bytes(target, downloads):
    """Gives the file that a button saves. Playwright is not told of Firefox's downloads."""
    if not is_firefox(target.page):
        with target.page.expect_download() as download:
            target.click()
        return download.value.path().read_bytes()
    earlier = set(downloads.iterdir())

    def content():  # The file is empty until the whole of it takes its place.
        new = set(downloads.iterdir()) - earlier
        return b"".join(p.read_bytes() for p in new if p.suffix in (".gcg", ".ipuz", ".puz"))

    target.click()
    return wait_for(content)


def tab_to(page, target, most=60):
    """Presses Tab until the target has the focus, and gives the keyboard."""
    expect(target).to_be_visible()
    for _ in range(most):
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard
        # At the end of the page Tab leaves it, so go back to what has been passed.
        is_behind = "e => Boolean(e.compareDocumentPosition(document.activeElement) & 4)"
        page.keyboard.press("Shift+Tab" if target.evaluate(is_behind) else "Tab")
    raise AssertionError(f"{most} presses of Tab do not reach {target}")


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def said(page, kind="note"):
    return page.locator(f".messages .{kind}").locator("visible=true")


def moves(page):
    return page.locator("#moves tbody button")


def hold(page, pattern, after=0):
    """Keeps requests waiting in the list that it returns, once so many have gone by."""
    held, seen = [], count(1 - after)
    page.route(pattern, lambda route: held.append(route) if next(seen) > 0 else route.fallback())
    return held


def release(page, held):
    wait_for(lambda: page.evaluate("true") and held)  # Requests are caught only during a call.
    held.pop().continue_()


def fail(page, pattern, times, after=0):
    """Playwright's own `times` stops intercepting early, and may let the last request through."""
    seen = count(1 - after)
    page.route(
        pattern, lambda route: route.abort() if 0 < next(seen) <= times else route.fallback()
    )
