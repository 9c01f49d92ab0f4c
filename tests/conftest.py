import os

import pytest

from tests import small_list
from tests.client import Client
from tilerack import Tilerack


@pytest.fixture(scope="session", autouse=True)
def environment(tmp_path_factory):
    """Keeps the developer's own settings and cache out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("TILERACK_") or name == "PORT"]:
            patch.delenv(name)
        patch.setenv("TILERACK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def api(environment):
    return Client()


@pytest.fixture(scope="session")
def tilerack(environment):
    """Quicker than `api`, for tests that ask thousands of times."""
    return Tilerack()


@pytest.fixture(scope="session")
def small(environment, tmp_path_factory):
    return small_list.serve(tmp_path_factory)
