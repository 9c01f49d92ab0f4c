import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests import small_list
from tests.client import Client
from tilerack import Tilerack

# The bundled files are compiled once, and kept for every worker and every later run.
COMPILED = Path(__file__).parents[1] / "build" / "cache"


def pytest_configure(config):
    """Keeps the developer's own settings out of the tests."""
    for name in [name for name in os.environ if name.startswith("TILERACK_") or name == "PORT"]:
        del os.environ[name]
    if not hasattr(config, "workerinput"):
        command = [sys.executable, "-m", "tilerack", "compile", "--cache", COMPILED]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


@pytest.fixture(scope="session")
def new_cache(tmp_path_factory):
    """Makes a cache that has the bundled files. They are links, so a test may replace them."""

    def make():
        folder = tmp_path_factory.mktemp("cache")
        for file in COMPILED.glob("*.bin"):
            (folder / file.name).symlink_to(file)
        return folder

    return make


@pytest.fixture(scope="session", autouse=True)
def environment(new_cache):
    os.environ["TILERACK_CACHE"] = str(new_cache())


@pytest.fixture(scope="session")
def api(environment):
    return Client()


@pytest.fixture(scope="session")
def tilerack(environment):
    """Quicker than `api`, for tests that ask thousands of times."""
    return Tilerack()


@pytest.fixture(scope="session")
def english(environment):
    """For answers that were worked out on this list, which never changes."""
    return Tilerack(default_wordlist="english")


@pytest.fixture(scope="session")
def small(environment, tmp_path_factory):
    return small_list.serve(tmp_path_factory)
