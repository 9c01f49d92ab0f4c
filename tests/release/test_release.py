"""What worked with a release still works, and gives the same answers."""

from pathlib import Path

import pytest

from tests import release
from tests.server import Server


@pytest.fixture(scope="module")
def server(environment):
    with Server() as running:
        yield running


@pytest.mark.parametrize("kind", ["request", "call", "command", "files"])
@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.jsonl.gz")), ids=lambda p: p.name
)
def test_the_answers_stand(path, kind, server, tilerack, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    cases = [case for case in release.load(path) if case["kind"] == kind]
    cases = [case for case in cases if not release.was_wrong(case)]
    assert len(cases) > 30
    for case in cases:
        now = release.ask(case, server, tilerack)
        then = release.without_wording(case["answer"])
        assert release.as_released(now, then) == then, case["given"]


def test_only_added_fields_are_let_pass():
    then = {"moves": [{"score": 1}]}
    assert release.as_released({"moves": [{"score": 1, "new": 2}], "more": 3}, then) == then
    for now in ({}, {"moves": []}, {"moves": [{"score": 2}]}, {"moves": [{"score": 1}, {}]}):
        assert release.as_released(now, then) != then
