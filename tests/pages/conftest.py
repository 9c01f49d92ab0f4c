import pytest

from tests.server import Server


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    from tests.pages.browser import CHROMIUM

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="package")
def server(environment, tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    (lists / "spanish.txt").write_text("chicha\n")
    (lists / "spanish.toml").write_text('language = "es"')
    with Server("--wordlists", lists) as running:
        running.json("/wordlists")  # It waits until they are compiled, so that no page has to.
        yield running
