"""Real Chromium, through Playwright, which `make test-browser` installs."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

from tests.server import HOST

NEEDS = "The browser tests need Chromium on the PATH, and Playwright: see `make test-browser`."
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True, "is_mobile": True}

if not os.environ.get("NEED_BROWSER"):
    pytest.importorskip("playwright", reason=NEEDS)
    if not CHROMIUM:
        pytest.skip(NEEDS, allow_module_level=True)

from playwright.sync_api import expect  # noqa: E402

expect.set_options(timeout=30_000)


@contextmanager
def opened(browser, server, path="", before=lambda page: None, **options):
    """Fails on any script error, breach of the content policy, or request to another host."""
    origin, faults = f"http://{HOST}:{server.port}/", []
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith((origin, "data:")) or faults.append(r.url))
        before(page)
        page.goto(origin + path)
        yield page
    assert faults == []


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


def hold(page, pattern):
    """Keeps requests waiting in the list that it returns."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def fail(page, pattern, times):
    """Playwright's own `times` stops intercepting early, and may let the last request through."""
    seen = count(1)
    page.route(pattern, lambda route: route.abort() if next(seen) <= times else route.fallback())
