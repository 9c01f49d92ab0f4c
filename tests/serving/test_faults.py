"""What goes wrong in production, against real gunicorn."""

import fcntl
import json
import os
import random
import resource
import signal
import subprocess
import sys
from pathlib import Path
from string import ascii_lowercase

import pytest

from tests.load import load
from tests.server import Server, wait_for
from tilerack import Tilerack

PETS = "/words?min=1&wordlist=pets"


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "lists").mkdir()
    (tmp_path / "lists/pets.txt").write_text("cat\ndog\n")
    return tmp_path / "lists"


@pytest.fixture
def cache(new_cache):
    return new_cache()


@pytest.fixture
def slow_list(lists):
    """Big enough for a compile to be caught in the middle."""
    chance = random.Random(0)
    words = {"".join(chance.choices(ascii_lowercase, k=7)) for _ in range(60_000)}
    (lists / "slow.txt").write_text("\n".join(words))
    return len(words)


def pets(server):
    return [word["word"] for word in server.json(PETS)["words"]]


def assert_answers_rightly(server, api):
    request = {"rack": "RETAIN?", "wordlist": "common"}
    assert server.json("/solve", request) == api.post("/solve", **request)
    assert pets(server) == ["CAT", "DOG"]


def test_a_killed_worker_is_replaced(cache):
    with Server("--cache", cache) as server:
        (worker,) = server.workers()
        server.json("/healthz")
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: set(server.workers()) - {worker})
        assert server.json("/healthz") == {"status": "ok"}


def test_sigterm_finishes_a_request_in_flight(cache):
    with Server("--cache", cache, "--client-timeout", 60) as server, server.socket() as client:
        body = b'{"rack": "RETAINS"}'
        client.sendall(b"POST /solve HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n")
        client.sendall(b"Content-Length: %d\r\n\r\n" % len(body))
        with client.makefile("rb") as reply:
            assert b"100 Continue" in reply.readline()
            server.process.terminate()
            wait_for(lambda: "Handling signal: term" in server.log)
            client.sendall(body)
            assert b"200 OK" in reply.readline() + reply.readline()
        client.close()
        assert server.process.wait(60) == 0


@pytest.mark.slow
def test_sighup_picks_up_good_lists_and_keeps_the_old_for_bad_ones(cache, lists):
    with Server("--cache", cache, "--wordlists", lists, workers=2) as server:

        def reload(text):
            old = server.workers()
            (lists / "pets.txt").write_text(text)
            server.process.send_signal(signal.SIGHUP)
            wait_for(lambda: not set(old) & set(server.workers()))

        with load(
            server.port, [(PETS,), ("/solve", {"rack": "CATS", "wordlist": "pets"})]
        ) as outcomes:
            wait_for(lambda: outcomes)
            reload("cat\ndog\nemu\n")
            assert pets(server) == ["CAT", "DOG", "EMU"]
            reload("2\ncat/S\ndog/S\n")
            assert pets(server) == ["CAT", "DOG", "EMU"]
        assert {status for _, (status, _) in outcomes} == {200}
        assert "pets.txt, line 1: this is a Hunspell" in server.log


@pytest.mark.slow
def test_a_worker_that_dies_during_a_reloads_compile_is_replaced_at_once(cache, lists):
    with Server("--cache", cache, "--wordlists", lists) as server:
        (worker,) = server.workers()
        (lists / "pets.txt").write_text("emu\n")
        with (cache / "pets.lock").open("ab") as lock:  # The compile cannot end while this is held.
            fcntl.flock(lock, fcntl.LOCK_EX)
            server.process.send_signal(signal.SIGHUP)
            wait_for(lambda: "Reading the files again" in server.log)
            os.kill(worker, signal.SIGKILL)
            wait_for(lambda: set(server.workers()) - {worker})
            assert pets(server) == ["CAT", "DOG"]
        wait_for(lambda: pets(server) == ["EMU"])


FORK_WHILE_COMPILING = """
import logging, os, sys, threading
from tilerack import Tilerack

tilerack, compiling, forked = Tilerack(), threading.Event(), threading.Event()
ask = lambda: tilerack.solve(rack="CAT", wordlist="pets", rank_by="equity")["moves"][0]["word"]

def hold_the_compile(record):
    if record.args == (sys.argv[1],) and threading.current_thread() is thread:
        compiling.set()
        forked.wait()

log = logging.getLogger("tilerack.lexicon.cache")
log.setLevel("INFO")
log.addFilter(hold_the_compile)
thread = threading.Thread(target=ask)
thread.start()
compiling.wait()
if not os.fork():
    os._exit(ask() != "CAT")
forked.set()
sys.exit(os.wait()[1] != 0)
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", ["pets", "leaves-english.classic"])
def test_a_fork_while_another_thread_compiles(tmp_path, lists, name):
    env = os.environ | {"TILERACK_CACHE": str(tmp_path), "TILERACK_WORDLISTS": str(lists)}
    command = [sys.executable, "-c", FORK_WHILE_COMPILING, name]
    assert subprocess.run(command, env=env, timeout=60).returncode == 0


def test_a_bad_list_stops_start_up_with_its_file_and_line(cache, lists):
    (lists / "rated.txt").write_text("CAT;1\nDOG;2\nEMU;many\n")
    with Server("--cache", cache, "--wordlists", lists) as server:
        assert server.process.wait(60) == 1
        assert "rated.txt, line 3" in server.log
        assert "Listening" not in server.log
        assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
    ],
    ids=["cut", "flipped"],
)
def test_a_damaged_cache_is_rebuilt(cache, lists, damage):
    Tilerack(cache=cache, wordlists=lists).word("cat", wordlist="pets")
    (path,) = cache.glob("pets.*.bin")
    sound = path.read_bytes()
    path.unlink()
    path.write_bytes(damage(sound))
    assert Tilerack(cache=cache, wordlists=lists).word("cat", wordlist="pets")["valid"]
    assert path.read_bytes() == sound


@pytest.mark.slow
def test_a_kill_while_compiling_leaves_nothing_in_the_way(api, cache, lists, slow_list):
    flags = "--cache", cache, "--wordlists", lists
    with Server(*flags) as server:
        wait_for(lambda: "Compiling slow" in server.log)
        server.process.kill()
    (cache / f"slow.{'0' * 16}.1234abcd.part").write_bytes(b"as if killed while writing")
    for finished in cache.glob("slow.*.bin"):
        finished.unlink()
    with Server(*flags) as server:
        assert_answers_rightly(server, api)
        assert server.json("/words?min=1&wordlist=slow")["total"] == slow_list
    assert not list(cache.glob("*.part"))


@pytest.mark.slow
def test_sighup_during_start_up_is_kept_for_afterwards(cache, lists, slow_list):
    with Server("--cache", cache, "--wordlists", lists) as server:
        wait_for(lambda: "Compiling slow" in server.log)
        (lists / "pets.txt").write_text("emu\n")
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: pets(server) == ["EMU"])


@pytest.mark.slow
def test_two_servers_that_start_at_once_compile_once(cache, lists, slow_list):
    flags = "--cache", cache, "--wordlists", lists
    with Server(*flags) as one, Server(*flags) as other:
        answer = one.json("/words?min=1&wordlist=slow")
        assert answer == other.json("/words?min=1&wordlist=slow")
        assert answer["total"] == slow_list
        assert (one.log + other.log).count("Compiling slow") == 1


@pytest.mark.slow
def test_a_full_cache_folder(api, cache, lists):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    next(cache.glob("common.*.bin")).unlink()
    with Server("--cache", cache, "--wordlists", lists, preexec_fn=fill_the_disk) as server:
        assert_answers_rightly(server, api)
        assert "Cannot cache common" in server.log
    assert not list(cache.glob("common.*.*"))


@pytest.mark.slow
def test_a_read_only_cache_folder(api, cache, lists):
    cache.chmod(0o555)
    # Permissions do not stop root, but nobody can make a file in /proc.
    folder = Path("/proc") if os.access(cache, os.W_OK) else cache
    with Server("--cache", folder, "--wordlists", lists) as server:
        assert_answers_rightly(server, api)
        assert "Cannot cache pets" in server.log
        assert all(json.loads(line)["level"] != "error" for line in server.log.splitlines())
    cache.chmod(0o755)
