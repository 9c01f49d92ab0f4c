import os

import pytest

from tilerack import Tilerack, TilerackError
from tilerack.settings import Settings
from tilerack.work.machine import usable_cpus


def serving(**given):
    return Settings.load(given, serving=True)


def test_the_default_is_loopback_only():
    assert (serving().host, serving().port) == ("127.0.0.1", 8000)


def test_a_flag_beats_its_variable_which_beats_port(monkeypatch):
    monkeypatch.setenv("PORT", "1")
    assert serving().port == 1
    monkeypatch.setenv("TILERACK_PORT", "2")
    assert serving().port == 2
    assert serving(port="3").port == 3


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TILERACK_PORT", "tcp://10.0.0.1:80"),
        ("TILERACK_WORKERS", "0"),
        ("TILERACK_API_KEYS", " , "),
        ("TILERACK_CORS_ORIGINS", "example.com"),
        ("TILERACK_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_value_names_its_variable_but_stops_only_a_server(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(TilerackError, match=f"^{name} must be"):
        serving()
    assert Settings.load({}) == Settings(cache=Settings.load({}).cache)


def test_keys_are_never_printed():
    assert "hunter2" not in repr(serving(api_keys="hunter2"))


@pytest.mark.parametrize(
    ("files", "cpus"),
    [
        ({}, 16),
        ({"cpu.max": "max 100000"}, 16),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.max": "10000 100000"}, 1),
        ({"cpu.max": "9900000 100000"}, 16),
        ({"pod/cpu.max": "200000 100000", "pod/app/cpu.max": "max 100000"}, 2),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
    ],
)
def test_workers_follow_the_cpu_quota(tmp_path, monkeypatch, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16), raising=False)
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (contents | {"proc/self/cgroup": "0::/pod/app"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cpus(tmp_path) == cpus


def test_the_library_names_its_own_keyword():
    with pytest.raises(TilerackError, match=r"^work_budget must be"):
        Tilerack(work_budget=0)
