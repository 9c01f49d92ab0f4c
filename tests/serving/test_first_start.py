"""A server answers once its default list is ready, and compiles the others meanwhile."""

import fcntl
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.client import CAT
from tests.rooms.players import Rooms
from tests.server import Server, wait_for
from tilerack import Tilerack, TilerackError


@pytest.fixture
def cache(new_cache):
    """With all but `common` compiled."""
    next((folder := new_cache()).glob("common.*")).unlink()
    return folder


@contextmanager
def held_up(cache):
    """Whoever compiles `common` has to wait for this lock."""
    with (cache / "common.lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lambda: fcntl.flock(lock, fcntl.LOCK_UN)


@pytest.mark.slow
def test_only_the_requests_on_a_list_wait_for_it(cache):
    server = Server("--cache", cache, "--client-timeout", 1)
    with held_up(cache) as let_go, server, ThreadPoolExecutor(8) as pool:
        assert server.port
        waiting = [pool.submit(server.json, "/words/cat?wordlist=common") for _ in range(8)]
        with pytest.raises(TimeoutError):  # For longer than a client may keep a worker waiting.
            waiting[0].result(2.5)
        assert server.json("/words/cat?wordlist=family")["valid"]
        assert server.json("/analyze", {"board": CAT, "rack": "AEINRST", "effort": 30})["moves"]
        assert not any(request.done() for request in waiting)
        let_go()
        assert [request.result()["wordlist"] for request in waiting] == ["common"] * 8


@pytest.mark.slow
def test_a_request_does_not_queue_behind_other_lists(cache):
    next(cache.glob("american.*.bin")).unlink()
    with held_up(cache), Server("--cache", cache) as server:
        assert server.json("/words/cat?wordlist=american")["valid"]
        assert not [*cache.glob("common.*.bin")]


def children(pid):
    return {*map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())}


@pytest.mark.slow
def test_a_worker_tries_again_if_the_process_that_compiles_dies(cache):
    with held_up(cache) as let_go, Server("--cache", cache) as server, ThreadPoolExecutor() as pool:
        (worker,) = server.workers()
        (background,) = children(server.process.pid) - {worker}
        os.kill(background, signal.SIGKILL)
        waiting = [pool.submit(server.ask, "/words/cat?wordlist=common") for _ in range(3)]
        (first,) = wait_for(lambda: children(worker))
        assert server.json("/words/cat?wordlist=family")["valid"]
        os.kill(first, signal.SIGKILL)
        wait_for(lambda: children(worker) - {first})
        let_go()
        assert sorted(request.result()[0] for request in waiting) == [200, 200, 503]


@pytest.mark.slow
def test_a_list_and_its_letters_are_read_at_one_moment(cache, tmp_path):
    (lists := tmp_path / "lists").mkdir()
    (lists / "mine.txt").write_text("chico\n")
    (lists / "mine.toml").write_text('language = "es"')
    library = Tilerack(wordlists=lists, cache=tmp_path / "other")
    assert library.word(word="chico", wordlist="mine")["valid"]
    with held_up(cache) as let_go, Server("--cache", cache, "--wordlists", lists) as server:
        assert server.port
        (lists / "mine.txt").write_text("2\ncat/S\ndog/S\n")
        let_go()
        assert server.json("/words/chico?wordlist=mine-letters")["valid"]
        assert str(tmp_path) not in str(server.json("/wordlists"))
    assert library.word(word="chico", wordlist="mine-letters")["valid"]


@pytest.mark.slow
def test_the_rooms_go_on_meanwhile(cache):
    with held_up(cache) as let_go, Rooms("--cache", cache) as rooms, ThreadPoolExecutor() as pool:
        assert rooms.port
        waiting = pool.submit(rooms.json, "/api/wordlists")
        with pytest.raises(TimeoutError):
            waiting.result(0.5)
        assert rooms.ask("/healthz")[0] == 200
        let_go()
        assert "common" in [each["name"] for each in waiting.result()["wordlists"]]


def test_the_default_list_serves_every_request_that_names_none(monkeypatch):
    monkeypatch.setenv("TILERACK_DEFAULT_WORDLIST", "common")
    tilerack = Tilerack()
    answers = [
        tilerack.words(letters="cat"),
        tilerack.wheel(seed=1),
        tilerack.solve(rack="CAT"),
        tilerack.solve(cgp="15/" * 14 + "15 CAT/ 0/0 0"),
        tilerack.game(players=["A"], seed=1),
        tilerack.review(gcg="#player1 a A\n#player2 b B\n>a: ACT 8H CAT +10 10\n"),
    ]
    assert {answer["wordlist"] for answer in answers} == {"common"}
    assert tilerack.wordlists(limit=1)["default"] == "common"
    for name in "common", "english":  # A CGP must mean the same on a server with another default.
        assert tilerack.board(wordlist=name)["cgp"].endswith(f" lex {name};")


def test_a_default_list_that_is_not_served_is_refused():
    with pytest.raises(TilerackError, match=r"'famly' is not served\. Did you mean 'family'"):
        Tilerack(default_wordlist="famly")
