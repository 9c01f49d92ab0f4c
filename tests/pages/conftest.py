import pytest

from tests.server import Server


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, downloads):
    from tests.pages.browser import launched

    with launched(request.param, downloads) as running:
        yield running


@pytest.fixture(scope="package")
def server(environment, tmp_path_factory):
    lists = tmp_path_factory.mktemp("lists")
    (lists / "spanish.txt").write_text("chicha\n")
    (lists / "spanish.toml").write_text('language = "es"')
    (lists / "mots.txt").write_text("chat\nchats\n")
    (lists / "mots.toml").write_text('language = "fr"')
    with Server("--wordlists", lists) as running:
        running.json("/wordlists")  # It waits until they are compiled, so that no page has to.
        yield running
