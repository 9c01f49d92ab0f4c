import pytest

from tilerack.cli import main


@pytest.fixture
def run(capsys):
    def run(*argv, status=0):
        assert main([*map(str, argv)]) == status
        return capsys.readouterr()

    return run
