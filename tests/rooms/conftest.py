import pytest

from tests.rooms.players import Rooms


@pytest.fixture(scope="package")
def rooms(environment):
    """No block drops by itself here, and a player may be as quick as it likes."""
    with Rooms(first_fall=600, burst=10**6) as running:
        yield running
        assert "Traceback" not in running.log
